"""The ways out of the window: the export and worksheet dialogs, and the clipboard."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication

from magicviz.base.i18n import _
from magicviz.catalogue.spec import LessonSpec
from magicviz.puzzles.puzzle import Puzzle
from magicviz.stage.picture import Picture
from magicviz.stage.stage import Stage
from magicviz.ui.actions import Handlers
from magicviz.ui.presenting.running_order import RunningOrder
from magicviz.ui.session import Session
from magicviz.ui.settings import Settings
from magicviz.ui.tabs.switching import Tabs
from magicviz.ui.tabs.tab import Tab

# The dialogs are imported when they are opened: their libraries would slow every launch.
if TYPE_CHECKING:
    from magicviz.ui.exporting.job_dialog import JobDialog


class Outputs(QObject):
    done = Signal(str, float)  # what to say, and for how many seconds
    stopping = Signal()  # emit this to cancel whatever is being written

    def __init__(
        self, session: Session, tabs: Tabs, running_order: RunningOrder, settings: Settings
    ) -> None:
        super().__init__(session)
        self._session, self._tabs, self._order, self._settings = (
            session,
            tabs,
            running_order,
            settings,
        )

    def handlers(self) -> Handlers:
        return {
            "export": self.export,
            "worksheet": lambda: self.worksheet(self._tabs.current),
            "class_set": lambda: self.worksheet(self._tabs.all["puzzles"]),
            "copy": self.copy,
        }

    def export(self) -> None:
        from magicviz.ui.exporting.export_dialog import ExportDialog

        still = self._tabs.current.exported()
        self._open(ExportDialog(self._session.front(), still, self._order.entries, self._settings))

    def worksheet(self, tab: Tab) -> None:
        from magicviz.ui.exporting.class_set_dialog import ClassSetDialog, OwnPuzzleDialog
        from magicviz.ui.exporting.worksheet_dialog import WorksheetDialog

        front, printed = self._session.front(), tab.printed()
        if isinstance(printed, LessonSpec):
            self._open(WorksheetDialog(front, printed, self._settings))
        elif isinstance(printed, Puzzle):
            self._open(ClassSetDialog(front, printed, self._settings))
        elif printed:
            self._open(OwnPuzzleDialog(front, printed, self._settings))

    def copy(self) -> None:
        lesson, position, options, _name = self._tabs.current.exported()
        stage = Stage(lesson, options, self._session.theme)
        QApplication.clipboard().setImage(stage.render(position, Picture()))
        self.done.emit(_("Copied this frame"), 3)

    def _open(self, dialog: "JobDialog") -> None:
        self._session.player.pause()
        dialog.exported.connect(self._tell)
        self.stopping.connect(dialog.stop)
        dialog.open()

    def _tell(self, summary: str) -> None:
        self.done.emit(summary, 6)
