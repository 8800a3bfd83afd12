"""The diagonals method, for multiples of 4."""

from collections.abc import Iterator

from magicviz.methods.patterns import TILED, shaded
from magicviz.squares.cells import Cell
from magicviz.timeline.events import Event, Place, Shade
from magicviz.timeline.names import Pace, Rule

DIAGONAL = Rule("diagonal", Pace.PLAIN)
REMAINDER = Rule("remainder", Pace.PLAIN)


def diagonals(order: int) -> Iterator[Event]:
    """Count forwards and number the shaded cells, then count backwards and number the rest."""
    on_diagonal = shaded(TILED, order)
    counts = range(1, order**2 + 1)
    yield Shade(TILED)
    for number in counts:
        if on_diagonal[cell := nth_cell(number, order)]:
            yield Place(number, cell, DIAGONAL)
    for number in counts:
        if not on_diagonal[cell := nth_cell(order**2 + 1 - number, order)]:
            yield Place(number, cell, REMAINDER)


def nth_cell(count: int, order: int) -> Cell:
    """The cell reached by counting from 1 in reading order."""
    return Cell(*divmod(count - 1, order))
