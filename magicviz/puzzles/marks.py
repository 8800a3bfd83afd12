"""Draw on a puzzle: the cells that a reason looks at, and the sums of full lines."""

from collections.abc import Iterable, Iterator

from magicviz.lesson.building.goal import SquareGoal
from magicviz.lesson.lines import line_band, line_sums
from magicviz.lesson.marks import Band, Label, Mark, Ring, Role, around
from magicviz.puzzles.puzzle import Knowledge
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Box, Grid


def puzzle_box(order: int) -> Box:
    return SquareGoal(Grid(order)).box


def evidence(
    order: int,
    lines: Iterable[int],
    cells: Iterable[Cell],
    role: Role = Role.PLACED,
    shown: float = 1,
) -> Iterator[Mark]:
    grid = Grid(order)
    yield from (line_band(grid, line, role, shown) for line in lines)
    for centre in map(grid.centre, cells):
        if role is Role.MISS:
            yield Ring(around(centre, 0.84), role, opacity=shown)
        else:
            yield Band((centre, centre + 0.001), role, 0.8, opacity=shown)


def asked(order: int, cell: Cell, shown: float = 1) -> Iterator[Mark]:
    centre = Grid(order).centre(cell)
    yield from (Ring(around(centre), opacity=shown), Label(centre, "?", 0.42, True, opacity=shown))


def full_sums(knowledge: Knowledge, total: int, swept: float = 1) -> Iterator[Mark]:
    """While `swept` is under 1, the lines light up one after another, and gain their sums."""
    grid, count = Grid(knowledge.order), len(knowledge.sums)
    reached = min(count, int(swept * count))
    totals = [
        knowledge.sums[line] if line < reached and not knowledge.gaps[line] else None
        for line in range(count)
    ]
    if reached < count:
        yield line_band(grid, reached, Role.PLACED)
    for diagonal in count - 2, count - 1:
        if totals[diagonal] is not None and knowledge.complete:
            yield line_band(grid, diagonal, Role.PLACED, to_sum=True)
    yield from line_sums(grid, totals, target=total)
