"""The board of the hexagonal tortoise: a rhombus of hexagons, with a cell at every corner."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from math import sqrt
from typing import ClassVar

from magicviz.base.arrays import Indices, Numbers, Points, np
from magicviz.squares.cells import Cell, Move
from magicviz.squares.geometry import Box, Point, off_board

# From a hexagon's centre to its corners, clockwise from the top.
_CORNERS = Move(-2, 0), Move(-1, 1), Move(1, 1), Move(2, 0), Move(1, -1), Move(-1, -1)
# A side is 1.5 cells long. These are the distances between the sparse grid's columns and rows.
_ACROSS, _DOWN = 1.5 * sqrt(3) / 2, 1.5 / 2


@dataclass(frozen=True)
class Honeycomb:
    """The corners lie on a sparse grid, so the same events and timeline serve as for a square."""

    name: ClassVar[str] = "Hexagonal Tortoise"
    is_square: ClassVar[bool] = False
    order: int
    rim: int = 0

    @cached_property
    def hexagons(self) -> dict[Cell, tuple[Cell, ...]]:
        """Each hexagon's centre, from the top down, and its corners."""
        steps = range(self.order)
        centres = sorted(Cell(3 * (i + j) + 2, self.order + i - j) for i in steps for j in steps)
        return {centre: tuple(map(centre.moved, _CORNERS)) for centre in centres}

    @cached_property
    def cells(self) -> list[Cell]:
        return sorted({corner for corners in self.hexagons.values() for corner in corners})

    @cached_property
    def _lines(self) -> dict[int, list[Cell]]:
        return {row: list(cells) for row, cells in groupby(self.cells, lambda cell: cell.row)}

    @cached_property
    def indices(self) -> Indices:
        """The rows of its cells, and their columns."""
        return np.array(self.cells).T

    @cached_property
    def rings(self) -> Indices:
        """The rows of each hexagon's six corners, and their columns."""
        return np.moveaxis(np.array(list(self.hexagons.values())), -1, 0)

    @property
    def shape(self) -> tuple[int, int]:
        return 6 * self.order - 1, 2 * self.order + 1

    @property
    def size(self) -> int:
        return 2 * self.order * (self.order + 2)

    @property
    def constant(self) -> int:
        """Other numberings of a tortoise have other sums. This is the sum of ours."""
        return 6 * self.order**2 + 11 * self.order + 4

    @property
    def box(self) -> Box:
        rows, columns = self.shape
        return Box(0, 0, (columns - 1) * _ACROSS, (rows - 1) * _DOWN).grown(0.5)

    def slot(self, cell: Cell) -> int:
        if cell not in self._lines.get(cell[0], ()):
            raise off_board(cell)
        return cell[0] * self.shape[1] + cell[1]

    def centre(self, cell: Cell) -> Point:
        return Point(cell.column * _ACROSS, cell.row * _DOWN)

    def centres(self, rows: Indices, columns: Indices) -> Points:
        return np.asarray(columns * _ACROSS + 1j * rows * _DOWN)

    def cell_at(self, point: Point) -> Cell | None:
        distances = abs(self.centres(*self.indices) - point)
        return self.cells[distances.argmin()] if distances.min() < 0.5 else None

    def inside(self, numbers: Numbers) -> Numbers:
        return np.asarray(numbers[tuple(self.indices)])

    @property
    def table_shape(self) -> tuple[int, int]:
        return len(self._lines), max(map(len, self._lines.values()))

    def table_cell(self, row: int, column: int) -> Cell | None:
        line = list(self._lines.values())[row]
        return line[column] if column < len(line) else None

    def rows(self, numbers: Numbers) -> list[list[int | None]]:
        return [[int(numbers[cell]) or None for cell in line] for line in self._lines.values()]

    def sums(self, numbers: Numbers) -> list[int]:
        sums: list[int] = numbers[tuple(self.rings)].sum(1).tolist()
        return sums
