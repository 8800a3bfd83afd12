"""Find a square with gaps in a table: a block of numbers and gaps, as wide as it is high."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, groupby
from string import ascii_lowercase

from magicviz.base.refusal import Refusal, refused
from magicviz.squares.reading.block import Gaps, Reading, counts_up, is_gap, is_normal, read_grid
from magicviz.squares.reading.numbers import is_number
from magicviz.squares.reading.rows import Table

_TOTAL = re.compile(
    r"(?:\b(?:totals?|sums?|constant|adds?|magic number)\b|합계?[은이]?|상수[는가]?)"
    r"(?:[ :=]|\b(?:is|of|up|to|must|should|be)\b|모두){0,12}"
    r"(-?\d{1,18})(?!\d|[.,]\d| *(?:to|[-–~] ?\d|부터))",
    re.IGNORECASE,
)
# A mistyped number, or a spreadsheet's error. It is kept in its row, so that it is the one blamed.
_FAULTY = re.compile(r"\d+ ?[a-z*?]{1,3}|#[a-z/0]+[!?]?|n/?a|-?inf(?:inity)?", re.IGNORECASE)
Block = tuple[Table, int | None]  # a square, and any total in its margin
_LEAST = 3  # rows
MOST_CLUES = 1000  # with more numbers than this, nothing is looked at as a puzzle


def unless_gaps(read: Callable[[], list[Reading]], tables: Iterable[Table]) -> list[Reading]:
    """Read whole squares, but raise `Gaps` if what is there is better taken for a puzzle."""
    try:
        readings = read()
    except Refusal as refusal:
        _refuse_gaps(ways := list(tables), fewest=1)
        if isinstance(refusal, Gaps):
            refusal.total = _stated_total(ways)
        raise
    if all(len(each.square) >= _LEAST and is_normal(each.square) for each in readings):
        return readings
    _refuse_gaps(ways := list(tables), fewest=_LEAST)  # a line of gaps may have passed for a margin
    total = _stated_total(ways)
    return [each._replace(total=total) for each in readings]


def _refuse_gaps(tables: Sequence[Table], fewest: int) -> None:
    for table in tables:
        if found := [
            each for each in _squares(table) if sum(map(is_gap, chain(*each[0]))) >= fewest
        ]:
            rows, total = found[0]
            try:
                read_grid(rows)
            except Gaps as gaps:
                gaps.several = len(found) > 1
                gaps.total = _stated_total(tables) if total is None else total
                raise


def _stated_total(tables: Sequence[Table]) -> int | None:
    """One that is given in words, as in "Total = 21"."""
    text = "\n".join(" ".join(row) for table in tables[:1] for row in table)
    totals = set(map(int, _TOTAL.findall(text)))
    return totals.pop() if len(totals) == 1 else None


def _squares(table: Table) -> Iterator[Block]:
    """Words part two blocks. So do blank lines and rules, unless the whole is a square."""
    for worded, lines in groupby(
        table, lambda row: not _is_row(row) and bool(re.search(r"[^\W_]", "".join(row)))
    ):
        pieces = [
            list(rows) for is_row, rows in groupby(() if worded else lines, _is_row) if is_row
        ]
        whole = _square(list(chain(*pieces))) if len(pieces) > 1 else None
        yield from [whole] if whole else filter(None, map(_square, pieces))


def _is_row(cells: list[str]) -> bool:
    return len(cells) >= _LEAST and all(
        is_number(cell) or is_gap(cell) or _FAULTY.fullmatch(cell) for cell in cells
    )


def _square(rows: Table) -> Block | None:
    if len(set(map(len, rows))) > 1 or not any(map(is_number, chain(*rows))):
        return None
    # A Markdown table has a bar at either end of each row, and may have an empty header.
    if len(rows[0]) - len(rows) in (1, 2) and not any(row[0] or row[-1] for row in rows):
        inner = [row[1:-1] for row in rows]
        if len(inner[0]) == len(rows) or not any(inner[0]):
            rows = inner[len(rows) - len(inner[0]) :]
    rows, total = _without_totals(rows)
    if total is None:
        rows, total = _without_totals(_without_labels(_without_margins(rows)))
    return (rows, total) if _LEAST <= len(rows) == len(rows[0]) else None


def _without_margins(rows: Table) -> Table:
    """Empty rows and columns round the edge are gaps where the square needs them."""
    down, across = (_filled_span(lines) for lines in (rows, list(zip(*rows, strict=True))))
    order, written = max(len(down), len(across)), (len(rows), len(rows[0]))
    if written[0] == written[1] > order:
        numbers = [int(cell) for cell in chain(*rows) if cell.isdecimal() and len(cell) < 9]
        if order < _LEAST or not down == across == range(len(rows) - order, len(rows)):
            return rows  # a spreadsheet's margin lies above and to the left
        if len(numbers) < order**2 and order**2 < max(numbers, default=0) <= len(rows) ** 2:
            raise refused(
                "The empty rows and columns at the edge may be gaps, or a margin. "
                "Write ? in each gap, and delete any margin."
            )
    down, across = (
        range(order) if size == order else span
        for size, span in zip(written, (down, across), strict=True)
    )
    return [[rows[r][c] for c in across] for r in down]


def _filled_span(lines: Sequence[Sequence[str]]) -> range:
    places = [at for at, line in enumerate(lines) if any(line)]
    return range(places[0], places[-1] + 1)


def _without_labels(rows: Table) -> Table:
    top, side = rows[0], [row[0] for row in rows]
    if (
        len(top) == len(side) > _LEAST
        and not top[0]
        and _are_labels(top[1:])
        and _are_labels(side[1:])
    ):
        return [row[1:] for row in rows[1:]]
    if len(side) == len(top) + 1 and "".join(top).lower() == ascii_lowercase[: len(top)]:
        return rows[1:]
    return rows


def _are_labels(cells: list[str]) -> bool:
    return counts_up(cells) or all(map(str.isalpha, cells))


def _without_totals(rows: Table) -> Block:
    """One number, all the way down the last column and perhaps along the last row."""
    order = len(rows[0]) - 1
    column, below = {row[-1] for row in rows[:order]}, set(chain(*rows[order:]))
    alike = len(rows) >= order >= _LEAST and len(column) == 1 and below <= {*column, ""}
    if alike and re.fullmatch(r"-?\d{1,18}", total := column.pop()):
        return [row[:order] for row in rows[:order]], int(total)
    return rows, None
