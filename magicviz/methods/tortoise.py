"""A hexagonal tortoise: numbers on the corners of hexagons that all share one sum."""

from collections.abc import Iterator
from itertools import count

from magicviz.squares.cells import Cell
from magicviz.squares.honeycomb import Honeycomb
from magicviz.timeline.events import Event, Place, Shade
from magicviz.timeline.names import Pattern, Rule

PEAKS = Pattern("peaks")


def tortoise(order: int) -> Iterator[Event]:
    """Go down each slanting line. Peaks count up from 1, and the other corners count down."""
    board = Honeycomb(order)
    up, down = count(1), count(board.size, -1)
    yield Shade(PEAKS)
    for cell in sorted(board.cells, key=lambda cell: (slant(cell), cell.row)):
        if is_peak(cell):
            yield Place(next(up), cell, Rule.FORWARD)
        else:
            yield Place(next(down), cell, Rule.BACKWARD)


def is_peak(cell: Cell) -> bool:
    """Whether the corner is shaped like the top of a hexagon."""
    return cell.row % 3 == 0


def slant(cell: Cell) -> int:
    """Corners with the same answer lie on one straight line, which runs down and left."""
    return cell.column + cell.row // 3
