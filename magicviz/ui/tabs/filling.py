"""What My square and Puzzles share: filling a board by tray or keys, and playing its solution."""

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from magicviz.base.i18n import _
from magicviz.lesson.frame import HitTarget, Tile
from magicviz.squares.cells import Cell
from magicviz.squares.editor import SquareEditor
from magicviz.squares.geometry import Grid, Point
from magicviz.ui.actions import Handlers
from magicviz.ui.session import Session
from magicviz.ui.tabs.tab import PLAYING, Tab
from magicviz.ui.widgets.dialogs import tell
from magicviz.ui.widgets.keys import ARROWS, ENTER

if TYPE_CHECKING:
    from magicviz.puzzles.lesson import SolutionLesson
    from magicviz.puzzles.solution import Solution


class FillingTab(Tab):
    """Its `enter` makes the picture afresh from its editor."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.solution: SolutionLesson | None = None  # while that plays in the board's place
        self.tray_from = 1  # the first number of a tray that is too small for all
        session.opened.connect(self._take_player_back)

    @property
    def editor(self) -> SquareEditor:
        raise NotImplementedError

    @property
    def locked(self) -> bool:
        """Whether the board takes no numbers just now."""
        return self.solution is not None

    def in_use(self) -> Collection[str]:
        return (
            (*PLAYING, *{"worksheet", "new_puzzle", "add_to_running_order"}.intersection(self.uses))
            if self.solution
            else self.uses
        )

    def bar_name(self) -> str:
        return "watch" if self.solution else self.name

    def window_title(self) -> str:
        return _(self.title)

    def handlers(self) -> Handlers:
        return {
            "undo": lambda: self.edit(self.editor.undo),
            "redo": lambda: self.edit(self.editor.redo),
        }

    def leave(self) -> None:
        self.solution = None
        self.session.lend_player(None)

    def show_solution(self, solution: "Solution | None") -> None:
        """None goes back to the board."""
        from magicviz.puzzles.lesson import SolutionLesson

        self.solution = SolutionLesson(solution) if solution else None
        self.session.lend_player(self.solution)
        self.enter()
        self.wants_tab.emit(self.name)

    def play_on(self, step: int) -> None:
        player = self.session.player
        player.jump(step)
        player.play(until=player.timeline.last)

    def edit(self, change: Callable[..., object], *arguments: object) -> None:
        """Call one of the editor's methods, and show what comes of it."""
        before = self.editor.cells
        change(*arguments)
        if self.editor.cells is before:
            self.session.changed.emit()
            self.session.announce_cell(self.editor.cursor)
        else:
            self.edited()

    def edited(self) -> None:
        self.enter()

    def refuse(self, cause: str) -> None:
        tell(self.session.front(), _("The square could not be read"), cause)

    def click(self, target: HitTarget) -> None:
        """A tile goes to the cursor, and a number on the board back to the tray."""
        if self.solution:
            self.go_to_step_at(target)
        elif self.locked:
            return
        elif isinstance(target, Tile) and target.more:
            self.tray_from = target.number
            self.enter()
        elif isinstance(target, Tile):
            self.edit(self.editor.fill, self.editor.cursor, target.number)
        elif cell := self.cell_at(target):
            self.edit(self.editor.move_to, cell)
            if self.editor.at(cell) is not None:
                self.edit(self.editor.put, {cell: None})

    def drop(self, source: HitTarget, target: HitTarget) -> None:
        start, end, editor = self.cell_at(source), self.cell_at(target), self.editor
        if isinstance(source, Tile) and (end or target == source):
            self.edit(self.editor.fill, end or editor.cursor, source.number)
        elif start and end:
            self.edit(self.editor.put, {start: editor.at(end), end: editor.at(start)})
        elif start:
            self.click(source)

    def key(self, event: QKeyEvent) -> None:
        key, text = Qt.Key(event.key()), event.text()
        if self.locked:
            return
        if way := ARROWS.get(key):
            self.edit(self.editor.move_by, way)
        elif key in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
            # Past the last cell, Tab goes on to the controls.
            event.setAccepted(self.editor.move_on(1 if key == Qt.Key.Key_Tab else -1))
            self.edit(self.editor.move_to, self.editor.cursor)
        elif key in ENTER or text == ",":
            self.edit(self.editor.move_on)
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self.edit(self.editor.rub_out, key == Qt.Key.Key_Delete)
        elif text == ".":
            self.refuse(_("A cell takes a whole number."))
        elif text == "-" or text.isdecimal():
            self.edit(self.editor.type, text)

    def cell_at(self, target: HitTarget) -> Cell | None:
        return Grid(self.editor.order).cell_at(target) if isinstance(target, Point) else None

    def _take_player_back(self) -> None:
        """Another lesson has been opened."""
        if self.solution:
            self.show_solution(None)
