"""An exception that nobody expected is logged and mentioned, and the window carries on."""

import traceback
from collections.abc import Callable
from types import TracebackType

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from magicviz.base.i18n import _
from magicviz.ui.widgets.dialogs import MENTION, Dialog, mention


class Failures(QObject):
    """Catches what would otherwise end the program, or flood its terminal."""

    def __init__(self, window: QWidget, dialog_parent: Callable[[], QWidget]) -> None:
        super().__init__(window)
        self._dialog_parent = dialog_parent
        self._seen: set[object] = set()

    def catch(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """Serve as `sys.excepthook`. A fault that recurs at every frame is told once."""
        from magicviz.base.failures import log_failure

        places = [(frame.f_code, line) for frame, line in traceback.walk_tb(trace)]
        fault = kind, *places[-1:]
        if fault not in self._seen:
            self._seen.add(fault)
            where = log_failure(error)
            QTimer.singleShot(0, self, lambda: self._tell(where))  # this may be mid-paint

    def _tell(self, where: str) -> None:
        parent = self._dialog_parent()
        if not any(each.isVisible() for each in parent.findChildren(Dialog, MENTION)):
            heading = _("That failed, through a fault in magicviz.")
            mention(parent, heading, _("You can carry on.") + f" {where}")
