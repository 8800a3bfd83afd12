"""Our own slow work stops when it is asked to."""

import gc
import threading

import pytest

from magicviz.base.threads import Cancelled, Worker, in_thread, resume_collection
from magicviz.catalogue.spec import choose
from magicviz.documents.running_order_file import read_running_order
from magicviz.marking.comparison import compare
from magicviz.squares.geometry import Grid
from magicviz.squares.reading.files import read_pasted
from magicviz.timeline.timeline import Timeline


@pytest.mark.parametrize(
    "work",
    [
        lambda: read_pasted("Row 1: 8 1 6\nRow 2: 3 5 7\nRow 3: 4 9 2"),
        lambda: read_running_order("version = 1\n[[entry]]\norder = 3"),
        lambda: choose(101).construction().finished(),
        lambda: Timeline(Grid(5), choose(5).events()),
        lambda: compare([[1, 2, 3], [4, 5, 6], [7, 8, 9]], choose(3)),
    ],
)
def test_slow_work_gives_up_once_it_is_cancelled(work):
    cancelled, outcomes = threading.Event(), []

    def call():
        cancelled.wait()
        try:
            outcomes.append(work())
        except Cancelled:
            outcomes.append("gave up")

    running = in_thread(call)
    next(running)
    running.close()
    assert (resume_collection(), gc.isenabled()) == (False, False)
    cancelled.set()
    for worker in threading.enumerate():
        if isinstance(worker, Worker):
            worker.join()
    assert (resume_collection(), gc.isenabled(), outcomes) == (True, True, ["gave up"])
