"""The worksheet dialog, and what it shares with the others that print."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QFormLayout, QSpinBox, QWidget

from magicviz.base.i18n import _
from magicviz.catalogue.spec import LessonSpec
from magicviz.export.formats import PAPERS
from magicviz.export.job import Job
from magicviz.export.request import worksheet_path
from magicviz.export.worksheet import (
    PaintPage,
    paper_size,
    print_pages,
    worksheet_pages,
)
from magicviz.lesson.worksheet import Worksheet
from magicviz.stage.shapes import HINTS
from magicviz.stage.stage import blank_image
from magicviz.ui.exporting.job_dialog import JobDialog
from magicviz.ui.settings import Settings
from magicviz.ui.widgets.controls import Picker
from magicviz.ui.widgets.fields import Destination, number_box


class PrintDialog(JobDialog):
    """Some fields, the paper and the file, beside a preview of the first page."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        name: str,
        fields: Sequence[QSpinBox | Picker],
        settings: Settings,
    ) -> None:
        self._settings, self.paper = settings, Picker(_("Paper"))
        self.paper.offer([(_(label), paper) for paper, label in PAPERS.items()], settings.paper)
        self.destination = Destination(settings.export_place, name, ".pdf")
        form = QWidget()
        rows = QFormLayout(form)
        super().__init__(parent, title, form, self.destination)
        form.setMinimumWidth(self.em * 16)
        for field in *fields, self.paper:
            rows.addRow(field.accessibleName(), field)
            (field.activated if isinstance(field, Picker) else field.valueChanged).connect(
                self.review
            )
        self.destination.field.textChanged.connect(self.review)
        self.review()

    def pages(self) -> Iterator[tuple[int, PaintPage]]:
        raise NotImplementedError

    def describe(self) -> tuple[str, int]:
        """What will be written, and what the progress of its pages counts up to."""
        return _("Two pages: the worksheet, and its answers."), 2

    def prepare(self) -> str:
        _done, paint = next(self.pages())
        self._path = worksheet_path(self.destination.output)
        size = paper_size(self.paper.currentData())

        def draw(scale: float) -> QImage:
            image = blank_image(round(size.width() * scale), round(size.height() * scale))
            image.fill("white")
            with QPainter(image) as painter:
                painter.setRenderHints(HINTS)
                painter.scale(scale, scale)
                paint(painter, QRectF(0, 0, size.width(), size.height()))
            return image

        self.show_preview(size.width(), size.height(), draw)
        return self.describe()[0]

    def begin(self, replace: bool) -> tuple[Job, int, str]:
        paper = self._settings.paper = self.paper.currentData()
        self._settings.export_place = self.destination.place
        job = print_pages(self.pages(), self._path.stem, self._path, paper, replace)
        return job, self.describe()[1], _("Wrote {path}", path=self._path)


class WorksheetDialog(PrintDialog):
    def __init__(self, parent: QWidget, spec: LessonSpec, settings: Settings) -> None:
        self._spec, self.given = spec, number_box(_("Numbers given"), 1, 0, 9999)
        super().__init__(parent, _("Worksheet"), f"worksheet-{spec.order}", [self.given], settings)

    def pages(self) -> Iterator[tuple[int, PaintPage]]:
        return worksheet_pages(Worksheet(self._spec.construction(), self.given.value()))
