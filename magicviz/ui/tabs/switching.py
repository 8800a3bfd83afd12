"""Which of the three tabs is open, and so where clicks and keys go."""

from collections.abc import Mapping

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QKeyEvent

from magicviz.squares.geometry import Point
from magicviz.ui.session import Session
from magicviz.ui.tabs.my_square import Editor
from magicviz.ui.tabs.practice import Practice

TABS = WATCH, PRACTICE, OWN = "watch", "practice", "own"

_STEPPING = "play next previous next_beat previous_beat detour first last topics next_topic"
# The actions that belong to only some tabs. In the others their keys are free for other uses.
_BELONGING = {
    **dict.fromkeys(f"{_STEPPING} ask_first by_beats add_to_running_order".split(), (WATCH,)),
    **dict.fromkeys(
        ("go_to", "sizes", "methods", "faster", "slower", "worksheet"), (WATCH, PRACTICE)
    ),
    "hint": (PRACTICE,),
    **dict.fromkeys(("undo", "redo"), (OWN,)),
}


class Tabs(QObject):
    changed = Signal()

    def __init__(self, session: Session, actions: Mapping[str, QAction]) -> None:
        super().__init__(session)
        self._session, self._actions, self.current = session, actions, WATCH
        self.practice, self.editor = Practice(session), Editor(session)
        self._controllers: dict[str, Practice | Editor] = {
            PRACTICE: self.practice,
            OWN: self.editor,
        }
        self.open(WATCH)

    def open(self, tab: str) -> None:
        if tab != self.current:
            self._session.player.pause()
            if old := self._controllers.get(self.current):
                old.leave()
            self.current = tab
            if new := self._controllers.get(tab):
                new.enter()
        for name, tabs in _BELONGING.items():
            self._actions[name].setEnabled(tab in tabs)
        for name in TABS:
            self._actions[name].setChecked(name == tab)
        self.changed.emit()

    def refresh(self) -> None:
        """Say everything again, after a change of language."""
        if self.current == PRACTICE:
            self.practice.ask()
        elif self.current == OWN:
            self.editor.enter()

    def go_to(self, step: int) -> None:
        if self.current == PRACTICE:
            self.practice.begin(max(0, step - 1))
        else:
            self._session.player.jump(step)

    def show_building(self) -> None:
        if spec := self.editor.built_by:
            self.open(WATCH)
            self._session.open(spec)

    def click(self, point: Point) -> None:
        self._controllers[self.current].click(point)

    def key(self, event: QKeyEvent) -> None:
        if controller := self._controllers.get(self.current):
            controller.key(event)
