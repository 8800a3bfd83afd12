"""Find the square in a table of cells, among titles, notes, labels and blanks."""

import re
from collections import Counter
from math import isqrt

from magicviz.base.i18n import N_
from magicviz.base.refusal import refused
from magicviz.squares.reading.numbers import is_number, read_numbers

Table = list[list[str]]
Square = list[list[int]]

_WHEN = re.compile(r"\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]\d{4}|\d\d?:\d\d(?::\d\d)?")
# What people write in a cell that they have not worked out yet.
_UNKNOWN = re.compile(r"[?._x□-]|_+|\?+", re.IGNORECASE)
_LETTER = re.compile(r"[^\W\d_]")
# Titles that are mostly digits: a date, or "3 × 3".
_TITLE = re.compile(
    r"\d+ ?(?:[x×*]|by) ?\d+(?: \D*)?|\d{4}([-./] ?)\d\d?\1\d\d?\.?|\d\d?([-./])\d\d?\2\d{4}"
)


def count_numbers(table: Table) -> int:
    return sum(is_number(cell) for row in table for cell in row)


def read_table(table: Table) -> Square:
    rows = _square_rows(table)
    headed = any(any(row) for row in table[: table.index(rows[0])])
    rows = _without_labels(_without_side_columns(rows), headed)
    widths = Counter(map(len, rows))
    width = max(widths, key=lambda each: (widths[each], each == len(rows)))
    for number, row in enumerate(rows, start=1):
        if len(row) != width:
            message = N_("Row {row} has {count} numbers, but the other rows have {width}.")
            raise refused(message, row=number, count=len(row), width=width)
    cells = [cell for row in rows for cell in row]
    if 1 in (len(rows), width) and (order := isqrt(len(cells))) ** 2 == len(cells):
        rows = [cells[start : start + order] for start in range(0, len(cells), order)]
    square = read_numbers(rows)
    if len(square) != len(square[0]):
        message = N_("There are {rows} rows of {width} numbers, which is not a square.")
        if width > 1 and len(rows) % width == 0:
            message = N_("There are {rows} rows of {width} numbers. Check one square at a time.")
        raise refused(message, rows=len(rows), width=width)
    if _ends_in_totals(square):
        raise refused("The last row and column are the totals of the others. Leave them out.")
    return square


def _ends_in_totals(square: Square) -> bool:
    *rows, bottom = square
    *columns, right = zip(*square, strict=True)
    return (
        len(rows) > 1
        and any(bottom)
        and any(right)
        and all(sum(line[:-1]) == line[-1] for line in (*rows, *columns))
    )


def _square_rows(table: Table) -> Table:
    """Leave out blank rows, titles and notes. A row that may be part of the square stays."""
    rows = [row for row in table if not _TITLE.fullmatch(" ".join(filter(None, row[:9])))]
    counts = [sum(map(is_number, row)) for row in rows]
    width, kept = max(counts, default=0), []
    for row, count in zip(rows, counts, strict=True):
        filled = list(filter(None, row))
        text = "" if count == len(filled) else _WHEN.sub("date", " ".join(filled))
        wordless = bool(count or re.search(r"\d", text)) and not _LETTER.search(text)
        mostly_numbers = count > 1 and 2 * count >= width and 2 * count > len(filled) - 1
        # Cut the wrong way, a row with one slip in it is a single cell, much like a title.
        mostly_digits = 2 * len(re.findall(r"\b\d+\b", text)) > len(re.findall(r"\w+", text)) > 2
        unfinished = len(filled) >= max(2, width) and all(map(_UNKNOWN.fullmatch, filled))
        if unfinished or wordless or mostly_numbers or mostly_digits:
            kept.append(row)
    if not kept:
        raise refused("No numbers were found. Give the square as rows of numbers.")
    return kept


def _without_side_columns(rows: Table) -> Table:
    """Drop empty columns, and those at either side that hold only words."""
    columns = [[row[at] for row in rows if at < len(row)] for at in range(max(map(len, rows)))]
    kept = [at for at, column in enumerate(columns) if any(column)]
    numbered = [
        at
        for at in kept
        if any(re.match(r"[-+.]?\d", c) for c in columns[at])
        or all(map(_UNKNOWN.fullmatch, columns[at]))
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
        and _counts(top[-order:])
        and {len(row) for row in body} == {order + 1}
        and _counts(side[1:])
    ):
        if len(top) == order or (len(top) == order + 1 and not is_number(top[0])):
            return [row[1:] for row in body]
        raise refused(
            "The first row and column count up, so they may be labels. "
            "If they are, empty the top left cell."
        )
    # With no heading, a first column of 1, 2, 3 may belong to a square that has lost a row.
    labelled = _counts(side) and (headed or side[0] != "1")
    if order > 0 and {len(row) for row in rows} == {len(rows) + 1} and labelled:
        return [row[1:] for row in rows]
    if order > 1 and {len(row) for row in rows} == {order} and _counts(top) and top[0] == "0":
        return body
    return rows


def _counts(cells: list[str]) -> bool:
    labels = [cell.rstrip(".") for cell in cells]
    return any(labels == [str(n) for n in range(first, first + len(cells))] for first in (0, 1))
