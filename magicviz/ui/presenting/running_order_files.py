"""Open and save running orders, asking before an unsaved one is lost."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from magicviz.base.i18n import _, language, printable
from magicviz.base.refusal import Refusal
from magicviz.base.resources import resource
from magicviz.ui.actions import Handlers
from magicviz.ui.menus import SAMPLES
from magicviz.ui.presenting.navigator import Navigator
from magicviz.ui.session import Session
from magicviz.ui.widgets.dialogs import Dialog, tell
from magicviz.ui.widgets.given_files import chosen_path, file_dialog
from magicviz.ui.widgets.waiting import wait_for_call


class RunningOrderFiles:
    """It imports the TOML library only when used, to keep the launch quick."""

    def __init__(self, session: Session, navigator: Navigator) -> None:
        self._session, self._navigator, self._front = session, navigator, session.front
        self._order = navigator.running_order

    def handlers(self) -> Handlers:
        return {
            "open_running_order": lambda: self.unless_unsaved(self._choose),
            "save_running_order": self.save,
            "save_running_order_as": partial(self.save, ask=True),
            "close_running_order": lambda: self.unless_unsaved(
                partial(self._navigator.load, [], None)
            ),
            **{name: partial(self._open_sample, name) for name in SAMPLES},
        }

    def take(self, brought: Path | str) -> bool:
        """Open a file or a text that was dropped or pasted, if it is a running order."""
        if (
            is_one := brought.suffix.lower() == ".toml"
            if isinstance(brought, Path)
            else "[[entry]]" in brought
        ):
            self.unless_unsaved(partial(self._load, brought, remember=True))
        return is_one

    def save(self, ask: bool = False) -> bool:
        from magicviz.catalogue.running_order_file import save_running_order

        if (path := self._ask_where() if ask or not self._order.path else self._order.path) is None:
            return False
        try:
            save_running_order(path, self._order.entries, self._order.preamble)
        except Refusal as refusal:
            tell(self._front(), _("The running order was not saved"), str(refusal))
            return False
        self._order.match_file(path)
        self._session.noticed.emit(_("Wrote {path}", path=printable(str(path))), 3)
        return True

    def unless_unsaved(self, then: Callable[[], object]) -> None:
        if not self._order.unsaved:
            then()
            return

        question = Dialog(self._front(), _("Save the running order"))
        question.add_text(_("The running order has changes that are not saved."))
        question.add_button(_("Save…"), accepts=True, default=True).clicked.connect(
            lambda: self.save() and then()
        )
        question.add_button(_("Discard"), accepts=True).clicked.connect(lambda: then())
        question.add_button(_("Cancel"), accepts=False)
        question.open()

    def _choose(self) -> None:
        if path := chosen_path(
            file_dialog(self._front(), _("Open a running order"), self._filter())
        ):
            self._load(path, remember=True)

    def _ask_where(self) -> Path | None:
        name = str(self._order.path or "lecture.toml")
        dialog = file_dialog(self._front(), _("Save the running order"), self._filter(), name)
        dialog.setDefaultSuffix("toml")
        return chosen_path(dialog)

    def _open_sample(self, name: str) -> None:
        """One with title cards has a file for each language."""
        own = resource(f"lectures/{name}.{language()}.toml")
        self.unless_unsaved(
            partial(
                self._load,
                own if own.exists() else resource(f"lectures/{name}.toml"),
                remember=False,
            )
        )

    def _load(self, path: Path | str, remember: bool) -> None:
        from magicviz.catalogue.running_order_file import read_running_order

        try:
            read = wait_for_call(self._front(), partial(read_running_order, path), _("Opening…"))
        except Refusal as refusal:
            tell(self._front(), _("The running order was not opened"), str(refusal))
            return
        if read:
            kept = path if remember and isinstance(path, Path) else None
            self._navigator.load(read.entries, kept, read.preamble)

    def _filter(self) -> str:
        return _("Running order") + " (*.toml)"
