"""Show the lines of a square board: their names, their stripes and their sums."""

from collections.abc import Iterator, Sequence

from magicviz.base.i18n import _
from magicviz.lesson.counting import line_number
from magicviz.lesson.marks import Band, Role, Sums
from magicviz.lesson.motion import head
from magicviz.squares.geometry import Grid, Point

_MOST_TERMS = 5


def sums_margin(order: int) -> float:
    """Return the margin, in cells, that sums need around a board to stay readable."""
    for_small_board = min(1.0, 0.3 + 0.11 * order)
    for_large_board = order / 9
    return max(for_small_board, for_large_board)


def line_name(grid: Grid, line: int) -> str:
    """Return a name such as "Row 2". Lines are counted as in `Grid.sums`."""
    kind, index = divmod(line, grid.order)
    if kind == 0:
        return _("Row {row}", row=line_number(index))
    if kind == 1:
        return _("Column {column}", column=line_number(index))
    if line == 2 * grid.order:
        return _("Diagonal ↘")
    return _("Diagonal ↙")


def line_band(
    grid: Grid, line: int, role: Role, drawn: float = 1, origin: Point = 0j, to_sum: bool = False
) -> Band:
    """Return a stripe along a line, of which the share `drawn` has been drawn so far.

    With `to_sum`, a diagonal's stripe runs on to its sum in the corner.
    """
    first_cell, last_cell = grid.ends(line)
    first = origin + grid.centre(first_cell)
    last = origin + grid.centre(last_cell)
    is_diagonal = line >= 2 * grid.order
    if not is_diagonal:
        width = 0.8
    elif not to_sum:
        width = 0.6
    else:
        margin = sums_margin(grid.order)
        width = max(0.2, margin / 8)
        direction = Point(1, 1) if line == 2 * grid.order else Point(-1, 1)
        if first == last:  # a board of one cell
            first -= direction * 0.3
        last += direction * (1 + margin) / 2
    return Band(head((first, last), drawn), role, width, opacity=min(1, 4 * drawn))


def line_sums(
    grid: Grid,
    totals: Sequence[int | None],
    gap: Point = 0j,
    target: int | None = None,
    running: bool = False,
) -> Iterator[Sums]:
    """Yield four marks: the rows' sums, the columns', then each diagonal's.

    `gap` is how far right of the board, and how far below it, they start.
    """
    order = grid.order
    right = order + gap.real
    bottom = order + gap.imag
    margin = sums_margin(order)
    if target is None:
        target = grid.constant
    for start, along, outward, shown, role in (
        (Point(right, 0.5), 1j, 1, totals[:order], Role.PLAIN),
        (Point(0.5, bottom), 1, 1j, totals[order:-2], Role.PLAIN),
        (Point(right, bottom), 0, 1 + 1j, totals[-2:-1], Role.PLACED),
        (Point(-gap.imag, bottom), 0, -1 + 1j, totals[-1:], Role.PLACED),
    ):
        yield Sums(start, along, outward, margin, tuple(shown), target, role, running)


def signed(number: int) -> str:
    """Write a number, with a true minus sign if it is negative."""
    return str(number).replace("-", "−")


def addition(terms: Sequence[int], most: int = _MOST_TERMS) -> str:
    """Write out a sum, leaving out the middle of a long one."""
    shown = terms if len(terms) <= most else [*terms[:2], "…", terms[-1]]
    text = " + ".join(map(str, shown))
    if len(terms) > 1:
        text += f" = {sum(terms)}"
    return text
