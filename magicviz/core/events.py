"""What a method can say. Events state facts; they hold no words, colours or Qt.

An event that has a `rule` ends a step. The events before it are that step's earlier beats.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from magicviz.core.names import Pattern, Rule


class Cell(NamedTuple):
    """A place on the board or outside it, counted from 0 at the top left."""

    row: int
    column: int

    def moved(self, by: Move) -> Cell:
        return Cell(self.row + by.down, self.column + by.right)

    def move_to(self, other: Cell) -> Move:
        return Move(other.row - self.row, other.column - self.column)

    def wrapped(self, order: int) -> Cell:
        return Cell(self.row % order, self.column % order)


class Move(NamedTuple):
    """A way to go from a cell. Negative numbers go up and left."""

    down: int
    right: int

    def mirrors(self) -> list[Move]:
        """Its mirror images, other than itself."""
        images = (Move(self.down * a, self.right * b) for a, b in ((1, -1), (-1, 1), (-1, -1)))
        return [image for image in images if image != self]


Writes = Iterable[tuple[Cell, int]]


@dataclass(frozen=True, slots=True)
class Event:
    kind: ClassVar[str]

    def writes(self, read: Callable[[Cell], int]) -> Writes:
        """The cells that this event changes, and their new numbers. 0 empties a cell."""
        return ()


@dataclass(frozen=True, slots=True)
class Shade(Event):
    """The board is shaded before the first number. This belongs to step 0."""

    kind = "shade"
    pattern: Pattern


@dataclass(frozen=True, slots=True)
class Try(Event):
    """The number tries `cell`, one move from the last number at `origin`."""

    kind = "try"
    number: int
    origin: Cell
    cell: Cell


@dataclass(frozen=True, slots=True)
class Wrap(Event):
    """`origin` is outside the board, so the number comes in at the far side, at `cell`."""

    kind = "wrap"
    origin: Cell
    cell: Cell


@dataclass(frozen=True, slots=True)
class Collide(Event):
    """`blocker` already holds `cell`, so the number heads for `fallback`."""

    kind = "collide"
    cell: Cell
    blocker: int
    fallback: Cell


@dataclass(frozen=True, slots=True)
class Count(Event):
    """A sweep reaches `cell`, with its two counters at `up` and `down`."""

    kind = "count"
    cell: Cell
    up: int
    down: int


@dataclass(frozen=True, slots=True)
class Place(Event):
    """The number is written in the cell."""

    kind = "place"
    number: int
    cell: Cell
    rule: Rule

    def writes(self, read: Callable[[Cell], int]) -> Writes:
        return ((self.cell, self.number),)


@dataclass(frozen=True, slots=True)
class Swap(Event):
    """The numbers in two cells change places."""

    kind = "swap"
    cell: Cell
    other: Cell
    rule: Rule = Rule.SWAP

    def writes(self, read: Callable[[Cell], int]) -> Writes:
        return (self.cell, read(self.other)), (self.other, read(self.cell))


@dataclass(frozen=True, slots=True)
class Slide(Event):
    """Every number in the rectangle from `first` to `last` makes the same move."""

    kind = "slide"
    first: Cell
    last: Cell
    by: Move
    rule: Rule = Rule.SLIDE

    def writes(self, read: Callable[[Cell], int]) -> Writes:
        for row in range(self.first.row, self.last.row + 1):
            for column in range(self.first.column, self.last.column + 1):
                if number := read(cell := Cell(row, column)):
                    yield from ((cell, 0), (cell.moved(self.by), number))


@dataclass(frozen=True, slots=True)
class Stuck(Event):
    """`blocker` holds the fallback `cell` too, so the walk cannot go on."""

    kind = "stuck"
    cell: Cell
    blocker: int
    rule: Rule = Rule.STUCK


@dataclass(frozen=True, slots=True)
class Check(Event):
    """Every line is added up."""

    kind = "check"
    rule: Rule = Rule.CHECK
