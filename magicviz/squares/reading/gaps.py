"""Find a square with gaps in a table: a block of numbers and gaps, as wide as it is high."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, groupby
from string import ascii_lowercase
from typing import NamedTuple

from magicviz.base.refusal import Refusal, refused
from magicviz.squares.reading.block import Gaps, Reading, is_gap, is_normal, read_grid
from magicviz.squares.reading.labels import counts_up
from magicviz.squares.reading.numbers import is_number
from magicviz.squares.reading.rows import Table

# A total that is given in words, as in "Total = 21" or "Each line adds up to 21".
_TOTAL = re.compile(
    r"(?:\b(?:totals?|sums?|constant|adds?|magic number)\b|합계?[은이]?|상수[는가]?)"
    r"(?:[ :=]|\b(?:is|of|up|to|must|should|be)\b|모두){0,12}"
    r"(-?\d{1,18})(?!\d|[.,]\d| *(?:to|[-–~] ?\d|부터))",
    re.IGNORECASE,
)
# A mistyped number, or a spreadsheet's error. It is kept in its row, so that it is the one blamed.
_FAULTY = re.compile(r"\d+ ?[a-z*?]{1,3}|#[a-z/0]+[!?]?|n/?a|-?inf(?:inity)?", re.IGNORECASE)
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_LEAST_ORDER = 3
MOST_CLUES = 1000  # with more numbers than this, nothing is looked at as a puzzle


class _Candidate(NamedTuple):
    """Some rows that may be a puzzle, and any total that stood in their margin."""

    rows: Table
    total: int | None


def read_unless_puzzle(read: Callable[[], list[Reading]], tables: Iterable[Table]) -> list[Reading]:
    """Read whole squares, but raise `Gaps` if what is there is better taken for a puzzle.

    `tables` are the ways to cut the same input into cells. They are only made if they are needed.
    """
    try:
        readings = read()
    except Refusal as refusal:
        tables = list(tables)
        _refuse_puzzle(tables, fewest_gaps=1)
        if isinstance(refusal, Gaps):
            refusal.total = _stated_total(tables)
        raise
    if all(len(each.square) >= _LEAST_ORDER and is_normal(each.square) for each in readings):
        return readings

    # A whole line of gaps may have passed for a margin.
    tables = list(tables)
    _refuse_puzzle(tables, fewest_gaps=_LEAST_ORDER)
    total = _stated_total(tables)
    return [reading._replace(total=total) for reading in readings]


def _refuse_puzzle(tables: Sequence[Table], fewest_gaps: int) -> None:
    """Raise `Gaps` for the first square in any of the tables that has at least so many gaps."""
    for table in tables:
        puzzles = [each for each in _squares_in(table) if _count_gaps(each.rows) >= fewest_gaps]
        if not puzzles:
            continue
        first = puzzles[0]
        try:
            read_grid(first.rows)
        except Gaps as gaps:
            gaps.several = len(puzzles) > 1
            gaps.total = _stated_total(tables) if first.total is None else first.total
            raise


def _count_gaps(rows: Table) -> int:
    return sum(is_gap(cell) for row in rows for cell in row)


def _stated_total(tables: Sequence[Table]) -> int | None:
    """Return the total that is given in words, as in "Total = 21", if there is just one."""
    if not tables:
        return None
    text = "\n".join(" ".join(row) for row in tables[0])
    totals = {int(total) for total in _TOTAL.findall(text)}
    return totals.pop() if len(totals) == 1 else None


def _squares_in(table: Table) -> Iterator[_Candidate]:
    """Yield each square block of numbers and gaps.

    Words separate two blocks. So do blank lines and ruled lines, unless the whole is a square.
    """
    for is_words, lines in groupby(table, _is_line_of_words):
        if is_words:
            continue
        blocks = [list(rows) for is_row, rows in groupby(lines, _is_puzzle_row) if is_row]
        whole = _as_square(list(chain(*blocks))) if len(blocks) > 1 else None
        if whole:
            yield whole
            continue
        for block in blocks:
            if square := _as_square(block):
                yield square


def _is_line_of_words(cells: list[str]) -> bool:
    return not _is_puzzle_row(cells) and bool(_LETTER_OR_DIGIT.search("".join(cells)))


def _is_puzzle_row(cells: list[str]) -> bool:
    if len(cells) < _LEAST_ORDER:
        return False
    return all(is_number(cell) or is_gap(cell) or _FAULTY.fullmatch(cell) for cell in cells)


def _as_square(rows: Table) -> _Candidate | None:
    """Take away any totals, margins and labels. Return what is left, if that is a square."""
    widths = {len(row) for row in rows}
    if len(widths) > 1 or not any(map(is_number, chain(*rows))):
        return None
    rows = _without_markdown_edges(rows)
    rows, total = _split_off_total(rows)
    if total is None:
        rows = _without_margins(rows)
        rows = _without_labels(rows)
        rows, total = _split_off_total(rows)
    if len(rows) >= _LEAST_ORDER and len(rows) == len(rows[0]):
        return _Candidate(rows, total)
    return None


def _without_markdown_edges(rows: Table) -> Table:
    """Drop the empty cells outside the bars of a Markdown table, and its header if it is empty."""
    if any(row[0] or row[-1] for row in rows):
        return rows
    inner = [row[1:-1] for row in rows]
    header = inner[0]
    if len(rows) == len(header):
        return inner
    if len(rows) == len(header) + 1 and not any(header):
        return inner[1:]
    return rows


def _without_margins(rows: Table) -> Table:
    """Drop empty rows and columns round the edge, except where the square needs them as gaps."""
    height, width = len(rows), len(rows[0])
    kept_rows = _filled_span(rows)
    kept_columns = _filled_span(list(zip(*rows, strict=True)))
    order = max(len(kept_rows), len(kept_columns))

    if height == width and height > order:  # it is a square both with its edge and without
        bottom_right = range(height - order, height)
        if order < _LEAST_ORDER or kept_rows != bottom_right or kept_columns != bottom_right:
            return rows  # a spreadsheet's margin lies above and to the left
        _require_clear_margin(rows, order)

    if height == order:
        kept_rows = range(order)
    if width == order:
        kept_columns = range(order)
    return [[rows[row][column] for column in kept_columns] for row in kept_rows]


def _require_clear_margin(rows: Table, inner_order: int) -> None:
    """Refuse a square with gaps whose largest number suits it only with its margin included."""
    numbers = [int(cell) for cell in chain(*rows) if cell.isdecimal() and len(cell) < 9]
    has_gaps = len(numbers) < inner_order**2
    if has_gaps and inner_order**2 < max(numbers, default=0) <= len(rows) ** 2:
        raise refused(
            "The empty rows and columns at the edge may be gaps, or a margin. "
            "Write ? in each gap, and delete any margin."
        )


def _filled_span(lines: Sequence[Sequence[str]]) -> range:
    """Return the indices from the first line that is not empty to the last."""
    filled = [index for index, line in enumerate(lines) if any(line)]
    return range(filled[0], filled[-1] + 1)


def _without_labels(rows: Table) -> Table:
    """Drop labels along both the top and the side, or else a header of a, b, c, …."""
    top = rows[0]
    side = [row[0] for row in rows]
    has_empty_corner = len(top) == len(side) > _LEAST_ORDER and not top[0]
    if has_empty_corner and _are_labels(top[1:]) and _are_labels(side[1:]):
        return [row[1:] for row in rows[1:]]
    if len(side) == len(top) + 1 and "".join(top).lower() == ascii_lowercase[: len(top)]:
        return rows[1:]
    return rows


def _are_labels(cells: list[str]) -> bool:
    return counts_up(cells) or all(cell.isalpha() for cell in cells)


def _split_off_total(rows: Table) -> _Candidate:
    """Take away a total that runs all the way down the last column, and perhaps along the foot."""
    unchanged = _Candidate(rows, None)
    order = len(rows[0]) - 1
    if order < _LEAST_ORDER or len(rows) < order:
        return unchanged
    last_column = {row[-1] for row in rows[:order]}
    if len(last_column) != 1:
        return unchanged
    total = last_column.pop()
    cells_below = set(chain(*rows[order:]))
    if cells_below <= {total, ""} and re.fullmatch(r"-?\d{1,18}", total):
        return _Candidate([row[:order] for row in rows[:order]], int(total))
    return unchanged
