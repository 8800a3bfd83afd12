"""Make the puzzle that has a given number.

It must be the same on every machine and in every release. So change neither the table of squares,
nor the order of the draws, nor what the solver can solve; and of `random`, use only `random()`.
"""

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
    """Make the puzzle that has this number or, with no number, a random one."""
    if number is None:
        number = choice(PUZZLE_NUMBERS)
    _require_in_range(
        order, PUZZLE_ORDERS, N_("There are no puzzles of order {value}. Use {least} to {most}.")
    )
    _require_in_range(
        number, PUZZLE_NUMBERS, N_("There is no puzzle {value}. Use {least} to {most}.")
    )
    _require_in_range(
        first, FIRST_NUMBERS, N_("The smallest number cannot be {value}. Use {least} to {most}.")
    )

    rng = Random(100 * number + 10 * order + list(LEVELS).index(level))
    clues = None
    while clues is None:
        square = _random_square(order, rng)
        clues = _choose_clues(square, level, rng)
    shifted = {cell: value + first - 1 for cell, value in clues.items()}
    numbers = range(first, first + order**2)
    return Puzzle(as_cells(order, shifted), numbers, level=level, number=number)


def _require_in_range(value: int, allowed: range, message: str) -> None:
    if value not in allowed:
        raise refused(message, value=value, least=allowed[0], most=allowed[-1])


def _choose_clues(square: dict[Cell, int], level: str, rng: Random) -> dict[Cell, int] | None:
    """Take clues away while the rest is enough. Return None if that misses this level."""
    grid = Grid(isqrt(len(square)))
    blank = Puzzle(as_cells(grid.order, {}), range(1, grid.size + 1))
    clues = dict(square)

    def is_solvable(only_lines: bool) -> bool:
        knowledge = Knowledge(blank, clues, grid.constant)
        for _reason in reasons(knowledge, only_lines):
            pass  # each is added to the knowledge
        return knowledge.complete

    for cell in _shuffled(sorted(square), rng):
        del clues[cell]
        if not is_solvable(only_lines=level != "hard"):
            clues[cell] = square[cell]
        elif level == "easy" and grid.size - len(clues) == grid.order + 1:
            break
    if level == "hard" and is_solvable(only_lines=True):
        return None
    return clues


def _random_square(order: int, rng: Random) -> dict[Cell, int]:
    """Pick a square from the table, and shuffle it in ways that keep it magic."""
    squares = _squares_by_size()[order**2]
    numbers = squares[int(rng.random() * len(squares))]
    indices = _symmetric_permutation(order, rng)  # rows and columns are reordered alike
    rows = [[numbers[row * order + column] for column in indices] for row in indices]
    if rng.random() < 0.5:  # flip
        rows.reverse()
    if rng.random() < 0.5:  # transpose
        rows = [list(column) for column in zip(*rows, strict=True)]
    if rng.random() < 0.5:  # complement
        rows = [[order**2 + 1 - number for number in row] for row in rows]
    return filled(tuple(tuple(row) for row in rows))


def _symmetric_permutation(order: int, rng: Random) -> list[int]:
    """Shuffle the indices of the rows, so that mirror-image rows stay mirror images."""
    last = order - 1
    first_half = []
    for index in _shuffled(range(order // 2), rng):
        first_half.append(index if rng.random() < 0.5 else last - index)
    middle = [order // 2] if order % 2 == 1 else []
    second_half = [last - index for index in reversed(first_half)]
    return first_half + middle + second_half


def _shuffled(things: Iterable[T], rng: Random) -> list[T]:
    return sorted(things, key=lambda _thing: rng.random())


@cache
def _squares_by_size() -> dict[int, list[list[int]]]:
    """Read the table of squares, each as a flat list, and group them by their number of cells."""
    table: dict[int, list[list[int]]] = {}
    for line in resource("puzzle-squares.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            numbers = [int(word) for word in line.split()]
            table.setdefault(len(numbers), []).append(numbers)
    return table
