"""Strachey's method, for orders 6, 10, 14, …"""

from collections.abc import Iterator

from magicviz.methods.walk import follow, siamese_up_right
from magicviz.squares.cells import Cell, Move
from magicviz.timeline.events import Event, Place, Swap
from magicviz.timeline.names import Pace, Rule

COPY = Rule("copy", Pace.PLAIN)


def strachey(order: int) -> Iterator[Event]:
    """Walk one quarter, repeat it in the others with larger numbers, then swap some cells."""
    half, path = order // 2, []
    for event in follow(siamese_up_right(half)):
        yield event
        if isinstance(event, Place):
            path.append(event.cell)
    for quarter, shift in enumerate((Move(half, half), Move(0, half), Move(half, 0)), start=1):
        for number, cell in enumerate(path, start=quarter * half**2 + 1):
            yield Place(number, cell.moved(shift), COPY)
    for row in range(half):
        for column in swapped_columns(row, order):
            yield Swap(Cell(row, column), Cell(row + half, column))


def swapped_columns(row: int, order: int) -> list[int]:
    """The first k and the last k − 1; in a quarter's middle row the first k start one later."""
    k = order // 4
    first = int(row == k)
    return [*range(first, first + k), *range(order - k + 1, order)]
