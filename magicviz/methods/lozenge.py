"""Conway's lozenge, for odd orders."""

from collections.abc import Iterator
from itertools import count

from magicviz.base.arrays import Flags, np
from magicviz.squares.cells import Cell, Move
from magicviz.timeline.events import Event, Place, Shade, Try, Wrap
from magicviz.timeline.names import Pace, Pattern, Rule

ODD = Rule("odd", Pace.PLAIN)
EVEN = Rule("even", Pace.PLAIN)
DIAMOND = Pattern("diamond")

_UP_RIGHT = Move(-1, 1)


def lozenge(order: int) -> Iterator[Event]:
    """Go up and right along each run twice: odd numbers inside the diamond, then even outside."""
    inside = diamond(order)
    yield Shade(DIAMOND)
    for rule, numbers in (ODD, count(1, 2)), (EVEN, count(2, 2)):
        for run in range(order):
            before = None
            for cell in run_cells(run, order):
                if inside[cell] == (rule is ODD):
                    yield from _arrive(next(numbers), before, cell, rule)
                before = cell


def diamond(order: int) -> Flags:
    away = abs(np.arange(order) - order // 2)
    return np.asarray(np.add.outer(away, away) <= order // 2)


def run_cells(run: int, order: int) -> list[Cell]:
    """A run starts on the diamond's lower left side, and wraps round the edges."""
    row, column = order // 2 + run // 2, (run + 1) // 2
    return [Cell((row - along) % order, (column + along) % order) for along in range(order)]


def _arrive(number: int, before: Cell | None, cell: Cell, rule: Rule) -> Iterator[Event]:
    if before is not None:
        yield Try(number, before, tried := before.moved(_UP_RIGHT))
        if tried != cell:
            yield Wrap(tried, cell)
    yield Place(number, cell, rule)
