"""The export dialog: preview the pictures, then write them, with progress and cancel."""

from collections.abc import Generator
from math import ceil

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPixmap
from PySide6.QtWidgets import QLabel, QProgressBar, QWidget

from magicviz.core.i18n import _
from magicviz.core.refusal import Refusal
from magicviz.export.png import export_png
from magicviz.export.request import make_request
from magicviz.export.staging import OlderExport
from magicviz.lesson.frame import Options
from magicviz.lesson.lesson import Lesson
from magicviz.stage.stage import Picture, Stage
from magicviz.stage.theme import LIGHT
from magicviz.ui.controls import styled
from magicviz.ui.dialogs import Dialog
from magicviz.ui.export_form import ExportChoices, ExportForm


class ExportDialog(Dialog):
    exported = Signal(str)

    def __init__(
        self,
        parent: QWidget,
        lesson: Lesson,
        options: Options,
        position: float,
        name: str,
        choices: ExportChoices,
    ) -> None:
        super().__init__(parent, _("Export pictures"))
        self._lesson, self._options, self._step = lesson, options, ceil(position)
        self._stage = Stage(lesson, options, self)
        self._job: Generator[int, None, None] | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._work)

        self.preview = styled(QLabel(alignment=Qt.AlignmentFlag.AlignCenter), "preview")
        self.preview.setFixedSize(QSize(self.em * 27, self.em * 27 * 9 // 16))
        self.form = ExportForm(self._step, lesson.timeline.last, name, choices)
        self.progress = QProgressBar(textVisible=False)
        self.progress.hide()
        for widget in self.preview, self.form, self.progress:
            self.content.addWidget(widget)
        self.message = self.add_text("")
        self.start = self.add_button(_("Export"), accepts=True, default=True)
        self.cancel = self.add_button(_("Cancel"), accepts=False)
        self.form.edited.connect(self._review)
        self.start.setFocus()
        self._review()

    def accept(self) -> None:
        self._begin(replace=False)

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

    def _review(self) -> None:
        try:
            picture, steps = self.form.picture(), self.form.steps()
            step = min(max(self._step, steps[0]), steps[-1], self._lesson.timeline.recorded)
            self._show_preview(step, picture)
            self._request = make_request(self._lesson, self.form.output(), steps)
        except Refusal as refusal:
            self._say(str(refusal), problem=True)
            self.start.setEnabled(False)
            return
        first, *others = self._request.names.values()
        if others:
            self._say(
                _(
                    "{count} pictures, {first} to {last}",
                    count=len(steps),
                    first=first,
                    last=others[-1],
                )
            )
        else:
            self._say(_("One picture, {name}", name=first))
        self.start.setEnabled(True)

    def _show_preview(self, step: int, picture: Picture) -> None:
        room, ratio = self.preview.size(), self.devicePixelRatioF()
        scale = min(room.width() / picture.width, room.height() / picture.height) * ratio
        image = self._stage.render(step, picture, scale)
        with QPainter(image) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOver)
            painter.fillRect(image.rect(), _chequers())
        image.setDevicePixelRatio(ratio)
        self.preview.setPixmap(QPixmap.fromImage(image))

    def _begin(self, replace: bool) -> None:
        picture = self.form.picture()
        self._job = export_png(self._lesson, self._options, picture, self._request, replace)
        self.progress.setRange(0, len(self._request.names))
        self._show_running(True)
        self._timer.start()

    def _work(self) -> None:
        assert self._job is not None
        try:
            done = next(self._job)
        except StopIteration:
            self.stop()
            self.exported.emit(self._request.summary())
            super().accept()
        except OlderExport as older:
            self.stop()
            self._ask_to_replace(str(older))
        except Refusal as refusal:
            self.stop()
            self._say(str(refusal), problem=True)
        else:
            self.progress.setValue(done)
            self._say(_("{done} of {count}", done=done, count=self.progress.maximum()))

    def _ask_to_replace(self, cause: str) -> None:
        question = Dialog(self, _("Replace the older export?"))
        question.add_text(cause)
        question.add_text(_("Replace its pictures? Other files are left alone."))
        question.add_button(_("Replace"), accepts=True)
        question.add_button(_("Keep them"), accepts=False, default=True).setFocus()
        question.accepted.connect(self._replace)
        question.open()

    def _replace(self) -> None:
        self._begin(replace=True)

    def _show_running(self, running: bool) -> None:
        self.progress.setVisible(running)
        self.form.setEnabled(not running)
        self.start.setEnabled(not running)
        (self.cancel if running else self.start).setFocus()

    def _say(self, text: str, problem: bool = False) -> None:
        self.message.setText(text)
        self.message.setObjectName("problem" if problem else "quiet")
        self.message.style().polish(self.message)


def _chequers() -> QBrush:
    """The usual sign for what is transparent."""
    tile = QImage(2, 2, QImage.Format.Format_RGB32)
    tile.fill(QColor(LIGHT.cell))
    for corner in 0, 1:
        tile.setPixelColor(corner, corner, QColor(LIGHT.grid).lighter(110))
    return QBrush(tile.scaled(16, 16))
