"""The closing step: add up the rows, then the columns, then the diagonals, and give the verdict."""

from collections.abc import Iterator, Sequence

from magicviz.core.analysis import is_magic
from magicviz.core.geometry import Grid, Numbers, Point
from magicviz.core.i18n import _
from magicviz.lesson.frame import Block, Caption, Formula, Workings
from magicviz.lesson.marks import Band, Mark, Role, Sums, Tint
from magicviz.lesson.motion import ease, head, part, there_and_back

_MOST_TERMS = 5


def marks(grid: Grid, numbers: Numbers, margin: float, progress: float) -> Iterator[Mark]:
    order, sums = grid.order, tuple(grid.sums(numbers))
    rows, columns, diagonals = _phases(progress)
    for swept, box in (
        (rows, grid.box._replace(right=order * rows)),
        (columns, grid.box._replace(bottom=order * columns)),
    ):
        yield Tint(box, Role.PLACED, opacity=there_and_back(swept))
    yield Sums(Point(order, 0.5), 1j, 1, margin, sums[:order], opacity=part(rows, 0.6, 1))
    yield Sums(Point(0.5, order), 1, 1j, margin, sums[order:-2], opacity=part(columns, 0.6, 1))
    if not diagonals:
        return
    for total, first, corner, outward in (
        (sums[-2], Point(0.5, 0.5), Point(order, order), 1 + 1j),
        (sums[-1], Point(order - 0.5, 0.5), Point(0, order), -1 + 1j),
    ):
        line = head((first, corner + outward * margin / 2), diagonals)
        yield Band(line, Role.PLACED, width=max(0.2, margin / 8))
        shown = part(diagonals, 0.6, 1)
        yield Sums(corner, 0, outward, margin, (total,), Role.PLACED, opacity=shown)


def caption(grid: Grid, numbers: Numbers, remark: str, done: bool) -> Caption:
    if not done:
        return Caption(_("Is it magic?"), _("Add up each row, each column and both diagonals."))
    if not is_magic(grid, numbers):
        return Caption(_("This square is not magic"), _("Its lines do not all share one sum."))
    if grid.size == 1:
        verdict = _(
            "Its one cell is a row, a column and both diagonals, so this is a magic square."
        )
    else:
        verdict = _(
            "And 1 to {largest} each appear once, so this is a magic square.", largest=grid.size
        )
    headline = _("Every line adds to {sum}", sum=grid.sums(numbers)[0])
    return Caption(headline, f"{verdict} {remark}".strip())


def blocks(grid: Grid, numbers: Numbers, progress: float) -> tuple[Block, ...]:
    lines = (
        (_("Top row"), numbers[0]),
        (_("Left column"), numbers[:, 0]),
        (_("Diagonal"), numbers.diagonal()),
    )
    workings = Workings(
        tuple(
            (label, addition(line.tolist())) if phase > 0.6 else ("", "")
            for (label, line), phase in zip(lines, _phases(progress), strict=True)
        )
    )
    if progress < 1:
        return (workings,)
    formula = f"n(n² + 1) / 2 = {grid.order} × {grid.size + 1} / 2 = {grid.constant}"
    return workings, Formula(_("For an n × n square the sum is"), formula)


def addition(terms: Sequence[int]) -> str:
    """Write out a sum, leaving out the middle of a long one."""
    shown = terms if len(terms) <= _MOST_TERMS else [*terms[:2], "…", terms[-1]]
    return " + ".join(map(str, shown)) + (f" = {sum(terms)}" if len(terms) > 1 else "")


def _phases(progress: float) -> list[float]:
    return [ease(part(progress, third / 3, (third + 1) / 3)) for third in range(3)]
