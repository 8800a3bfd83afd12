"""An exception that nobody expected is logged and mentioned, and the window carries on."""

import traceback
from collections.abc import Callable
from types import TracebackType

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from magicviz.base.i18n import _
from magicviz.ui.widgets.dialogs import Dialog

_SHOWN_MILLISECONDS = 15_000


class Failures(QObject):
    def __init__(self, window: QWidget, front: Callable[[], QWidget]) -> None:
        super().__init__(window)
        self._front = front
        self._seen: set[object] = set()

    def catch(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """For `sys.excepthook`. A fault in an animation recurs at every frame, but is told once."""
        from magicviz.base.failures import log_failure

        place = [(frame.f_code, line) for frame, line in traceback.walk_tb(trace)][-1:]
        if (fault := (kind, *place)) not in self._seen:
            self._seen.add(fault)
            where = log_failure(error)
            QTimer.singleShot(0, self, lambda: self._tell(where))  # this may be mid-paint

    def _tell(self, where: str) -> None:
        """It leaves the keys to the window, and goes by itself: a clicker could not close it."""
        if any(each.isVisible() for each in self._front().findChildren(Dialog, "failure")):
            return
        dialog = Dialog(self._front(), "magicviz")
        dialog.setObjectName("failure")
        dialog.add_text(_("That failed, through a fault in magicviz."), "heading")
        dialog.add_text(_("You can carry on.") + f" {where}")
        dialog.add_button(_("Close"), accepts=False, default=True)
        dialog.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        dialog.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus)
        active = QApplication.activeWindow()
        dialog.show()
        if active:  # some platforms heed neither of those
            active.activateWindow()
        QTimer.singleShot(_SHOWN_MILLISECONDS, dialog, dialog.close)
