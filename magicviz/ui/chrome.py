"""The controls around the frame. A change of language builds them afresh.

The side column and each tab's bar are built when they are first needed, to keep the launch quick.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from PySide6.QtCore import QElapsedTimer, QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QComboBox, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from magicviz.ui.pickers import Pickers
from magicviz.ui.presenting.navigator import Navigator
from magicviz.ui.session import Session
from magicviz.ui.tabs.switching import Tabs
from magicviz.ui.tabs.tab import Bar, Tab
from magicviz.ui.view import StageView
from magicviz.ui.widgets.controls import styled

if TYPE_CHECKING:
    from magicviz.ui.side import Side

_SIDE_WIDTH, _PRESENTER_SHARE = 290, 0.32


class Chrome(QWidget):
    def __init__(
        self,
        view: StageView,
        session: Session,
        navigator: Navigator,
        tabs: Tabs,
        actions: Mapping[str, QAction],
        started: QElapsedTimer,
    ) -> None:
        super().__init__()
        self._session, self._navigator, self._tabs = session, navigator, tabs
        self._actions, self._started, self._model = actions, started, view.stage.model
        self._presenting = self._tabled = False
        self._scale = 1.0
        self._bars: dict[str, Bar] = {}
        self._side: Side | None = None
        self.pickers = Pickers(actions)
        self.problem = styled(QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText), "banner")
        self._middle, self._column = QHBoxLayout(), QVBoxLayout(self)
        self._middle.addWidget(view)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._column.addWidget(self.pickers)
        self._column.addWidget(self.problem)
        self._column.addLayout(self._middle, 1)
        navigator.changed.connect(self._show_side)

    @property
    def side(self) -> "Side":
        if self._side is None:
            from magicviz.ui.side import Side

            self._side = Side(self._session, self._navigator, self._actions, self._started)
            self._middle.addWidget(self._side)
        return self._side

    def bar(self, name: str) -> Bar:
        if name not in self._bars:
            tab = self._tabs.all[name]
            self._bars[name] = bar = tab.make_bar(self._actions)
            tab.changed.emit()  # the bar has missed all that happened so far
            bar.hide()
            bar.set_scale(self._scale)
            self._column.addWidget(bar)
        return self._bars[name]

    def set_scale(self, scale: float) -> None:
        self._scale = scale
        self.pickers.set_scale(scale)
        for bar in self._bars.values():
            bar.set_scale(scale)
        self._show_side()

    def show_tab(self, tab: Tab) -> None:
        self.pickers.show_tab(type(tab))
        shown = self.bar(tab.bar_name())
        for bar in self._bars.values():
            bar.setVisible(bar is shown)

    def show_table(self, shown: bool) -> None:
        if shown != self._tabled:
            self._tabled = shown
            self._show_side()

    def event(self, event: QEvent) -> bool:
        """A control that was reached by Tab takes Space from the window's own use of that key."""
        if isinstance(event, QKeyEvent):
            self._session.by_keys = True
        if (
            isinstance(event, QKeyEvent)
            and (event.type(), event.key()) == (QEvent.Type.ShortcutOverride, Qt.Key.Key_Space)
            and isinstance(self.focusWidget(), QAbstractButton | QComboBox)
        ):
            event.accept()
            return True
        return super().event(event)

    def set_presenting(self, presenting: bool) -> None:
        self._presenting = presenting
        self._show_side()

    def _show_side(self) -> None:
        listed = bool(self._navigator.running_order.entries or self._navigator.running_order.past)
        wanted = self._presenting or listed or self._tabled
        if wanted or self._side:
            self.side.show_parts(self._presenting, listed, self._model if self._tabled else None)
            share = self.window().width() * _PRESENTER_SHARE * self._presenting
            self.side.setFixedWidth(round(max(_SIDE_WIDTH * self._scale, share)))
            self.side.setVisible(wanted)
