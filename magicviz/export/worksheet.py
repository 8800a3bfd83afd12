"""Print a worksheet: the puzzle on one page, and the answers on the next."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPageSize, QPainter

from magicviz.base.i18n import _
from magicviz.export.job import Job
from magicviz.export.pdf import DOTS_PER_INCH, document
from magicviz.export.staging import Target, staged
from magicviz.lesson.frame import Options
from magicviz.lesson.worksheet import Worksheet
from magicviz.stage.picture import Picture
from magicviz.stage.shapes import inset
from magicviz.stage.stage import Stage
from magicviz.stage.text import write
from magicviz.stage.theme import PRINT

_PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
# In the PDF's dots: the margin, which any printer can keep, and the line for a name.
_MARGIN, _HEADER = 64, 70

PaintPage = Callable[[QPainter, QRectF], None]  # takes the whole of the paper


def worksheet_pages(sheet: Worksheet) -> Iterator[tuple[int, PaintPage]]:
    return ((step, partial(paint_sheet, sheet, step)) for step in sheet.steps)


def print_pages(
    pages: Iterable[tuple[int, PaintPage]], title: str, path: Path, paper: str, replace: bool
) -> Job:
    """Each page comes with how far the job has got."""
    with (
        staged(Target(path.parent, path.name), replace) as folder,
        document(folder / path.name, title, QPageSize(_PAPERS[paper])) as (writer, painter),
    ):
        for index, (done, paint) in enumerate(pages):
            yield done
            if index:
                writer.newPage()
            paint(painter, QRectF(0, 0, writer.width(), writer.height()))


def name_line() -> str:
    return _("Name {blank}      Date {short}", blank="_" * 36, short="_" * 16)


def paper_size(paper: str) -> QSize:
    return QPageSize(_PAPERS[paper]).sizePixels(DOTS_PER_INCH)


def paint_sheet(sheet: Worksheet, step: int, painter: QPainter, paper: QRectF) -> None:
    page, stage = inset(paper, _MARGIN), Stage(sheet, Options(), PRINT)
    if not step:
        write(
            painter, page.adjusted(36, 0, -36, _HEADER - page.height()), name_line(), 24, PRINT.ink
        )
    # No taller than this, so that the words take two columns and leave the board more room.
    body = page.adjusted(0, _HEADER, 0, 0)
    body.setHeight(min(body.height(), body.width() / 0.75))
    stage.model.set_position(step)
    stage.paint(painter, Picture(round(body.width()), round(body.height()), transparent=True), body)
