"""Judge a square that someone has brought, and see if one small change would make it magic."""

from collections import Counter
from itertools import product
from numbers import Real
from typing import Any, TypedDict

from magicviz.base.arrays import Objects, np
from magicviz.base.refusal import refused
from magicviz.squares.analysis import is_associative, is_pandiagonal
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Grid
from magicviz.squares.reading.block import Square
from magicviz.squares.tally import Tally


class Verdict(TypedDict):
    order: int
    square: Square
    rows: list[int]
    columns: list[int]
    diagonals: list[int]
    missing: list[int]
    repeated: list[int]
    magic: bool
    normal: bool
    sums_agree: bool
    semimagic: bool
    pandiagonal: bool
    associative: bool
    most_perfect: bool


def judge(rows: Any, any_numbers: bool = False) -> Verdict:
    square = _require_square(rows)
    return verdict_on(square, Tally(square), any_numbers)


def verdict_on(square: Square, tally: Tally, any_numbers: bool) -> Verdict:
    numbers, order, sums = tally.numbers, tally.order, tally.sums()
    across, down, diagonals = sums[:order], sums[order:-2], sums[-2:]
    missing, repeated = tally.missing().tolist(), tally.repeated().tolist()
    agree = len({*across, *down, *diagonals}) == 1
    return Verdict(
        order=order,
        square=square,
        rows=across,
        columns=down,
        diagonals=diagonals,
        missing=missing,
        repeated=repeated,
        magic=agree and not (repeated if any_numbers else missing),
        normal=not missing,
        sums_agree=agree,
        semimagic=len({*across, *down}) == 1,
        pandiagonal=agree and is_pandiagonal(numbers),
        associative=agree and is_associative(numbers),
        most_perfect=agree and _is_most_perfect(numbers),
    )


def frenicle(square: Square) -> Square:
    """Of a square's eight forms, the one that is smallest when read row by row."""
    numbers = np.array(square, object)
    forms = [np.rot90(side, k) for side in (numbers, numbers.T) for k in range(4)]
    top = min(form[0].tolist() for form in forms)
    smallest: Square = min(form.tolist() for form in forms if form[0].tolist() == top)
    return smallest


def every_sum(verdict: Verdict) -> list[int]:
    """In the order of `Grid.sums`."""
    return [*verdict["rows"], *verdict["columns"], *verdict["diagonals"]]


def target(verdict: Verdict, any_numbers: bool) -> int:
    """The sum that the lines are meant to have."""
    if any_numbers or verdict["sums_agree"]:
        return Counter(every_sum(verdict)).most_common(1)[0][0]
    return Grid(verdict["order"]).constant


def repair(verdict: Verdict, any_numbers: bool) -> dict[Cell, int]:
    """One cell's new number, or two cells' after a swap, that would make it magic; or nothing."""
    square, order, goal = verdict["square"], verdict["order"], target(verdict, any_numbers)
    rows, columns = (
        [at for at, total in enumerate(verdict[k]) if total != goal] for k in ("rows", "columns")
    )
    if len(rows) > 2 or len(columns) > 2:
        return {}
    changes = []
    if len(rows) == len(columns) == 1:
        cell = Cell(rows[0], columns[0])
        changes.append({cell: square[cell.row][cell.column] + goal - verdict["rows"][cell.row]})
    # A swap within a row leaves every row right, so then any row may be the one; likewise columns.
    pairs = [
        [(at, at) for at in range(order)] if not bad else [(bad[0], bad[-1])]
        for bad in (rows, columns)
    ]
    for (r1, r2), (c1, c2) in product(*pairs) if rows or columns else ():
        for a, b in (Cell(r1, c1), Cell(r2, c2)), (Cell(r1, c2), Cell(r2, c1)):
            changes.append({a: square[b.row][b.column], b: square[a.row][a.column]})
    misses = {line: total - goal for line, total in enumerate(every_sum(verdict)) if total != goal}
    change = next((change for change in changes if _evens_out(square, change, misses)), {})
    # Every change that evens out leaves the same numbers, so the first speaks for all.
    return change if change and _leaves_fit_numbers(verdict, change, any_numbers) else {}


def _evens_out(square: Square, change: dict[Cell, int], misses: dict[int, int]) -> bool:
    order, left = len(square), Counter(misses)
    for (row, column), number in change.items():
        diagonals = [2 * order] * (row == column) + [2 * order + 1] * (row + column == order - 1)
        for line in row, order + column, *diagonals:
            left[line] += number - square[row][column]
    return not any(left.values())


def _leaves_fit_numbers(verdict: Verdict, change: dict[Cell, int], any_numbers: bool) -> bool:
    if len(change) == 2:
        return not verdict["repeated" if any_numbers else "missing"]
    square, (((row, column), new),) = verdict["square"], change.items()
    if not any_numbers:  # the sums are now right, so the number that left was the one too many
        return verdict["missing"] == [new]
    old = square[row][column]
    repeated = verdict["repeated"]
    if repeated and (repeated != [old] or sum(line.count(old) for line in square) > 2):
        return False
    return not any(new in line for line in square)


def _is_most_perfect(numbers: Objects) -> bool:
    half = len(numbers) // 2
    pairs = numbers + np.roll(numbers, (half, half), (0, 1))
    columns = numbers + np.roll(numbers, 1, 0)
    blocks = columns + np.roll(columns, 1, 1)
    return len(numbers) % 4 == 0 and bool(
        ((pairs == pairs[0, 0]) & (blocks == 2 * pairs[0, 0])).all()
    )


def _require_square(rows: Any) -> Square:
    try:
        square = [list(row) for row in (rows.tolist() if isinstance(rows, np.ndarray) else rows)]
    except TypeError:
        square = []
    if not square or any(len(row) != len(square) for row in square):
        raise refused("A square is a list of rows, each with as many numbers as there are rows.")
    for row, line in enumerate(square, start=1):
        for column, cell in enumerate(line, start=1):
            if type(cell) is not int and (
                isinstance(cell, bool) or not isinstance(cell, Real) or cell % 1 != 0
            ):
                raise refused(
                    "Row {row}, column {column} is {cell!r}, which is not a whole number.",
                    row=row,
                    column=column,
                    cell=cell,
                )
    return [list(map(int, row)) for row in square]


def only_unusual(verdict: Verdict) -> bool:
    """Whether it would be magic, if any numbers were allowed."""
    return verdict["sums_agree"] and not verdict["magic"] and not verdict["repeated"]
