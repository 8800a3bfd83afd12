"""The controls around the frame. A change of language builds them afresh."""

from collections.abc import Mapping

from PySide6.QtCore import QElapsedTimer, QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from magicviz.base.i18n import _
from magicviz.ui.pickers import Pickers
from magicviz.ui.presenting.navigator import Navigator
from magicviz.ui.presenting.presenter_panel import PresenterPanel
from magicviz.ui.presenting.running_order_panel import RunningOrderPanel
from magicviz.ui.session import Session
from magicviz.ui.tabs.switching import Tabs
from magicviz.ui.tabs.tab import Tab
from magicviz.ui.view import StageView
from magicviz.ui.widgets.controls import styled
from magicviz.ui.widgets.keys import ARROWS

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
        self._session, self._navigator = session, navigator
        self._presenting, self._scale = False, 1.0
        self.pickers = Pickers(actions)
        self.presenter, self.running_order = (
            PresenterPanel(session, navigator, started),
            RunningOrderPanel(session, navigator, actions),
        )
        self.bars = {name: tab.make_bar(actions) for name, tab in tabs.all.items()}
        self.table, self._model = QTableView(), view.stage.model
        self.table.setAccessibleName(_("Board as a table"))
        self.table.setTabKeyNavigation(False)
        self.table.horizontalHeader().setDefaultSectionSize(56)
        self.table.installEventFilter(self)
        self.problem = styled(QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText), "banner")
        self._side = styled(QFrame(), "bar")
        side, middle, column = QVBoxLayout(self._side), QHBoxLayout(), QVBoxLayout(self)
        side.addWidget(self.presenter, 3)
        side.addWidget(self.running_order, 2)
        side.addWidget(self.table, 2)
        middle.addWidget(view)
        middle.addWidget(self._side)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.pickers)
        column.addWidget(self.problem)
        column.addLayout(middle, 1)
        for bar in self.bars.values():
            column.addWidget(bar)
        navigator.changed.connect(self._show_side)

    def set_scale(self, scale: float) -> None:
        self._scale = scale
        self.pickers.set_scale(scale)
        for bar in self.bars.values():
            bar.set_scale(scale)
        self._show_side()

    def show_tab(self, tab: Tab) -> None:
        self.pickers.show_tab(type(tab))
        for name, bar in self.bars.items():
            bar.setVisible(name == tab.bar_name())

    def show_table(self, shown: bool) -> None:
        if shown != (self.table.model() is not None):
            self.table.setModel(self._model if shown else None)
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

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """In the table the arrows read cells, and do not step."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            event.setAccepted(event.key() in ARROWS)
            return event.isAccepted()
        return False

    def set_presenting(self, presenting: bool) -> None:
        self._presenting = presenting
        self._show_side()

    def _show_side(self) -> None:
        listed = bool(self._navigator.running_order.entries or self._navigator.running_order.past)
        self.presenter.setVisible(self._presenting)
        self.running_order.setVisible(listed)
        self.running_order.set_editable(not self._presenting)
        self.table.setVisible(tabled := self.table.model() is not None)
        self._side.setVisible(self._presenting or listed or tabled)
        share = self.window().width() * _PRESENTER_SHARE * self._presenting
        self._side.setFixedWidth(round(max(_SIDE_WIDTH * self._scale, share)))
