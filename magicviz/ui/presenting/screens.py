"""Start and stop presenting, and keep the two windows on the right screens."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QElapsedTimer, QObject, QTimer, Signal
from PySide6.QtGui import QAction, QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from magicviz.ui.actions import Handlers
from magicviz.ui.presenting.navigator import Navigator
from magicviz.ui.session import Session
from magicviz.ui.view import StageView

if TYPE_CHECKING:
    from magicviz.ui.presenting.audience import Audience

_SETTLE_MILLISECONDS = 400  # for a window to reach its full size


class AudienceScreens(QObject):
    began = Signal()
    changed = Signal()

    def __init__(
        self,
        window: QWidget,
        view: StageView,
        session: Session,
        navigator: Navigator,
        actions: Mapping[str, QAction],
    ) -> None:
        super().__init__(window)
        self._window, self._view, self._session, self._navigator = window, view, session, navigator
        self._actions = actions
        self.audience: Audience | None = None
        self.clock = QElapsedTimer()  # since presenting began
        self._before_swaps: QByteArray | None = None  # the window's own place and size
        self._windowed = self._large_pointer = False
        # When Qt reports a screen gone, it has not finished moving windows off it.
        self._settle = QTimer(self, singleShot=True)
        self._settle.timeout.connect(self._arrange)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenAdded.connect(self._screens_changed)
        application.screenRemoved.connect(self._screens_changed)
        navigator.changed.connect(self._show_blank)

    @property
    def has_presenter_view(self) -> bool:
        return self.audience is not None and (self._windowed or self.can_swap)

    @property
    def can_swap(self) -> bool:
        return (
            self.audience is not None and not self._windowed and len(QGuiApplication.screens()) > 1
        )

    def handlers(self) -> Handlers:
        return {
            "present": self.start,
            "present_windowed": partial(self.start, windowed=True),
            "stop": self.stop,
            "swap": self.swap,
        }

    def start(self, windowed: bool = False) -> None:
        if self.audience is not None and windowed == self._windowed:
            return
        if self.audience is None:
            from magicviz.ui.presenting.audience import Audience

            self.audience = audience = Audience(self._session, self._actions)
            audience.large_pointer = self._large_pointer
            audience.addActions(self._window.actions())
            audience.closed.connect(self.stop)
            # The audience sees what the presenter zooms to and points at.
            audience.view.stage.scene.set_camera(self._view.stage.scene.camera)
            self._view.stage.scene.camera_moved.connect(audience.view.stage.scene.set_camera)
            self._view.hovered.connect(audience.point_at)
            self.clock.start()
            self.began.emit()
        self._windowed = windowed
        if windowed:
            self.audience.showNormal()
            self.audience.resize(1280, 720)
            self.changed.emit()
        else:
            self._arrange()
        if not self._session.by_keys:  # show the way out
            QTimer.singleShot(_SETTLE_MILLISECONDS, self.audience, self.audience.touch_bar.reveal)

    def stop(self) -> None:
        audience, self.audience = self.audience, None
        if audience is not None:
            self._navigator.set_blank(False)
            audience.close()
            audience.deleteLater()
            self._put_back()
            self._window.activateWindow()
            self.changed.emit()

    def swap(self) -> None:
        if self.audience is not None and self.can_swap:
            laptop, hall = self._window.screen(), self.audience.screen()
            if not self._put_back():
                self._before_swaps = self._window.saveGeometry()
                self._window.showNormal()
                room, place = hall.availableGeometry(), self._window.geometry()
                place.setSize(place.size().boundedTo(room.size() * 0.9))
                place.moveCenter(room.center())
                self._window.setScreen(hall)
                self._window.setGeometry(place)
            self._fill(laptop)

    def set_large_pointer(self, large: bool) -> None:
        self._large_pointer = large
        if self.audience is not None:
            self.audience.large_pointer = large

    def _put_back(self) -> bool:
        """Undo a swap's move of the window, if there was one."""
        geometry, self._before_swaps = self._before_swaps, None
        return geometry is not None and self._window.restoreGeometry(geometry)

    def _screens_changed(self, screen: QScreen) -> None:
        self._settle.start()

    def _arrange(self) -> None:
        """Take a screen that the laptop's window is not on, if there is one."""
        if self.audience is not None and not self._windowed:
            self._put_back()
            laptop = self._window.screen()
            self._fill(next((s for s in QGuiApplication.screens() if s is not laptop), laptop))

    def _fill(self, screen: QScreen) -> None:
        assert self.audience is not None
        self.audience.fill(screen)
        self.changed.emit()
        (self._window if self.has_presenter_view else self.audience).activateWindow()

    def _show_blank(self) -> None:
        if self.audience is not None:
            self.audience.set_blank(self._navigator.blank)
