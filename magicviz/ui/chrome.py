"""The controls around the frame. A change of language builds them afresh."""

from collections.abc import Mapping

from PySide6.QtCore import QElapsedTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from magicviz.ui.controls import styled
from magicviz.ui.lecture import Lecture
from magicviz.ui.pickers import Pickers
from magicviz.ui.plan_panel import PlanPanel
from magicviz.ui.presenter_panel import PresenterPanel
from magicviz.ui.session import Session
from magicviz.ui.transport import Transport

_SIDE_WIDTH, _PRESENTER_SHARE = 290, 0.32


class Chrome(QWidget):
    def __init__(
        self,
        view: QWidget,
        session: Session,
        lecture: Lecture,
        actions: Mapping[str, QAction],
        started: QElapsedTimer,
    ) -> None:
        super().__init__()
        self._lecture, self._presenting, self._scale = lecture, False, 1.0
        self.pickers, self.transport = Pickers(actions), Transport(session, actions)
        self.presenter, self.plan = (
            PresenterPanel(session, lecture, started),
            PlanPanel(lecture, actions),
        )
        self._side = styled(QFrame(), "bar")
        side, middle, column = QVBoxLayout(self._side), QHBoxLayout(), QVBoxLayout(self)
        side.addWidget(self.presenter, 3)
        side.addWidget(self.plan, 2)
        middle.addWidget(view)
        middle.addWidget(self._side)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.pickers)
        column.addLayout(middle)
        column.addWidget(self.transport)
        lecture.changed.connect(self._show_side)

    def set_scale(self, scale: float) -> None:
        self._scale = scale
        self.pickers.set_scale(scale)
        self.transport.set_scale(scale)
        self._show_side()

    def set_presenting(self, presenting: bool) -> None:
        self._presenting = presenting
        self._show_side()

    def _show_side(self) -> None:
        planned = bool(self._lecture.entries)
        self.presenter.setVisible(self._presenting)
        self.plan.setVisible(planned)
        self.plan.set_editable(not self._presenting)
        self._side.setVisible(self._presenting or planned)
        share = self.window().width() * _PRESENTER_SHARE * self._presenting
        self._side.setFixedWidth(round(max(_SIDE_WIDTH * self._scale, share)))
