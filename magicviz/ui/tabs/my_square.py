"""The "My square" tab: a board to fill in from a tray or by typing, which is kept."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import ClassVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QApplication, QPushButton

from magicviz.base.files import read_stored, store
from magicviz.base.i18n import N_, _
from magicviz.base.limits import MOST_DIGITS
from magicviz.base.refusal import Refusal
from magicviz.catalogue.ladder import WATCH
from magicviz.catalogue.spec import LessonSpec, choose
from magicviz.lesson.frame import Spot, Tile
from magicviz.lesson.lesson import Still
from magicviz.methods.orders import USUAL_ORDERS, require_order
from magicviz.squares.cells import Cell
from magicviz.squares.editor import Cells, SquareEditor, read_cells
from magicviz.squares.geometry import Grid, Point
from magicviz.ui.actions import Handlers, MenuItem
from magicviz.ui.guiding.offers import Offers
from magicviz.ui.session import Session
from magicviz.ui.tabs.tab import Bar, Tab
from magicviz.ui.widgets.controls import Picker, Switch, action_button, plain_button, styled
from magicviz.ui.widgets.dialogs import tell
from magicviz.ui.widgets.fields import brought, chosen_path, file_dialog
from magicviz.ui.widgets.keys import ARROWS, ENTER

_FILE, VERSION = "my-square.json", 1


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
        self.built_by: LessonSpec | None = None
        self.more = False  # whether to name the square's properties
        self._tray_from = 1
        self._stored: tuple[Cells, bool] | None = None  # as it was read, once it has been
        session.ladder.finished.connect(lambda: self.wants_tab.emit(self.name))

    @cached_property
    def editor(self) -> SquareEditor:
        stored = read_stored(_FILE)
        cells = read_cells(stored.get("cells"))
        editor = SquareEditor(cells, stored.get("any_numbers") is True) if cells else SquareEditor()
        self._stored = editor.cells, editor.any_numbers
        return editor

    def close(self) -> None:
        if self._stored and self._stored != (kept := (self.editor.cells, self.editor.any_numbers)):
            self._stored = kept
            store(_FILE, VERSION, indent=None, cells=kept[0], any_numbers=kept[1])

    def shown(self) -> Still:
        options = replace(self.session.file_options, cursor=self.editor.cursor, picking=True)
        return Still(self.square, 0, options)

    def exported(self) -> Still:
        return Still(self.square, 0, self.session.file_options, "my-square")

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
            "undo": lambda: self.edit(SquareEditor.undo),
            "redo": lambda: self.edit(SquareEditor.redo),
        }

    def offers(self, actions: Mapping[str, QAction]) -> Offers | None:
        if self.built_by is None:
            return None
        return Offers(self.session.ladder.offer_to(_("See it being built"), self.built_by, WATCH))

    def take(self, dropped: Path | str | None) -> bool:
        if dropped is not None:
            self.wants_tab.emit(self.name)
            self._load(dropped)
        return True

    def enter(self) -> None:
        from magicviz.catalogue.recognise import recognise
        from magicviz.lesson.own_square import OwnSquare

        editor = self.editor
        self.square = OwnSquare(editor.cells, editor.any_numbers, self.more, self._tray_from)
        method = self.square.verdict and recognise(self.square.verdict)
        self.built_by = choose(editor.order, method.name) if method else None
        self.session.changed.emit()
        self.changed.emit()

    def edit(self, change: Callable[..., object], *arguments: object) -> None:
        """Call one of the editor's methods, and show what comes of it."""
        before = self.editor.cells
        change(self.editor, *arguments)
        if self.editor.cells is before:
            self.session.changed.emit()
            self.session.announce_cell(self.editor.cursor)
        else:
            self.enter()

    def allow_any(self, allowed: bool) -> None:
        self.editor.move_to(self.editor.cursor)
        self.editor.any_numbers = allowed
        self.enter()

    def show_more(self, more: bool) -> None:
        self.more = more
        self.enter()

    def click(self, spot: Spot) -> None:
        """A tile goes to the cursor, and a number on the board back to the tray."""
        if isinstance(spot, Tile) and spot.more:
            self._tray_from = spot.number
            self.enter()
        elif isinstance(spot, Tile):
            self.edit(SquareEditor.fill, self.editor.cursor, spot.number)
        elif cell := self._cell_at(spot):
            self.edit(SquareEditor.move_to, cell)
            if self.editor.at(cell) is not None:
                self.edit(SquareEditor.put, {cell: None})

    def drop(self, source: Spot, spot: Spot) -> None:
        start, end, editor = self._cell_at(source), self._cell_at(spot), self.editor
        if isinstance(source, Tile) and (end or spot == source):
            self.edit(SquareEditor.fill, end or editor.cursor, source.number)
        elif start and end:
            self.edit(SquareEditor.put, {start: editor.at(end), end: editor.at(start)})
        elif start:
            self.click(source)

    def key(self, event: QKeyEvent) -> None:
        key, text = Qt.Key(event.key()), event.text()
        if way := ARROWS.get(key):
            self.edit(SquareEditor.move_by, way)
        elif key in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
            # Past the last cell, Tab goes on to the controls.
            event.setAccepted(self.editor.move_on(1 if key == Qt.Key.Key_Tab else -1))
            self.edit(SquareEditor.move_to, self.editor.cursor)
        elif key in ENTER or text == ",":
            self.edit(SquareEditor.move_on)
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self.edit(SquareEditor.rub_out, key == Qt.Key.Key_Delete)
        elif text == ".":
            self._refuse(_("A cell takes a whole number."))
        elif text == "-" or text.isdecimal():
            self.edit(SquareEditor.type, text)

    def _cell_at(self, spot: Spot) -> Cell | None:
        return Grid(self.editor.order).cell_at(spot) if isinstance(spot, Point) else None

    def _load(self, source: Path | str) -> None:
        """Read a file, or pasted text. One number, or one row, goes where the cursor is."""
        from magicviz.squares.reading.files import read_file, read_pasted

        cursor = self.editor.cursor
        if isinstance(source, str) and (numbers := _row_of(source, self.editor.order)):
            row = {Cell(cursor.row, column): number for column, number in enumerate(numbers)}
            self.edit(SquareEditor.put, row)
            return
        try:
            square = read_file(source) if isinstance(source, Path) else read_pasted(source)
            require_order(len(square))
        except Refusal as refusal:
            self._refuse(str(refusal))
            return
        if isinstance(source, str) and len(square) == 1:
            self.edit(SquareEditor.put, {cursor: square[0][0]})
        else:
            self.edit(SquareEditor.replace, tuple(map(tuple, square)))

    def _refuse(self, cause: str) -> None:
        tell(self.session.front(), _("The square could not be read"), cause)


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
        self.order.activated.connect(
            lambda: tab.edit(SquareEditor.resize, self.order.currentData())
        )
        self.undo = action_button(_("Undo"), actions["undo"])
        self.clear = plain_button(_("Clear"), lambda: tab.edit(SquareEditor.clear))
        self.any_numbers = Switch(_("Any numbers"))
        self.any_numbers.setToolTip(_("Allow any numbers, so long as none repeats."))
        self.any_numbers.clicked.connect(tab.allow_any)
        self.more = styled(QPushButton(_("More")), "part")
        self.more.setCheckable(True)
        self.more.clicked.connect(tab.show_more)
        opener = action_button(_("Open…"), actions["open_square"])
        self.fill([self.order, opener, self.undo, self.clear, self.any_numbers], [self.more])
        tab.changed.connect(self._refresh)

    def _refresh(self) -> None:
        editor, order = self._tab.editor, self._tab.editor.order
        self.order.offer([(f"{n} × {n}", n) for n in sorted({order, *USUAL_ORDERS})], order)
        self.undo.setEnabled(bool(editor.past))
        self.any_numbers.setChecked(editor.any_numbers)
        self.more.setChecked(self._tab.more)
        self.more.setVisible(bool(self._tab.square.properties))


TAB = MySquare
