"""Magic squares, built one placement at a time.

`events`, `square` and `check` are the whole public API. Every submodule is internal and may change.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from magicviz.base.version import VERSION as __version__  # noqa: F401

if TYPE_CHECKING:
    from magicviz.squares.verdict import Verdict
    from magicviz.timeline.events import Event

__all__ = ["check", "events", "square"]

# The catalogue is imported late: run.py imports this package before NumPy is installed.


def events(order: int, method: str | None = None, **options: object) -> Iterator[Event]:
    """Return the events that build a square. Each has a `kind`, such as "try" or "place".

    Raises ValueError, saying what would work, if the order, method or options do not fit.
    """
    from magicviz.catalogue import choose

    return choose(order, method, options).events()


def square(order: int, method: str | None = None, **options: object) -> list[list[int | None]]:
    """Return the finished square as a list of rows. Takes the same arguments as `events`."""
    from magicviz.catalogue import choose

    return choose(order, method, options).construction().rows()


def check(rows: Iterable[Iterable[int]], any_numbers: bool = False) -> Verdict:
    """Judge a square. The result is a dict with the keys of `magicviz check --format json`."""
    from magicviz.squares.verdict import judge

    return judge(rows, any_numbers)
