"""Conway's LUX method, for orders 6, 10, 14, …"""

from collections.abc import Iterator

from magicviz.methods.walk import follow, siamese_up_right
from magicviz.squares.cells import Cell, Move
from magicviz.timeline.events import Event, Place, Shade
from magicviz.timeline.names import Pace, Pattern, Rule

STROKE = Rule("stroke", Pace.PLAIN)
LETTERS = Pattern("letters")

# The order in which each letter visits the four cells of its block.
STROKES = {
    "L": (Move(0, 1), Move(1, 0), Move(1, 1), Move(0, 0)),
    "U": (Move(0, 0), Move(1, 0), Move(1, 1), Move(0, 1)),
    "X": (Move(0, 0), Move(1, 1), Move(1, 0), Move(0, 1)),
}


def lux(order: int) -> Iterator[Event]:
    """Walk the 2 × 2 blocks, and fill each as its letter says. The walk's events count blocks."""
    lettered = letters(order)
    yield Shade(LETTERS)
    for event in follow(siamese_up_right(order // 2)):
        if not isinstance(event, Place):
            yield event
            continue
        row, column = event.cell
        for index, offset in enumerate(STROKES[lettered[row][column]]):
            cell = Cell(2 * row, 2 * column).moved(offset)
            yield Place(4 * event.number - 3 + index, cell, STROKE if index else event.rule)


def letters(order: int) -> tuple[str, ...]:
    """Rows of L down to the middle, one of U, the rest X; the middle U then moves up a row."""
    blocks, k = order // 2, order // 4
    middle = "L" * k + "U" + "L" * k, "U" * k + "L" + "U" * k
    return ("L" * blocks,) * k + middle + ("X" * blocks,) * (k - 1)
