"""The QGraphicsView that shows a stage, and turns clicks on numbers into steps."""

from PySide6.QtCore import QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QLabel

from magicviz.stage.stage import Stage
from magicviz.ui.controls import styled


class StageView(QGraphicsView):
    step_clicked = Signal(int)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.scene)
        self._stage = stage
        stage.scene.keep_settled_layers()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setBackgroundBrush(QColor(stage.scene.theme.background))
        self.viewport().setMouseTracking(True)
        self.notice = styled(QLabel(self, textFormat=Qt.TextFormat.PlainText), "notice")
        self.notice.hide()
        self._notice_timer = QTimer(self, singleShot=True)
        self._notice_timer.timeout.connect(self.notice.hide)

    def notify(self, text: str, seconds: float = 3) -> None:
        """Show a short message over the foot of the frame."""
        room = self.width() * 9 // 10
        self.notice.ensurePolished()
        metrics = self.notice.fontMetrics()
        self.notice.setText(metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, room))
        self.notice.adjustSize()
        self.notice.move(
            (self.width() - self.notice.width()) // 2, self.height() - self.notice.height() - 8
        )
        self.notice.show()
        self._notice_timer.start(round(seconds * 1000))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._stage.scene.resize(QSizeF(self.viewport().size()))
        self.notice.hide()
        super().resizeEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        on_number = self._step_under(event) is not None
        shape = Qt.CursorShape.PointingHandCursor if on_number else Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(shape)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            step = self._step_under(event)
            if step is not None:
                self.step_clicked.emit(step)

    def _step_under(self, event: QMouseEvent) -> int | None:
        model, canvas = self._stage.model, self._stage.scene.canvas
        return model.lesson.step_at(model.frame, canvas.point(event.position()))
