"""The export dialog."""

import dataclasses
from bisect import bisect_left
from math import ceil

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget

from magicviz.base.i18n import N_, _
from magicviz.base.refusal import refused
from magicviz.catalogue.entry import Entry
from magicviz.export.deck import Part
from magicviz.export.figure.drawing import Drawing, export_figure
from magicviz.export.figure.request import figure_path, make_figure
from magicviz.export.job import Job, export
from magicviz.export.pages import Pages
from magicviz.export.request import make_request, require_within
from magicviz.lesson.lesson import Still
from magicviz.stage.theme import THEMES
from magicviz.timeline.timeline import Timeline
from magicviz.ui.exporting.export_form import ExportForm
from magicviz.ui.exporting.job_dialog import JobDialog
from magicviz.ui.settings import Settings
from magicviz.ui.widgets.waiting import record_until

_MOST_IN_A_ROW = 5  # of a figure's panels


class ExportDialog(JobDialog):
    def __init__(
        self, parent: QWidget, still: Still, entries: list[Entry], settings: Settings
    ) -> None:
        self._still, self._entries, self._settings = still, entries, settings
        lesson, self._step, name = still.lesson, ceil(still.position), f"magicviz-{still.name}"
        self.form = ExportForm(
            self._step,
            lesson.timeline.last,
            name,
            bool(entries),
            lesson.supported_options,
            settings,
        )
        super().__init__(parent, _("Export"), self.form, self.form.destination)
        self.copy = self.add_action_button(_("Copy"), self._copy)
        self._previewed: object = None  # the choices that the preview shows
        self._again = QTimer(self, singleShot=True)
        self._again.timeout.connect(self.review)
        self.form.edited.connect(self.review)
        self.review()

    def review(self) -> None:
        super().review()
        self.copy.setVisible(self.form.is_figure)
        self.copy.setEnabled(self.start.isEnabled())

    def accept(self) -> None:
        parts = () if self.form.is_figure else self._request.parts
        if all(record_until(self, part.lesson.timeline, part.steps[-1]) for part in parts):
            super().accept()

    def prepare(self) -> str:
        return self._prepare_figure() if self.form.is_figure else self._prepare_steps()

    def begin(self, replace: bool) -> tuple[Job, int, str]:
        self.form.remember(self._settings)
        if self.form.is_figure:
            return (
                export_figure(self._figure, self._path, replace),
                1,
                _("Wrote {path}", path=self._path),
            )
        return export(self._request, replace), self._request.total, self._request.summary()

    def _prepare_steps(self) -> str:
        form, lesson, options = self.form, self._still.lesson, self._still.options
        export_options = form.options()
        if form.whole_running_order:
            plain = options._replace(trail=False, sums=False, coordinates=False, code="")
            parts = [Part.of(entry, plain) for entry in self._entries]
        else:
            options = options._replace(code="") if export_options.practice else options
            parts = [Part(lesson, lesson.read_steps(form.steps.text()), options)]
        if export_options.beats:  # which can only be counted once their steps have been worked out
            require_within(sum(len(part.still_steps) for part in parts), form.format.limit)
            for part in parts:
                self._await(part.lesson.timeline, part.steps[-1])
        self._request = request = make_request(parts, export_options)
        lesson, steps, options, *_rest = parts[0]
        page = [Still(lesson, steps[min(bisect_left(steps, self._step), len(steps) - 1)], options)]
        page = request.pages[0] if (export_options.per_page or 1) > 1 else page
        for still in page:
            self._await(still.lesson.timeline, ceil(still.position))
        if (
            choices := (
                dataclasses.replace(export_options, output=""),
                form.which.currentData(),
                steps,
            )
        ) != self._previewed:
            self._previewed = choices
            self.show_preview(
                *export_options.picture[:2], lambda scale: Pages(request).image(page, scale)
            )
        first, last = (
            request.file_name(request.pages[end] if request.pages else []) for end in (0, -1)
        )
        if export_options.practice:
            return _("A round of practice, in one file, {name}", name=first)
        files = (
            _("One file, {name}", name=first)
            if first == last
            else _(
                "{count} pictures, {first} to {last}",
                count=len(request.pages),
                first=first,
                last=last,
            )
        )
        if "speed" not in form.format.takes and any(part.plays for part in parts):
            return (
                files
                + "\n"
                + _("An entry that plays by itself gives only its first and last step.")
            )
        return f"{files}\n{request.warning()}".strip()

    def _prepare_figure(self) -> str:
        form, (lesson, _position, options, _name) = self.form, self._still
        theme, steps = THEMES[form.theme.currentData()], form.steps.text().strip() or None
        self._figure = figure = make_figure(
            lesson, steps, options, theme, form.labels.currentData()
        )
        if len(figure.steps) > _MOST_IN_A_ROW:
            rows = ceil(len(figure.steps) / _MOST_IN_A_ROW)
            self._figure = figure = figure._replace(columns=ceil(len(figure.steps) / rows))
        self._await(lesson.timeline, figure.last_step)
        if figure != self._previewed:
            self._drawing = drawing = Drawing(figure)
            self._previewed = figure
            self.show_preview(drawing.pixels.width(), drawing.pixels.height(), drawing.image)
        self._path, size = figure_path(form.destination.output), self._drawing.inches * 2.54
        message = N_("{name}, {width:.1f} × {height:.1f} cm. It may also end in .svg or .pdf.")
        return _(message, name=self._path.name, width=size.width(), height=size.height())

    def _await(self, timeline: Timeline, step: int) -> None:
        if not timeline.record(step, seconds=0.05):
            self._again.start()
            raise refused(
                "Working out step {step}… {done:.0%}", step=step, done=timeline.recorded / step
            )

    def _copy(self) -> None:
        QApplication.clipboard().setImage(self._drawing.image())
        self.message.setText(_("Copied the figure"))
