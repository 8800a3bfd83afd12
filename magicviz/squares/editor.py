"""A square that is being filled in: its cells, a cursor, the number being typed, and undo."""

from contextlib import suppress
from typing import Any

from magicviz.base.limits import MAX_ORDER, MOST_DIGITS
from magicviz.squares.cells import Cell, Move

Cells = tuple[tuple[int | None, ...], ...]


class SquareEditor:
    def __init__(self, cells: Cells = ((None,) * 3,) * 3, any_numbers: bool = False) -> None:
        self.cells, self.any_numbers = cells, any_numbers
        self.past: list[Cells] = []
        self.future: list[Cells] = []
        self._cell, self._typed = self._empty_from(Cell(0, 0)) or Cell(0, 0), ""
        self._undoable = False  # whether the number being typed has its step in `past` yet

    @property
    def order(self) -> int:
        return len(self.cells)

    @property
    def cursor(self) -> Cell:
        """It moves on once no further digit could fit. A key that moves it does not do so twice."""
        last = Cell(self.order - 1, self.order - 1)
        return self._after(self._cell) if self._is_complete and self._cell != last else self._cell

    def at(self, cell: Cell) -> int | None:
        return self.cells[cell.row][cell.column]

    def move_to(self, cell: Cell) -> None:
        self._cell, self._typed = cell, ""

    def move_by(self, way: Move) -> None:
        self.move_to(self._cell.moved(way).wrapped(self.order))

    def move_on(self, cells: int = 1) -> bool:
        """In reading order. Say whether that stayed on the board, without starting again."""
        before, after = self._cell, self._after(self._cell, cells)
        self.move_to(after)
        return after > before if cells > 0 else after < before

    def type(self, character: str) -> None:
        if self._is_complete:
            self.move_to(self.cursor)
        if character == "-" and self._typed:
            return
        if len(self._typed.lstrip("-")) < MOST_DIGITS:
            self._retype(self._typed + character)

    def rub_out(self, whole: bool) -> None:
        if whole:
            self.move_to(self.cursor)
        self._retype("" if whole else self._typed[:-1])

    def put(self, changes: dict[Cell, int | None]) -> None:
        self.replace(self._with(changes))

    def fill(self, cell: Cell, number: int) -> None:
        """Write a number, and go on to the next empty cell."""
        self.put({cell: number})
        self.move_to(self._empty_from(cell) or self._empty_from(Cell(0, 0)) or cell)

    def resize(self, order: int) -> None:
        rows = (*self.cells, *[()] * order)[:order]
        self.replace(tuple((*row, *[None] * order)[:order] for row in rows))

    def clear(self) -> None:
        self.replace(((None,) * self.order,) * self.order)
        self.move_to(Cell(0, 0))

    def replace(self, cells: Cells) -> None:
        if cells != self.cells:
            self.past.append(self.cells)
            self.future.clear()
        self._show(cells)

    def undo(self) -> None:
        self._travel(self.past, self.future)

    def redo(self) -> None:
        self._travel(self.future, self.past)

    @property
    def _is_complete(self) -> bool:
        if self.any_numbers or not self._typed.isdecimal():
            return False
        return int(self._typed) * 10 > self.order**2 or len(self._typed) >= len(str(self.order**2))

    def _empty_from(self, start: Cell) -> Cell | None:
        for at in range(start.row, self.order):
            with suppress(ValueError):
                return Cell(at, self.cells[at].index(None, start.column * (at == start.row)))
        return None

    def _after(self, cell: Cell, cells: int = 1) -> Cell:
        return Cell(
            *divmod((cell.row * self.order + cell.column + cells) % self.order**2, self.order)
        )

    def _retype(self, typed: str) -> None:
        """All the digits of one number are one step to undo."""
        cells = self._with({self._cell: int(typed) if typed.strip("-") else None})
        if self._typed and self._undoable:
            self.cells = cells
        else:
            self._undoable = cells != self.cells
            self.replace(cells)
        self._typed = typed

    def _with(self, changes: dict[Cell, int | None]) -> Cells:
        rows = list(self.cells)
        for (row, column), number in changes.items():
            rows[row] = (*rows[row][:column], number, *rows[row][column + 1 :])
        return tuple(rows)

    def _travel(self, source: list[Cells], other: list[Cells]) -> None:
        if source:
            other.append(self.cells)
            self._show(source.pop())

    def _show(self, cells: Cells) -> None:
        self.cells = cells
        self.move_to(Cell(*(min(line, len(cells) - 1) for line in self._cell)))


def read_cells(rows: Any) -> Cells | None:
    """Stored rows, or None if they are not those of a square."""
    if not isinstance(rows, list) or not 0 < len(rows) <= MAX_ORDER:
        return None
    if not all(isinstance(row, list) and len(row) == len(rows) for row in rows):
        return None
    return tuple(map(tuple, rows)) if all(map(_is_row, rows)) else None


def _is_row(row: list[Any]) -> bool:
    whole = set(map(type, row)) <= {int, type(None)}
    return whole and max(map(abs, filter(None, row)), default=0) < 10**MOST_DIGITS
