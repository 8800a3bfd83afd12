"""A PDF with real shapes and text on every page."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QFile, QMarginsF, QSizeF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

from magicviz.export.pages import Pages
from magicviz.export.request import Request

# At this resolution a 1920 × 1080 picture is the usual wide slide, 13⅓ by 7½ inches.
DOTS_PER_INCH = 144
POINTS_PER_INCH = 72


def write(request: Request, folder: Path) -> Iterator[int]:
    """Write the PDF into a folder, yielding how many pages are done."""
    pages = Pages(request)
    title = request.parts[0].lesson.title
    size = exact_page(pages.rect.size() / DOTS_PER_INCH)
    with document(folder / request.target.path.name, title, size) as (writer, painter):
        for done, page in enumerate(request.pages):
            yield done
            if done > 0:
                writer.newPage()
            pages.paint(painter, page)


def exact_page(inches: QSizeF) -> QPageSize:
    """Make a page size that Qt will not round to a standard paper's."""
    exact = QPageSize.SizeMatchPolicy.ExactMatch
    return QPageSize(inches * POINTS_PER_INCH, QPageSize.Unit.Point, matchPolicy=exact)


@contextmanager
def document(path: Path, title: str, size: QPageSize) -> Iterator[tuple[QPdfWriter, QPainter]]:
    """Open a PDF with no margins, and yield its writer and a painter on its first page."""
    file = QFile(str(path))
    if not file.open(QFile.OpenModeFlag.WriteOnly):
        raise OSError(file.errorString())
    try:
        writer = QPdfWriter(file)
        writer.setTitle(title)
        writer.setCreator("magicviz")
        writer.setResolution(DOTS_PER_INCH)
        writer.setPageSize(size)
        writer.setPageMargins(QMarginsF())
        with QPainter(writer) as painter:
            painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
            yield writer, painter
    finally:
        file.close()
    _require_complete(path)


def _require_complete(path: Path) -> None:
    """Check that a PDF has its ending. Qt ignores a failed write, and then writes no more."""
    with path.open("rb") as written:
        written.seek(max(0, path.stat().st_size - 16))
        if b"%%EOF" not in written.read():
            raise OSError(errno.ENOSPC, "the file is incomplete")
