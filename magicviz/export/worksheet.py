"""Print a worksheet: the puzzle on one page, and the answers on the next."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPageSize, QPainter

from magicviz.base.i18n import _
from magicviz.export.job import Job
from magicviz.export.pdf import DOTS_PER_INCH, document
from magicviz.export.staging import Target, staged
from magicviz.lesson.frame import Caption, Words
from magicviz.lesson.lesson import Still
from magicviz.lesson.view_options import ViewOptions
from magicviz.lesson.worksheet import Worksheet
from magicviz.stage.camera import Camera
from magicviz.stage.layout import Layout
from magicviz.stage.shapes import HINTS, inset
from magicviz.stage.stage import frame_of, paint_boards
from magicviz.stage.text import PARAGRAPH, write
from magicviz.stage.theme import PRINT
from magicviz.stage.words.panel import pieces
from magicviz.stage.words.parts import OUTDENT

_PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
MARGIN = 84  # in the PDF's dots; any printer can keep it
_RULES_SCALE = 0.68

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


def paper_size(paper: str) -> QSize:
    return QPageSize(_PAPERS[paper]).sizePixels(DOTS_PER_INCH)


def paint_sheet(sheet: Worksheet, step: int, painter: QPainter, paper: QRectF) -> None:
    """The words come first, and the board takes the rest of the page."""
    room, frame = inset(paper, MARGIN), frame_of(Still(sheet, step, ViewOptions()), PRINT)
    top = paint_heading(painter, room, frame.words.caption, named=not step)
    layout = Layout(
        paper.size(),
        room,
        _RULES_SCALE,
        sections=QPointF(room.left() - OUTDENT * _RULES_SCALE, top),
    )
    for piece in pieces(PRINT, layout, Words("", "", Caption("", ""), frame.words.sections)):
        piece.paint(painter)
        top = max(top, piece.room.bottom())
    room.setTop(top + 20)
    paint_boards(painter, Camera().canvas(PRINT, room, frame), frame)


def paint_heading(painter: QPainter, room: QRectF, caption: Caption, named: bool = True) -> float:
    """A line for the name, then the headline and what to do. Return where they end."""
    painter.setRenderHints(HINTS)
    if named:
        blanks = _("Name {blank}      Date {short}", blank="_" * 36, short="_" * 16)
        write(painter, strip(room, 0, 50).adjusted(0, 0, -190, 0), blanks, 24, PRINT.ink)
    write(painter, strip(room, 66, 50), caption.headline, 36, PRINT.ink, bold=True)
    write(painter, strip(room, 118, 66), caption.sentence, 26, PRINT.ink, setting=PARAGRAPH)
    return room.top() + 190


def strip(rect: QRectF, top: float, height: float) -> QRectF:
    return QRectF(rect.left(), rect.top() + top, rect.width(), height)
