"""Plan a figure for print."""

from functools import cached_property
from typing import TYPE_CHECKING

from magicviz.base.i18n import _
from magicviz.documents.document import Document
from magicviz.export.figure.request import FigureOptions, figure_path, make_figure
from magicviz.export.job import ExportPlan, Job, Preview, RecordUntil
from magicviz.export.plans.steps import ready_lesson
from magicviz.lesson.view_options import ViewOptions

if TYPE_CHECKING:
    from magicviz.export.figure.drawing import Drawing

_CENTIMETRES_IN_AN_INCH = 2.54


class FigurePlan(ExportPlan):
    """Some steps of a document side by side or, with None, its outcome."""

    def __init__(
        self,
        document: Document,
        steps: str | None,
        view: ViewOptions,
        options: FigureOptions,
        output: str,
        record_until: RecordUntil,
    ) -> None:
        self._path = figure_path(output)
        lesson = ready_lesson(document, record_until)
        self._figure = make_figure(lesson, steps, view, options)
        record_until(lesson.timeline, self._figure.last_step)

    @property
    def total(self) -> int:
        return 1

    def describe(self) -> str:
        size = self._drawing.inches * _CENTIMETRES_IN_AN_INCH
        return _(
            "{name}, {width:.1f} × {height:.1f} cm. It may also end in .svg or .pdf.",
            name=self._path.name,
            width=size.width(),
            height=size.height(),
        )

    def preview(self) -> Preview:
        size = self._drawing.pixels
        return Preview(size.width(), size.height(), self._drawing.image, subject=self._figure)

    def run(self, replace: bool) -> Job:
        from magicviz.export.figure.drawing import export_figure

        return export_figure(self._figure, self._path, replace)

    def summary(self) -> str:
        return _("Wrote {path}", path=self._path)

    @cached_property
    def _drawing(self) -> "Drawing":
        from magicviz.export.figure.drawing import Drawing

        return Drawing(self._figure)
