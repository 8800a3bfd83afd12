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


def write(request: Request, folder: Path) -> Iterator[int]:
    pages, title = Pages(request), request.parts[0].lesson.title
    size = exact_page(pages.rect.size() / DOTS_PER_INCH)
    with document(folder / request.target.path.name, title, size) as (writer, painter):
        for done, page in enumerate(request.pages):
            yield done
            if done:
                writer.newPage()
            pages.paint(painter, page)


def exact_page(inches: QSizeF) -> QPageSize:
    exact = QPageSize.SizeMatchPolicy.ExactMatch
    return QPageSize(inches * 72, QPageSize.Unit.Point, matchPolicy=exact)


@contextmanager
def document(path: Path, title: str, size: QPageSize) -> Iterator[tuple[QPdfWriter, QPainter]]:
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
    # Qt's writer ignores a failed write and then writes no more, so look for the file's ending.
    with path.open("rb") as written:
        written.seek(max(0, path.stat().st_size - 16))
        if b"%%EOF" not in written.read():
            raise OSError(errno.ENOSPC, "the file is incomplete")
