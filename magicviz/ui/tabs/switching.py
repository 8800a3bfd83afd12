"""The list of tabs, and the commands that go to whichever of them is open."""

from functools import partial

from magicviz.base.i18n import N_, _
from magicviz.catalogue.ladder import FROM_MEMORY, WATCH, Activity
from magicviz.catalogue.spec import LessonSpec
from magicviz.ui.commands import Command, Commands, Group
from magicviz.ui.guiding.ladder import Ladder
from magicviz.ui.running_order.editing import choose_speed
from magicviz.ui.session import Session
from magicviz.ui.tabs.my_square import MySquareTab
from magicviz.ui.tabs.practice import PracticeTab
from magicviz.ui.tabs.puzzles import PuzzlesTab
from magicviz.ui.tabs.tab import Tab
from magicviz.ui.tabs.watch import WatchTab
from magicviz.ui.widgets.dialogs import TextQuestion


class Tabs:
    """The four tabs, and the ladder that leads from one to another."""

    def __init__(self, session: Session, commands: Commands) -> None:
        self._session = session
        self.ladder = Ladder(session, self._start, lambda: self.puzzles.open())
        self.watch = WatchTab(session, commands, self.ladder)
        self.practice = PracticeTab(session, commands, self.ladder)
        self.my_square = MySquareTab(session, commands, self.ladder)
        self.puzzles = PuzzlesTab(session, commands, self.ladder)
        self.all: list[Tab] = [self.watch, self.practice, self.my_square, self.puzzles]
        self.by_name = {tab.name: tab for tab in self.all}

    @property
    def current(self) -> Tab:
        return self.by_name[self._session.state.tab]

    def commands(self) -> list[Command]:
        openers = [self._opener(tab, number) for number, tab in enumerate(self.all, start=1)]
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
        own = [row for tab in self.all for row in tab.commands()]
        return [*openers, *shared, *own, *self.ladder.commands()]

    def open_square(self, spec: LessonSpec) -> None:
        """Show a square that was picked: in the open tab if that can, and otherwise in Watch."""
        if self.current.takes_squares and spec.topic.builds:
            self.current.open_square(spec)
        else:
            self.watch.open_square(spec)

    def _opener(self, tab: Tab, number: int) -> Command:
        return Command(
            tab.name,
            tab.title,
            Group.PICTURE,
            tab.open,
            keys=(f"Ctrl+{number}",),
            checked=lambda: tab.is_open,
            submenu=N_("Tab"),
        )

    def _start(self, spec: LessonSpec, activity: Activity) -> None:
        if activity is WATCH:
            self.watch.open_square(spec)
        else:
            self.practice.start(spec, from_memory=activity is FROM_MEMORY)
            self.watch.follow_round()

    def _ask_for_step(self) -> None:
        session = self._session
        lesson = session.state.lesson
        session.player.pause()
        TextQuestion(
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
