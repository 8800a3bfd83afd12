"""The list of tabs, and the commands that go to whichever of them is open."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from magicviz.base.i18n import N_, _
from magicviz.catalogue.ladder import FROM_MEMORY, WATCH, Activity
from magicviz.catalogue.spec import LessonSpec
from magicviz.ui.commands import Command, Commands, Group
from magicviz.ui.guiding.ladder import Ladder, Places
from magicviz.ui.running_order.editing import choose_speed
from magicviz.ui.session import Session
from magicviz.ui.state import FIRST_TRY, MY_SQUARE_TAB, PRACTICE_TAB, PUZZLES_TAB, WATCH_TAB
from magicviz.ui.tabs.tab import Tab
from magicviz.ui.tabs.watch import WatchTab

if TYPE_CHECKING:
    from magicviz.ui.tabs.first_try import FirstTryTab
    from magicviz.ui.tabs.my_square import MySquareTab
    from magicviz.ui.tabs.practice import PracticeTab
    from magicviz.ui.tabs.puzzles import PuzzlesTab

TAB_TITLES = {
    WATCH_TAB: N_("Watch"),
    PRACTICE_TAB: N_("Practice"),
    MY_SQUARE_TAB: N_("My square"),
    PUZZLES_TAB: N_("Puzzles"),
}


class Tabs:
    """The four tabs, and the ladder that leads from one to another.

    A tab is imported when it is first needed, to keep the launch quick.
    """

    def __init__(self, session: Session, commands: Commands) -> None:
        self._session = session
        self._commands = commands
        self.ladder = Ladder(
            session, Places(self._start, self.open, lambda: self.practice.forget())
        )
        self.watch = WatchTab(session, commands, self.ladder, partial(self.open, FIRST_TRY))

    @cached_property
    def practice(self) -> "PracticeTab":
        from magicviz.ui.tabs.practice import PracticeTab

        return PracticeTab(self._session, self._commands, self.ladder)

    @cached_property
    def my_square(self) -> "MySquareTab":
        from magicviz.ui.tabs.my_square import MySquareTab

        return MySquareTab(self._session, self._commands, self.ladder)

    @cached_property
    def puzzles(self) -> "PuzzlesTab":
        from magicviz.ui.tabs.puzzles import PuzzlesTab

        return PuzzlesTab(self._session, self._commands, self.ladder)

    @cached_property
    def first_try(self) -> "FirstTryTab":
        from magicviz.ui.tabs.first_try import FirstTryTab

        return FirstTryTab(self._session, self._commands, self.ladder, self.watch.show_rules)

    @property
    def current(self) -> Tab:
        return self.named(self._session.state.tab)

    def named(self, name: str) -> Tab:
        if name == PRACTICE_TAB:
            return self.practice
        if name == MY_SQUARE_TAB:
            return self.my_square
        if name == PUZZLES_TAB:
            return self.puzzles
        if name == FIRST_TRY:
            return self.first_try
        return self.watch

    def open(self, name: str) -> None:
        self.named(name).open()

    def commands(self) -> list[Command]:
        openers = [self._opener(name, number) for number, name in enumerate(TAB_TITLES, start=1)]
        shared = [
            Command(
                "undo",
                N_("Undo"),
                Group.EDIT,
                lambda: self.current.undo(),
                keys=("Ctrl+Z",),
                enabled=lambda: self.current.can_undo(),
            ),
            Command(
                "redo",
                N_("Redo"),
                Group.EDIT,
                lambda: self.current.redo(),
                keys=("Ctrl+Shift+Z", "Ctrl+Y"),
                enabled=lambda: self.current.can_redo(),
            ),
            Command(
                "go_to",
                N_("Go to a step…"),
                Group.JUMP,
                self._ask_for_step,
                keys=("G",),
                enabled=lambda: self.current.has_steps(),
            ),
            Command(
                "hint",
                N_("Hint"),
                Group.SOLVE,
                lambda: self.current.hint(),
                keys=("H",),
                enabled=lambda: self.current.can_hint(),
                repeats=False,
            ),
            Command(
                "solve",
                N_("Show me how"),
                Group.SOLVE,
                lambda: self.current.solve(),
                keys=("Shift+H",),
                enabled=lambda: self.current.can_solve(),
            ),
            Command(
                "new_puzzle",
                N_("New puzzle"),
                Group.SOLVE,
                lambda: self.puzzles.new(),
                keys=("Ctrl+N",),
                enabled=lambda: self._session.state.tab == PUZZLES_TAB,
                repeats=False,
            ),
            Command(
                "faster",
                N_("Faster"),
                Group.SPEED,
                partial(self._change_speed, 1),
                keys=("+", "="),
                enabled=lambda: self.current.has_steps(),
            ),
            Command(
                "slower",
                N_("Slower"),
                Group.SPEED,
                partial(self._change_speed, -1),
                keys=("-",),
                enabled=lambda: self.current.has_steps(),
            ),
        ]
        return [*openers, *shared, *self.watch.commands(), *self.ladder.commands()]

    def open_square(self, spec: LessonSpec) -> None:
        """Show a square that was picked: in the open tab if that can, and otherwise in Watch."""
        if self.current.takes_squares and spec.topic.builds:
            self.current.open_square(spec)
        else:
            self.watch.open_square(spec)

    def _opener(self, name: str, number: int) -> Command:
        return Command(
            name,
            TAB_TITLES[name],
            Group.PICTURE,
            partial(self.open, name),
            keys=(f"Ctrl+{number}",),
            checked=lambda: self._session.state.lit_tab == name,
            submenu=N_("Tab"),
        )

    def _start(self, spec: LessonSpec, activity: Activity) -> None:
        if activity is WATCH:
            self.watch.open_square(spec)
        else:
            self.practice.start(spec, from_memory=activity is FROM_MEMORY)
            self.watch.follow_round()

    def _ask_for_step(self) -> None:
        from magicviz.ui.widgets.number_pad import NumberQuestion

        session = self._session
        lesson = session.state.lesson
        session.player.pause()
        NumberQuestion(
            session.dialog_parent(),
            _("Go to a step"),
            _("Which step, from 0 to {last}?", last=lesson.timeline.last),
            str(session.step),
            lambda text: self.current.go_to(lesson.read_step(text)),
        ).open()

    def _change_speed(self, notches: int) -> None:
        player = self._session.player
        index = player.speeds.index(player.speed_in_force) + notches
        if 0 <= index < len(player.speeds):
            choose_speed(self._session, player.speeds[index])
