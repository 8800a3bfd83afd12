"""The QGraphicsView that shows a stage, and turns the mouse into clicks, zooms and drags."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QKeyEvent,
    QMouseEvent,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsView, QLabel, QWidget

from magicviz.lesson.frame import Notes
from magicviz.stage.stage import Stage
from magicviz.ui.session import Session
from magicviz.ui.widgets.controls import styled
from magicviz.ui.zoom import Zoom

_WHEEL_NOTCH = 1.25


class StageView(QGraphicsView):
    clicked = Signal(object)  # the point of the frame
    hovered = Signal(object)
    key_pressed = Signal(object)
    first_painted = Signal()

    def __init__(self, session: Session, prompts: bool = True) -> None:
        super().__init__()
        self.session, self._prompts = session, prompts
        self.stage = stage = Stage(session.lesson, session.options, session.theme, self)
        # Asked for a widget that it did not make, PySide loads every kind of widget to identify it.
        self.setViewport(QWidget())
        self.viewport().setAutoFillBackground(False)  # the view paints the theme's own
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setScene(stage.scene)
        self.zoom = Zoom(stage, self)
        self._held: QPointF | None = None
        self._dragged = self._painted = False
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.viewport().setMouseTracking(True)
        self.notice = styled(QLabel(self, textFormat=Qt.TextFormat.PlainText), "notice")
        self.notice.hide()
        self._notice_timer = QTimer(self, singleShot=True)
        self._notice_timer.timeout.connect(self.notice.hide)
        self._spoken = ""
        self.setAcceptDrops(False)  # the window takes them
        session.announced.connect(self.announce)
        session.changed.connect(self._show)
        session.opened.connect(self.notice.hide)
        self._show()

    def _show(self) -> None:
        session, background = self.session, QColor(self.session.theme.background)
        self.stage.scene.set_theme(session.theme)
        if self.backgroundBrush().color() != background:
            self.setBackgroundBrush(background)
        lesson, position, options, _name = session.shown()
        self.stage.show(lesson, position, options if self._prompts else replace(options, prompt=""))
        # At rest only, or a screen reader would never finish a sentence.
        if position % 1 == 0 and self._prompts:
            words = self.stage.model.frame.words
            notes = (
                s
                for section in words.sections
                if isinstance(section, Notes)
                for s in section.sentences
            )
            if (spoken := " ".join((f"{words.caption} {words.status}.", *notes))) != self._spoken:
                self._spoken = spoken
                self.announce(spoken)

    def announce(self, text: str) -> None:
        self.setAccessibleDescription(text)
        if not self._painted:  # a screen reader reads the description as the window opens
            return
        from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.key_pressed.emit(event)

    def notify(self, text: str, seconds: float = 3) -> None:
        """Show a short message over the foot of the frame."""
        self.announce(text)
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

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:
            self._painted = True
            self.first_painted.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.stage.scene.resize(QSizeF(self.viewport().size()), density=self.devicePixelRatioF())
        self.notice.hide()
        super().resizeEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.stage.scene.canvas.area.contains(event.position()):
            self.zoom.by(_WHEEL_NOTCH ** (event.angleDelta().y() / 120), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        on_board = self.stage.scene.canvas.area.contains(event.position())
        if event.button() == Qt.MouseButton.LeftButton and on_board:
            self._held, self._dragged = event.position(), False

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        canvas, model, shapes = self.stage.scene.canvas, self.stage.model, Qt.CursorShape
        if self._held is not None and canvas.zoomed:
            moved = event.position() - self._held
            if self._dragged or moved.manhattanLength() >= QApplication.startDragDistance():
                self._held, self._dragged = event.position(), True
                self.zoom.drag(moved)
                self.viewport().setCursor(shapes.ClosedHandCursor)
            return
        point = canvas.point(event.position())
        clickable = model.options.picking or model.lesson.step_at(model.frame, point) is not None
        if not canvas.area.contains(event.position()):
            self.viewport().setCursor(shapes.ArrowCursor)
        elif clickable:
            self.viewport().setCursor(shapes.PointingHandCursor)
        else:
            self.viewport().setCursor(
                shapes.OpenHandCursor if canvas.zoomed else shapes.ArrowCursor
            )

        self.hovered.emit(point)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        event.ignore()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held, self._held = self._held, None
        if held is not None and not self._dragged:
            self.clicked.emit(self.stage.scene.canvas.point(held))
        self.mouseMoveEvent(event)
