"""Keep work as it is done: each change is written a moment later, on top of the file as it is."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject, QTimer, Signal

from magicviz.base.files import change_stamp, user_folder
from magicviz.base.refusal import Refusal
from magicviz.base.stored_files import Content, StoredFile

# Takes what a file holds, and returns what it is to hold. It must not alter what it is given.
Change = Callable[[Content], Content]

_DELAY_MILLISECONDS = 1000


class Store(QObject):
    """The one way into the user's folder. Another window may be writing there too."""

    failed = Signal()  # `take_untold` has something to say

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.folder = user_folder()
        self._untold: list[str] = []
        self._troubles: set[str] = set()  # each is told only once
        self._pending: dict[StoredFile, list[Change]] = {}
        self._known: dict[StoredFile, tuple[object, Content]] = {}  # each with its change stamp
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MILLISECONDS)
        self._timer.timeout.connect(self._write_and_report)

    def read(self, file: StoredFile) -> Content:
        """Return what a file holds, with this window's changes. This uses no Qt."""
        try:
            stored = self._read(file)
        except Refusal:
            stored = {}
        return self._changed(file, stored)

    def change(self, file: StoredFile, change: Change) -> None:
        self._pending.setdefault(file, []).append(change)
        if not self._timer.isActive():  # or steady typing would put it off for ever
            self._timer.start()

    def delete(self, file: StoredFile) -> None:
        self._pending.pop(file, None)
        self._known.pop(file, None)
        with suppress(OSError):
            (self.folder / file.name).unlink()

    def write(self) -> bool:
        """Write all that is pending, and say whether that worked. What fails stays pending."""
        self._timer.stop()
        for file in list(self._pending):
            self._write(file)
        return not self._pending

    def take_untold(self) -> str:
        """Give any reasons why work could not be kept that have not been given yet."""
        causes = "\n".join(self._untold)
        self._untold = []
        return causes

    def _write_and_report(self) -> None:
        self.write()
        if self._untold:
            self.failed.emit()

    def _write(self, file: StoredFile) -> None:
        try:
            stored = self._read(file)
        except Refusal as refusal:
            self._note(file.name, refusal)
            return
        content = self._changed(file, stored)
        if content is not stored:
            try:
                file.write(self.folder, content)
            except Refusal as refusal:
                self._note("the folder", refusal)
                return
            self._known[file] = change_stamp(self.folder / file.name), content
        del self._pending[file]

    def _read(self, file: StoredFile) -> Content:
        """Read a file again only if it has been saved since: the largest square takes a while."""
        stamp = change_stamp(self.folder / file.name)
        if stamp is None or file not in self._known or self._known[file][0] != stamp:
            self._known[file] = stamp, file.read(self.folder)
        return self._known[file][1]

    def _changed(self, file: StoredFile, content: Content) -> Content:
        for change in self._pending.get(file, []):
            content = change(content)
        return content

    def _note(self, trouble: str, refusal: Refusal) -> None:
        if trouble not in self._troubles:
            self._troubles.add(trouble)
            self._untold.append(str(refusal))
