"""The scaled and tiled methods, for multiples of 4: one sweep with two counters."""

from collections.abc import Iterator

from magicviz.methods.patterns import shaded
from magicviz.squares.cells import Cell
from magicviz.timeline.events import Count, Event, Place, Shade
from magicviz.timeline.names import Pattern, Rule


def sweep(order: int, pattern: Pattern, corner: str, scan: str) -> Iterator[Event]:
    """A shaded cell takes the counter that goes up, and a white cell the one that goes down."""
    counts_up = shaded(pattern, order)
    yield Shade(pattern)
    for up, cell in enumerate(_visit(order, corner, scan), start=1):
        down = order**2 + 1 - up
        yield Count(cell, up, down)
        yield Place(up, cell, Rule.FORWARD) if counts_up[cell] else Place(down, cell, Rule.BACKWARD)


def _visit(order: int, corner: str, scan: str) -> Iterator[Cell]:
    rows = range(order)[:: 1 if corner.startswith("top") else -1]
    columns = range(order)[:: 1 if corner.endswith("left") else -1]
    if scan == "rows":
        return (Cell(row, column) for row in rows for column in columns)
    return (Cell(row, column) for column in columns for row in rows)
