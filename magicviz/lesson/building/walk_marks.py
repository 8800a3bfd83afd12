"""Draw one step of a walk: where the number came from, what it tried, and where it went."""

from collections.abc import Iterator
from typing import NamedTuple

from magicviz.lesson.lines import sums_margin
from magicviz.lesson.marks import Arrow, Mark, Role, Tint, Token
from magicviz.lesson.moment import Moment
from magicviz.lesson.motion import Path, between, curve, head, part, there_and_back
from magicviz.lesson.routes import step_route, wrap_route
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Box, Grid, Point
from magicviz.timeline.events import Collide, Place, Stuck, Try, Wrap
from magicviz.timeline.names import Rule

# Sizes of a token, in cells.
_BADGE, _EMERGING, _TRAVELLING, _SMALL = 0.42, 0.3, 0.48, 0.72
_CORNERS = -1 - 1j, 1 - 1j, -1 + 1j, 1 + 1j

WALK_ROLES = {
    Rule.WRAP_ROW: Role.WRAPPED,
    Rule.WRAP_COLUMN: Role.WRAPPED,
    Rule.WRAP_BOTH: Role.WRAPPED,
    Rule.BLOCKED: Role.FALLBACK,
    Rule.CORNER: Role.FALLBACK,
    Rule.STUCK: Role.BLOCKING,
}


class Leg(NamedTuple):
    """The move, or the fallback: it aims at a cell, may wrap, then lands or meets a blocker."""

    role: Role
    origin: Cell
    aim: Cell
    end: Cell
    blocker: int
    # How far each of those three parts has got.
    slid: float
    wrapped: float
    ended: float


def legs(moment: Moment, corner_wraps: bool = False) -> Iterator[Leg]:
    step, eased = moment.step, moment.eased
    attempt, collide, final = step.the(Try), step.find(Collide), step.events[-1]
    wraps = {event.origin: event for event in step.events if isinstance(event, Wrap)}
    wrap = wraps.get(attempt.cell)
    end, blocker = wrap.cell if wrap else attempt.cell, collide.blocker if collide else 0
    progress = eased(attempt), eased(wrap), eased(collide or final)
    if collide and corner_wraps and end != collide.cell:
        met = eased(collide)
        end, progress = collide.cell, (eased(attempt), part(met, 0, 0.6), part(met, 0.6, 1))
    yield Leg(Role.TENTATIVE, attempt.origin, attempt.cell, end, blocker, *progress)
    if collide is None or moment.beat <= step.events.index(collide):
        return
    blocker = final.blocker if isinstance(final, Stuck) else 0
    if wrap := wraps.get(collide.fallback):
        lead = moment.progress if not moment.last_beat else 1.0
        progress = part(lead, 0, 0.35), part(lead, 0.35, 1), eased(final)
    elif blocker:
        progress = part(eased(final), 0, 0.5), 0, part(eased(final), 0.5, 1)
    else:
        progress = eased(final), 0, 0
    end = wrap.cell if wrap else collide.fallback
    yield Leg(Role.FALLBACK, attempt.origin, collide.fallback, end, blocker, *progress)


def walk_marks(moment: Moment, grid: Grid, corner_wraps: bool = False) -> Iterator[Mark]:
    """With `corner_wraps`, a number off a corner is seen to wrap onto the cell that blocks it."""
    if (attempt := moment.step.find(Try)) is None:
        place = moment.step.the(Place)
        grown = moment.eased(place)
        size, shown = between(_EMERGING, 1, grown), part(grown, 0, 0.4)
        yield Token(grid.centre(place.cell), Role.PLACED, str(place.number), size, opacity=shown)
        return
    text = str(attempt.number)
    marks = [mark for leg in legs(moment, corner_wraps) for mark in _leg(leg, grid, text)]
    # Two legs may share a cell, so no whole token may be drawn after an arrow or a small token.
    yield from sorted(marks, key=lambda m: 1 if isinstance(m, Arrow) else 2 * _is_small(m))


def off_corner(attempt: Try, grid: Grid) -> bool:
    return not any(0 <= line < grid.order for line in attempt.cell)


