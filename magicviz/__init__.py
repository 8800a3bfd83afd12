"""Magic squares, built one placement at a time.

The public API is `events`, `square` and `check`, and the five events that a method of your own may
yield. Every submodule is internal and may change.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from magicviz.base.version import VERSION as __version__  # noqa: F401
from magicviz.timeline.events import Collide, Event, Place, Swap, Try, Wrap

__all__ = ["Collide", "Place", "Swap", "Try", "Wrap", "check", "events", "square"]

# The rest is imported late: run.py imports this package before its libraries are installed.


def events(order: int, method: str | None = None, **options: object) -> Iterator[Event]:
    """Return the events that build a square. Each has a `kind`, such as "try" or "place".

    Raises ValueError, saying what would work, if the order, method or options do not fit.
    """
    from magicviz.catalogue.spec import choose

    return choose(order, method, options).events()


def square(order: int, method: str | None = None, **options: object) -> list[list[int | None]]:
    """Return the finished square as a list of rows. Takes the same arguments as `events`."""
    from magicviz.catalogue.spec import choose

    return choose(order, method, options).construction().rows()


def check(rows: Iterable[Iterable[int]], any_numbers: bool = False) -> dict[str, Any]:
    """Judge a square. The result is a dict with the keys of `magicviz check --format json`."""
    from magicviz.marking.built_by import with_built_by
    from magicviz.squares.verdict import judge

    return with_built_by(judge(rows, any_numbers))
