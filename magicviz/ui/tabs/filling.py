"""What My square and Puzzles share: filling a board by tray or keys, and playing its solution."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from magicviz.base.i18n import _
from magicviz.documents.puzzle import SolutionDocument
from magicviz.lesson.frame import HitTarget, Tile
from magicviz.puzzles.solution import Solution
from magicviz.squares.cells import Cell
from magicviz.squares.editor import Cells, SquareEditor
from magicviz.squares.geometry import Grid, Point
from magicviz.ui.commands import Commands
from magicviz.ui.guiding.ladder import Ladder
from magicviz.ui.session import Session
from magicviz.ui.tabs.tab import Tab
from magicviz.ui.widgets.controls import ARROWS, ENTER

_MOST_CELLS_IN_AN_EDIT = 2  # as in a swap; any more is a new board


class FillingTab(Tab):
    """A tab whose board is filled in from a tray or by typing."""

    def __init__(self, session: Session, commands: Commands, ladder: Ladder) -> None:
        super().__init__(session, commands, ladder)
        self.tray_from = 1  # the first number of a tray that is too small for all

    @property
    def editor(self) -> SquareEditor:
        raise NotImplementedError

    def show_board(self) -> None:
        """Show the board as its editor now has it, and keep any change to it."""
        raise NotImplementedError

    @property
    def solution(self) -> Solution | None:
        """The solution that is on show in the board's place, if one is."""
        bookmark = self.session.bookmark(self.name)
        if bookmark and isinstance(bookmark.page.document, SolutionDocument):
            return bookmark.page.document.solution
        return None

    @property
    def locked(self) -> bool:
        """Whether the board takes no numbers just now."""
        return self.solution is not None

    def open(self) -> None:
        if self.solution:
            super().open()
        else:
            self.show_board()

    def show_solution(self, solution: Solution, step: int, play: bool) -> None:
        self.session.show(self.name, SolutionDocument(solution.puzzle, solution), step)
        if play:
            player = self.session.player
            player.play(until=player.timeline.last)

    def edit(self, change: Callable[[], object]) -> None:
        """Change the board, or only move its cursor, and show what comes of it."""
        before = self.editor.cells
        change()
        if self.editor.cells is before:
            self.show_board()
            self.session.announce_cell(self.editor.cursor)
        else:
            self.show_edited_board()

    def show_edited_board(self) -> None:
        self.show_board()

    def can_undo(self) -> bool:
        return not self.solution and bool(self.editor.past)

    def undo(self) -> None:
        self.edit(self.editor.undo)

    def can_redo(self) -> bool:
        return not self.solution and bool(self.editor.future)

    def redo(self) -> None:
        self.edit(self.editor.redo)

    def click(self, target: HitTarget) -> None:
        """Send a tile to the cursor, and a number on the board back to the tray."""
        editor = self.editor
        if self.solution:
            super().click(target)
        elif self.locked:
            return
        elif isinstance(target, Tile) and target.more:
            self.tray_from = target.number
            self.show_board()
        elif isinstance(target, Tile):
            self.edit(lambda: editor.fill(editor.cursor, target.number))
        elif cell := self.cell_at(target):
            self.edit(lambda: self._take_back(cell))

    def drop(self, source: HitTarget, target: HitTarget) -> None:
        editor = self.editor
        start, end = self.cell_at(source), self.cell_at(target)
        if self.locked:
            return
        if isinstance(source, Tile) and (end or target == source):
            self.edit(lambda: editor.fill(end or editor.cursor, source.number))
        elif start and end:
            self.edit(lambda: editor.put({start: editor.at(end), end: editor.at(start)}))
        elif start:
            self.click(source)

    def key(self, event: QKeyEvent) -> None:
        if self.locked:
            return
        editor = self.editor
        key = Qt.Key(event.key())
        text = event.text()
        if way := ARROWS.get(key):
            self.edit(lambda: editor.move_by(way))
        elif key in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
            cells = 1 if key == Qt.Key.Key_Tab else -1
            # Past the last cell, Tab goes on to the controls.
            self.edit(lambda: event.setAccepted(editor.move_on(cells)))
        elif key in ENTER or text == ",":
            self.edit(editor.move_on)
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self.edit(lambda: editor.rub_out(key == Qt.Key.Key_Delete))
        elif text == ".":
            self.refuse(_("A cell takes a whole number."))
        elif text == "-" or text.isdecimal():
            self.edit(lambda: editor.type(text))

    def refuse(self, cause: str) -> None:
        self.session.tell(_("The square could not be read"), cause)

    def cell_at(self, target: HitTarget) -> Cell | None:
        return Grid(self.editor.order).cell_at(target) if isinstance(target, Point) else None

    def _take_back(self, cell: Cell) -> None:
        self.editor.move_to(cell)
        if self.editor.at(cell) is not None:
            self.editor.put({cell: None})


def with_edit(stored: Cells, before: Cells, after: Cells) -> Cells:
    """Carry an edit over to the board that is stored, which another window may have changed.

    A number that was written or moved changes only its own cells. A new board replaces it all.
    """
    if stored == before or not len(stored) == len(before) == len(after):
        return after
    changed_rows = [row for row in range(len(after)) if before[row] != after[row]]
    if len(changed_rows) > _MOST_CELLS_IN_AN_EDIT:
        return after
    changes = {
        Cell(row, column): number
        for row in changed_rows
        for column, number in enumerate(after[row])
        if number != before[row][column]
    }
    if len(changes) > _MOST_CELLS_IN_AN_EDIT:
        return after
    editor = SquareEditor(stored)
    editor.put(changes)
    return editor.cells
