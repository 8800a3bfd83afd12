"""The column beside the frame: the presenter's view, the running order, and the board's table."""

from collections.abc import Mapping

from PySide6.QtCore import QElapsedTimer, QEvent, QObject
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QFrame, QTableView, QVBoxLayout

from magicviz.base.i18n import _
from magicviz.stage.model import BoardModel
from magicviz.ui.presenting.navigator import Navigator
from magicviz.ui.presenting.presenter_panel import PresenterPanel
from magicviz.ui.presenting.running_order_panel import RunningOrderPanel
from magicviz.ui.session import Session
from magicviz.ui.widgets.controls import styled
from magicviz.ui.widgets.keys import ARROWS


class Side(QFrame):
    def __init__(
        self,
        session: Session,
        navigator: Navigator,
        actions: Mapping[str, QAction],
        started: QElapsedTimer,
    ) -> None:
        super().__init__()
        self.presenter = PresenterPanel(session, navigator, started)
        self.running_order = RunningOrderPanel(session, navigator, actions)
        self.table = QTableView()
        self.table.setAccessibleName(_("Board as a table"))
        self.table.setTabKeyNavigation(False)
        self.table.horizontalHeader().setDefaultSectionSize(56)
        self.table.installEventFilter(self)
        column = QVBoxLayout(styled(self, "bar"))
        column.addWidget(self.presenter, 3)
        column.addWidget(self.running_order, 2)
        column.addWidget(self.table, 2)
        self.hide()

    def show_parts(self, presenting: bool, listed: bool, model: BoardModel | None) -> None:
        if model is not self.table.model():
            self.table.setModel(model)
        self.presenter.setVisible(presenting)
        self.running_order.setVisible(listed)
        self.running_order.set_editable(not presenting)
        self.table.setVisible(model is not None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """In the table the arrows read cells, and do not step."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            event.setAccepted(event.key() in ARROWS)
            return event.isAccepted()
        return False
