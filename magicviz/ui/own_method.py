"""Open a method of the user's own, and open it again whenever its file is saved."""

import sys
from contextlib import suppress
from math import ceil
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from magicviz.base.i18n import _, printable
from magicviz.base.refusal import Refusal
from magicviz.catalogue.spec import LessonSpec
from magicviz.ui.actions import Handlers
from magicviz.ui.session import Session
from magicviz.ui.widgets.given_files import chosen_path, file_dialog
from magicviz.ui.widgets.waiting import wait_for_call

# An editor may save in several writes, or by replacing the file.
_SETTLE_MILLISECONDS = 150


class OwnMethod(QObject):
    opened = Signal()  # by the user's choice, and not by saving
    reloaded = Signal(str)
    problem_changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.problem = ""  # why the file, as it now is, cannot be shown
        self._path: Path | None = None
        self._stamp: object = None
        self._loading = False
        self._watcher = QFileSystemWatcher(self)
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MILLISECONDS)
        self._settle.timeout.connect(self._reload)
        for signal in self._watcher.fileChanged, self._watcher.directoryChanged:
            signal.connect(lambda: self._settle.start())
        session.opened.connect(self._follow_session)
        self._follow_session()

    def handlers(self) -> Handlers:
        return {"open_method": self._choose}

    def open(self, path: Path) -> None:
        try:
            spec = self._load(path)
        except Refusal as refusal:
            self._session.refused.emit(f"{refusal}\n" + _("Put that right, and open it again."))
            return
        if spec:
            self._session.open(spec)
            self.opened.emit()

    def _choose(self) -> None:
        title = _("Open a method (it is run, like any Python program)")
        if path := chosen_path(file_dialog(self._session.front(), title, "Python (*.py)")):
            self.open(path)

    def _load(self, path: Path) -> LessonSpec | None:
        from magicviz.catalogue.own_method.loading import first_buildable, load_method

        order, self._loading = self._session.spec.order, True
        try:
            return wait_for_call(
                self._session.front(),
                lambda: first_buildable(load_method(path), order),
                _("Running {name}…", name=printable(path.name)),
            )
        finally:
            self._loading = False

    def _follow_session(self) -> None:
        if (path := self._session.spec.file) != self._path:
            self._path, self._stamp = path, _stamp(path)
            self._watch()
            self._say("")

    def _watch(self) -> None:
        """The folder is watched too: a file that is replaced drops off the list."""
        if watched := self._watcher.files() + self._watcher.directories():
            self._watcher.removePaths(watched)
        if self._path:
            paths = self._path.resolve(), self._path.resolve().parent
            for path in filter(Path.exists, paths):
                self._watcher.addPath(str(path))

    def _reload(self) -> None:
        session, path = self._session, self._path
        if self._loading:  # it was saved again meanwhile
            self._settle.start()
            return
        self._watch()
        if path is None or (stamp := _stamp(path)) == self._stamp:
            return
        self._stamp = stamp
        try:
            spec = self._load(path)
        except Refusal as refusal:
            self._say(
                f"{refusal}\n"
                + _("Until that is put right, the last version that worked stays on show.")
            )
            return
        if spec is None:
            return
        with suppress(Refusal):
            spec = spec.with_topic(session.spec.topic.name)
        step = ceil(session.player.target)
        session.open(spec, step=sys.maxsize if step == session.lesson.timeline.last else step)
        self._say("")
        self.reloaded.emit(_("Reloaded {name}", name=printable(path.name)))

    def _say(self, problem: str) -> None:
        self.problem = problem
        self.problem_changed.emit()


def _stamp(path: Path | None) -> tuple[int, int] | None:
    with suppress(OSError):
        if path:
            return (status := path.stat()).st_mtime_ns, status.st_size
    return None
