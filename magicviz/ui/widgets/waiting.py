"""Wait for slow work, with progress and a way to give up."""

from collections.abc import Generator
from time import perf_counter
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from magicviz.base.i18n import _
from magicviz.timeline.timeline import Timeline
from magicviz.ui.widgets.dialogs import Dialog

T = TypeVar("T")

_UNNOTICED_SECONDS, _SLICE_SECONDS = 0.15, 0.02


def work_out(parent: QWidget, timeline: Timeline, step: int) -> bool:
    """Record as far as a step. False if the user would not wait."""

    def recording() -> Generator[float, None, bool]:
        while not timeline.record(step, _SLICE_SECONDS):
            yield timeline.recorded / max(1, step)
        return True

    return bool(wait_for(parent, recording(), _("Working out the square…")))


def wait_for(parent: QWidget, work: Generator[float, None, T], saying: str) -> T | None:
    """`work` yields the share that is done. Return its result; None if the user would not wait."""
    results: list[T] = []

    def advance(seconds: float) -> float:
        deadline, done = perf_counter() + seconds, 0.0
        try:
            while perf_counter() < deadline:
                done = next(work)
        except StopIteration as stop:
            results.append(stop.value)
        return done

    advance(_UNNOTICED_SECONDS)
    if results:
        return results[0]
    dialog, bar = Dialog(parent, "magicviz"), QProgressBar(maximum=1000, textVisible=False)
    dialog.add_text(saying)
    dialog.content.addWidget(bar)
    dialog.add_button(_("Cancel"), accepts=False, default=True)

    def turn() -> None:
        bar.setValue(round(1000 * advance(_SLICE_SECONDS)))
        dialog.accept() if results else timer.start()

    timer = QTimer(dialog, singleShot=True)
    timer.timeout.connect(turn)
    timer.start()
    return results[0] if dialog.exec() else None
