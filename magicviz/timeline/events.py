"""What a method can say. Events state facts; they hold no words, colours or Qt.

An event that has a `rule` ends a step. The events before it are that step's earlier beats.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import ClassVar

from magicviz.squares.cells import Cell, Move
from magicviz.timeline.names import Pattern, Rule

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
