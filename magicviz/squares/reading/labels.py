"""Drop the labels round a square: columns of words, and row and column numbers."""

import re

from magicviz.base.refusal import refused
from magicviz.squares.reading.numbers import is_number
from magicviz.squares.reading.rows import UNKNOWN, WORD, Table


def without_side_columns(rows: Table) -> Table:
    """Drop empty columns, those that repeat one word, and those of words alone at either side."""
    columns = []
    for index in range(max(map(len, rows))):
        columns.append([row[index] for row in rows if index < len(row)])

    kept = []
    for index, column in enumerate(columns):
        if any(column) and not _repeats_one_word(column):
            kept.append(index)

    numeric = [index for index in kept if _holds_numbers_or_gaps(columns[index])]
    if numeric and len(rows) > 1:
        kept = [index for index in kept if numeric[0] <= index <= numeric[-1]]
    return [[row[index] for index in kept if index < len(row)] for row in rows]


def without_labels(rows: Table, has_heading: bool) -> Table:
    """Drop row and column numbers, where the shape leaves no doubt that they are labels."""
    top, *body = rows
    side = [row[0] if row else "" for row in rows]
    widths = {len(row) for row in rows}
    body_widths = {len(row) for row in body}
    order = len(body)  # of the square, if the first row is labels

    # Both the rows and the columns are numbered.
    if order > 1 and body_widths == {order + 1} and counts_up(top[-order:]) and counts_up(side[1:]):
        lacks_corner = len(top) == order
        if lacks_corner or (len(top) == order + 1 and not is_number(top[0])):
            return [row[1:] for row in body]
        raise refused(
            "The first row and column count up, so they may be labels. "
            "If they are, empty the top left cell."
        )

    # Only the rows are numbered. With no heading, a first column of 1, 2, 3 may belong to a
    # square that has lost a row.
    side_is_labels = counts_up(side) and (has_heading or side[0] != "1")
    if len(rows) > 1 and widths == {len(rows) + 1} and side_is_labels:
        return [row[1:] for row in rows]

    # Only the columns are numbered, from 0.
    if order > 1 and widths == {order} and counts_up(top) and top[0] == "0":
        return body
    return rows


def counts_up(cells: list[str]) -> bool:
    """Return whether some cells read 0, 1, 2, … or 1, 2, 3, …, perhaps with full stops."""
    labels = [cell.rstrip(".") for cell in cells]
    for first in 0, 1:
        if labels == [str(number) for number in range(first, first + len(cells))]:
            return True
    return False


def _repeats_one_word(column: list[str]) -> bool:
    return len(column) > 2 and len(set(column)) == 1 and bool(WORD.match(column[0]))


def _holds_numbers_or_gaps(column: list[str]) -> bool:
    """Return whether some cell begins like a number, or else every cell is a sign for a gap."""
    if any(re.match(r"[-+.]?\d", cell) for cell in column):
        return True
    return all(map(UNKNOWN.fullmatch, column))
