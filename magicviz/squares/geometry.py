"""The shape of a board: where its cells lie, and which of them must add up."""

from __future__ import annotations

from dataclasses import dataclass
from math import floor
from typing import ClassVar, NamedTuple, Protocol

from magicviz.base.arrays import Flags, Indices, Numbers, Points, np
from magicviz.base.i18n import N_
from magicviz.base.refusal import Refusal, refused
from magicviz.squares.board_cache import per_board
from magicviz.squares.cells import Cell

# A point is x + yj, so that points add and scale. One unit is one cell, and y points down.
Point = complex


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

    def including(self, point: Point, margin: float = 0.5) -> Box:
        x, y = point.real, point.imag
        left, top = min(self.left, x - margin), min(self.top, y - margin)
        return Box(left, top, max(self.right, x + margin), max(self.bottom, y + margin))

    def holds(self, point: Point, margin: float = 0) -> bool:
        return self.including(point, margin) == self

    def moved(self, by: Point) -> Box:
        x, y = by.real, by.imag
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)


class Geometry(Protocol):
    name: ClassVar[str]  # as `magicviz square` reports it
    is_square: ClassVar[bool]  # otherwise its cells are round, and stand in no rows and columns

    @property
    def rim(self) -> int: ...

    @property
    def order(self) -> int: ...

    @property
    def shape(self) -> tuple[int, int]:
        """The rows and columns of the array that holds its numbers."""

    @property
    def size(self) -> int:
        """How many numbers a full board holds."""

    @property
    def constant(self) -> int:
        """What every line must add up to."""

    @property
    def box(self) -> Box: ...

    def slot(self, cell: Cell) -> int:
        """Where its number is kept in the flattened array. Refuses a cell off the board."""

    def centre(self, cell: Cell) -> Point: ...

    def centres(self, rows: Indices, columns: Indices) -> Points:
        """Where some entries of its array lie."""

    def cell_at(self, point: Point) -> Cell | None: ...

    def inside(self, numbers: Numbers) -> Numbers:
        """The numbers in the board's own cells."""

    @property
    def table_shape(self) -> tuple[int, int]:
        """The rows and columns of the board written as a table."""

    def table_cell(self, row: int, column: int) -> Cell | None: ...

    def rows(self, numbers: Numbers) -> list[list[int | None]]: ...

    def sums(self, numbers: Numbers) -> list[int]: ...


@dataclass(frozen=True)
class Grid:
    """A square board. Numbers may also stay in a `rim` of so many cells around it."""

    name: ClassVar[str] = "Magic Square"
    is_square: ClassVar[bool] = True
    order: int
    rim: int = 0

    @property
    def shape(self) -> tuple[int, int]:
        return self.order + 2 * self.rim, self.order + 2 * self.rim

    @property
    def size(self) -> int:
        return self.order**2

    @property
    def constant(self) -> int:
        return self.order * (self.size + 1) // 2

    @property
    def box(self) -> Box:
        return Box(0, 0, self.order, self.order)

    def slot(self, cell: Cell) -> int:
        row, column, side = cell[0] + self.rim, cell[1] + self.rim, self.order + 2 * self.rim
        if not (0 <= row < side and 0 <= column < side):
            raise off_board(cell)
        return row * side + column

    def centre(self, cell: Cell) -> Point:
        return Point(cell.column + 0.5, cell.row + 0.5)

    def centres(self, rows: Indices, columns: Indices) -> Points:
        return np.asarray(columns + 1j * rows + (1 + 1j) * (0.5 - self.rim))

    def cell_at(self, point: Point) -> Cell | None:
        cell = cell_under(point)
        return cell if all(-self.rim <= line < self.order + self.rim for line in cell) else None

    def inside(self, numbers: Numbers) -> Numbers:
        return numbers[self.rim : self.rim + self.order, self.rim : self.rim + self.order]

    @property
    def table_shape(self) -> tuple[int, int]:
        return self.order, self.order

    def table_cell(self, row: int, column: int) -> Cell | None:
        return Cell(row, column)

    def rows(self, numbers: Numbers) -> list[list[int | None]]:
        return [[number or None for number in row] for row in self.inside(numbers).tolist()]

    @per_board
    def sums(self, numbers: Numbers) -> list[int]:
        """Lines are counted in this order: rows, columns, the diagonal from top left, the other."""
        square = self.inside(numbers)
        rows, columns = (square.sum(axis, np.int64).tolist() for axis in (1, 0))
        return [*rows, *columns, int(square.trace()), int(square[:, ::-1].trace())]

    def ends(self, line: int) -> tuple[Cell, Cell]:
        """The first and the last cell of a line."""
        last, (kind, index) = self.order - 1, divmod(line, self.order)
        if kind < 2:
            return (
                (Cell(0, index), Cell(last, index)) if kind else (Cell(index, 0), Cell(index, last))
            )
        if line == 2 * self.order:
            return Cell(0, 0), Cell(last, last)
        return Cell(0, last), Cell(last, 0)

    def terms(self, numbers: Numbers, line: int) -> list[int]:
        """The numbers along a line."""
        first, last = self.ends(line)
        rows, columns = np.linspace(first, last, self.order).round().astype(int).T
        terms: list[int] = self.inside(numbers)[rows, columns].tolist()
        return terms


def off_board(cell: Cell) -> Refusal:
    message = N_("The cell {cell} is off the board. Rows and columns count from 0.")
    return refused(message, cell=tuple(cell))


def cell_under(point: Point) -> Cell:
    """The cell of a square board, or of the plane around it, that a point lies in."""
    return Cell(floor(point.imag), floor(point.real))


def frozen(numbers: Numbers) -> Numbers:
    """Boards are shared between frames, so nobody may write to one."""
    numbers.flags.writeable = False
    return numbers


@per_board
def changed_span(before: Numbers | Flags, after: Numbers | Flags) -> tuple[Cell, Cell] | None:
    """The top left and bottom right of the part in which two arrays differ, if they do."""
    if before is after or not len(rows := np.flatnonzero((differs := before != after).any(1))):
        return None
    top, bottom = rows[[0, -1]].tolist()
    left, right = np.flatnonzero(differs[top : bottom + 1].any(0))[[0, -1]].tolist()
    return Cell(top, left), Cell(bottom, right)


@per_board
def is_empty(numbers: Numbers) -> bool:
    return not numbers.max()


def number_at(geometry: Geometry, numbers: Numbers, cell: Cell) -> int:
    """0 if the cell is empty, or outside the board."""
    return int(numbers.flat[geometry.slot(cell)]) if geometry.cell_at(geometry.centre(cell)) else 0
