"""The audience's window: the frame, and on request a few buttons."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QObject, QPoint, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QAction,
    QCloseEvent,
    QColor,
    QContextMenuEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QScreen,
)
from PySide6.QtWidgets import QMenu, QVBoxLayout, QWidget

from magicviz.base.i18n import _
from magicviz.catalogue.contents import METHODS
from magicviz.catalogue.spec import LessonSpec
from magicviz.methods.orders import USUAL_ORDERS
from magicviz.squares.geometry import Point
from magicviz.stage.shapes import HINTS, draw_box, faint, inset, pen
from magicviz.ui.presenting.touch_bar import TouchBar
from magicviz.ui.session import Session
from magicviz.ui.view import StageView

_STILL_MILLISECONDS = 2000
# A colour that no role has, so the pointer is never taken for part of the lesson.
_POINTER = "#FF2D95"


class Audience(QWidget):
    closed = Signal()
    chosen = Signal(LessonSpec)

    def __init__(self, session: Session, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._session, self._actions = session, actions
        self.large_pointer = False
        self.view = StageView(session, prompts=False)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.view)
        self.pointer = _Pointer(self.view)
        self.touch_bar = TouchBar(self, session, actions)
        self.view.viewport().installEventFilter(self)
        self.stillness = QTimer(self, singleShot=True, interval=_STILL_MILLISECONDS)
        self.stillness.timeout.connect(self._hide_pointer)
        self.view.hovered.connect(self._mouse_moved)
        self._hide_pointer()

    def fill(self, screen: QScreen) -> None:
        """With a new window of the system's: macOS and X will not move one that is full screen."""
        self.hide()
        self.setWindowState(Qt.WindowState.WindowNoState)
        self.destroy()
        self.setScreen(screen)
        self.setGeometry(screen.geometry())  # setScreen alone moves nothing
        self.showFullScreen()

    def set_blank(self, blank: bool) -> None:
        self.view.setVisible(not blank)

    def point_at(self, point: Point) -> None:
        """Show the large pointer, if it is on, at a point of the frame."""
        side = self.height() // 12
        self.pointer.resize(side, side)
        self.pointer.move(
            self.view.stage.scene.canvas.pixel(point).toPoint() - QPoint(side, side) / 2
        )
        self.pointer.setVisible(self.large_pointer)
        self.stillness.start()

    def sizes(self) -> QMenu:
        spec, menu = self._session.spec, QMenu(_("Size of the square"), self)
        for order in sorted({spec.order, *USUAL_ORDERS}):
            self._offer(
                menu, f"{order} × {order}", spec if order == spec.order else spec.with_order(order)
            )
        return menu

    def methods(self) -> QMenu:
        spec, menu = self._session.spec, QMenu(_("Method"), self)
        for method in METHODS:
            self._offer(
                menu, _(method.title), spec if method is spec.method else spec.with_method(method)
            )
        return menu

    def topics(self) -> QMenu:
        spec, menu = self._session.spec, QMenu(_("Topic"), self)
        for topic in spec.topics():
            self._offer(
                menu,
                spec.topic_title(topic),
                spec if topic is spec.topic else spec.with_topic(topic.name),
            )
        return menu

    def pop_up(self, menu: QMenu, at: QPoint | None = None) -> None:
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(at or self.mapToGlobal(QPoint(24, 24)))
        menu.setActiveAction(next((a for a in menu.actions() if a.isChecked()), menu.actions()[0]))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Near the bottom edge, a move or a touch shows the buttons, and is no tap to go on."""
        if isinstance(event, QMouseEvent) and self.touch_bar.is_near(event.position().y()):
            self.touch_bar.reveal()
            presses = QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick
            return event.type() in presses and self._actions["next"].isEnabled()
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """This comes only while the screen is blank."""
        if self.view.isHidden():
            self._actions["blank"].trigger()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        for name, make in ("sizes", self.sizes), ("methods", self.methods), ("topics", self.topics):
            if self._actions[name].isEnabled():
                part = make()
                part.setParent(menu, part.windowFlags())
                menu.addMenu(part)
        menu.addSeparator()
        menu.addAction(self._actions["board_only"])
        menu.addAction(_("Stop presenting"), self.close)
        self.pop_up(menu, event.globalPos())

    def paintEvent(self, event: QPaintEvent) -> None:
        """This shows only while the view is hidden."""
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor("black"))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()
        super().closeEvent(event)

    def _offer(self, menu: QMenu, label: str, spec: LessonSpec) -> None:
        action = menu.addAction(label)
        action.setCheckable(True)
        action.setChecked(spec is self._session.spec)
        if not action.isChecked():
            action.triggered.connect(lambda: self.chosen.emit(spec))

    def _mouse_moved(self, point: Point) -> None:
        self.point_at(point)
        self.unsetCursor()
        if self.large_pointer:
            self.view.viewport().setCursor(Qt.CursorShape.BlankCursor)

    def _hide_pointer(self) -> None:
        self.pointer.hide()
        for widget in self, self.view.viewport():
            widget.setCursor(Qt.CursorShape.BlankCursor)


class _Pointer(QWidget):
    """Drawn in the window, because screen sharing may leave out the system's cursor."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        width = self.width() / 11
        with QPainter(self) as painter:
            painter.setRenderHints(HINTS)
            ring = inset(QRectF(self.rect()), width)
            draw_box(painter, ring, ring.width() / 2, faint(_POINTER, 0.15), pen(_POINTER, width))
