"""A dialog that writes files: a preview, a form, then progress, cancel and asking to replace."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPixmap
from PySide6.QtWidgets import QHBoxLayout, QLabel, QProgressBar, QWidget

from magicviz.base.i18n import _
from magicviz.base.refusal import Refusal
from magicviz.export.job import Job
from magicviz.export.staging import OlderExport
from magicviz.stage.layout import TARGET
from magicviz.ui.widgets.controls import styled
from magicviz.ui.widgets.dialogs import Dialog
from magicviz.ui.widgets.style import current_theme


class JobDialog(Dialog):
    exported = Signal(str)

    def __init__(self, parent: QWidget, title: str, form: QWidget, destination: QWidget) -> None:
        super().__init__(parent, title)
        self._inputs = form, destination
        self._job: Job | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._work)
        self.preview = styled(QLabel(alignment=Qt.AlignmentFlag.AlignCenter), "preview")
        self.preview.setFixedSize(QSize(self.em * 18, self.em * 13))
        self.content.addLayout(row := QHBoxLayout())
        row.addWidget(self.preview)
        row.addWidget(form)
        for label in form.findChildren(QLabel):
            label.setMinimumHeight(TARGET)  # or it stands above the middle of its field
        self.content.addWidget(destination)
        self.progress = QProgressBar(textVisible=False)
        self.progress.hide()
        self.content.addWidget(self.progress)
        self.message = self.add_text("")
        self.start = self.add_button(_("Export"), accepts=True, default=True)
        self.cancel = self.add_button(_("Cancel"), accepts=False)
        self.start.setFocus()

    def prepare(self) -> str:
        """Check the form and show its preview. Return what would be written, or refuse."""
        raise NotImplementedError

    def begin(self, replace: bool) -> tuple[Job, int, str]:
        """Return the job, what its progress counts up to, and what to say when it is done."""
        raise NotImplementedError

    def review(self) -> None:
        try:
            self._say(self.prepare())
            self.start.setEnabled(True)
            if self.cancel.hasFocus():  # which it was handed when Export was greyed
                self.start.setFocus()
        except Refusal as refusal:
            self._say(str(refusal), problem=True)
            self.start.setEnabled(False)

    def show_preview(self, width: int, height: int, draw: Callable[[float], QImage]) -> None:
        """`draw` makes a picture of this size, at the scale that it is given."""
        room, ratio = self.preview.size(), self.devicePixelRatioF()
        image = draw(min(room.width() / width, room.height() / height) * ratio)
        with QPainter(image) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOver)
            painter.fillRect(image.rect(), _chequers())
        image.setDevicePixelRatio(ratio)
        self.preview.setPixmap(QPixmap.fromImage(image))

    def accept(self) -> None:
        self._run(replace=False)

    def reject(self) -> None:
        """Cancel stops a running export and keeps the choices; otherwise it closes."""
        if self._job is None:
            super().reject()
        else:
            self.stop()
            self._say(_("Cancelled. Nothing was written."))

    def stop(self) -> None:
        self._timer.stop()
        if self._job is not None:
            self._job.close()
        self._job = None
        self._show_running(False)

    def _run(self, replace: bool = True) -> None:
        self._job, total, self._summary = self.begin(replace)
        self.progress.setRange(0, total)
        self._show_running(True)
        self._timer.start()

    def _work(self) -> None:
        assert self._job is not None
        try:
            done = next(self._job)
        except StopIteration:
            self.stop()
            self.exported.emit(self._summary)
            super().accept()
        except OlderExport as older:
            self.stop()
            self._ask_to_replace(str(older))
        except Refusal as refusal:
            self.stop()
            self._say(str(refusal), problem=True)
        except BaseException:
            self.stop()  # or the next turn would take the dead job for a finished one
            raise
        else:
            self.progress.setValue(done)
            self._say(_("{done} of {count}", done=done, count=self.progress.maximum()))

    def _ask_to_replace(self, cause: str) -> None:
        question = Dialog(self, _("Replace the older export?"))
        question.add_text(cause)
        question.add_text(_("Replace it? Other files are left alone."))
        question.add_button(_("Replace"), accepts=True)
        question.add_button(_("Keep it"), accepts=False, default=True).setFocus()
        question.accepted.connect(self._run)
        question.open()

    def _show_running(self, running: bool) -> None:
        self.progress.setVisible(running)
        for part in self._inputs:
            part.setEnabled(not running)
        self.start.setEnabled(not running)
        (self.cancel if running else self.start).setFocus()

    def _say(self, text: str, problem: bool = False) -> None:
        self.message.setText(text)
        self.message.setObjectName("problem" if problem else "quiet")
        self.message.style().polish(self.message)


def _chequers() -> QBrush:
    """The usual sign for what is transparent."""
    tile = QImage(2, 2, QImage.Format.Format_RGB32)
    tile.fill(QColor(current_theme().cell))
    for corner in 0, 1:
        tile.setPixelColor(corner, corner, QColor(current_theme().grid).lighter(110))
    return QBrush(tile.scaled(16, 16))
