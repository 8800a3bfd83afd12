"""The running order that is open: its entries, the current one, and its file."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from magicviz.base.i18n import _
from magicviz.catalogue.entry import Entry
from magicviz.ui.session import Session
from magicviz.ui.widgets.dialogs import tell


class RunningOrder(QObject):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.entries: list[Entry] = []
        self.index = -1  # of the entry last gone to; it is kept through a detour to another lesson
        self.preamble = ""  # its file's lines before the first entry
        self.path: Path | None = None
        self.unsaved = False

    def add(self, ask: bool) -> None:
        """Put the lesson on show at the end."""
        session = self._session
        if session.spec.file:
            cause = _(
                "Running orders get passed around, so they never run anyone's code, "
                "and cannot hold a method of your own. Export this lesson instead."
            )
            tell(session.front(), _("Running order"), cause)
            return
        wanted = {"trail": session.options.trail, "sums": session.options.sums, "ask": ask}
        trail, sums, ask = (on and name in session.lesson.offers for name, on in wanted.items())
        code = session.options.code if "code" in session.lesson.offers else ""
        entry = Entry(session.spec, ask=ask, trail=trail, sums=sums, code=code)
        self.edit([*self.entries, entry], len(self.entries))

    def edit(self, entries: list[Entry], index: int) -> None:
        """Replace the entries, and say which is now the current one."""
        self.entries, self.index, self.unsaved = entries, index, bool(entries)
        current = entries[index] if entries else None
        on_show = current is not None and current.spec == self._session.spec
        self._session.entry = current if on_show else None
        self.changed.emit()

    def match_file(self, path: Path | None) -> None:
        """Note that it has just been read from this file, or saved to it."""
        self.path, self.unsaved = path, False
        self.changed.emit()
