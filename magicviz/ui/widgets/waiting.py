"""Wait for a large board to be worked out, with progress and a way to give up."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from magicviz.base.i18n import _
from magicviz.timeline.timeline import Timeline
from magicviz.ui.widgets.dialogs import Dialog

_UNNOTICED_SECONDS, _SLICE_SECONDS = 0.15, 0.02


def work_out(parent: QWidget, timeline: Timeline, step: int) -> bool:
    """Record as far as a step. False if the user would not wait."""
    if timeline.record(step, _UNNOTICED_SECONDS):
        return True
    dialog, bar = Dialog(parent, "magicviz"), QProgressBar(maximum=step, textVisible=False)
    dialog.add_text(_("Working out the square…"))
    dialog.content.addWidget(bar)
    dialog.add_button(_("Cancel"), accepts=False, default=True)

    def work() -> None:
        if timeline.record(step, _SLICE_SECONDS):
            dialog.accept()
        else:
            bar.setValue(timeline.recorded)
            timer.start()

    timer = QTimer(dialog, singleShot=True)
    timer.timeout.connect(work)
    timer.start()
    return bool(dialog.exec())
