"""Write files out of sight and put them in place together, so that a failure loses nothing."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from magicviz.core.i18n import _
from magicviz.core.refusal import Refusal
from magicviz.export.request import Request


class OlderExport(Refusal):
    """Going on would overwrite files, and nobody has said that it may."""


@contextmanager
def staged(request: Request, replace: bool) -> Iterator[Path]:
    """Yield a hidden folder to write into. On success its files replace the older export."""
    made: list[Path] = []
    try:
        _require_free(request, replace)
        made = [path for path in (request.folder, *request.folder.parents) if not path.exists()]
        request.folder.mkdir(parents=True, exist_ok=True)
        new = Path(tempfile.mkdtemp(prefix=".magicviz-new-", dir=request.folder))
        try:
            yield new
            _require_free(request, replace)  # another export may have finished meanwhile
            _swap_in(request, new)
        finally:
            shutil.rmtree(new, ignore_errors=True)
    except OSError as error:
        blocked = isinstance(error, FileExistsError | NotADirectoryError)
        raise Refusal(
            _(
                "Cannot write to {path}: {cause}. Choose another place.",
                path=request.target,
                cause=_("a file is in the way") if blocked else error.strerror or error,
            )
        ) from error
    finally:
        for folder in made:
            with suppress(OSError):
                folder.rmdir()  # fails, as it should, once the export is in it


def _require_free(request: Request, replace: bool) -> None:
    if replace or not (older := request.older()):
        return
    if request.whole_folder:
        raise OlderExport(
            _(
                "{path} already holds an export (pictures to remove: {old}; to write: {new}).",
                path=request.target,
                old=len(older),
                new=len(request.names),
            )
        )
    raise OlderExport(_("{path} already exists.", path=request.target))


def _swap_in(request: Request, new: Path) -> None:
    """Move the older files aside and the new ones in. If interrupted, move them all back."""
    old = Path(tempfile.mkdtemp(prefix=".magicviz-old-", dir=request.folder))
    moves = [(file, old / file.name) for file in request.older()]
    moves += [(new / name, request.folder / name) for name in request.names.values()]
    begun = []
    try:
        for source, target in moves:
            begun.append((source, target))
            source.replace(target)
    except BaseException:
        for source, target in reversed(begun):
            if not source.exists():
                target.replace(source)
        old.rmdir()
        raise
    shutil.rmtree(old, ignore_errors=True)
