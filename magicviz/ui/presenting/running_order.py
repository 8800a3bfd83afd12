"""The running order that is open: its entries, the current one, and its file."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from magicviz.base.i18n import _
from magicviz.catalogue.entry import Entry, Subject
from magicviz.catalogue.spec import LessonSpec
from magicviz.lesson.lesson import runs_of
from magicviz.ui.session import Session
from magicviz.ui.widgets.dialogs import tell


class RunningOrder(QObject):
    changed = Signal()
    undone = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.entries: list[Entry] = []
        self.index = -1  # of the entry last gone to; it is kept through a detour to another lesson
        self.preamble = ""  # its file's lines before the first entry
        self.path: Path | None = None
        self.past: list[tuple[list[Entry], int]] = []  # the entries and the index before each edit
        self._saved: list[Entry] = []
        session.undo_wanted.connect(self.undo)

    @property
    def unsaved(self) -> bool:
        return bool(self.entries) and self.entries != self._saved

    @property
    def current_is_on_show(self) -> bool:
        return bool(self.entries) and self._session.entry is self.entries[self.index]

    def load(self, entries: list[Entry], path: Path | None, preamble: str = "") -> None:
        self.preamble, self.past = preamble, []
        self._show(entries, 0 if entries else -1)
        self.match_file(path)

    def add(self, subject: Subject, ask: bool) -> None:
        """Put it at the end, as it is being shown."""
        session = self._session
        if isinstance(subject, LessonSpec) and subject.file:
            cause = _(
                "Running orders get passed around, so they never run anyone's code, "
                "and cannot hold a method of your own. Export this lesson instead."
            )
            tell(session.front(), _("Running order"), cause)
            return
        options, offers, speed = (
            session.options,
            session.lesson.supported_options,
            session.player.speed_in_force,
        )
        shown: dict[str, Any] = {
            name: getattr(options, name) for name in ("trail", "sums", "coordinates", "code")
        }
        shown["ask"] = ask or bool(session.entry and session.entry.ask)
        entry = Entry(subject, **{name: value for name, value in shown.items() if name in offers})
        if speed != 1 and isinstance(subject, LessonSpec):
            entry = replace(entry, speed=speed)
        self.edit([*self.entries, entry], len(self.entries))

    def edit(self, entries: list[Entry], index: int) -> None:
        """Replace the entries, and say which is now the current one."""
        self.past.append((self.entries, self.index))
        self._show(entries, index)

    def change(self, **fields: Any) -> None:
        """Of the current entry."""
        entries = list(self.entries)
        entries[self.index] = replace(entries[self.index], **fields)
        self.edit(entries, self.index)

    def set_plays(self, plays: bool) -> None:
        """The current entry will play at the speed that the picker shows."""
        own, shown = self.entries[self.index].speed, self._session.player.speed_in_force
        takes = plays and self.current_is_on_show and shown != 1
        self.change(play=plays, ask=False, speed=shown if takes else own)

    def undo(self) -> None:
        if self.past:
            self._show(*self.past.pop())
            self.undone.emit()

    def cut_here(self, start: bool) -> None:
        """Start or end the current entry at the step on show. Its other end gives way."""
        step, whole = ceil(self._session.player.position), self._session.lesson.steps
        steps = self.entries[self.index].steps or whole
        first, last = (step, steps[-1]) if start else (steps[0], step)
        if first > last:
            first, last = (step, whole[-1]) if start else (0, step)
        kept: Sequence[int] = range(first, last + 1)
        if (
            not isinstance(steps, range)
            and len(runs_of(listed := sorted({step, *(n for n in steps if n in kept)}))) > 1
        ):
            kept = tuple(listed)
        self.change(steps=None if kept == whole else kept)

    def _show(self, entries: list[Entry], index: int) -> None:
        self.entries, self.index = entries, index
        current = entries[index] if entries else None
        on_show = current is not None and current.spec == self._session.subject
        self._session.entry = entry = current if on_show else None
        self._session.player.set_pace(entry.speed if entry else None)
        self.changed.emit()

    def match_file(self, path: Path | None) -> None:
        """Note that it has just been read from this file, or saved to it."""
        self.path, self._saved = path and path.absolute(), self.entries
        self.changed.emit()
