"""Open and save running orders, asking before anything is lost.

The TOML library is imported only when it is used, to keep the launch quick.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from magicviz.base.files import is_read_only
from magicviz.base.i18n import N_, _, language, printable
from magicviz.base.refusal import Refusal
from magicviz.base.resources import resource
from magicviz.documents.running_order import RunningOrder
from magicviz.ui.commands import Command, Group
from magicviz.ui.running_order.editing import load
from magicviz.ui.session import Session
from magicviz.ui.widgets.dialogs import Dialog
from magicviz.ui.widgets.given_files import chosen_path, file_dialog
from magicviz.ui.widgets.waiting import wait_for_call

Then = Callable[[], object]

# The running orders in resources/lectures.
LECTURES = {
    "sample": N_("A twenty-minute lecture"),
    "programmers": N_("A lecture for programmers"),
    "school": N_("A 45-minute school lesson"),
}


class RunningOrderFiles:
    """The commands that open, save and close a running order."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def commands(self) -> list[Command]:
        group = Group.RUNNING_ORDER_FILE
        rows = [
            Command(
                "open_running_order",
                N_("Open a running order…"),
                group,
                partial(self.unless_unsaved, self._choose_and_open),
                keys=("Ctrl+O",),
            ),
            Command(
                "save_running_order",
                N_("Save the running order"),
                group,
                self.save,
                keys=("Ctrl+S",),
                enabled=lambda: bool(self._order.entries),
            ),
            Command(
                "save_running_order_as",
                N_("Save the running order as…"),
                group,
                self.save_as,
                enabled=lambda: bool(self._order.entries),
            ),
            Command(
                "close_running_order",
                N_("Close the running order"),
                group,
                partial(self.unless_unsaved, self.close),
                enabled=lambda: self._order.is_open,
            ),
        ]
        for name, title in LECTURES.items():
            run = partial(self.unless_unsaved, partial(self._open_lecture, name))
            rows.append(Command(name, title, Group.LECTURES, run))
        return rows

    def take(self, given: Path | str) -> bool:
        """Open a file or a text that was dropped or pasted. Say whether it is a running order."""
        if isinstance(given, Path):
            is_running_order = given.suffix.lower() == ".toml"
        else:
            is_running_order = "[[entry]]" in given
        if is_running_order:
            self.unless_unsaved(partial(self._open, given))
        return is_running_order

    def close(self) -> None:
        load(self._session, RunningOrder())

    def save(self, then: Then | None = None) -> None:
        """Save to the running order's file, and if that works, go on with `then`."""
        from magicviz.documents.running_order_file import has_changed_on_disk

        path = self._order.path
        if path is None:
            self.save_as(then)
        elif has_changed_on_disk(self._order):
            cause = N_("{name} has been changed by another window or program since it was opened.")
            self._ask_to_replace(path, cause, then)
        else:
            self._write_unless_read_only(path, then)

    def save_as(self, then: Then | None = None) -> None:
        name = str(self._order.path or "lecture.toml")
        parent = self._session.dialog_parent()
        dialog = file_dialog(parent, _("Save the running order"), _file_pattern(), name)
        dialog.setDefaultSuffix("toml")
        if path := chosen_path(dialog):  # the dialog has asked about replacing a file
            self._write_unless_read_only(path, then)

    def unless_unsaved(self, then: Then) -> None:
        """Go on with `then`, once any changes have been saved or given up."""
        if not self._order.unsaved:
            then()
            return
        question = Dialog(self._session.dialog_parent(), _("Save the running order"))
        question.add_text(_("The running order has changes that are not saved."))
        question.add_choice(_("Save…"), partial(self.save, then), default=True)
        question.add_choice(_("Discard"), then)
        question.add_button(_("Cancel"), accepts=False)
        question.open()

    @property
    def _order(self) -> RunningOrder:
        return self._session.state.running_order

    def _write_unless_read_only(self, path: Path, then: Then | None) -> None:
        if is_read_only(path):
            self._ask_to_replace(path, N_("{name} is read-only."), then)
        else:
            self._write(path, then)

    def _ask_to_replace(self, path: Path, cause: str, then: Then | None) -> None:
        question = Dialog(self._session.dialog_parent(), _("Save the running order"))
        question.add_text(_(cause, name=printable(path.name)))
        question.add_text(_("Replace it with this running order, or save under another name?"))
        question.add_choice(_("Save as…"), partial(self.save_as, then), default=True)
        question.add_choice(_("Replace"), partial(self._write, path, then))
        question.add_button(_("Cancel"), accepts=False)
        question.open()

    def _write(self, path: Path, then: Then | None) -> None:
        from magicviz.documents.running_order_file import save_running_order

        session = self._session
        try:
            saved = save_running_order(self._order, path)
        except Refusal as refusal:
            session.tell(_("The running order was not saved"), str(refusal))
            return
        session.set_state(replace(session.state, running_order=saved))
        lines = [_("Wrote {path}", path=printable(str(path)))]
        if any(entry.from_room for entry in saved.entries):
            lines.append(_("A rule or a date that was only tried is not in the file."))
        session.noticed.emit("\n".join(lines), 3 * len(lines))
        if then:
            then()

    def _choose_and_open(self) -> None:
        parent = self._session.dialog_parent()
        if path := chosen_path(file_dialog(parent, _("Open a running order"), _file_pattern())):
            self._open(path)

    def _open(self, source: Path | str) -> None:
        if order := self._read(source):
            self._load(order)

    def _open_lecture(self, name: str) -> None:
        """Open one of ours, which is never saved in place. Cards need a file for each language."""
        path = resource(f"lectures/{name}.{language()}.toml")
        if not path.exists():
            path = resource(f"lectures/{name}.toml")
        if order := self._read(path):
            self._load(replace(order, path=None))

    def _load(self, order: RunningOrder) -> None:
        session = self._session
        load(session, order)
        if order.entries and not session.state.is_presenting:
            session.noticed.emit(_("To give this lecture, press Present or F5."), 6)

    def _read(self, source: Path | str) -> RunningOrder | None:
        from magicviz.documents.running_order_file import read_running_order

        session = self._session
        try:
            read = partial(read_running_order, source)
            return wait_for_call(session.dialog_parent(), read, _("Opening…"))
        except Refusal as refusal:
            session.tell(_("The running order was not opened"), str(refusal))
            return None


def _file_pattern() -> str:
    return _("Running order") + " (*.toml)"
