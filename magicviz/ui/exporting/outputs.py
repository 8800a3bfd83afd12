"""The ways out of the window: the export and print dialogs, and the clipboard.

The dialogs are imported when they are opened: their libraries would slow every launch.
"""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication

from magicviz.base.i18n import N_, _
from magicviz.base.refusal import Refusal
from magicviz.catalogue.spec import LessonSpec
from magicviz.puzzles.puzzle import Puzzle
from magicviz.stage.picture import Picture
from magicviz.stage.stage import Stage
from magicviz.ui.commands import Command, Group
from magicviz.ui.session import Session
from magicviz.ui.tabs.switching import Tabs
from magicviz.ui.widgets.waiting import wait_for

if TYPE_CHECKING:
    from magicviz.ui.exporting.job_dialog import JobDialog


class Outputs:
    """Copies, exports and prints the document on show."""

    def __init__(self, session: Session, tabs: Tabs) -> None:
        self._session = session
        self._tabs = tabs

    def commands(self) -> list[Command]:
        return [
            Command("export", N_("Export…"), Group.EXPORT, self.export, keys=("Ctrl+E",)),
            Command(
                "worksheet",
                N_("Worksheet…"),
                Group.EXPORT,
                self.print_worksheet,
                enabled=lambda: self._session.state.document.can_print(),
            ),
            Command("class_set", N_("Class set of puzzles…"), Group.EXPORT, self.print_class_set),
            Command("copy", N_("Copy this frame"), Group.EXPORT, self.copy, keys=("Ctrl+C",)),
        ]

    def export(self) -> None:
        from magicviz.ui.exporting.export_dialog import ExportDialog

        self._session.player.pause()
        self._open(ExportDialog(self._session))

    def print_worksheet(self) -> None:
        from magicviz.puzzles.solution import solving
        from magicviz.ui.exporting.print_dialogs import PuzzleSheetDialog, WorksheetDialog

        session = self._session
        try:
            printed = session.state.document.printed()
        except Refusal as refusal:
            session.tell(_("Worksheet"), str(refusal))
            return
        if isinstance(printed, LessonSpec):
            self._open(WorksheetDialog(session, printed))
        elif isinstance(printed, Puzzle):
            solution = wait_for(session.dialog_parent(), solving(printed), _("Searching…"))
            if solution:
                self._open(PuzzleSheetDialog(session, solution))

    def print_class_set(self) -> None:
        """Start from the numbered puzzle on show, or else from the one in the Puzzles tab."""
        from magicviz.documents.puzzle import SolutionDocument
        from magicviz.ui.exporting.print_dialogs import ClassSetDialog

        on_show = self._session.state.document.as_entry()
        if isinstance(on_show, SolutionDocument):
            self._open(ClassSetDialog(self._session, on_show.puzzle))
        else:
            self._open(ClassSetDialog(self._session, self._tabs.puzzles.editor.puzzle))

    def copy(self) -> None:
        """Copy the frame on show, without what only makes sense on a screen."""
        state = self._session.state
        still = self._session.on_screen()
        stage = Stage(
            still.lesson, state.drawn_options._replace(ask=still.options.ask), state.theme
        )
        picture = Picture(board_only=state.shows_board_only)
        QApplication.clipboard().setImage(stage.render(still.position, picture))
        self._session.noticed.emit(_("Copied this frame"), 3)

    def _open(self, dialog: "JobDialog") -> None:
        self._session.player.pause()
        dialog.open()
