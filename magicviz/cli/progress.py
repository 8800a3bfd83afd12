"""Show the progress of slow work, and stop an export cleanly when it is interrupted."""

import signal
import sys
from contextlib import closing

import click

from magicviz.base.i18n import _
from magicviz.base.refusal import Refusal
from magicviz.base.signals import stopping_signals
from magicviz.catalogue.spec import LessonSpec
from magicviz.export.job import Job
from magicviz.export.staging import OlderExport
from magicviz.timeline.timeline import Timeline

_SLICE_SECONDS = 0.2


def record_until(timeline: Timeline, step: int) -> None:
    """Record as far as a step. If that is slow, a terminal gets a bar."""
    if timeline.record(step, _SLICE_SECONDS):
        return
    label, hidden = _("Working out the square…"), not sys.stderr.isatty()
    with click.progressbar(length=step, label=label, file=sys.stderr, hidden=hidden) as bar:
        while bar.pos < step:
            timeline.record(step, _SLICE_SECONDS)
            bar.update(min(step, timeline.recorded) - bar.pos)


def finish(spec: LessonSpec) -> None:
    """Work out the whole of a square, as a topic needs."""
    if spec.method:
        record_until(timeline := spec.construction().timeline, timeline.last)


def run_export(job: Job, total: int) -> None:
    """An interruption waits for the end of a frame: raised inside Qt's painting, it can crash."""
    interruptions: list[int] = []
    before = {
        number: signal.signal(number, lambda number, _frame: interruptions.append(number))
        for number in stopping_signals()
    }
    bar = click.progressbar(length=total, file=sys.stderr, hidden=not sys.stderr.isatty())
    try:
        with closing(job), bar:
            for done in job:
                if interruptions:
                    raise KeyboardInterrupt
                bar.update(done - bar.pos)
    except OlderExport as older:
        raise Refusal(
            f"{older} " + _("Add --force to replace it, or choose another place.")
        ) from older
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
