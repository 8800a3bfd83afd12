"""What the window asks of a tab. A tab overrides what it does differently."""

from typing import ClassVar

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeyEvent

from magicviz.catalogue.spec import LessonSpec
from magicviz.lesson.frame import HitTarget
from magicviz.squares.geometry import Point
from magicviz.ui.commands import Commands
from magicviz.ui.guiding.ladder import Ladder
from magicviz.ui.guiding.next_buttons import NextActions
from magicviz.ui.session import Session


class Tab(QObject):
    """Makes the documents of one activity, and takes the taps and keys that change them.

    After each change it hands a new document to `Session.show`. The session keeps its place.
    """

    name: ClassVar[str]  # also that of the command which opens it
    takes_squares: ClassVar[bool] = False  # from the pickers, through `open_square`

    def __init__(self, session: Session, commands: Commands, ladder: Ladder) -> None:
        super().__init__(session)
        self.session = session
        self.all_commands = commands
        self.ladder = ladder

    @property
    def is_open(self) -> bool:
        return self.session.state.tab == self.name

    def open(self) -> None:
        """Show its document where it was left, in the language now set."""
        self.session.return_to(self.name)

    def open_square(self, spec: LessonSpec) -> None:
        """Show the square that the pickers have chosen."""

    def next_actions(self) -> NextActions | None:
        """What to do next, at a beginning or an ending. This is asked at every frame."""
        return None

    def click(self, target: HitTarget) -> None:
        """Take a tap. By default, a number leads to the step that placed it."""
        if isinstance(target, Point):
            still = self.session.on_screen()
            frame = still.lesson.frame(still.position, still.options)
            if step := still.lesson.step_at(frame, target):
                self.go_to(step)

    def click_again(self, target: HitTarget) -> None:
        """Take the second half of a double click."""
        self.click(target)

    def drop(self, source: HitTarget, target: HitTarget) -> None:
        """Take the end of a drag, from a place that its lesson calls draggable."""

    def key(self, event: QKeyEvent) -> None:
        """Take a key that no command has. Accepting Tab keeps the focus on the board."""

    # The commands below are shared. Each works where the open tab says that it can.

    def has_steps(self) -> bool:
        return self.session.state.document.is_played

    def go_to(self, step: int) -> None:
        self.session.player.jump(step)

    def can_undo(self) -> bool:
        return False

    def undo(self) -> None:
        pass

    def can_redo(self) -> bool:
        return False

    def redo(self) -> None:
        pass

    def can_hint(self) -> bool:
        return False

    def hint(self) -> None:
        pass

    def can_solve(self) -> bool:
        return False

    def solve(self) -> None:
        pass
