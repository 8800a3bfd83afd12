"""People count rows and columns from 1. Beside a program, a frame counts them from 0."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from magicviz.base.i18n import _

_first = ContextVar("first", default=1)


def line_number(index: int) -> int:
    """What to call a row or a column."""
    return index + _first.get()


@contextmanager
def counting_from(first: int) -> Iterator[None]:
    before = _first.set(first)
    try:
        yield
    finally:
        _first.reset(before)


def cell_name(row: int, column: int) -> str:
    return _("row {row}, column {column}", row=line_number(row), column=line_number(column))
