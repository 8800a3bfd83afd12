"""The "My square" tab: a board to type in, with undo."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import ClassVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QApplication, QCheckBox

from magicviz.base.i18n import N_, _
from magicviz.base.limits import MOST_DIGITS
from magicviz.base.refusal import Refusal
from magicviz.catalogue.spec import LessonSpec, choose
from magicviz.lesson.lesson import Still
from magicviz.methods.orders import USUAL_ORDERS, require_order
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Grid, Point
from magicviz.ui.actions import Handlers, MenuItem
from magicviz.ui.session import Session
from magicviz.ui.tabs.tab import Bar, Tab
from magicviz.ui.widgets.controls import Picker, action_button, plain_button, styled
from magicviz.ui.widgets.dialogs import tell
from magicviz.ui.widgets.fields import brought, chosen_path, file_dialog
from magicviz.ui.widgets.keys import ARROWS, ENTER

Cells = tuple[tuple[int | None, ...], ...]


class MySquare(Tab):
    """It imports what reads and judges a square only when used, to keep the launch quick."""

    name, title = "own", N_("My square")
    menu_items: ClassVar = {
        "&File": [
            MenuItem("open_square", N_("Open a square…")),
            MenuItem("paste", N_("Paste a square"), ("Ctrl+V",)),
            MenuItem("undo", N_("Undo"), ("Ctrl+Z",)),
            MenuItem("redo", N_("Redo"), ("Ctrl+Shift+Z", "Ctrl+Y")),
        ]
    }
    uses = "undo", "redo"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.cells: Cells = ((None,) * 3,) * 3
        self.any_numbers = False
        self.built_by: LessonSpec | None = None
        self.past: list[Cells] = []
        self.future: list[Cells] = []
        self._cursor, self._typed = Cell(0, 0), ""
        self._undoable = False  # whether the number being typed has its step in `past` yet

    def shown(self) -> Still:
        options = replace(self.session.file_options, cursor=self._cursor, picking=True)
        return Still(self._square, 0, options)

    def exported(self) -> Still:
        return Still(self._square, 0, self.session.file_options, "my-square")

    def window_title(self) -> str:
        return _(self.title)

    def make_bar(self, actions: Mapping[str, QAction]) -> Bar:
        return MySquareBar(self, actions)

    def handlers(self) -> Handlers:
        return {
            "open_square": lambda: self.take(
                chosen_path(file_dialog(self.session.front(), _("Open a square…")))
            ),
            "paste": lambda: self.take(brought(QApplication.clipboard().mimeData())),
            "undo": self.undo,
            "redo": self.redo,
        }

    def take(self, dropped: Path | str | None) -> bool:
        if dropped is not None:
            self.wants_tab.emit(self.name)
            self.load(dropped)
        return True

    def show_building(self) -> None:
        if self.built_by:
            self.wants_tab.emit("watch")
            self.session.open(self.built_by)

    def enter(self) -> None:
        from magicviz.catalogue.recognise import recognise
        from magicviz.lesson.own_square import OwnSquare

        square, order = OwnSquare(self.cells, self.any_numbers), len(self.cells)
        method = square.verdict and recognise(square.verdict)
        self.built_by = choose(order, method.name) if method else None
        self._cursor = Cell(*(min(line, order - 1) for line in self._cursor))
        self._square = square
        self.session.changed.emit()
        self.changed.emit()

    def leave(self) -> None:
        self._typed = ""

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
            self._refuse(str(refusal))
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
            self._refuse(_("A cell takes a whole number."))
        elif text == "-" and not self._typed:
            self._type(text)
        elif text.isdecimal() and len(self._typed.lstrip("-")) < MOST_DIGITS:
            self._type(self._typed + text)

    def _refuse(self, cause: str) -> None:
        tell(self.session.front(), _("The square could not be read"), cause)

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
        self.session.changed.emit()
        self.session.announce_cell(cell)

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


class MySquareBar(Bar):
    def __init__(self, tab: MySquare, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._tab = tab
        self.order = Picker(_("Size of the square"))
        self.order.activated.connect(lambda: tab.resize(self.order.currentData()))
        self.undo = action_button(_("Undo"), actions["undo"])
        self.clear = plain_button(_("Clear"), tab.clear)
        self.any_numbers = QCheckBox(_("Any numbers"))
        self.any_numbers.setToolTip(_("Allow any numbers, so long as none repeats."))
        self.any_numbers.clicked.connect(tab.allow_any)
        self.build = styled(plain_button(_("See it being built"), tab.show_building), "offer")
        opener = action_button(_("Open…"), actions["open_square"])
        self.fill([self.order, opener, self.undo, self.clear, self.any_numbers], [self.build])
        tab.changed.connect(self._refresh)

    def _refresh(self) -> None:
        tab, order = self._tab, len(self._tab.cells)
        self.order.offer([(f"{n} × {n}", n) for n in sorted({order, *USUAL_ORDERS})], order)
        self.undo.setEnabled(bool(tab.past))
        self.any_numbers.setChecked(tab.any_numbers)
        self.build.setVisible(tab.built_by is not None)


TAB = MySquare
