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
    """Yield a function that paints each page, with how many pages come before it."""
    for step in sheet.steps:
        yield step, partial(paint_sheet, sheet, step)


def print_pages(
    pages: Iterable[tuple[int, PaintPage]], title: str, path: Path, paper: str, replace: bool
) -> Job:
    """Write pages to a PDF. Each comes with how far the job has got, which is yielded."""
    with (
        staged(Target(path.parent, path.name), replace) as folder,
        document(folder / path.name, title, QPageSize(_PAPERS[paper])) as (writer, painter),
    ):
        for index, (done, paint) in enumerate(pages):
            yield done
            if index > 0:
                writer.newPage()
            paint(painter, QRectF(0, 0, writer.width(), writer.height()))


def paper_size(paper: str) -> QSize:
    """Return the size of a paper, such as "a4", in the PDF's dots."""
    return QPageSize(_PAPERS[paper]).sizePixels(DOTS_PER_INCH)


def paint_sheet(sheet: Worksheet, step: int, painter: QPainter, paper: QRectF) -> None:
    """Paint one page of a worksheet. The words come first, and the board takes the rest."""
    bounds = inset(paper, MARGIN)
    frame = frame_of(Still(sheet, step, ViewOptions()), PRINT)
    top = paint_heading(painter, bounds, frame.words.caption, with_name_line=step == 0)

    sections_corner = QPointF(bounds.left() - OUTDENT * _RULES_SCALE, top)
    layout = Layout(paper.size(), bounds, _RULES_SCALE, sections=sections_corner)
    only_sections = Words("", "", Caption("", ""), frame.words.sections)
    for piece in pieces(PRINT, layout, only_sections):
        piece.paint(painter)
        top = max(top, piece.room.bottom())

    bounds.setTop(top + 20)
    paint_boards(painter, Camera().canvas(PRINT, bounds, frame), frame)


def paint_heading(
    painter: QPainter, bounds: QRectF, caption: Caption, with_name_line: bool = True
) -> float:
    """Paint a line for the pupil's name, the headline and what to do. Return where they end."""
    painter.setRenderHints(HINTS)
    if with_name_line:
        blanks = _("Name {blank}      Date {short}", blank="_" * 36, short="_" * 16)
        name_rect = strip(bounds, 0, 50).adjusted(0, 0, -190, 0)
        write(painter, name_rect, blanks, 24, PRINT.ink)
    write(painter, strip(bounds, 66, 50), caption.headline, 36, PRINT.ink, bold=True)
    write(painter, strip(bounds, 118, 66), caption.sentence, 26, PRINT.ink, setting=PARAGRAPH)
    return bounds.top() + 190


def strip(rect: QRectF, top: float, height: float) -> QRectF:
    """Return a band as wide as `rect`, which begins `top` below its top edge."""
    return QRectF(rect.left(), rect.top() + top, rect.width(), height)
