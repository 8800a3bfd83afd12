"""Find every square among the rows of numbers in a table.

Rows that are one square are read as that. Otherwise they are split wherever they are most clearly
separated, and each block is tried in the same way. What is left over must be a heading, a count or
totals. Anything else might be part of a square, so the whole is refused.
"""

import re
from bisect import bisect
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise
from typing import NamedTuple

from magicviz.base.i18n import N_, _, printable
from magicviz.base.refusal import Refusal, refused
from magicviz.base.threads import stoppable
from magicviz.squares.reading.block import Gaps, Reading, are_totals, is_normal, read_block
from magicviz.squares.reading.numbers import read_numbers
from magicviz.squares.reading.rows import SEPARATED_BY_WORDS, Row, Table, number_rows, unread_runs

_MOST_NAMED = 4  # of the lines that were set aside
_LONGEST_QUOTE = 40


class _Block(NamedTuple):
    """Some neighbouring rows, and either the square that they make or why they make none."""

    rows: Sequence[Row]
    reading: Reading | None = None
    cause: str = ""


def read_table(table: Table) -> list[Reading]:
    """Read every square in a table. Each reading names the lines near it that were set aside."""
    rows = list(number_rows(table))
    if not rows:
        raise refused("No numbers were found. Give the square as rows of numbers.")
    blocks = _split_into_blocks(rows)
    readings = _best_readings(blocks)
    if not readings:
        return [read_block(rows)]  # which refuses, with the cause for the whole

    square_indices = list(readings)
    for index, block in enumerate(stoppable(blocks)):
        if index in readings:
            continue
        # Find the square before this block and the square after it, where there are such.
        after = bisect(square_indices, index)
        neighbours = square_indices[max(0, after - 1) : after + 1]
        nearby = [readings[neighbour] for neighbour in neighbours]
        if not all(_can_be_ignored(row, nearby, block) for row in block.rows):
            raise _refusal_for(block, rows, several=len(readings) > 1)
        lines = (_("the line “{line}”", line=_shortened(str(row))) for row in block.rows)
        readings[neighbours[-1]] = _with_ignored(nearby[-1], lines)

    *others, last = readings.values()
    return [*others, _with_ignored(last, _describe_unread_runs(table, rows))]


def _best_readings(blocks: Sequence[_Block]) -> dict[int, Reading]:
    """Return the readings that count as the table's squares, by the index of their block.

    A grid outranks a list, and rows of plain numbers outrank rows that all have a label.
    """
    readings = {}
    grids = {}
    plain_grids = {}
    for index, block in enumerate(stoppable(blocks)):
        if block.reading is None:
            continue
        readings[index] = block.reading
        if not block.reading.listed:
            grids[index] = block.reading
            if not all(row.labelled for row in block.rows):
                plain_grids[index] = block.reading
    return plain_grids or grids or readings


def _describe_unread_runs(table: Table, rows: Sequence[Row]) -> Iterator[str]:
    message = N_("{count} lines of words and numbers, from “{line}” on")
    for run in unread_runs(table, rows):
        yield _(message, count=len(run), line=_shortened(run[0]))


def _with_ignored(reading: Reading, descriptions: Iterable[str]) -> Reading:
    """Add to what a reading has set aside. Only the first few things are named."""
    ignored = (*reading.ignored, *islice(descriptions, _MOST_NAMED + 1))
    if len(ignored) > _MOST_NAMED:
        ignored = (*ignored[:_MOST_NAMED], _("more"))
    return reading._replace(ignored=ignored)


def _shortened(line: str) -> str:
    """Make a line fit to be quoted in a message."""
    start = printable(line[:_LONGEST_QUOTE])
    return start + "…" if len(line) > _LONGEST_QUOTE else start


def _words_or_lone_number(above: Row, below: Row) -> bool:
    """Return whether words come between two rows, or just one of them has under two numbers."""
    if below.separation == SEPARATED_BY_WORDS:
        return True
    return (above.number_count < 2) != (below.number_count < 2)


# Tests of whether two neighbouring rows are separated, from the clearest sign to the weakest.
_SEPARATION_TESTS: tuple[Callable[[Row, Row], bool], ...] = (
    _words_or_lone_number,
    lambda _above, below: below.separation > 1,
    lambda _above, below: below.separation > 0,
    lambda above, below: below.labelled and not above.labelled,
    lambda above, below: above.labelled and not below.labelled,
    lambda above, below: above.number_count != below.number_count,
)


def _split_into_blocks(rows: Sequence[Row], is_whole_table: bool = True) -> list[_Block]:
    """Split rows again and again, until each block is a square or can be split no further."""
    cause = ""
    try:
        reading = read_block(rows)
    except Gaps:
        raise
    except Refusal as refusal:
        cause = str(refusal)
    else:
        if is_whole_table or _is_convincing(reading):
            return [_Block(rows, reading)]

    cuts = _clearest_cuts(rows)
    if not cuts:
        return _stacked_squares(rows) or [_Block(rows, cause=cause)]
    blocks = []
    for start, end in pairwise([0, *cuts, len(rows)]):
        blocks += _split_into_blocks(rows[start:end], is_whole_table=False)
    return blocks


def _is_convincing(reading: Reading) -> bool:
    """Return whether to believe a reading that stands among other lines.

    There, a short list or a lone number is more likely something else.
    """
    if not reading.listed:
        return True
    order = len(reading.square)
    return order > 2 and max(chain(*reading.square)) <= order**2


def _clearest_cuts(rows: Sequence[Row]) -> list[int]:
    """Return the index of each row that is separated from the one above in the clearest way."""
    for are_separated in _SEPARATION_TESTS:
        cuts = [at for at in range(1, len(rows)) if are_separated(rows[at - 1], rows[at])]
        if cuts:
            return cuts
    return []


def _stacked_squares(rows: Sequence[Row]) -> list[_Block]:
    """Read squares that have nothing between them, whether as grids or as one to a line.

    They can be told apart only if each is exactly 1 to n².
    """
    width = rows[0].number_count
    for height in width, 1:
        if height * width < 9 or len(rows) <= height or len(rows) % height != 0:
            continue
        groups = [rows[start : start + height] for start in range(0, len(rows), height)]
        try:
            blocks = [_Block(group, read_block(group)) for group in groups]
        except Refusal:
            continue
        if all(block.reading and is_normal(block.reading.square) for block in blocks):
            return blocks
    return []


def _can_be_ignored(row: Row, nearby: list[Reading], block: _Block) -> bool:
    """Return whether a row outside the squares is only a heading, a count, or their totals."""
    if block.reading or row.labelled:
        return True
    cells = list(filter(None, row.cells))
    digit_runs = re.findall(r"\d+", " ".join(cells))
    if row.number_count < 2 and len(block.rows) < 3 and len(digit_runs) < 4:
        return True

    try:
        numbers = read_numbers([cells])[0]
    except Refusal:
        return False
    for reading in nearby:
        order = len(reading.square)
        gives_its_size = set(numbers) <= {order, order**2}
        if gives_its_size or are_totals(numbers, reading.square):
            return True
    return False


def _refusal_for(block: _Block, rows: Sequence[Row], several: bool) -> Refusal:
    """Say what is wrong with a block that is neither a square nor safe to ignore."""
    # Rows with nothing between them were meant as one square, so give the cause for the whole.
    if not several and all(row.separation == 0 for row in rows[1:]):
        try:
            read_block(rows)
        except Refusal as refusal:
            return refusal
    line = _shortened(str(block.rows[0]))
    message = _("The numbers from “{line}” on make no square.", line=line)
    return Refusal(message + f" {block.cause}".rstrip())
