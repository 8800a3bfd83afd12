"""The export dialog."""

import dataclasses
from math import ceil

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from magicviz.base.i18n import _
from magicviz.base.refusal import refused
from magicviz.catalogue.entry import Entry
from magicviz.export.deck import Part
from magicviz.export.job import Job, export
from magicviz.export.pages import Pages
from magicviz.export.request import make_request, require_within
from magicviz.lesson.lesson import Still
from magicviz.ui.exporting.export_form import ExportForm
from magicviz.ui.exporting.job_dialog import JobDialog
from magicviz.ui.settings import Settings


class ExportDialog(JobDialog):
    def __init__(
        self, parent: QWidget, still: Still, entries: list[Entry], settings: Settings
    ) -> None:
        self._still, self._entries, self._settings = still, entries, settings
        lesson, self._step, name = still.lesson, ceil(still.position), f"magicviz-{still.name}"
        self.form = ExportForm(
            self._step, lesson.timeline.last, name, bool(entries), "ask" in lesson.offers, settings
        )
        super().__init__(parent, _("Export"), self.form, self.form.destination)
        self._again = QTimer(self, singleShot=True)
        self._again.timeout.connect(self.review)
        self.form.edited.connect(self.review)
        self.review()

    def prepare(self) -> str:
        form, lesson, options = self.form, self._still.lesson, self._still.options
        if form.whole_running_order:
            plain = dataclasses.replace(options, trail=False, sums=False, code="")
            parts = [Part.of(entry, plain) for entry in self._entries]
        else:
            parts = [
                Part(
                    lesson, lesson.read_steps(f"{form.first.value()}-{form.last.value()}"), options
                )
            ]
        export_options, steps = form.options(), parts[0].steps
        step = min(max(self._step, steps[0]), steps[-1], parts[0].lesson.timeline.recorded)
        if export_options.beats:
            self._await_steps(parts)
        page = [Still(parts[0].lesson, step, parts[0].options)]
        self._request = request = make_request(parts, export_options)
        if (export_options.per_page or 1) > 1 and steps[0] <= step:
            page = request.pages[0]
        self.show_preview(
            *export_options.picture[:2], lambda scale: Pages(request).image(page, scale)
        )
        form.remember(self._settings)
        first, last = (
            request.file_name(request.pages[end] if request.pages else []) for end in (0, -1)
        )
        if first == last:
            return _("One file, {name}", name=first)
        return _(
            "{count} pictures, {first} to {last}", count=len(request.pages), first=first, last=last
        )

    def _await_steps(self, parts: list[Part]) -> None:
        """Beats can only be counted once their steps have been worked out."""
        require_within(sum(len(part.still_steps) for part in parts), self.form.format.limit)
        for timeline, step in ((part.lesson.timeline, part.steps[-1]) for part in parts):
            if not timeline.record(step, seconds=0.05):
                self._again.start()
                done = timeline.recorded / step
                raise refused("Working out step {step}… {done:.0%}", step=step, done=done)

    def begin(self, replace: bool) -> tuple[Job, int, str]:
        return export(self._request, replace), self._request.total, self._request.summary()
