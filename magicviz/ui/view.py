"""The QGraphicsView that shows a stage, and turns the mouse into clicks, zooms and drags."""

from PySide6.QtCore import QEvent, QPointF, QSizeF, Qt, QTimer, Signal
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
from magicviz.squares.geometry import Point
from magicviz.stage.layout import TARGET
from magicviz.stage.stage import Stage
from magicviz.ui.session import Session
from magicviz.ui.widgets.controls import styled
from magicviz.ui.zoom import Zoom

_WHEEL_NOTCH = 1.25


class StageView(QGraphicsView):
    clicked = Signal(object, bool)  # the target, and whether this ends a double click
    dropped = Signal(object, object)  # from a target, on a target
    laid_out = Signal()  # after each change to the picture or to its size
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
        self._pressed = QPointF()
        self._dragged = self._double = self._painted = self._board_only = False
        self._carried = styled(QLabel(self, alignment=Qt.AlignmentFlag.AlignCenter), "carried")
        self._carried.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._carried.hide()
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
        self._show()

    def _show(self) -> None:
        session, background = self.session, QColor(self.session.theme.background)
        self.stage.scene.set_theme(session.theme)
        if self.backgroundBrush().color() != background:
            self.setBackgroundBrush(background)
        lesson, position, options, _name = session.shown()
        if lesson is not self.stage.model.lesson:
            self.notice.hide()
        self.stage.show(lesson, position, options if self._prompts else options._replace(prompt=""))
        if session.board_only != self._board_only:
            self._lay_out()
        self.laid_out.emit()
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

    def focusNextPrevChild(self, next: bool) -> bool:
        """Tab is offered to the board first."""
        key = Qt.Key.Key_Tab if next else Qt.Key.Key_Backtab
        event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier)
        event.ignore()
        if self.hasFocus():
            self.key_pressed.emit(event)
        return event.isAccepted() or super().focusNextPrevChild(next)

    def _lay_out(self) -> None:
        self._board_only, size = self.session.board_only, QSizeF(self.viewport().size())
        self.stage.scene.resize(size, self._board_only, self.devicePixelRatioF())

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
        self.notice.raise_()
        self._notice_timer.start(round(seconds * 1000))

    def paintEvent(self, event: QPaintEvent) -> None:
        self.stage.scene.expose(event.region())
        super().paintEvent(event)
        self.stage.scene.expose(None)
        if not self._painted:
            self._painted = True
            self.first_painted.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()
        self.laid_out.emit()
        self.notice.hide()
        super().resizeEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.stage.scene.canvas.area.contains(event.position()):
            self.zoom.by(_WHEEL_NOTCH ** (event.angleDelta().y() / 120), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._held = self._pressed = event.position()
            self._dragged = self._double = False

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Qt also calls two quick touches a double click, however far apart they are."""
        near = (event.position() - self._pressed).manhattanLength() < TARGET / 2
        self.mousePressEvent(event)
        self._double = near

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        scene, model, shapes = self.stage.scene, self.stage.model, Qt.CursorShape
        if self._held is not None and self._drag(self._held, event.position()):
            self.viewport().setCursor(shapes.ClosedHandCursor)
            return
        target = scene.target_at(event.position())
        if not isinstance(target, Point):
            shape = shapes.PointingHandCursor if target else shapes.ArrowCursor
        elif model.options.picking or model.lesson.step_at(model.frame, target) is not None:
            shape = shapes.PointingHandCursor
        else:
            shape = shapes.OpenHandCursor if scene.canvas.zoomed else shapes.ArrowCursor
        self.viewport().setCursor(shape)
        self.hovered.emit(scene.canvas.point(event.position()))

    def _drag(self, start: QPointF, now: QPointF) -> bool:
        """Pan a zoomed board, or carry a number. Say whether either is happening."""
        scene, target = self.stage.scene, self.stage.scene.target_at(start)
        if not self._dragged and (now - start).manhattanLength() < QApplication.startDragDistance():
            return False
        if scene.canvas.zoomed and (
            self._carried.isHidden() and (self._dragged or isinstance(target, Point))
        ):
            self._held, self._dragged = now, True
            self.zoom.drag(now - start)
        elif number := self.stage.model.lesson.draggable(target):
            self._dragged = True
            self._carried.setText(number)
            self._carried.adjustSize()
            self._carried.move(now.toPoint() - self._carried.rect().center())
            self._carried.show()
        return self._dragged

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        event.ignore()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held, self._held, target_at = self._held, None, self.stage.scene.target_at
        carried = not self._carried.isHidden()
        self._carried.hide()
        if held is not None and carried:
            self.dropped.emit(target_at(held), target_at(event.position()))
        elif held is not None and not self._dragged:
            self.clicked.emit(target_at(held), self._double)
        self.mouseMoveEvent(event)
