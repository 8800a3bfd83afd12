"""Run an export to its end, with a progress bar, stopping cleanly when interrupted."""

import signal
import sys
from contextlib import closing

import click

from magicviz.base.i18n import _
from magicviz.base.refusal import Refusal
from magicviz.base.signals import stopping_signals
from magicviz.export.job import Job
from magicviz.export.staging import OlderExport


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
