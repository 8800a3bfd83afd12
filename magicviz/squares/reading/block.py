"""Read some rows as exactly one square, less any labels and totals round it."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain, compress, product
from math import isqrt
from typing import NamedTuple

from magicviz.base.i18n import N_, _
from magicviz.base.refusal import Refusal, refused
from magicviz.squares.editor import Cells
from magicviz.squares.reading.numbers import is_number, read_numbers
from magicviz.squares.reading.rows import FIRMEST, UNKNOWN, WORD, Row, Table

Square = list[list[int]]
_SIDES = N_("the first row"), N_("the last row"), N_("the first column"), N_("the last column")


class Reading(NamedTuple):
    square: Square
    ignored: tuple[str, ...] = ()  # what was set aside, in words
    listed: bool = False  # it was written as a list, and not as a grid
    total: int | None = None  # that its file states, if it may be a puzzle


class Gaps(Refusal):
    """The cells do make a square, but some hold no number. No other reading may be tried."""

    def __init__(self, cause: str, cells: Table) -> None:
        super().__init__(cause)
        self.cells, self.several = cells, False  # whether another puzzle follows
        self.total: int | None = None  # that its file states

    def numbers(self) -> Cells:
        """With None for each gap."""
        read = read_numbers([["0" if is_gap(cell) else cell for cell in row] for row in self.cells])
        return tuple(
            tuple(None if is_gap(cell) else number for cell, number in zip(*rows, strict=True))
            for rows in zip(self.cells, read, strict=True)
        )


def read_block(block: Sequence[Row]) -> Reading:
    _require_no_blank_lines(block)
    rows = _without_labels(
        _without_side_columns([row.cells for row in block]), block[0].gap == FIRMEST
    )
    if trimmed := _without_totals(rows):
        return trimmed
    ignored: tuple[str, ...] = ()
    order, lengths = isqrt(sum(map(len, rows))), [len(row) for row in rows]
    shapes = [order**2 + 1], [1] * (order**2 + 1), [order + 1, *[order] * (order - 1)]
    if order > 2 and lengths in shapes and rows[0][0] == str(order):
        rows = [row for row in (rows[0][1:], *rows[1:]) if row]
        ignored = (_("the order, before the first number"),)
    widths = Counter(map(len, rows))
    width = max(widths, key=lambda each: (widths[each], each == len(rows)))
    for number, row in enumerate(rows, start=1):
        if len(row) != width:
            raise refused(
                "Row {row} has {numbers}, but the other rows have {width}.",
                row=number,
                numbers=_numbers(len(row)),
                width=width,
            )
    cells = list(chain(*rows))
    order = isqrt(len(cells))
    if listed := 1 in (len(rows), width) and order**2 == len(cells):
        rows = [cells[start : start + order] for start in range(0, len(cells), order)]
    if len(rows) != len(rows[0]):
        read_numbers(rows)  # a cell that is no number is the likelier cause
        if width == 1:
            raise _run_together()
        if len(rows) == 1:
            raise refused(
                "There is one row of {numbers}, which is not a square.", numbers=_numbers(width)
            )
        raise refused(
            "There are {rows} rows of {numbers}, which is not a square.",
            rows=len(rows),
            numbers=_numbers(width),
        )
    square = read_grid(rows)
    if width == 1 and max(chain(*square)) > len(cells):
        raise _run_together()
    _require_no_false_totals(square)
    return Reading(square, ignored, listed)


def read_grid(rows: Table) -> Square:
    """There are as many rows as each has cells."""
    try:
        return read_numbers(rows)
    except Refusal as refusal:
        gaps = Gaps(str(refusal), rows)
        gaps.numbers()  # a cell that is neither a number nor a gap is the real fault
        raise gaps from refusal


def is_gap(cell: str) -> bool:
    return not cell or bool(UNKNOWN.fullmatch(cell)) or (len(cell) == 1 and cell.isalpha())


def is_normal(square: Square) -> bool:
    return sorted(chain(*square)) == list(range(1, len(square) ** 2 + 1))


def are_totals(numbers: Sequence[int], square: Square) -> bool:
    """Whether a line of numbers that stands apart from a square gives its sums, true or false."""
    diagonals = [[row[at] for at, row in enumerate(rows)] for rows in (square, square[::-1])]
    sums = set(map(sum, (*square, *zip(*square, strict=True), *diagonals, chain(*square))))
    return (any(numbers) and sums.issuperset(numbers)) or _lie_beyond(numbers, square)


def _are_sums(border: list[int], sums: list[int]) -> bool:
    """It may have a corner at either end."""
    return sums in (border, border[1:], border[:-1], border[1:-1])


def _lie_beyond(numbers: Sequence[int], square: Square) -> bool:
    return min(numbers) > len(square) ** 2 and is_normal(square)


def _is_one_word(column: list[str]) -> bool:
    return len(column) > 2 and len(set(column)) == 1 and bool(WORD.match(column[0]))


def _run_together() -> Refusal:
    return refused(
        "Each line has one number, and they are not 1 to n². "
        "If digits have run together, put spaces between the numbers."
    )


def _numbers(count: int) -> str:
    return _("1 number") if count == 1 else _("{count} numbers", count=count)


def _require_no_blank_lines(block: Sequence[Row]) -> None:
    """Empty rows and columns that make it square are gaps, unless the rest is exactly 1 to n²."""
    filled = [at for row in block for at, cell in enumerate(row.cells) if cell]
    if not any(row.blanks for row in block[1:]) or not filled:
        return
    columns = range(min(filled), max(filled) + 1)
    rows = [[row.cells[at] if at < len(row.cells) else "" for at in columns] for row in block]
    cells = [cell for cell in chain(*rows) if cell]
    normal = len(cells) == len(block) ** 2 and set(cells) == {str(n + 1) for n in range(len(cells))}
    if len(block) + sum(row.blanks for row in block[1:]) == len(columns) and not normal:
        for at in range(len(block) - 1, 0, -1):
            rows[at:at] = [[""] * len(columns)] * block[at].blanks
        read_grid(rows)


def _without_totals(rows: Table) -> Reading | None:
    """Totals may be on any side. A grid that is exactly 1 to n² as it stands has none."""
    middle = len(rows[len(rows) // 2])
    for sides in sorted(product((0, 1), repeat=4), key=sum)[1:]:
        top, bottom, left, right = sides
        order, body = len(rows) - top - bottom, rows[top : len(rows) - bottom]
        if order < 3 or middle != order + left + right or any(len(row) != middle for row in body):
            continue
        edges = rows[0], rows[-1], [row[0] for row in body], [row[-1] for row in body]
        borders = [
            list(filter(None, edge)) for edge, side in zip(edges, sides, strict=True) if side
        ]
        try:
            totals = read_numbers(borders)
            if any(len(border) < order or not any(border) for border in totals):
                continue
            if not _may_be_totals(totals, body[0][left : left + order], order):
                continue
            square = read_numbers([row[left : left + order] for row in body])
        except Refusal:
            continue
        whole = sorted(chain(*square, *totals))
        across, down = (list(map(sum, lines)) for lines in (square, zip(*square, strict=True)))
        sums = compress((down, down, across, across), sides)
        false = [b for b, own in zip(totals, sums, strict=True) if not _are_sums(b, own)]
        if all(_lie_beyond(border, square) for border in false) and not (
            len(rows) == middle and whole == list(range(1, middle**2 + 1))
        ):
            names = [_(name) for name, side in zip(_SIDES, sides, strict=True) if side]
            where = _("the last row and column") if sides == (0, 1, 0, 1) else ", ".join(names)
            what = (
                N_("the false totals, or stray numbers, in {where}")
                if false
                else N_("the totals in {where}")
            )
            return Reading(square, (_(what, where=where),))
    return None


def _may_be_totals(borders: list[list[int]], first_row: list[str], order: int) -> bool:
    """A quick look, which saves reading a large square again for each of its sides."""
    numbers = read_numbers([first_row])[0]
    return min(numbers) <= 0 or all(min(border) > order for border in borders)


def _require_no_false_totals(square: Square) -> None:
    order = len(square) - 1
    border = {*square[-1][:-1], *(row[-1] for row in square[:-1])}
    inner = {number for row in square[:-1] for number in row[:-1]}
    if order > 2 and border == {order * (order**2 + 1) // 2} and not border & inner:
        raise refused(
            "The last row and column look like totals, "
            "but are not the sums of the rest. Leave them out."
        )


def _without_side_columns(rows: Table) -> Table:
    """Drop empty columns, those at either side that hold only words, and any that repeats one."""
    columns = [[row[at] for row in rows if at < len(row)] for at in range(max(map(len, rows)))]
    kept = [at for at, column in enumerate(columns) if any(column) and not _is_one_word(column)]
    numbered = [
        at
        for at in kept
        if any(re.match(r"[-+.]?\d", c) for c in columns[at])
        or all(map(UNKNOWN.fullmatch, columns[at]))
    ]
    if numbered and len(rows) > 1:
        kept = [at for at in kept if numbered[0] <= at <= numbered[-1]]
    return [[row[at] for at in kept if at < len(row)] for row in rows]


def _without_labels(rows: Table, headed: bool) -> Table:
    """Drop row and column numbers, where the shape leaves no doubt that they are labels."""
    (top, *body), order = rows, len(rows) - 1
    side = [row[0] if row else "" for row in rows]
    if (
        order > 1
        and counts_up(top[-order:])
        and {len(row) for row in body} == {order + 1}
        and counts_up(side[1:])
    ):
        if len(top) == order or (len(top) == order + 1 and not is_number(top[0])):
            return [row[1:] for row in body]
        raise refused(
            "The first row and column count up, so they may be labels. "
            "If they are, empty the top left cell."
        )
    # With no heading, a first column of 1, 2, 3 may belong to a square that has lost a row.
    labelled = counts_up(side) and (headed or side[0] != "1")
    if order > 0 and {len(row) for row in rows} == {len(rows) + 1} and labelled:
        return [row[1:] for row in rows]
    if order > 1 and {len(row) for row in rows} == {order} and counts_up(top) and top[0] == "0":
        return body
    return rows


def counts_up(cells: list[str]) -> bool:
    labels = [cell.rstrip(".") for cell in cells]
    return any(labels == [str(n) for n in range(first, first + len(cells))] for first in (0, 1))
