"""Draw two numbers changing places, or one being written over."""

from collections.abc import Iterator

from magicviz.base.arrays import Numbers
from magicviz.lesson.marks import Arrow, Mark, Role, Token
from magicviz.lesson.moment import Moment
from magicviz.lesson.motion import Path, between, head, part
from magicviz.lesson.routes import edge_route, step_route
from magicviz.squares.board_cache import per_board
from magicviz.squares.geometry import Geometry, Point, frozen, number_at
from magicviz.timeline.events import Swap


def swap_marks(moment: Moment, geometry: Geometry, before: Numbers, role: Role) -> Iterator[Mark]:
    """The numbers shrink, and travel along the grid lines, so that they hide no other."""
    swap, arrows = moment.step.the(Swap), []
    moved = moment.eased(swap)
    size = between(1, 0.42, part(moved, 0, 0.12) - part(moved, 0.88, 1))
    for cell, other in (swap.cell, swap.other), (swap.other, swap.cell):
        if not (number := number_at(geometry, before, cell)):
            continue
        start, end = geometry.centre(cell), geometry.centre(other)
        route: Path = ()
        if cell != other:
            side = (end - start) / abs(end - start) * 1j
            in_line = side.real * side.imag == 0 and abs(end - start) > 1
            route = edge_route(start, end, side) if in_line else step_route(start, end)
            arrows.append(Arrow(route, Role.PLAIN, opacity=part(moved, 0.85, 1)))
        yield Token(head((start, *route, end), part(moved, 0.1, 0.9))[-1], role, str(number), size)
    yield from arrows


@per_board
def lifted(geometry: Geometry, numbers: Numbers, swap: Swap) -> Numbers:
    """The board without the two numbers, while they are on their way."""
    without = numbers.copy()
    without.put([geometry.slot(swap.cell), geometry.slot(swap.other)], 0)
    return frozen(without)


def pushed_out(centre: Point, number: int, progress: float) -> Token:
    """A number that is written over shrinks into a corner of its cell."""
    at, size = centre + (0.38 - 0.38j) * progress, between(1, 0.42, progress)
    return Token(at, Role.BLOCKING, str(number), size, opacity=part(progress, 0, 0.2))
