"""The shape of a board: where its cells lie, and which of them must add up."""

from __future__ import annotations

from dataclasses import dataclass
from math import floor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from magicviz.core.events import Cell

# A point is x + yj, so that points add and scale. One unit is one cell, and y points down.
Point = complex
# The numbers on a board, in an array of its geometry's shape. 0 is an empty cell.
Numbers = NDArray[np.int32]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return Point(self.left + self.right, self.top + self.bottom) / 2

    def grown(self, margin: float) -> Box:
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)


@dataclass(frozen=True)
class Grid:
    """A square board."""

    order: int

    @property
    def shape(self) -> tuple[int, int]:
        return self.order, self.order

    @property
    def size(self) -> int:
        """How many numbers a full board holds."""
        return self.order**2

    @property
    def constant(self) -> int:
        """What every line must add up to."""
        return self.order * (self.size + 1) // 2

    @property
    def box(self) -> Box:
        return Box(0, 0, self.order, self.order)

    def slot(self, cell: Cell) -> int:
        """Where the cell's number is kept in the flattened array."""
        return cell.row * self.order + cell.column

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell.row < self.order and 0 <= cell.column < self.order

    def centre(self, cell: Cell) -> Point:
        return Point(cell.column + 0.5, cell.row + 0.5)

    def cell_at(self, point: Point) -> Cell | None:
        cell = Cell(floor(point.imag), floor(point.real))
        return cell if self.holds(cell) else None

    def rows(self, numbers: Numbers) -> list[list[int | None]]:
        return [[number or None for number in row] for row in numbers.tolist()]

    def sums(self, numbers: Numbers) -> list[int]:
        """The sums of the rows, the columns, the diagonal from the top left, and the other."""
        wide = numbers.astype(np.int64)
        diagonals = [int(wide.trace()), int(wide[:, ::-1].trace())]
        return [*wide.sum(axis=1).tolist(), *wide.sum(axis=0).tolist(), *diagonals]
