"""Wait for slow work, with progress and a way to give up."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from time import perf_counter
from typing import TypeVar, cast

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QProgressBar, QWidget

from magicviz.base.i18n import _
from magicviz.base.threads import in_thread, resume_collection
from magicviz.timeline.timeline import Timeline
from magicviz.ui.widgets.dialogs import Dialog

T = TypeVar("T")

_UNNOTICED_SECONDS = 0.1  # work that is over by then gets no dialog
_SLICE_SECONDS = 0.02
_STOPPING_MILLISECONDS = 50
_WAITING = "waiting"  # the dialog's name


def record_until(parent: QWidget, timeline: Timeline, step: int) -> bool:
    """Record as far as a step. Return False if the user will not wait."""

    def recording() -> Generator[float, None, bool]:
        while not timeline.record(step, _SLICE_SECONDS):
            yield timeline.recorded / max(1, step)
        return True

    return bool(wait_for(parent, recording(), _("Working out the square…")))


def wait_for_call(parent: QWidget, call: Callable[[], T], saying: str) -> T | None:
    """Wait for work that does not come in slices. Return None if the user will not wait.

    It runs on another thread, so it must not use Qt.
    """
    try:
        return wait_for(parent, in_thread(call), saying)
    finally:
        _resume_collection_once_stopped()


def _resume_collection_once_stopped() -> None:
    if not resume_collection():
        QTimer.singleShot(_STOPPING_MILLISECONDS, _resume_collection_once_stopped)


def wait_for(parent: QWidget, work: Generator[float | None, None, T], saying: str) -> T | None:
    """Return the work's result, or None if the user would not wait.

    It yields the share that is done, or None if it cannot tell.
    """
    with closing(work):
        try:
            _advance(work, _UNNOTICED_SECONDS)
            _watch(parent, work, saying)
        except StopIteration as stop:
            return cast(T, stop.value)
    return None


def is_waiting() -> bool:
    """Whether slow work is under way. Timers fire meanwhile, but must not start more of it."""
    dialog = QApplication.activeModalWidget()
    return dialog is not None and dialog.objectName() == _WAITING


def _advance(work: Iterator[float | None], seconds: float) -> float | None:
    deadline = perf_counter() + seconds
    done = next(work)
    while perf_counter() < deadline:
        done = next(work)
    return done


def _watch(parent: QWidget, work: Iterator[float | None], saying: str) -> None:
    """Show the work's progress. Raise whatever ends it, and return only if it is cancelled."""
    dialog = Dialog(parent, "magicviz")
    dialog.setObjectName(_WAITING)
    dialog.allow_quitting()
    bar = QProgressBar(textVisible=False)
    dialog.add_text(saying)
    dialog.content.addWidget(bar)
    dialog.add_button(_("Cancel"), accepts=False, default=True)
    endings: list[BaseException] = []

    def turn() -> None:
        try:
            done = _advance(work, _SLICE_SECONDS)
        except BaseException as ending:
            endings.append(ending)
            dialog.accept()
        else:
            bar.setMaximum(0 if done is None else 1000)  # with none, it moves to and fro
            bar.setValue(round(1000 * (done or 0)))
            timer.start()

    timer = QTimer(dialog, singleShot=True)
    timer.timeout.connect(turn)
    dialog.finished.connect(timer.stop)
    timer.start()
    dialog.exec()
    if endings:
        raise endings.pop()
