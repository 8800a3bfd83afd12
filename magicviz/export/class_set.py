"""Print sheets of puzzles, and after them their answer keys. Lengths are in the PDF's dots."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from magicviz.base.i18n import _
from magicviz.export.worksheet import MARGIN, PaintPage, paint_heading, strip
from magicviz.lesson.board import board_of
from magicviz.lesson.frame import Caption
from magicviz.puzzles.class_set import PER_PAGE, Sheet
from magicviz.puzzles.puzzle import Puzzle, as_cells
from magicviz.puzzles.solution import Solution
from magicviz.puzzles.words import instruction, still_to_place
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Point
from magicviz.stage.boards.painting import paint_cells, paint_digits
from magicviz.stage.canvas import Canvas
from magicviz.stage.shapes import inset
from magicviz.stage.text import PARAGRAPH, write
from magicviz.stage.theme import PRINT

_GAP = 40
_KEY_CELL, _KEY_LABEL = 38, 40  # the least side of a key's cell, and the room for its label
_ROOM = QSizeF(1020, 1350)  # for keys, on either paper


def class_set_pages(sheets: Iterable[Sheet], numbered: bool) -> Iterator[tuple[int, PaintPage]]:
    """Each page, with how many sheets have been made. Only `numbered` sheets are marked."""
    keys: list[tuple[str, Solution]] = []
    for done, sheet in enumerate(sheets):
        label = _("Sheet {number}", number=done + 1) if numbered else ""
        keys += [(label, solution) for solution in sheet]
        for start in range(0, len(sheet), PER_PAGE):
            page = sheet[start : start + PER_PAGE]
            yield done, partial(_paint_puzzles, label, page, min(PER_PAGE, len(sheet)))
    least = _KEY_CELL * sheet[0].puzzle.order * (1 if numbered else 2)
    across = max(1, min(PER_PAGE, int(_ROOM.width() / (least + 14))))
    each = across * int(_ROOM.height() / (_ROOM.width() / across + _KEY_LABEL - 14))
    for start in range(0, len(keys), each):
        yield done, partial(_paint_keys, keys[start : start + each], across)


def _paint_puzzles(label: str, page: Sheet, places: int, painter: QPainter, paper: QRectF) -> None:
    room, first = inset(paper, MARGIN), page[0].puzzle
    write(
        painter,
        strip(room, 0, 50).adjusted(room.width() - 150, 0, 0, 0),
        label,
        26,
        PRINT.ink,
        bold=True,
    )
    top = paint_heading(
        painter, room, Caption(_("Fill the gaps"), instruction(first, first.known_total))
    )
    across = 1 if places < 3 else 2
    down, body = ceil(places / across), room.adjusted(0, top - room.top(), 0, 0)
    size = QSizeF((body.width() + _GAP) / across - _GAP, body.height() / down)
    for index, (puzzle, *_rest) in enumerate(page):
        corner = QPointF(index % across * (size.width() + _GAP), index // across * size.height())
        place, unused = QRectF(body.topLeft() + corner, size), puzzle.unused(puzzle.clues)
        side = min(size.width(), size.height() - 124, max(200 * puzzle.order, 700))
        if across == 1:
            place.setLeft(place.center().x() - side / 2)
        write(
            painter,
            strip(place, 0, 34),
            puzzle.name if puzzle.level else "",
            21,
            PRINT.soft_ink,
            bold=True,
        )
        _paint_board(
            painter,
            QRectF(place.left(), place.top() + 36, side, side),
            puzzle,
            puzzle.clues,
            puzzle.clues,
        )
        if unused:
            below = strip(place, 44 + side, size.height() - side - 68)
            write(painter, below, still_to_place(unused), 22, PRINT.ink, setting=PARAGRAPH)


def _paint_keys(
    keys: Sequence[tuple[str, Solution]], across: int, painter: QPainter, paper: QRectF
) -> None:
    """Here it is the answers that stand out, and not the clues."""
    room, pitch = inset(paper, MARGIN), _ROOM.width() / across
    heading = _("Answers") if keys[0][1].solutions == 1 else _("One answer. There may be others.")
    write(painter, strip(room, 0, 50), heading, 36, PRINT.ink, bold=True)
    for index, (label, solution) in enumerate(keys):
        (row, column), puzzle, square = (
            divmod(index, across),
            solution.puzzle,
            solution.square or {},
        )
        place = QRectF(
            room.left() + column * pitch,
            room.top() + 60 + row * (pitch + _KEY_LABEL - 14),
            pitch - 14,
            pitch - 14,
        )
        number = _("No. {number}", number=puzzle.number) if puzzle.level else ""
        begins = index == 0 or keys[index - 1][0] != label
        write(
            painter,
            strip(place, 0, 24),
            " · ".join(filter(None, (label, number))),
            17,
            PRINT.ink,
            begins,
        )
        _paint_board(
            painter, place.translated(0, 26), puzzle, square, square.keys() - puzzle.clues.keys()
        )


def _paint_board(
    painter: QPainter, rect: QRectF, puzzle: Puzzle, known: Mapping[Cell, int], bold: Iterable[Cell]
) -> None:
    board = board_of(as_cells(puzzle.order, known), puzzle.numbers or (), bold)
    canvas = Canvas(
        PRINT, rect, Point(rect.left(), rect.top()), rect.width() / puzzle.order, False, rect
    )
    paint_cells(painter, canvas, board)
    paint_digits(painter, canvas, board)
