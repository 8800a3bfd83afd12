"""Save a small file without risking the one that is there, and say why a file failed."""

import errno
import json
import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any

from magicviz.base.i18n import N_, _, printable
from magicviz.base.refusal import Refusal, refused

_CAUSES = {
    errno.ENOSPC: N_("the disk is full"),
    errno.EFBIG: N_("the file would be too large"),
    errno.EACCES: N_("permission is denied"),
    errno.EROFS: N_("the disk is read-only"),
    errno.ENOENT: N_("it does not exist"),
    errno.EISDIR: N_("it is a folder"),
    errno.EEXIST: N_("a file is in the way"),
    errno.ENOTDIR: N_("a file is in the way"),
    errno.EINVAL: N_("the name has a character that is not allowed"),
    errno.ENAMETOOLONG: N_("the name is too long"),
}
# Windows will not replace a file that is open, and gives one of these codes.
_OPEN_ELSEWHERE = 5, 32, 33


def user_folder() -> Path:
    """Where the settings and the log are kept."""
    from click import get_app_dir  # which the Python API has no other use for

    return Path(get_app_dir("magicviz"))


def cause_of(error: OSError) -> str:
    """The system's own words are in its language, which need not be the user's."""
    if getattr(error, "winerror", None) in _OPEN_ELSEWHERE:
        return _("another program has it open, or permission is denied")
    return _(_CAUSES[error.errno]) if error.errno in _CAUSES else error.strerror or str(error)


def unreadable(path: Path, error: OSError) -> Refusal:
    return refused("Cannot read {path}: {cause}.", path=printable(str(path)), cause=cause_of(error))


def unwritable(path: Path, error: OSError) -> Refusal:
    return refused(
        "Cannot write to {path}: {cause}. Choose another place.", path=path, cause=cause_of(error)
    )


def save_text(path: Path, text: str) -> None:
    draft = path.resolve().with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        put_in_place(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def put_in_place(draft: Path, path: Path) -> None:
    """Replace a file in one go. It keeps its permissions, and a link to it stays a link."""
    if path.is_file():
        shutil.copymode(path, draft)
    draft.replace(os.path.realpath(path))


def read_stored(name: str) -> dict[str, Any]:
    """One of the JSON files in the user's folder. It is empty if it is missing or damaged."""
    try:
        stored = json.loads((user_folder() / name).read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return stored if isinstance(stored, dict) else {}


def store(name: str, version: int, indent: int | None = 2, **content: object) -> None:
    """What is remembered is a convenience: failing to keep it must not trouble anyone."""
    with suppress(OSError):
        user_folder().mkdir(parents=True, exist_ok=True)
        save_text(user_folder() / name, json.dumps({"version": version, **content}, indent=indent))
