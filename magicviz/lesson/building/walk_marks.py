"""Draw one step of a walk: where the number came from, what it tried, and where it went."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from magicviz.lesson.lines import sums_margin
from magicviz.lesson.marks import Arrow, Mark, Role, Tint, Token
from magicviz.lesson.moment import Moment
from magicviz.lesson.motion import Path, between, ease, head, part, there_and_back
from magicviz.lesson.routes import step_route, wrap_route
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Box, Grid, Point
from magicviz.timeline.events import Collide, Event, Place, Try, Wrap

# Sizes of a token, in cells.
_STARTING_SIZE = 0.3
_BLOCKED_SIZE = 0.38
_WRAPPING_SIZE = 0.48
_LARGEST_SMALL_SIZE = 0.72

_MOST_LEGS = 6  # of a step that tries many cells, only the latest are drawn

E = TypeVar("E", bound=Event)


class Leg(NamedTuple):
    """The move, or the fallback: it aims at a cell, may wrap, then lands or meets a blocker."""

    role: Role
    origin: Cell
    aim: Cell  # this may be outside the board
    end: Cell  # the cell that it aims at, after any wrap
    blocker: int  # the number that is already there, or 0
    # How far each of its three parts has got, from 0 to 1.
    slid: float
    wrapped: float
    ended: float


class _LegEvents(NamedTuple):
    """The events of one leg, any of which may be missing, and how far their beats have got."""

    attempt: Try | None
    wrap: Wrap | None
    collide: Collide | None
    blocker: int
    slid: float
    wrapped: float
    ended: float


def legs(moment: Moment, corner_wraps: bool = False) -> Iterator[Leg]:
    """Yield the legs of a step that have begun.

    With `corner_wraps`, a number off a corner is seen to wrap onto the cell that blocks it.
    """
    origin: Cell | None = None
    fallback: Cell | None = None  # where the collision that ended the leg before sends the number
    for events in _events_by_leg(moment):
        attempt = events.attempt
        wrap = events.wrap
        collide = events.collide
        if attempt:
            aim = attempt.cell
        elif wrap:
            aim = wrap.origin
        elif fallback:
            aim = fallback
        elif collide:
            aim = collide.cell
        else:
            continue

        if attempt:
            origin = attempt.origin
        elif origin is None:
            origin = aim
        end = wrap.cell if wrap else aim
        falls_back = aim == fallback

        slid = ease(events.slid) if attempt else 1.0
        wrapped = ease(events.wrapped)
        ended = ease(events.ended)
        if falls_back and not attempt:
            slid, wrapped, ended = _fallback_progress(events)
        elif collide and corner_wraps and end != collide.cell:
            # There is no Wrap event, so the wrap takes the first part of the collision's beat.
            end = collide.cell
            wrapped = part(ended, 0, 0.6)
            ended = part(ended, 0.6, 1)

        role = Role.FALLBACK if falls_back else Role.TENTATIVE
        yield Leg(role, origin, aim, end, events.blocker, slid, wrapped, ended)
        fallback = collide.fallback if collide else None


def walk_marks(moment: Moment, grid: Grid, corner_wraps: bool = False) -> Iterator[Mark]:
    """Yield the marks of a walk's step, in the order of drawing. See `legs` for `corner_wraps`."""
    place = moment.step.find(Place)
    numbered = place or moment.step.find(Try)
    text = str(numbered.number) if numbered else ""
    shown = deque(legs(moment, corner_wraps), maxlen=_MOST_LEGS)

    # A method of a user's own may place the number somewhere other than where its last leg ends.
    last_leg_lands = place is not None and bool(shown) and shown[-1].end == place.cell
    if moment.last_beat and shown and not last_leg_lands and not shown[-1].blocker:
        shown[-1] = shown[-1]._replace(ended=0)
    marks = [mark for leg in shown for mark in _leg_marks(leg, grid, text)]
    if place and moment.last_beat and not last_leg_lands:
        grown = moment.eased(place)
        size = between(_STARTING_SIZE, 1, grown)
        opacity = part(grown, 0, 0.4)
        marks.append(Token(grid.centre(place.cell), Role.PLACED, text, size, opacity=opacity))
    yield from sorted(marks, key=_drawing_order)


def wrap_tints(grid: Grid, aim: Cell, end: Cell) -> Iterator[Box]:
    """Yield the column or the row that a wrap runs along, or both."""
    if aim.row != end.row:
        yield Box(end.column, 0, end.column + 1, grid.order)
    if aim.column != end.column:
        yield Box(0, end.row, grid.order, end.row + 1)


def _events_by_leg(moment: Moment) -> Iterator[_LegEvents]:
    """Group a step's events: any try, then any wrap, then a collision or the step's last event."""
    events = moment.step.events
    beat = 0

    def take(kind: type[E]) -> tuple[E | None, float]:
        """Move past the next event if it is of this kind. Return it, and how far it has got."""
        nonlocal beat
        event = events[beat] if beat < len(events) else None
        if not isinstance(event, kind):
            return None, 0.0
        progress = moment.reached(beat)
        beat += 1
        return event, progress

    while beat <= moment.beat:
        first_beat = beat
        attempt, slid = take(Try)
        wrap, wrapped = take(Wrap)
        collide, ended = take(Collide)
        ending: Event | None = collide
        if collide is None and beat == len(events) - 1:
            ending, ended = take(Event)
        if beat == first_beat:  # this event is no part of a walk
            beat += 1
        blocker = getattr(ending, "blocker", 0)
        yield _LegEvents(attempt, wrap, collide, blocker, slid, wrapped, ended)


