"""Write files out of sight and put them in place together, so that a failure loses nothing."""

import errno
import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from magicviz.core.files import unwritable
from magicviz.core.i18n import _
from magicviz.core.refusal import Refusal

_FRAME = re.compile(r"step-\d+(-\d+)?\.(png|svg)", re.IGNORECASE)


@dataclass(frozen=True)
class Target:
    """One file in a folder or, with no name, `count` numbered frames."""

    folder: Path
    name: str | None
    count: int = 1

    @property
    def path(self) -> Path:
        return self.folder / (self.name or "")

    def older(self) -> list[Path]:
        """The files that writing here would replace."""
        if self.name:
            if self.path.is_dir():
                raise IsADirectoryError(errno.EISDIR, "")
            return [self.path] if os.path.lexists(self.path) else []
        files = self.folder.iterdir() if self.folder.is_dir() else ()
        return [file for file in files if _FRAME.fullmatch(file.name) and not file.is_dir()]


class OlderExport(Refusal):
    """Going on would overwrite files, and nobody has said that it may."""


@contextmanager
def staged(target: Target, replace: bool) -> Iterator[Path]:
    """Yield a hidden folder to write into. On success its files replace the older export."""
    made: list[Path] = []
    try:
        _require_free(target, replace)
        made = [path for path in (target.folder, *target.folder.parents) if not path.exists()]
        target.folder.mkdir(parents=True, exist_ok=True)
        new = Path(tempfile.mkdtemp(prefix=".magicviz-new-", dir=target.folder))
        try:
            yield new
            _require_free(target, replace)  # another export may have finished meanwhile
            _swap_in(target, new)
        finally:
            shutil.rmtree(new, ignore_errors=True)
    except OSError as error:
        raise unwritable(target.path, error) from error
    finally:
        for folder in made:
            with suppress(OSError):
                folder.rmdir()  # fails, as it should, once the export is in it


def _require_free(target: Target, replace: bool) -> None:
    if replace or not (older := target.older()):
        return
    if not target.name:
        raise OlderExport(
            _(
                "{path} already holds an export (pictures to remove: {old}; to write: {new}).",
                path=target.path,
                old=len(older),
                new=target.count,
            )
        )
    raise OlderExport(_("{path} already exists.", path=target.path))


def _swap_in(target: Target, new: Path) -> None:
    """Move the older files aside and the new ones in. If interrupted, move them all back."""
    old = Path(tempfile.mkdtemp(prefix=".magicviz-old-", dir=target.folder))
    moves = [(file, old / file.name) for file in target.older()]
    moves += [(file, target.folder / file.name) for file in new.iterdir()]
    begun = []
    try:
        for source, goal in moves:
            begun.append((source, goal))
            source.replace(goal)
    except BaseException:
        for source, goal in reversed(begun):
            if not source.exists():
                goal.replace(source)
        old.rmdir()
        raise
    shutil.rmtree(old, ignore_errors=True)
