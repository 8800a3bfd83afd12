"""Write files out of sight and put them in place together, so that a failure loses nothing.

Each target has a hidden folder of its own. It holds a lock, the `new` files, and during the swap
the older ones. From what is in it, the next export can undo a swap that was killed half way.
"""

import errno
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from magicviz.base.files import put_in_place, unwritable
from magicviz.base.i18n import N_, _
from magicviz.base.refusal import Refusal, refused

_FRAME = re.compile(r"step-[0-9]{2,}(-[0-9]+)?\.(png|svg)")  # the names that we write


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
            if self.path.exists() and not self.path.is_file():  # a device, or a pipe
                raise FileExistsError(errno.EEXIST, "")
            return [self.path] if os.path.lexists(self.path) else []
        files = self.folder.iterdir() if self.folder.is_dir() else ()
        return sorted(file for file in files if _FRAME.fullmatch(file.name) and file.is_file())


class OlderExport(Refusal):
    """Going on would overwrite files, and nobody has said that it may."""


@contextmanager
def staged(target: Target, replace: bool) -> Iterator[Path]:
    """Yield a hidden folder to write into. On success its files replace the older export."""
    # A link is written through, so the hidden folder must be on the disk that it leads to.
    real = Path(os.path.realpath(target.path))
    key = sha256(os.fsencode(real.name.lower() if target.name else "")).hexdigest()[:12]
    hidden, made = (real.parent if target.name else real) / f".magicviz-{key}", []
    try:
        made = [path for path in (hidden, *hidden.parents) if path == hidden or not path.exists()]
        with _locked(hidden, target):
            _tidy(target, hidden)
            try:
                _require_free(target, replace)
                (hidden / "new").mkdir()
                yield hidden / "new"
                _require_free(target, replace)  # something may have appeared meanwhile
                _swap_in(target, hidden)
            finally:
                _tidy(target, hidden)
    except OSError as error:
        raise unwritable(target.path, error) from error
    finally:
        for folder in made:
            with suppress(OSError):
                folder.rmdir()  # fails, as it should, once the export is in it


@contextmanager
def _locked(hidden: Path, target: Target) -> Iterator[None]:
    """The lock of a process that has died counts for nothing."""
    from PySide6.QtCore import QLockFile, qInstallMessageHandler

    lock = QLockFile(str(hidden / "lock"))
    for _try in range(3):  # an export that is just ending takes the folder away
        hidden.mkdir(parents=True, exist_ok=True)
        if lock.tryLock(0):
            break
        if lock.error() == QLockFile.LockError.LockFailedError:
            message = N_(
                "Another export is writing to {path}. Wait for it, or choose another place."
            )
            raise refused(message, path=target.path)
    else:
        denied = lock.error() == QLockFile.LockError.PermissionError
        raise OSError(errno.EACCES if denied else errno.ENOSPC, "")
    try:
        yield
    finally:
        # If the folder has vanished, older versions of Qt complain before we can explain.
        handler = qInstallMessageHandler(lambda *_: None)
        lock.unlock()
        qInstallMessageHandler(handler)


def _require_free(target: Target, replace: bool) -> None:
    if not (older := target.older()) or replace:
        return
    if not target.name:
        raise OlderExport(
            _(
                "{path} already holds an export, from {first} on "
                "(pictures to remove: {old}; to write: {new}).",
                path=target.path,
                first=older[0].name,
                old=len(older),
                new=target.count,
            )
        )
    raise OlderExport(_("{path} already exists.", path=target.path))


def _swap_in(target: Target, hidden: Path) -> None:
    """Each renaming of the older files' folder marks how far the swap has got."""
    if target.name:  # one file is replaced in one go
        put_in_place(hidden / "new" / target.name, target.path)
        return
    new = {file.name: file for file in (hidden / "new").iterdir()}
    older = {file.name: file for file in target.older()}
    links = [name for name in new if name in older and older[name].is_symlink()]
    if any(os.path.lexists(target.folder / name) for name in new.keys() - older.keys()):
        raise FileExistsError(errno.EEXIST, "")  # such as Step-02.PNG, where case does not count
    (hidden / "leaving").mkdir()
    for name in older.keys() - links:
        if name in new:
            shutil.copymode(older[name], new[name])
        older[name].replace(hidden / "leaving" / name)
    (hidden / "leaving").replace(hidden / "left")
    for name in new.keys() - links:
        new[name].replace(target.folder / name)
    (hidden / "left").replace(hidden / "replaced")
    for name in links:  # last, since this cannot be undone
        shutil.copyfile(new[name], older[name])


def _tidy(target: Target, hidden: Path) -> None:
    """Undo a swap that did not finish, and clear away the rest."""
    if (hidden / "left").exists():
        for file in target.older():
            if not file.is_symlink():  # so it is new
                file.unlink()
        (hidden / "left").replace(hidden / "leaving")
    if (hidden / "leaving").exists():
        for file in list((hidden / "leaving").iterdir()):
            file.replace(target.folder / file.name)
        (hidden / "leaving").rmdir()
    for name in "new", "replaced":
        shutil.rmtree(hidden / name, ignore_errors=True)
