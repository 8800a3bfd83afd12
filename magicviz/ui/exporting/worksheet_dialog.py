"""The worksheet dialog."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QFormLayout, QWidget

from magicviz.base.i18n import _
from magicviz.catalogue.spec import LessonSpec
from magicviz.export.formats import PAPERS
from magicviz.export.job import Job
from magicviz.export.request import worksheet_path
from magicviz.export.worksheet import export_worksheet, paint_sheet, paper_size
from magicviz.lesson.worksheet import Worksheet
from magicviz.stage.stage import blank_image
from magicviz.ui.exporting.job_dialog import JobDialog
from magicviz.ui.settings import Settings
from magicviz.ui.widgets.controls import Picker
from magicviz.ui.widgets.fields import Destination, number_box


class WorksheetDialog(JobDialog):
    def __init__(self, parent: QWidget, spec: LessonSpec, settings: Settings) -> None:
        self._spec, self._settings = spec, settings
        self.given = number_box(_("Numbers given"), 1, 0, 9999)
        self.paper = Picker(_("Paper"))
        self.paper.offer([(_(title), name) for name, title in PAPERS.items()], settings.paper)
        self.destination = Destination(settings.export_place, f"worksheet-{spec.order}", ".pdf")
        form = QWidget()
        rows = QFormLayout(form)
        rows.addRow(_("Numbers given"), self.given)
        rows.addRow(_("Paper"), self.paper)
        super().__init__(parent, _("Worksheet"), form, self.destination)
        form.setMinimumWidth(self.em * 16)
        for signal in (
            self.given.valueChanged,
            self.paper.activated,
            self.destination.field.textChanged,
        ):
            signal.connect(self.review)
        self.review()

    def prepare(self) -> str:
        self._sheet = Worksheet(self._spec.construction(), self.given.value())
        self._path = worksheet_path(self.destination.output)
        self._settings.paper, self._settings.export_place = (
            self.paper.currentData(),
            self.destination.place,
        )
        size = paper_size(self._settings.paper)

        def draw(scale: float) -> QImage:
            image = blank_image(round(size.width() * scale), round(size.height() * scale))
            image.fill("white")
            with QPainter(image) as painter:
                painter.scale(scale, scale)
                paint_sheet(painter, self._sheet, 0, QRectF(0, 0, size.width(), size.height()))
            return image

        self.show_preview(size.width(), size.height(), draw)
        return _("Two pages: the worksheet, and its answers.")

    def begin(self, replace: bool) -> tuple[Job, int, str]:
        job = export_worksheet(self._sheet, self._path, self._settings.paper, replace)
        return job, len(self._sheet.steps), _("Wrote {path}", path=self._path)
