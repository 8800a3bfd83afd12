"""Open methods of the user's own, and open one again whenever its file is saved."""

from contextlib import suppress
from dataclasses import replace
from math import ceil
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer

from magicviz.base.files import change_stamp
from magicviz.base.i18n import N_, _, printable
from magicviz.base.refusal import Refusal
from magicviz.catalogue.spec import LessonSpec
from magicviz.documents.method import MethodDocument
from magicviz.methods.method import Method
from magicviz.ui.commands import Command, Group
from magicviz.ui.session import Session
from magicviz.ui.state import WATCH_TAB
from magicviz.ui.tabs.switching import Tabs
from magicviz.ui.widgets.given_files import chosen_path, file_dialog
from magicviz.ui.widgets.waiting import is_waiting, wait_for_call

# An editor may save in several writes, or by replacing the file.
_SETTLE_MILLISECONDS = 150


class OwnMethods(QObject):
    """Watches the file of the method on show, and of one that would not open."""

    def __init__(self, session: Session, tabs: Tabs) -> None:
        super().__init__(session)
        self._session = session
        self._tabs = tabs
        self._on_show: Path | None = None
        self._broken: Path | None = None  # until it opens, or the user turns to something else
        self._broken_beside: object = None  # the tab and title that were on show when it failed
        self._stamps: dict[Path, object] = {}  # of each file, when it was last run
        self._watcher = QFileSystemWatcher(self)
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MILLISECONDS)
        self._settle.timeout.connect(self._look_for_changes)
        for signal in self._watcher.fileChanged, self._watcher.directoryChanged:
            signal.connect(lambda: self._settle.start())
        session.changed.connect(self._follow_state)
        spec = session.state.document.picked()
        if spec and spec.file:  # from the command line
            self._stamps[spec.file] = change_stamp(spec.file)
            self._list(spec.builder())

    def commands(self) -> list[Command]:
        return [Command("open_method", N_("Open a method…"), Group.OWN_METHOD, self._choose)]

    def open(self, path: Path) -> None:
        try:
            spec = self._load(path)
        except Refusal as refusal:
            self._wait_for_mending(path)
            advice = _("Put that right and save the file. It then opens by itself.")
            self._session.tell(_("That cannot be built"), f"{refusal}\n{advice}")
            return
        if spec:
            self._tabs.open_square(spec)

    def _choose(self) -> None:
        title = _("Open a method (it is run, like any Python program)")
        if path := chosen_path(file_dialog(self._session.dialog_parent(), title, "Python (*.py)")):
            self.open(path)

    def _load(self, path: Path) -> LessonSpec | None:
        """Run a file, and list its method. Return None if the user will not wait."""
        from magicviz.catalogue.own_method.loading import first_buildable, load_method

        on_show = self._session.state.document.picked()
        order = on_show.order if on_show else 3
        self._stamps[path] = change_stamp(path)
        spec = wait_for_call(
            self._session.dialog_parent(),
            lambda: first_buildable(load_method(path), order),
            _("Running {name}…", name=printable(path.name)),
        )
        if spec:
            self._list(spec.builder())
        return spec

    def _list(self, method: Method) -> None:
        """Put a method in the picker, in the place of any older version of it."""
        state = self._session.state
        methods = {each.file: each for each in (*state.own_methods, method)}
        self._session.set_state(replace(state, own_methods=tuple(methods.values())))

    def _wait_for_mending(self, path: Path) -> None:
        self._broken = path
        self._broken_beside = self._place()
        self._watch_files()

    def _place(self) -> object:
        state = self._session.state
        return state.tab, state.document.file_name()

    def _follow_state(self) -> None:
        spec = self._session.state.document.picked()
        on_show = spec.file if spec else None
        if self._broken and self._place() != self._broken_beside:
            self._broken = None
        if on_show != self._on_show:
            self._on_show = on_show
            self._watch_files()
            self._settle.start()  # it may have been saved while it was out of sight

    def _watch_files(self) -> None:
        """Watch each file's folder too: a file that is replaced drops off the list."""
        if watched := self._watcher.files() + self._watcher.directories():
            self._watcher.removePaths(watched)
        files = [path.resolve() for path in (self._on_show, self._broken) if path]
        for path in {*files, *(file.parent for file in files)}:
            if path.exists():
                self._watcher.addPath(str(path))

    def _look_for_changes(self) -> None:
        if is_waiting():  # perhaps for this very file, which was saved again meanwhile
            self._settle.start()
            return
        self._watch_files()
        if self._has_changed(self._on_show):
            self._reload()
        elif self._has_changed(self._broken):
            self._open_mended()

    def _has_changed(self, path: Path | None) -> bool:
        return path is not None and change_stamp(path) != self._stamps.get(path)

    def _open_mended(self) -> None:
        assert self._broken is not None
        try:
            spec = self._load(self._broken)
        except Refusal as refusal:
            self._show_problem(str(refusal))
            return
        if spec:
            self._broken = None
            self._tabs.open_square(spec)

    def _reload(self) -> None:
        """Show the new version at the same topic and step, or else say what is wrong with it."""
        session = self._session
        old = session.state.document.picked()
        assert old is not None
        assert old.file is not None
        try:
            spec = self._load(old.file)
        except Refusal as refusal:
            advice = _("Until that is put right, the last version that worked stays on show.")
            self._show_problem(f"{refusal}\n{advice}")
            return
        if spec is None:
            return
        with suppress(Refusal):
            spec = spec.with_topic(old.topic.name)
        if session.state.tab == WATCH_TAB:
            document = MethodDocument(spec)
            step = ceil(session.player.target)
            if step == session.state.lesson.timeline.last:
                step = document.lesson().timeline.last
            session.show(WATCH_TAB, document, step)
        else:
            self._tabs.open_square(spec)
        session.noticed.emit(_("Reloaded {name}", name=printable(old.file.name)), 3)

    def _show_problem(self, problem: str) -> None:
        self._session.set_page(replace(self._session.state.page, problem=problem))
