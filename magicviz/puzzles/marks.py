"""Draw on a puzzle: the cells that a reason looks at, and the sums of full lines."""

from collections.abc import Iterable, Iterator

from magicviz.lesson.building.goal import SquareGoal
from magicviz.lesson.lines import line_band, line_sums
from magicviz.lesson.marks import Band, Label, Mark, Ring, Role, around
from magicviz.puzzles.puzzle import Knowledge
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Box, Grid


def puzzle_box(order: int) -> Box:
    """Return the box that holds a puzzle's board and the sums around it."""
    return SquareGoal(Grid(order)).box


def evidence(
    order: int,
    lines: Iterable[int],
    cells: Iterable[Cell],
    role: Role = Role.PLACED,
    opacity: float = 1,
) -> Iterator[Mark]:
    """Highlight the lines and cells that a reason rests on, or that are wrong."""
    grid = Grid(order)
    for line in lines:
        yield line_band(grid, line, role, opacity)
    for cell in cells:
        centre = grid.centre(cell)
        if role is Role.MISS:
            yield Ring(around(centre, 0.84), role, opacity=opacity)
        else:
            # A band of almost no length covers a single cell.
            yield Band((centre, centre + 0.001), role, 0.8, opacity=opacity)


def asked(order: int, cell: Cell, opacity: float = 1) -> Iterator[Mark]:
    """Mark the gap that is being asked about with a ring and a question mark."""
    centre = Grid(order).centre(cell)
    yield Ring(around(centre), opacity=opacity)
    yield Label(centre, "?", 0.42, strong=True, opacity=opacity)


def full_sums(knowledge: Knowledge, total: int, progress: float = 1) -> Iterator[Mark]:
    """Show the sum of each line that has no gaps.

    While `progress` is under 1, the lines light up one after another, and gain their sums.
    """
    grid = Grid(knowledge.order)
    line_count = len(knowledge.sums)
    reached = min(line_count, int(progress * line_count))
    sums: list[int | None] = [None] * line_count
    for line in range(reached):
        if not knowledge.gaps[line]:
            sums[line] = knowledge.sums[line]
    if reached < line_count:
        yield line_band(grid, reached, Role.PLACED)
    for diagonal in line_count - 2, line_count - 1:
        if sums[diagonal] is not None and knowledge.complete:
            yield line_band(grid, diagonal, Role.PLACED, to_sum=True)
    yield from line_sums(grid, sums, target=total)