def wrap_tints(grid: Grid, aim: Cell, end: Cell) -> Iterator[Box]:
    """The column or the row that a wrap runs along, or both."""
    if aim.row != end.row:
        yield Box(end.column, 0, end.column + 1, grid.order)
    if aim.column != end.column:
        yield Box(0, end.row, grid.order, end.row + 1)


def _is_small(mark: Mark) -> bool:
    return isinstance(mark, Token) and mark.size <= _SMALL


def _leg(leg: Leg, grid: Grid, text: str) -> Iterator[Mark]:
    origin, aim = grid.centre(leg.origin), grid.centre(leg.aim)
    route = step_route(origin, aim)
    # An arrow trails its token, so that it never covers the token's number.
    trail = part(leg.slid, 0.55, 1)
    if leg.end != leg.aim:
        yield _emerging(leg, origin, aim, text)
        yield from _wrap(leg, grid, text)
    elif leg.blocker and grid.cell_at(aim):
        near = between(route[-1], route[-2], min(1, 0.24 / abs(route[-1] - route[-2])))
        trail = 0.25 * trail + 0.75 * part(leg.ended, 0.2, 0.7)
        if leg.ended:
            yield from _bump(leg, aim, near, text)
        else:
            yield _emerging(leg, origin, near, text, _BADGE)
    elif leg.blocker:
        recoil = (route[0] - route[-1]) * 0.24 * there_and_back(leg.ended)
        yield _emerging(leg, origin, aim + recoil, text)
    elif leg.ended:
        yield Token(aim, Role.PLACED, text, was=leg.role, blend=leg.ended)
    else:
        yield _emerging(leg, origin, aim, text)
    yield Arrow(head(route, trail), leg.role)


def _emerging(leg: Leg, origin: Point, end: Point, text: str, size: float = 1) -> Token:
    """A token sliding out of the last number."""
    centre, size = between(origin, end, leg.slid), between(_EMERGING, size, leg.slid)
    return Token(centre, leg.role, text, size, opacity=part(leg.slid, 0, 0.3))


def _wrap(leg: Leg, grid: Grid, text: str) -> Iterator[Mark]:
    if not leg.wrapped:
        return
    aim, end = grid.centre(leg.aim), grid.centre(leg.end)
    route: Path = wrap_route(grid, leg.aim, leg.end, leg.origin, sums_margin(grid.order))
    role = Role.WRAPPED if leg.role is Role.TENTATIVE else leg.role
    for line in wrap_tints(grid, leg.aim, leg.end):
        yield Tint(line, role, opacity=part(leg.wrapped, 0, 0.3))
    yield Arrow(head(route, leg.wrapped), role)
    size = between(1, _TRAVELLING, part(leg.wrapped, 0, 0.15))
    if leg.blocker and leg.ended:
        yield from _bump(leg, end, route[-1], text)
    elif leg.blocker:
        yield Token(head((aim, *route), leg.wrapped)[-1], leg.role, text, size)
    else:
        # It waits at the cell's edge, and only moves in on the beat that places it.
        size = between(size, 1, leg.ended)
        centre = between(head((aim, *route), leg.wrapped)[-1], end, leg.ended)
        yield Token(centre, role, text, size, was=leg.role, blend=part(leg.wrapped, 0.46, 0.54))


def _bump(leg: Leg, taken: Point, near: Point, text: str) -> Iterator[Mark]:
    """The token runs into a taken cell, which turns yellow, and bounces to its far corner."""
    far = max((taken + corner * 0.41 for corner in _CORNERS), key=lambda at: abs(at - near))
    way = (far - near) / abs(far - near)
    pushed = way * 0.07 * there_and_back(part(leg.ended, 0.15, 0.7))  # once it hides the digit
    yield Token(taken + pushed, Role.BLOCKING, str(leg.blocker), opacity=part(leg.ended, 0, 0.15))
    yield Token(head(curve(near, taken + way * 1.25j, far), leg.ended)[-1], leg.role, text, _BADGE)
