"""Open and save running orders, asking before an unsaved one is lost."""

from collections.abc import Callable
from pathlib import Path

from magicviz.base.i18n import _
from magicviz.base.refusal import Refusal
from magicviz.base.resources import resource
from magicviz.catalogue.spec import LessonSpec
from magicviz.ui.actions import Handlers
from magicviz.ui.presenting.navigator import Navigator
from magicviz.ui.session import Session
from magicviz.ui.widgets.dialogs import Dialog, tell
from magicviz.ui.widgets.fields import chosen_path, file_dialog


class _Cancelled(Exception):
    pass


class RunningOrderFiles:
    """It imports the TOML library only when used, to keep the launch quick."""

    def __init__(self, session: Session, navigator: Navigator) -> None:
        self._session, self._navigator, self._front = session, navigator, session.front
        self._order = navigator.running_order

    def handlers(self) -> Handlers:
        return {
            "open_running_order": lambda: self.unless_unsaved(self._choose),
            "save_running_order": self.save,
            "sample": lambda: self.unless_unsaved(
                lambda: self._load(resource("lecture.toml"), remember=False)
            ),
        }

    def save(self) -> bool:
        from magicviz.catalogue.running_order_file import save_running_order

        name = str(self._order.path or "lecture.toml")
        dialog = file_dialog(self._front(), _("Save the running order"), self._filter(), name)
        dialog.setDefaultSuffix("toml")
        if (path := chosen_path(dialog)) is None:
            return False
        try:
            save_running_order(path, self._order.entries, self._order.preamble)
        except Refusal as refusal:
            tell(self._front(), _("The running order was not saved"), str(refusal))
            return False
        self._order.match_file(path)
        return True

    def unless_unsaved(self, then: Callable[[], object]) -> None:
        if not self._order.unsaved:
            then()
            return

        def discard() -> None:
            self._order.unsaved = False
            then()

        question = Dialog(self._front(), _("Save the running order"))
        question.add_text(_("The running order has changes that are not saved."))
        question.add_button(_("Save…"), accepts=True, default=True).clicked.connect(
            lambda: self.save() and then()
        )
        question.add_button(_("Discard"), accepts=True).clicked.connect(discard)
        question.add_button(_("Cancel"), accepts=False)
        question.open()

    def _choose(self) -> None:
        if path := chosen_path(
            file_dialog(self._front(), _("Open a running order"), self._filter())
        ):
            self._load(path, remember=True)

    def _load(self, path: Path, remember: bool) -> None:
        from magicviz.catalogue.running_order_file import read_running_order

        try:
            entries, preamble = read_running_order(path, self._finish)
            self._navigator.load(entries, path if remember else None, preamble)
        except _Cancelled:
            pass
        except Refusal as refusal:
            tell(self._front(), _("The running order was not opened"), str(refusal))

    def _finish(self, spec: LessonSpec) -> None:
        if not self._session.finish(spec):
            raise _Cancelled

    def _filter(self) -> str:
        return _("Running order") + " (*.toml)"
