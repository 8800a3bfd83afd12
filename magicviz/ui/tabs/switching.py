"""The list of tabs, and which of them is open."""

from collections.abc import Callable, Mapping
from functools import partial
from importlib import import_module

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction

from magicviz.ui.actions import Handlers
from magicviz.ui.session import Session
from magicviz.ui.tabs.tab import Tab

_MODULES = (
    "watch",
    "practice",
    "my_square",
    "puzzles",
)
TABS: list[type[Tab]] = [import_module(f"magicviz.ui.tabs.{name}").TAB for name in _MODULES]


class Tabs(QObject):
    changed = Signal()

    def __init__(self, session: Session, actions: Mapping[str, QAction]) -> None:
        super().__init__(session)
        self._session, self._actions = session, actions
        self.all = {tab.name: tab(session) for tab in TABS}
        self.first = self.current = self.all[TABS[0].name]
        self.first.is_open = True
        for tab in self.all.values():
            tab.wants_tab.connect(self.open)
        self._enable()

    def handlers(self) -> Handlers:
        handlers: Handlers = {name: partial(self.open, name) for name in self.all}
        for tab in self.all.values():
            handlers |= {
                name: partial(self._run, name, run) for name, run in tab.handlers().items()
            }
        return handlers

    def open(self, name: str) -> None:
        if (tab := self.all[name]) is not self.current:
            self._session.player.pause()
            self.current.leave()
            self.current.is_open, tab.is_open, self.current = False, True, tab
            tab.enter()
            self._session.shown = tab.shown
            self._session.changed.emit()
        self._enable()
        self.changed.emit()

    def open_first(self) -> None:
        self.open(self.first.name)

    def _run(self, name: str, otherwise: Callable[[], object]) -> None:
        self.current.handlers().get(name, otherwise)()

    def _enable(self) -> None:
        for tab in TABS:
            self._actions[tab.name].setChecked(tab.name == self.current.name)
        for name in {name for tab in TABS for name in tab.uses}:
            self._actions[name].setEnabled(name in self.current.in_use())
