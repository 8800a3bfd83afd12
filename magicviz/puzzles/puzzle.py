"""A puzzle, and what is known of its square at some point of solving it."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from magicviz.base.i18n import N_, _
from magicviz.base.refusal import refused
from magicviz.squares.cells import Cell
from magicviz.squares.editor import Cells
from magicviz.squares.geometry import Grid

LEVELS = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard")}
PUZZLE_ORDERS = range(3, 7)
PUZZLE_NUMBERS = range(1, 1_000_000)
FIRST_NUMBERS = range(-999, 1000)
SOLVED_ORDERS = range(3, 31)  # of a puzzle that someone brings

_TITLES = {
    "easy": N_("Easy puzzle {number}"),
    "medium": N_("Medium puzzle {number}"),
    "hard": N_("Hard puzzle {number}"),
}


class Puzzle(NamedTuple):
    cells: Cells
    numbers: range | None  # those to use, once each; None for any that do not repeat
    total: int | None = None  # as it was stated, where the numbers do not give it
    level: str = ""  # this and the number are only for ours
    number: int = 0

    @property
    def order(self) -> int:
        return len(self.cells)

    @property
    def first(self) -> int:
        return self.numbers[0] if self.numbers else 1

    @property
    def clues(self) -> dict[Cell, int]:
        return filled(self.cells)

    @property
    def name(self) -> str:
        return _(_TITLES[self.level], number=self.number) if self.level else _("My puzzle")

    @property
    def title(self) -> str:
        return f"{self.order} × {self.order}  ·  {self.name}"

    @property
    def known_total(self) -> int | None:
        return sum(self.numbers) // self.order if self.numbers else self.total

    def unused(self, known: Mapping[Cell, int]) -> list[int]:
        return sorted(set(self.numbers or ()) - set(known.values()))


def own_puzzle(cells: Cells, any_numbers: bool, total: int | None = None) -> Puzzle:
    """A total with which it cannot be 1 to n² means that other numbers are wanted."""
    grid = Grid(len(cells))
    if grid.order not in SOLVED_ORDERS:
        raise refused(
            "This is {order} × {order}. A puzzle can have from {least} to {most} rows.",
            order=grid.order,
            least=SOLVED_ORDERS[0],
            most=SOLVED_ORDERS[-1],
        )
    strays = any(not 0 <= number <= grid.size for number in filled(cells).values())
    gapped = tuple(tuple(n or None for n in row) for row in cells)
    if any_numbers or (total is not None and (total != grid.constant or strays)):
        # Numbers do not repeat, so several zeros are gaps.
        zeros = 0 if any_numbers else list(filled(cells).values()).count(0)
        return Puzzle(gapped if zeros > 1 else cells, None, total)
    return Puzzle(gapped, range(1, grid.size + 1))


def filled(cells: Cells) -> dict[Cell, int]:
    rows = (enumerate(row) for row in cells)
    return {Cell(r, c): n for r, row in enumerate(rows) for c, n in row if n is not None}


def as_cells(order: int, known: Mapping[Cell, int]) -> Cells:
    return tuple(tuple(known.get(Cell(r, c)) for c in range(order)) for r in range(order))


@cache
def line_cells(order: int) -> list[tuple[Cell, ...]]:
    """The cells of every line, in the order of `Grid.sums`."""
    rows = [tuple(Cell(r, c) for c in range(order)) for r in range(order)]
    down, back = (
        tuple(row[way * at - (way < 0)] for at, row in enumerate(rows)) for way in (1, -1)
    )
    return [*rows, *zip(*rows, strict=True), down, back]


@cache
def lines_through(order: int) -> dict[Cell, list[int]]:
    through: dict[Cell, list[int]] = {}
    for line, cells in enumerate(line_cells(order)):
        for cell in cells:
            through.setdefault(cell, []).append(line)
    return through


class Knowledge:
    """The numbers so far, with each line's gaps and sum kept up to date."""

    def __init__(self, puzzle: Puzzle, known: Mapping[Cell, int], total: int | None) -> None:
        self.order, self.numbers, self.total = puzzle.order, puzzle.numbers, total
        self.known: dict[Cell, int] = {}
        self.unused = set(puzzle.numbers or ())
        self.gaps = [set(cells) for cells in line_cells(self.order)]
        self.sums = [0] * len(self.gaps)
        for cell, number in known.items():
            self.write(cell, number)

    @property
    def complete(self) -> bool:
        return len(self.known) == self.order**2

    def write(self, cell: Cell, number: int) -> None:
        self.known[cell] = number
        self.unused.discard(number)
        for line in lines_through(self.order)[cell]:
            self.gaps[line].remove(cell)
            self.sums[line] += number

    def rub_out(self, cell: Cell) -> None:
        self.unused.add(number := self.known.pop(cell))
        for line in lines_through(self.order)[cell]:
            self.gaps[line].add(cell)
            self.sums[line] -= number

    def lines_with(self, gaps: int) -> Iterator[int]:
        return (line for line, cells in enumerate(self.gaps) if len(cells) == gaps)

    def needs(self, line: int) -> int:
        assert self.total is not None
        return self.total - self.sums[line]

    def in_pairs(self, line: int) -> set[int]:
        """The unused numbers that could fill a line of two gaps, together with another."""
        needs = self.needs(line)
        return {n for n in self.unused if needs - n in self.unused and 2 * n != needs}
