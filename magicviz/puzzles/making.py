"""Make the puzzle that has a given number.

It must be the same on every machine and in every release. So change neither the table of squares,
nor the order of the draws, nor what the solver can solve; and of `random`, use only `random()`.
"""

from collections import deque
from collections.abc import Iterable
from functools import cache
from math import isqrt
from random import Random, choice
from typing import TypeVar

from magicviz.base.i18n import N_
from magicviz.base.refusal import refused
from magicviz.base.resources import resource
from magicviz.puzzles.puzzle import (
    FIRST_NUMBERS,
    LEVELS,
    PUZZLE_NUMBERS,
    PUZZLE_ORDERS,
    Knowledge,
    Puzzle,
    as_cells,
    filled,
)
from magicviz.puzzles.solver import reasons
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Grid

T = TypeVar("T")


def make_puzzle(
    order: int, level: str = "easy", number: int | None = None, first: int = 1
) -> Puzzle:
    """With no number, any."""
    number = choice(PUZZLE_NUMBERS) if number is None else number
    for value, allowed, message in (
        (order, PUZZLE_ORDERS, N_("There are no puzzles of order {value}. Use {least} to {most}.")),
        (number, PUZZLE_NUMBERS, N_("There is no puzzle {value}. Use {least} to {most}.")),
        (first, FIRST_NUMBERS, N_("The smallest number cannot be {value}. Use {least} to {most}.")),
    ):
        if value not in allowed:
            raise refused(message, value=value, least=allowed[0], most=allowed[-1])
    chance = Random(100 * number + 10 * order + list(LEVELS).index(level))
    while (clues := _clues(_square(order, chance), level, chance)) is None:
        pass
    cells = as_cells(order, {cell: value + first - 1 for cell, value in clues.items()})
    return Puzzle(cells, range(first, first + order**2), None, level, number)


def _clues(square: dict[Cell, int], level: str, chance: Random) -> dict[Cell, int] | None:
    """Take clues away while the rest is enough. None if that gives no puzzle of this level."""
    grid, clues = Grid(isqrt(len(square))), dict(square)
    blank = Puzzle(as_cells(grid.order, {}), range(1, grid.size + 1))

    def solves(only_lines: bool) -> bool:
        knowledge = Knowledge(blank, clues, grid.constant)
        deque(reasons(knowledge, only_lines), maxlen=0)
        return knowledge.complete

    for cell in _shuffled(sorted(square), chance):
        del clues[cell]
        if not solves(only_lines=level != "hard"):
            clues[cell] = square[cell]
        elif level == "easy" and grid.size - len(clues) == grid.order + 1:
            break
    return None if level == "hard" and solves(only_lines=True) else clues


def _square(order: int, chance: Random) -> dict[Cell, int]:
    """One from the table, shuffled in ways that keep it magic."""
    table, last = _table()[order**2], order - 1
    numbers = table[int(chance.random() * len(table))]
    # Rows and columns are reordered alike, with mirror-image lines staying mirror images.
    half = [
        at if chance.random() < 0.5 else last - at for at in _shuffled(range(order // 2), chance)
    ]
    lines = [*half, *[order // 2] * (order % 2), *(last - at for at in reversed(half))]
    rows = [[numbers[r * order + c] for c in lines] for r in lines]
    if chance.random() < 0.5:
        rows.reverse()
    if chance.random() < 0.5:
        rows = [list(column) for column in zip(*rows, strict=True)]
    if chance.random() < 0.5:
        rows = [[order**2 + 1 - number for number in row] for row in rows]
    return filled(tuple(map(tuple, rows)))


def _shuffled(things: Iterable[T], chance: Random) -> list[T]:
    return sorted(things, key=lambda _thing: chance.random())


@cache
def _table() -> dict[int, list[list[int]]]:
    """By their number of cells."""
    table: dict[int, list[list[int]]] = {}
    for line in resource("puzzle-squares.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            table.setdefault(len(numbers := line.split()), []).append(list(map(int, numbers)))
    return table
