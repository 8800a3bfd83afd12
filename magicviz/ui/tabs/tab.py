"""What the window asks of a tab. A tab overrides what it does differently."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from magicviz.catalogue.entry import Subject
from magicviz.catalogue.spec import LessonSpec
from magicviz.lesson.frame import HitTarget
from magicviz.lesson.lesson import Still
from magicviz.puzzles.puzzle import Puzzle
from magicviz.squares.geometry import Point
from magicviz.ui.actions import Handlers, MenuItem
from magicviz.ui.guiding.offers import Offers
from magicviz.ui.session import Session
from magicviz.ui.widgets.controls import styled

if TYPE_CHECKING:
    from magicviz.puzzles.solution import Solution

# The actions of a tab that plays a lesson.
PLAYING = (
    *("play", "next", "previous", "next_beat", "previous_beat", "detour", "first", "last"),
    *("go_to", "faster", "slower", "ask_first", "by_beats", "board_only"),
)


class Bar(QFrame):
    """A tab's controls, under the frame."""

    def __init__(self) -> None:
        super().__init__()
        self.row = QHBoxLayout(styled(self, "bar"))
        self.row.setContentsMargins(16, 8, 16, 8)

    @property
    def roomy(self) -> bool:
        """Whether it is wide enough for long labels, and for buttons that it can do without."""
        return self.width() > 45 * self.fontMetrics().height()

    def fill(self, left: Sequence[QWidget], right: Sequence[QWidget] = ()) -> None:
        for index, widget in enumerate((*left, *right)):
            if index == len(left):
                self.row.addStretch()
            widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.row.addWidget(widget)

    def set_scale(self, scale: float) -> None:
        """For lengths that the style sheet does not set."""


class Tab(QObject):
    name: ClassVar[str]  # also that of the action which opens it
    title: ClassVar[str]
    menu_items: ClassVar[Mapping[str, list[MenuItem]]] = {}  # its own, for "&File" or "&Go"
    # An action that some tab names here is off in the others, where its keys are free.
    uses: ClassVar[Collection[str]] = ()

    changed = Signal()  # for its bar
    wants_tab = Signal(str)  # the name of a tab to open

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.session, self.is_open = session, False

    def shown(self) -> Still:
        """What the window and the audience see. After a change, emit `session.changed`."""
        return self.session.watched()

    def exported(self) -> Still:
        """What is copied and exported, with a name for its files."""
        session = self.session
        return session.watched()._replace(
            options=session.file_options, name="lecture" if session.lent else session.spec.name
        )

    def printed(self) -> "LessonSpec | Solution | Puzzle | None":
        """What its worksheet has: a method, one solved puzzle, or a set like a puzzle."""
        return self.session.spec

    def subject(self) -> Subject:
        """What it would add to the running order."""
        return self.session.subject

    def window_title(self) -> str:
        return self.session.lesson.title

    def in_use(self) -> Collection[str]:
        """Of the actions that tabs use, those that work now. After a change, emit `wants_tab`."""
        return self.uses

    def bar_name(self) -> str:
        """The tab whose bar is to be shown."""
        return self.name

    def make_bar(self, actions: Mapping[str, QAction]) -> Bar:
        """This is called again after a change of language."""
        return Bar()

    def handlers(self) -> Handlers:
        """The actions that it carries out. Of several tabs that have one, the open tab's runs."""
        return {}

    def enter(self) -> None:
        """It has been opened, or must say everything again in another language."""

    def leave(self) -> None:
        pass

    def close(self) -> None:
        """The window is closing."""

    def offers(self, actions: Mapping[str, QAction]) -> Offers | None:
        """What to do next, at a beginning or an ending. This is asked at every frame."""
        return None

    def click(self, target: HitTarget) -> None:
        pass

    def click_again(self, target: HitTarget) -> None:
        """The second half of a double click."""
        self.click(target)

    def drop(self, source: HitTarget, target: HitTarget) -> None:
        """The end of a drag, from a target that its lesson calls draggable."""

    def key(self, event: QKeyEvent) -> None:
        """A key that no action has taken. Accepting Tab keeps the focus on the board."""

    def go_to(self, step: int) -> None:
        self.session.player.jump(step)

    def go_to_step_at(self, target: HitTarget) -> None:
        """A number leads to the step that placed it."""
        lesson, position, options, _name = self.shown()
        if isinstance(target, Point) and (
            step := lesson.step_at(lesson.frame(position, options), target)
        ):
            self.go_to(step)

    def take(self, dropped: Path | str) -> bool:
        """Say whether it has used a file or a text that was dropped on the window."""
        return False
