"""What a method can say. Events state facts; they hold no words, colours or Qt.

An event that has a `rule` ends a step. The events before it are that step's earlier beats.
A rule is any name, and means what its own lesson says.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, ClassVar

from magicviz.squares.cells import Cell

Writes = Iterable[tuple[Cell, int]]


@dataclass(frozen=True, slots=True)
class Event:
    """A fact that a generator yields. Each kind of fact is a subclass."""

    kind: ClassVar[str]

    def __init_subclass__(cls) -> None:
        """Name the `kind` after the class: that of AddUp is "add-up"."""
        cls.kind = re.sub(r"\B(?=[A-Z])", "-", cls.__name__).lower()

    def writes(self, read: Callable[[Cell], int]) -> Writes:
        """Return the cells that this event changes, and their new numbers. 0 empties a cell."""
        return ()


@dataclass(frozen=True, slots=True)
class Shade(Event):
    """The board is shaded. Before the first number, this belongs to step 0."""

    pattern: str  # its name
    cells: Any = field(repr=False, compare=False)  # rows of booleans, as lists or an array
    cuts: tuple[int, ...] = field(default=(), repr=False)  # grid lines to draw heavier


@dataclass(frozen=True, slots=True)
class Try(Event):
    """The number tries `cell`, one move from the last number at `origin`."""

    number: int
    origin: Cell
    cell: Cell


@dataclass(frozen=True, slots=True)
class Wrap(Event):
    """The number is outside the board at `origin`, so it comes in at the far side, at `cell`."""

    origin: Cell
    cell: Cell


@dataclass(frozen=True, slots=True)
class Collide(Event):
    """The number finds `blocker` already in `cell`, so it heads for `fallback`."""

    cell: Cell
    blocker: int
    fallback: Cell


@dataclass(frozen=True, slots=True)
class Place(Event):
    """The number is written in the cell, over any that is there."""

    number: int
    cell: Cell
    rule: str = "place"

    def writes(self, read: Callable[[Cell], int]) -> Writes:
        return [(self.cell, self.number)]


@dataclass(frozen=True, slots=True)
class Swap(Event):
    """The numbers in two cells change places."""

    cell: Cell
    other: Cell
    rule: str = "swap"

    def writes(self, read: Callable[[Cell], int]) -> Writes:
        return [(self.cell, read(self.other)), (self.other, read(self.cell))]


@dataclass(frozen=True, slots=True)
class Stuck(Event):
    """The walk cannot go on, since the fallback `cell` is taken too, by `blocker`."""

    cell: Cell
    blocker: int
    rule: str = "stuck"


@dataclass(frozen=True, slots=True)
class Unplaced(Event):
    """The generator ended in the middle of a step."""

    rule: str = "unplaced"


@dataclass(frozen=True, slots=True)
class Check(Event):
    """Every line is added up."""

    rule: str = "check"