def _fallback_progress(events: _LegEvents) -> tuple[float, float, float]:
    """Return how far a fallback has slid, wrapped and ended.

    It has no `Try`, and so no beat of its own to slide on. It takes the start of its next beat.
    """
    ended = ease(events.ended)
    if events.wrap:
        return part(events.wrapped, 0, 0.35), part(events.wrapped, 0.35, 1), ended
    if events.blocker:
        return part(ended, 0, 0.5), 0, part(ended, 0.5, 1)
    return ended, 0, 0


def _drawing_order(mark: Mark) -> int:
    """Put arrows above whole tokens, and small tokens on top, since two legs may share a cell."""
    if isinstance(mark, Arrow):
        return 1
    if isinstance(mark, Token) and mark.size <= _LARGEST_SMALL_SIZE:
        return 2
    return 0


def _leg_marks(leg: Leg, grid: Grid, text: str) -> Iterator[Mark]:
    """Yield the tokens and arrows of one leg. `text` is the number that is on its way."""
    origin = grid.centre(leg.origin)
    aim = grid.centre(leg.aim)
    route = step_route(origin, aim)
    if leg.end != leg.aim:
        yield _sliding_token(leg, origin, aim, text)
        yield from _wrap_marks(leg, grid, text)
    elif leg.blocker and grid.cell_at(aim):
        stop, route = _stop_short(route, aim)
        if leg.ended:
            yield from _collision_marks(leg, aim, stop, text)
        else:
            yield _sliding_token(leg, origin, stop, text, _BLOCKED_SIZE)
    elif leg.blocker:  # it is blocked outside the board
        recoil = (route[0] - route[-1]) * 0.24 * there_and_back(leg.ended)
        yield _sliding_token(leg, origin, aim + recoil, text)
    elif leg.ended and leg.role is Role.TENTATIVE:
        yield Token(aim, Role.PLACED, text, was=leg.role, blend=leg.ended)
    else:
        yield _sliding_token(leg, origin, aim, text)
    if origin != aim:
        # An arrow lags behind its token, so that it never covers the token's number.
        drawn = part(leg.slid, 0.55, 1)
        yield Arrow(head(route, drawn), leg.role)


def _towards(start: Point, end: Point, cells: float) -> Point:
    """Return the point on the way to `end` that is so many rows or columns from the start."""
    offset = end - start
    return start + offset * cells / (_cells_long(offset) or 1)


def _cells_long(offset: Point) -> float:
    """Return how many rows or how many columns an offset crosses, whichever is more."""
    return max(abs(offset.real), abs(offset.imag))


def _stop_short(route: Path, taken: Point) -> tuple[Point, Path]:
    """Return where a blocked number stops, just inside the taken cell, and the route to there."""
    stop = _towards(taken, route[-1], 0.37)
    # Shorten the route until its arrowhead is clear of the number's token.
    for twentieths in range(20, 5, -1):
        shortened = head(route, twentieths / 20)
        if _cells_long(shortened[-1] - stop) > _BLOCKED_SIZE * 0.42:
            return stop, shortened
    return stop, head(route, 0.3)


def _sliding_token(leg: Leg, origin: Point, end: Point, text: str, end_size: float = 1) -> Token:
    """Return a token that grows as it slides out from the edge of the last number's cell."""
    start = _towards(origin, end, 0.42)
    centre = between(start, end, leg.slid)
    size = between(_STARTING_SIZE, end_size, leg.slid)
    return Token(centre, leg.role, text, size, opacity=part(leg.slid, 0, 0.3))


def _wrap_marks(leg: Leg, grid: Grid, text: str) -> Iterator[Mark]:
    """Yield the tint, the arrow and the travelling token of a leg's wrap, once that has begun."""
    if not leg.wrapped:
        return
    aim = grid.centre(leg.aim)
    end = grid.centre(leg.end)
    role = Role.WRAPPED if leg.role is Role.TENTATIVE else leg.role
    route = wrap_route(grid, leg.aim, leg.end, leg.origin, sums_margin(grid.order))
    if leg.blocker:
        stop, route = _stop_short(route, end)
        token_path = (aim, *route, stop)
    else:
        token_path = (aim, *route)
    travelled = head(token_path, leg.wrapped)[-1]

    for line in wrap_tints(grid, leg.aim, leg.end):
        yield Tint(line, role, opacity=part(leg.wrapped, 0, 0.3))
    yield Arrow(head(route, leg.wrapped), role)

    size = between(1, _WRAPPING_SIZE, part(leg.wrapped, 0, 0.15))
    if leg.blocker and leg.ended:
        yield from _collision_marks(leg, end, token_path[-1], text)
    elif leg.blocker:
        yield Token(travelled, leg.role, text, size)
    else:
        # It waits at the cell's edge, and only moves in on the beat that places it.
        centre = between(travelled, end, leg.ended)
        size = between(size, 1, leg.ended)
        # It changes colour at once: half way from green to red is brown, which means a fallback.
        token_role = role if leg.wrapped > 0.15 else leg.role
        yield Token(centre, token_role, text, size)


def _collision_marks(leg: Leg, taken: Point, stop: Point, text: str) -> Iterator[Mark]:
    """Yield the taken cell, which turns yellow, and the token that knocks against it."""
    knock = (taken - stop) * 0.16 * there_and_back(part(leg.ended, 0.15, 0.8))
    yield Token(taken + knock, Role.BLOCKING, str(leg.blocker), opacity=part(leg.ended, 0, 0.15))
    yield Token(stop + knock, leg.role, text, _BLOCKED_SIZE)
