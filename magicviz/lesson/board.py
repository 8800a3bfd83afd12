"""A board as a frame shows it: its numbers, and how it is shaded and placed."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from magicviz.core.geometry import Box, Geometry, Numbers, Point
from magicviz.lesson.marks import Mark, Role


@dataclass(frozen=True, eq=False)
class Shading:
    """A role's colour behind some cells, heavier lines between blocks, and letters on them."""

    role: Role
    cells: NDArray[np.bool_]
    cuts: tuple[int, ...] = ()
    letters: tuple[str, ...] = ()  # a letter for each 2 × 2 block, row by row


@dataclass(frozen=True)
class Trail:
    """How every number so far arrived."""

    ways: dict[Role, Point]  # the move that each role stands for
    roles: NDArray[np.uint8] = field(compare=False)  # by number, the value of its role


@dataclass(frozen=True, eq=False)
class Board:
    geometry: Geometry
    numbers: Numbers
    shading: Shading | None = None
    origin: Point = 0j  # where its top left lies in the frame
    trail: Trail | None = None
    opacity: float = 1.0
    clip: Box | None = None  # only this part of the frame is drawn
    bare: bool = False  # only the shaded cells and the numbers, with no board beneath them
    turn: float = 0.0  # degrees anticlockwise about its centre; digits stay upright
    squash: Point = 1 + 1j  # its width and height, as shares; -1 is flipped
    values: Sequence[int] | None = None  # what the numbers 1, 2, … stand for, if not for themselves

    @property
    def largest(self) -> int:
        return len(self.values) if self.values else self.geometry.size

    @property
    def widest(self) -> int:
        """The number that takes the most room to write."""
        ends = (self.values[0], self.values[-1]) if self.values else ()
        return max((*ends, self.largest), key=lambda number: len(str(number)))

    def value(self, number: int) -> int:
        return self.values[number - 1] if self.values else number

    def __eq__(self, other: object) -> bool:
        """Arrays are read-only and reused, so they compare by identity, which costs nothing."""
        return (
            isinstance(other, Board)
            and self.numbers is other.numbers
            and {**vars(self), "numbers": None} == {**vars(other), "numbers": None}
        )


@dataclass(frozen=True)
class Floating(Mark):
    """A board in motion, which passes over the frame's own boards."""

    board: Board
