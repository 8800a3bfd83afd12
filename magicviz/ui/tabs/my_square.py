"""The "My square" tab: a board to type in, with undo."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from magicviz.base.i18n import _
from magicviz.base.limits import MOST_DIGITS
from magicviz.base.refusal import Refusal
from magicviz.catalogue import LessonSpec, choose
from magicviz.catalogue.orders import require_order
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Grid, Point
from magicviz.ui.session import Session
from magicviz.ui.widgets.keys import ARROWS, ENTER

Cells = tuple[tuple[int | None, ...], ...]


class Editor(QObject):
    """It imports what reads and judges a square only when used, to keep the launch quick."""

    changed = Signal()
    refused = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.cells: Cells = ((None,) * 3,) * 3
        self.any_numbers = False
        self.built_by: LessonSpec | None = None
        self.past: list[Cells] = []
        self.future: list[Cells] = []
        self._cursor, self._typed = Cell(0, 0), ""
        self._undoable = False  # whether the number being typed has its step in `past` yet

    def enter(self) -> None:
        from magicviz.catalogue.recognise import recognise
        from magicviz.lesson.own_square import OwnSquare

        square, order = OwnSquare(self.cells, self.any_numbers), len(self.cells)
        method = square.verdict and recognise(square.verdict)
        self.built_by = choose(order, method.name) if method else None
        self._cursor = Cell(*(min(line, order - 1) for line in self._cursor))
        self._session.show_instead(square, self._cursor)
        self.changed.emit()

    def leave(self) -> None:
        self._typed = ""
        self._session.show_instead(None)

    def allow_any(self, allowed: bool) -> None:
        self.any_numbers = allowed
        self.enter()

    def resize(self, order: int) -> None:
        rows = (*self.cells, *[()] * order)[:order]
        self._replace(tuple((*row, *[None] * order)[:order] for row in rows))

    def clear(self) -> None:
        self._replace(((None,) * len(self.cells),) * len(self.cells))

    def undo(self) -> None:
        self._travel(self.past, self.future)

    def redo(self) -> None:
        self._travel(self.future, self.past)

    def load(self, source: Path | str) -> None:
        """Read a file, or pasted text. One number, or one row, goes where the cursor is."""
        from magicviz.squares.reading.files import read_file, read_pasted

        if isinstance(source, str) and (numbers := _row_of(source, len(self.cells))):
            row = self._cursor.row
            self._replace((*self.cells[:row], numbers, *self.cells[row + 1 :]))
            return
        try:
            square = read_file(source) if isinstance(source, Path) else read_pasted(source)
            require_order(len(square))
        except Refusal as refusal:
            self.refused.emit(str(refusal))
            return
        if isinstance(source, str) and len(square) == 1:
            self._replace(self._with(square[0][0]))
        else:
            self._replace(tuple(map(tuple, square)))

    def click(self, point: Point) -> None:
        if cell := Grid(len(self.cells)).cell_at(point):
            self._move_to(cell)

    def key(self, event: QKeyEvent) -> None:
        order, key, text = len(self.cells), Qt.Key(event.key()), event.text()
        if way := ARROWS.get(key):
            self._move_to(self._cursor.moved(way).wrapped(order))
        elif key in ENTER or text == ",":
            self._move_to(Cell(*divmod((Grid(order).slot(self._cursor) + 1) % order**2, order)))
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self._type(self._typed[:-1] if key == Qt.Key.Key_Backspace else "")
        elif text == ".":
            self.refused.emit(_("A cell takes a whole number."))
        elif text == "-" and not self._typed:
            self._type(text)
        elif text.isdecimal() and len(self._typed.lstrip("-")) < MOST_DIGITS:
            self._type(self._typed + text)

    def _type(self, typed: str) -> None:
        """All the digits of one number are one step to undo."""
        cells = self._with(int(typed) if typed.strip("-") else None)
        if self._typed and self._undoable:
            self.cells = cells
            self.enter()
        else:
            self._undoable = cells != self.cells
            self._replace(cells)
        self._typed = typed

    def _with(self, number: int | None) -> Cells:
        (row, column), rows = self._cursor, list(self.cells)
        rows[row] = (*rows[row][:column], number, *rows[row][column + 1 :])
        return tuple(rows)

    def _move_to(self, cell: Cell) -> None:
        self._cursor, self._typed = cell, ""
        self._session.show_instead(self._session.instead, cell)
        self._session.announce_cell(cell)

    def _replace(self, cells: Cells) -> None:
        if cells != self.cells:
            self.past.append(self.cells)
            self.future.clear()
        self.cells, self._typed = cells, ""
        self.enter()

    def _travel(self, source: list[Cells], other: list[Cells]) -> None:
        if source:
            other.append(self.cells)
            self.cells, self._typed = source.pop(), ""
            self.enter()


def _row_of(text: str, order: int) -> tuple[int, ...] | None:
    """A line is a row if so many copies of it read as a square."""
    from magicviz.squares.reading.files import read_pasted

    if len(text.strip().splitlines()) == 1 and len(text) < 2 * MOST_DIGITS * order:
        with suppress(Refusal):
            square = read_pasted("\n".join([text.strip()] * order))
            if square == square[:1] * order:
                return tuple(square[0])
    return None


def brought(data: QMimeData | None) -> Path | str | None:
    """The file or the text that was pasted or dropped."""
    files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
    return Path(files[0]) if files else data.text() if data else None
