"""Show the lines of a square board: their names, their stripes and their sums."""

from collections.abc import Iterator, Sequence

from magicviz.base.i18n import _
from magicviz.lesson.counting import line_number
from magicviz.lesson.marks import Band, Role, Sums
from magicviz.lesson.motion import head
from magicviz.squares.geometry import Grid, Point

_MOST_TERMS = 5


def sums_margin(order: int) -> float:
    """The room, in cells, that sums need around a board to stay readable."""
    return max(min(1.0, 0.3 + 0.11 * order), order / 9)


def line_name(grid: Grid, line: int) -> str:
    kind, index = divmod(line, grid.order)
    if kind == 0:
        return _("Row {row}", row=line_number(index))
    if kind == 1:
        return _("Column {column}", column=line_number(index))
    return _("Diagonal ↘") if line == 2 * grid.order else _("Diagonal ↙")


def line_band(
    grid: Grid, line: int, role: Role, drawn: float = 1, origin: Point = 0j, to_sum: bool = False
) -> Band:
    """A stripe along a line, which for a diagonal may run on to its sum in the corner."""
    first, last = (origin + grid.centre(cell) for cell in grid.ends(line))
    margin = sums_margin(grid.order)
    if line < 2 * grid.order:
        return Band(head((first, last), drawn), role, width=0.8, opacity=min(1, 4 * drawn))
    if to_sum:
        way = Point(1 if line == 2 * grid.order else -1, 1)
        first, last = first - way * 0.3 * (first == last), last + way * (1 + margin) / 2
    width = max(0.2, margin / 8) if to_sum else 0.6
    return Band(head((first, last), drawn), role, width, opacity=min(1, 4 * drawn))


def line_sums(
    grid: Grid,
    totals: Sequence[int | None],
    gap: Point = 0j,
    target: int | None = None,
    running: bool = False,
) -> Iterator[Sums]:
    """The rows' sums, the columns', then each diagonal's.

    `gap` is how far right of the board, and how far below it, they start.
    """
    order, right, bottom = grid.order, grid.order + gap.real, grid.order + gap.imag
    margin, target = sums_margin(order), grid.constant if target is None else target
    for start, along, outward, shown, role in (
        (Point(right, 0.5), 1j, 1, totals[:order], Role.PLAIN),
        (Point(0.5, bottom), 1, 1j, totals[order:-2], Role.PLAIN),
        (Point(right, bottom), 0, 1 + 1j, totals[-2:-1], Role.PLACED),
        (Point(-gap.imag, bottom), 0, -1 + 1j, totals[-1:], Role.PLACED),
    ):
        yield Sums(start, along, outward, margin, tuple(shown), target, role, running)


def signed(number: int) -> str:
    """With a true minus sign."""
    return str(number).replace("-", "−")


def addition(terms: Sequence[int], most: int = _MOST_TERMS) -> str:
    """Write out a sum, leaving out the middle of a long one."""
    shown = terms if len(terms) <= most else [*terms[:2], "…", terms[-1]]
    return " + ".join(map(str, shown)) + (f" = {sum(terms)}" if len(terms) > 1 else "")
