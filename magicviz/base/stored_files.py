"""The JSON files in which work and settings are kept between runs. No Qt."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from magicviz.base.files import cause_of, save_text, unreadable
from magicviz.base.i18n import printable
from magicviz.base.refusal import Refusal, refused

Content = dict[str, Any]


class StoredFile(NamedTuple):
    """A file in the user's folder."""

    name: str
    version: int  # the latest that this program knows
    is_whole: Callable[[Content], bool] = lambda _content: True
    indent: int | None = None

    def read(self, folder: Path) -> Content:
        """Return what it holds, which is nothing if it is missing or empty.

        A file that cannot be read whole is refused, and so must never be replaced.
        """
        path = folder / self.name
        try:
            data = path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError as error:
            raise unreadable(path, error) from error
        if not data.strip():
            return {}
        try:
            content = json.loads(data)
        except (ValueError, RecursionError) as error:
            raise _damaged(path) from error
        if not isinstance(content, dict):
            raise _damaged(path)
        version = content.pop("version", self.version)
        if type(version) is int and version > self.version:
            raise refused(
                "{path} is from a newer magicviz, so it is left as it is.",
                path=printable(str(path)),
            )
        if type(version) is not int or (content and not self.is_whole(content)):
            raise _damaged(path)
        return content

    def write(self, folder: Path, content: Content) -> None:
        path = folder / self.name
        text = json.dumps({"version": self.version, **content}, indent=self.indent)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            save_text(path, text)
        except OSError as error:
            raise refused(
                "Cannot write to {path}: {cause}.", path=printable(str(path)), cause=cause_of(error)
            ) from error


def _damaged(path: Path) -> Refusal:
    return refused(
        "{path} is damaged, so it is left as it is. Move it away to start afresh.",
        path=printable(str(path)),
    )
