"""Run an export to its end, with a progress bar, stopping cleanly when interrupted."""

import signal
import sys
from collections.abc import Generator
from contextlib import closing

import click


def run_export(job: Generator[int, None, None], total: int) -> None:
    """An interruption waits for the end of a frame: raised inside Qt's painting, it can crash."""
    interruptions: list[int] = []
    before = {
        number: signal.signal(number, lambda number, _frame: interruptions.append(number))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    bar = click.progressbar(length=total, file=sys.stderr, hidden=not sys.stderr.isatty())
    try:
        with closing(job), bar:
            for done in job:
                if interruptions:
                    raise KeyboardInterrupt
                bar.update(done - bar.pos)
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
