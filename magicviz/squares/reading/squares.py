"""Find every square among the rows of numbers in a table.

Rows that are one square are read as that. Otherwise they are cut wherever they are parted most
firmly, and each piece is tried in the same way. What is left over must be a heading, a count or
totals. Anything else might be part of a square, so the whole is refused.
"""

import re
from bisect import bisect
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import chain, islice, pairwise
from typing import NamedTuple

from magicviz.base.i18n import N_, _, printable
from magicviz.base.refusal import Refusal, refused
from magicviz.squares.reading.block import Gaps, Reading, are_totals, is_normal, read_block
from magicviz.squares.reading.numbers import read_numbers
from magicviz.squares.reading.rows import FIRMEST, Row, Table, number_rows, unread_runs

# Whether two neighbouring rows are parted, from the firmest way to the weakest.
_PARTINGS: tuple[Callable[[Row, Row], bool], ...] = (
    lambda above, below: below.gap == FIRMEST or (above.width < 2) != (below.width < 2),
    lambda _above, below: below.gap > 1,
    lambda _above, below: below.gap > 0,
    lambda above, below: below.labelled > above.labelled,
    lambda above, below: above.labelled > below.labelled,
    lambda above, below: above.width != below.width,
)
_MOST_NAMED = 4  # of the lines that were set aside


def read_table(table: Table) -> list[Reading]:
    if not (rows := list(number_rows(table))):
        raise refused("No numbers were found. Give the square as rows of numbers.")
    pieces = _pieces(rows)
    grids = [piece for piece in pieces if piece.reading and not piece.reading.listed]
    # A grid outranks a list, and rows of plain numbers outrank rows that all have a label.
    found = [piece for piece in grids if not all(row.labelled for row in piece.rows)] or grids
    found = found or [piece for piece in pieces if piece.reading]
    readings = {id(piece): piece.reading for piece in found if piece.reading}
    if not readings:
        return [read_block(rows)]  # which refuses, with the cause for the whole
    places = [at for at, piece in enumerate(pieces) if id(piece) in readings]
    for at, piece in enumerate(pieces):
        if id(piece) not in readings:
            after = bisect(places, at)
            near = [id(pieces[place]) for place in places[max(0, after - 1) : after + 1]]
            if not all(
                _is_aside(row, [readings[key] for key in near], piece) for row in piece.rows
            ):
                raise _complaint(rows, piece, several=len(readings) > 1)
            named = (_("the line “{line}”", line=_quoted(str(row))) for row in piece.rows)
            owner = readings[near[-1]]
            readings[near[-1]] = _ignoring(owner, *islice(named, _MOST_NAMED + 1))
    *others, last = readings.values()
    message = N_("{count} lines of words and numbers, from “{line}” on")
    unread = (_(message, count=len(run), line=_quoted(run[0])) for run in unread_runs(table, rows))
    return [*others, _ignoring(last, *islice(unread, _MOST_NAMED + 1))]


def _ignoring(reading: Reading, *things: str) -> Reading:
    ignored = (*reading.ignored, *things)
    return reading._replace(
        ignored=(*ignored[:_MOST_NAMED], *[_("more")] * (len(ignored) > _MOST_NAMED))
    )


def _quoted(line: str) -> str:
    return printable(line[:40]) + "…" * (len(line) > 40)


class _Piece(NamedTuple):
    rows: Sequence[Row]
    reading: Reading | None = None
    cause: str = ""  # why it is no square


def _pieces(rows: Sequence[Row], whole: bool = True) -> list[_Piece]:
    cause = ""
    try:
        reading = read_block(rows)
        order = len(reading.square)
        # Among other lines, a short list or a lone number is more likely something else.
        if whole or not reading.listed or (order > 2 and max(chain(*reading.square)) <= order**2):
            return [_Piece(rows, reading)]
    except Gaps:
        raise
    except Refusal as refusal:
        cause = str(refusal)
    for parted in _PARTINGS:
        if cuts := [at for at, pair in enumerate(pairwise(rows), start=1) if parted(*pair)]:
            spans = pairwise((0, *cuts, len(rows)))
            return [
                piece for start, end in spans for piece in _pieces(rows[start:end], whole=False)
            ]
    return _stacked(rows) or [_Piece(rows, cause=cause)]


def _stacked(rows: Sequence[Row]) -> list[_Piece]:
    """With nothing between them, squares can be told apart only if each is exactly 1 to n²."""
    for height in rows[0].width, 1:
        with suppress(Refusal):
            if height * rows[0].width >= 9 and len(rows) > height and len(rows) % height == 0:
                blocks = (rows[start : start + height] for start in range(0, len(rows), height))
                pieces = [_Piece(block, read_block(block)) for block in blocks]
                if all(piece.reading and is_normal(piece.reading.square) for piece in pieces):
                    return pieces
    return []


def _is_aside(row: Row, near: list[Reading], piece: _Piece) -> bool:
    cells = list(filter(None, row.cells))
    lone = row.width < 2 and len(piece.rows) < 3 and len(re.findall(r"\d+", " ".join(cells))) < 4
    if piece.reading or row.labelled or lone:
        return True
    with suppress(Refusal):
        (numbers,) = read_numbers([cells])
        sizes = ({len(each.square), len(each.square) ** 2} for each in near)
        return any(size.issuperset(numbers) for size in sizes) or any(
            are_totals(numbers, each.square) for each in near
        )
    return False


def _complaint(rows: Sequence[Row], piece: _Piece, several: bool) -> Refusal:
    line = _quoted(str(piece.rows[0]))
    if not several and all(row.gap == 0 for row in rows[1:]):
        try:
            read_block(rows)
        except Refusal as refusal:
            return refusal
    return Refusal(
        _("The numbers from “{line}” on make no square.", line=line) + f" {piece.cause}".rstrip()
    )
