"""Draw one step of a walk: where the number came from, what it tried, and where it went."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple, TypeVar, cast

from magicviz.lesson.lines import sums_margin
from magicviz.lesson.marks import Arrow, Mark, Role, Tint, Token
from magicviz.lesson.moment import Moment
from magicviz.lesson.motion import Path, between, ease, head, part, there_and_back
from magicviz.lesson.routes import step_route, wrap_route
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Box, Grid, Point
from magicviz.timeline.events import Collide, Event, Place, Try, Wrap

# Sizes of a token, in cells.
_BADGE, _EMERGING, _TRAVELLING, _SMALL = 0.38, 0.3, 0.48, 0.72
_MOST_LEGS = 6  # of a step that tries many cells, only the latest are drawn

E = TypeVar("E", bound=Event)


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
    """Those that have begun. Each is a try or a fallback, then any wrap, then how it ends."""
    events, beat = moment.step.events, 0
    origin: Cell | None = None
    blocked: Collide | None = None  # what ended the leg before

    def take(kind: type[E]) -> tuple[E | None, float]:
        """The next event if it is of this kind, and how far it has got."""
        nonlocal beat
        if beat == len(events) or not isinstance(event := events[beat], kind):
            return None, 0.0
        beat += 1
        return event, moment.reached(beat - 1)

    while (first := beat) <= moment.beat:
        (attempt, slid), (wrap, wrapped), (collide, ended) = take(Try), take(Wrap), take(Collide)
        final = None if collide or beat != len(events) - 1 else events[-1]
        if final:
            beat, ended = beat + 1, moment.reached(beat)
        beat = max(beat, first + 1)
        if attempt or wrap:
            aim = attempt.cell if attempt else cast(Wrap, wrap).origin
        elif known := blocked or collide:
            aim = known.fallback if blocked else known.cell
        else:
            continue
        origin = attempt.origin if attempt else origin or aim
        end, blocker = wrap.cell if wrap else aim, getattr(collide or final, "blocker", 0)
        falls_back = blocked is not None and aim == blocked.fallback
        progress = ease(slid) if attempt else 1.0, ease(wrapped), ease(ended)
        if falls_back and not attempt:  # it has no beat of its own to set out on
            if wrap:
                progress = part(wrapped, 0, 0.35), part(wrapped, 0.35, 1), ease(ended)
            elif blocker:
                progress = part(ease(ended), 0, 0.5), 0, part(ease(ended), 0.5, 1)
            else:
                progress = ease(ended), 0, 0
        elif collide and corner_wraps and end != collide.cell:
            end = collide.cell
            progress = progress[0], part(ease(ended), 0, 0.6), part(ease(ended), 0.6, 1)
        yield Leg(
            Role.FALLBACK if falls_back else Role.TENTATIVE, origin, aim, end, blocker, *progress
        )
        blocked = collide


def walk_marks(moment: Moment, grid: Grid, corner_wraps: bool = False) -> Iterator[Mark]:
    """With `corner_wraps`, a number off a corner is seen to wrap onto the cell that blocks it."""
    place, shown = moment.step.find(Place), deque(legs(moment, corner_wraps), _MOST_LEGS)
    text = str(numbered.number) if (numbered := place or moment.step.find(Try)) else ""
    lands = place is not None and bool(shown) and shown[-1].end == place.cell
    if moment.last_beat and shown and not (lands or shown[-1].blocker):
        shown[-1] = shown[-1]._replace(ended=0)
    marks = [mark for leg in shown for mark in _leg(leg, grid, text)]
    if place and moment.last_beat and not lands:
        grown = moment.eased(place)
        size, opacity = between(_EMERGING, 1, grown), part(grown, 0, 0.4)
        marks.append(Token(grid.centre(place.cell), Role.PLACED, text, size, opacity=opacity))
    # Two legs may share a cell, so no whole token may be drawn after an arrow or a small token.
    yield from sorted(marks, key=lambda m: 1 if isinstance(m, Arrow) else 2 * _is_small(m))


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
        near, route = _stop_short(route, aim)
        if leg.ended:
            yield from _bump(leg, aim, near, text)
        else:
            yield _emerging(leg, origin, near, text, _BADGE)
    elif leg.blocker:
        recoil = (route[0] - route[-1]) * 0.24 * there_and_back(leg.ended)
        yield _emerging(leg, origin, aim + recoil, text)
    elif leg.ended and leg.role is Role.TENTATIVE:
        yield Token(aim, Role.PLACED, text, was=leg.role, blend=leg.ended)
    else:
        yield _emerging(leg, origin, aim, text)
    if origin != aim:
        yield Arrow(head(route, trail), leg.role)


def _towards(start: Point, end: Point, cells: float) -> Point:
    """The point on the way that is so many rows or columns from the start."""
    way = end - start
    return start + way * cells / (max(abs(way.real), abs(way.imag)) or 1)


def _stop_short(route: Path, taken: Point) -> tuple[Point, Path]:
    """Where a blocked number stops, just inside the taken cell, and the route up to there."""
    near = _towards(taken, route[-1], 0.37)
    clear = (share / 20 for share in range(20, 5, -1) if _apart(head(route, share / 20)[-1], near))
    return near, head(route, next(clear, 0.3))


def _apart(point: Point, badge: Point) -> bool:
    return max(abs((point - badge).real), abs((point - badge).imag)) > _BADGE * 0.42


def _emerging(leg: Leg, origin: Point, end: Point, text: str, size: float = 1) -> Token:
    """A token sliding out from the edge of the last number's cell."""
    centre = between(_towards(origin, end, 0.42), end, leg.slid)
    size = between(_EMERGING, size, leg.slid)
    return Token(centre, leg.role, text, size, opacity=part(leg.slid, 0, 0.3))


def _wrap(leg: Leg, grid: Grid, text: str) -> Iterator[Mark]:
    if not leg.wrapped:
        return
    aim, end = grid.centre(leg.aim), grid.centre(leg.end)
    route: Path = wrap_route(grid, leg.aim, leg.end, leg.origin, sums_margin(grid.order))
    role, stop = Role.WRAPPED if leg.role is Role.TENTATIVE else leg.role, route[-1]
    travelled = head((aim, *route), leg.wrapped)[-1]
    if leg.blocker:
        stop, route = _stop_short(route, end)
        travelled = head((aim, *route, stop), leg.wrapped)[-1]
    for line in wrap_tints(grid, leg.aim, leg.end):
        yield Tint(line, role, opacity=part(leg.wrapped, 0, 0.3))
    yield Arrow(head(route, leg.wrapped), role)
    size = between(1, _TRAVELLING, part(leg.wrapped, 0, 0.15))
    if leg.blocker and leg.ended:
        yield from _bump(leg, end, stop, text)
    elif leg.blocker:
        yield Token(travelled, leg.role, text, size)
    else:
        # It waits at the cell's edge, and only moves in on the beat that places it.
        size = between(size, 1, leg.ended)
        # It changes colour at once: half way from green to red is brown, which means a fallback.
        shown = role if leg.wrapped > 0.15 else leg.role
        yield Token(between(travelled, end, leg.ended), shown, text, size)


def _bump(leg: Leg, taken: Point, near: Point, text: str) -> Iterator[Mark]:
    """The token knocks against a taken cell, which turns yellow."""
    knock = (taken - near) * 0.16 * there_and_back(part(leg.ended, 0.15, 0.8))
    yield Token(taken + knock, Role.BLOCKING, str(leg.blocker), opacity=part(leg.ended, 0, 0.15))
    yield Token(near + knock, leg.role, text, _BADGE)
