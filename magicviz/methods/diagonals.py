"""The diagonals method, for multiples of 4."""

from collections.abc import Iterator

from magicviz.core.events import Cell, Event, Pattern, Place, Rule, Shade
from magicviz.methods.patterns import shaded


def diagonals(order: int) -> Iterator[Event]:
    """Count forwards and number the shaded cells, then count backwards and number the rest."""
    on_diagonal = shaded(Pattern.TILED, order)
    counts = range(1, order**2 + 1)
    yield Shade(Pattern.TILED)
    for number in counts:
        if on_diagonal[cell := nth_cell(number, order)]:
            yield Place(number, cell, Rule.DIAGONAL)
    for number in counts:
        if not on_diagonal[cell := nth_cell(order**2 + 1 - number, order)]:
            yield Place(number, cell, Rule.REMAINDER)


def nth_cell(count: int, order: int) -> Cell:
    """The cell reached by counting from 1 in reading order."""
    return Cell(*divmod(count - 1, order))
