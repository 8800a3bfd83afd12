"""A dialog that writes files: a preview, a form, then progress, cancel and asking to replace."""

from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPixmap
from PySide6.QtWidgets import QHBoxLayout, QLabel, QProgressBar, QWidget

from magicviz.base.i18n import _
from magicviz.base.refusal import Refusal, refused
from magicviz.export.job import ExportPlan, Job, Preview
from magicviz.export.staging import OlderExport
from magicviz.stage.layout import TARGET
from magicviz.timeline.timeline import Timeline
from magicviz.ui.session import Session
from magicviz.ui.widgets.controls import styled
from magicviz.ui.widgets.dialogs import Dialog
from magicviz.ui.widgets.style import current_theme
from magicviz.ui.widgets.waiting import record_until

_SLICE_SECONDS = 0.05


class JobDialog(Dialog):
    """Turns its form into a plan at each change, shows what that would write, and runs it."""

    exported = Signal()

    def __init__(self, session: Session, title: str, form: QWidget, destination: QWidget) -> None:
        super().__init__(session.dialog_parent(), title)
        self.allow_quitting()
        self.session = session
        self._inputs = form, destination
        self._plan: ExportPlan | None = None
        self._job: Job | None = None
        self._previewed: object = None
        self._worker = QTimer(self)
        self._worker.timeout.connect(self._work)
        self._review_again = QTimer(self, singleShot=True)
        self._review_again.timeout.connect(self.review)

        self.subject = self.add_text("", "heading")
        self.preview = styled(QLabel(alignment=Qt.AlignmentFlag.AlignCenter), "preview")
        self.preview.setFixedSize(QSize(self.em * 18, self.em * 13))
        row = QHBoxLayout()
        row.addWidget(self.preview)
        row.addWidget(form)
        self.content.addLayout(row)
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

    def subject_name(self) -> str:
        """Name what the form would export."""
        raise NotImplementedError

    def make_plan(self) -> ExportPlan:
        """Plan what the form asks for, or refuse."""
        raise NotImplementedError

    def remember_choices(self) -> None:
        """Put the form's choices in the settings, as the export begins."""
        raise NotImplementedError

    @property
    def plan(self) -> ExportPlan:
        assert self._plan is not None
        return self._plan

    def review(self) -> None:
        """Show what the form would write, or why it cannot."""
        self.subject.setText(self.subject_name())
        try:
            self._plan = self.make_plan()
            self._show_preview(self._plan.preview())
            self._say(self._plan.describe())
        except Refusal as refusal:
            self._say(str(refusal), problem=True)
            self.start.setEnabled(False)
            return
        self.start.setEnabled(True)
        if self.cancel.hasFocus():  # which it was handed when Export was greyed
            self.start.setFocus()

    def record_meanwhile(self, timeline: Timeline, step: int) -> None:
        """Record for a moment. If that is not enough, refuse for now, and review again."""
        if not timeline.record(step, _SLICE_SECONDS):
            self._review_again.start()
            done = timeline.recorded / step
            raise refused("Working out step {step}… {done:.0%}", step=step, done=done)

    def accept(self) -> None:
        for timeline, step in self.plan.steps_needed():
            if not record_until(self, timeline, step):
                return
        self._run(replace=False)

    def reject(self) -> None:
        """Stop a running export and keep the choices, or else close."""
        if self._job is None:
            super().reject()
        else:
            self._stop()
            self._say(_("Cancelled. Nothing was written."))

    def _show_preview(self, preview: Preview) -> None:
        if preview.subject is not None and preview.subject == self._previewed:
            return
        self._previewed = preview.subject
        size = self.preview.size()
        ratio = self.devicePixelRatioF()
        scale = min(size.width() / preview.width, size.height() / preview.height)
        image = preview.draw(scale * ratio)
        with QPainter(image) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOver)
            painter.fillRect(image.rect(), _chequers())
        image.setDevicePixelRatio(ratio)
        self.preview.setPixmap(QPixmap.fromImage(image))

    def _run(self, replace: bool) -> None:
        self.remember_choices()
        self.session.keep_settings()
        self._job = self.plan.run(replace)
        self.progress.setRange(0, self.plan.total)
        self._show_running(True)
        self._worker.start()

    def _stop(self) -> None:
        self._worker.stop()
        if self._job is not None:
            self._job.close()
        self._job = None
        self._show_running(False)

    def _work(self) -> None:
        assert self._job is not None
        try:
            done = next(self._job)
        except StopIteration:
            self._stop()
            self.session.noticed.emit(self.plan.summary(), 6)
            self.exported.emit()
            super().accept()
        except OlderExport as older:
            self._stop()
            self._ask_to_replace(str(older))
        except Refusal as refusal:
            self._stop()
            self._say(str(refusal), problem=True)
        except BaseException:
            self._stop()  # or the next turn would take the dead job for a finished one
            raise
        else:
            self.progress.setValue(done)
            self._say(_("{done} of {count}", done=done, count=self.progress.maximum()))

    def _ask_to_replace(self, cause: str) -> None:
        question = Dialog(self, _("Replace the older export?"))
        question.add_text(cause)
        question.add_text(_("Replace it? Other files are left alone."))
        question.add_choice(_("Replace"), partial(self._run, replace=True))
        question.add_button(_("Keep it"), accepts=False, default=True).setFocus()
        question.open()

    def _show_running(self, running: bool) -> None:
        self.progress.setVisible(running)
        for part in self._inputs:
            part.setEnabled(not running)
        self.start.setEnabled(not running)
        if running:
            self.cancel.setFocus()
        else:
            self.start.setFocus()

    def _say(self, text: str, problem: bool = False) -> None:
        self.message.setText(text)
        self.message.setObjectName("problem" if problem else "quiet")
        self.message.style().polish(self.message)


def _chequers() -> QBrush:
    """Make the usual sign for what is transparent."""
    tile = QImage(2, 2, QImage.Format.Format_RGB32)
    tile.fill(QColor(current_theme().cell))
    for corner in 0, 1:
        tile.setPixelColor(corner, corner, QColor(current_theme().grid).lighter(110))
    return QBrush(tile.scaled(16, 16))
