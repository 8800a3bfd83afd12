"""Magic squares, built one placement at a time.

`events` and `square` are the whole public API. Every submodule is internal and may change.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from magicviz.core.events import Event

__all__ = ["events", "square"]
__version__ = "0.1.0"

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
