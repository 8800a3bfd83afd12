"""Draw one step of a walk: where the number came from, what it tried, and where it went."""

from collections.abc import Iterator

from magicviz.core.events import Collide, Place, Rule, Try, Wrap
from magicviz.core.geometry import Box, Grid, Point
from magicviz.lesson.marks import Arrow, Mark, Role, Tint, Token
from magicviz.lesson.moment import Moment
from magicviz.lesson.motion import between, curve, head, part, there_and_back
from magicviz.lesson.routes import step_route, wrap_route

# Sizes of a token, in cells.
_BADGE, _EMERGING, _TRAVELLING, _ARRIVING = 0.42, 0.3, 0.48, 0.72


def walk_marks(moment: Moment, grid: Grid, margin: float) -> Iterator[Mark]:
    place = moment.step.the(Place)
    if place.rule is Rule.START:
        grown = moment.eased(place)
        size, shown = between(_EMERGING, 1, grown), part(grown, 0, 0.4)
        yield Token(grid.centre(place.cell), Role.PLACED, str(place.number), size, opacity=shown)
        return
    attempt = moment.step.the(Try)
    origin, tried = grid.centre(attempt.origin), grid.centre(attempt.cell)
    text, slid, landed = str(attempt.number), moment.eased(attempt), moment.eased(place)
    collide = moment.step.find(Collide)

    # An arrow trails its token, so that it never covers the token's number.
    trail = part(slid, 0.5, 1)
    if place.rule is Rule.MOVE and landed:
        yield Token(tried, Role.PLACED, text, was=Role.TENTATIVE, blend=landed)
    elif collide and place.rule is Rule.BLOCKED:
        trail = 0.25 * trail + 0.75 * part(moment.eased(collide), 0.2, 0.7)
        yield from _bump(origin, tried, text, str(collide.blocker), slid, moment.eased(collide))
    else:
        recoil = (origin - tried) * 0.12 * there_and_back(moment.eased(collide))
        yield _emerging(origin, tried + recoil, Role.TENTATIVE, text, slid)
    yield Arrow(head(step_route(origin, tried), trail), Role.TENTATIVE)

    if (wrap := moment.step.find(Wrap)) and (wrapped := moment.eased(wrap)):
        target = grid.centre(wrap.cell)
        route = wrap_route(grid, wrap.origin, wrap.cell, attempt.origin, margin)
        yield Tint(_line(grid, wrap), Role.WRAPPED, opacity=part(wrapped, 0, 0.3))
        yield Arrow(head(route, wrapped), Role.WRAPPED)
        size = between(
            between(1, _TRAVELLING, part(wrapped, 0, 0.15)), _ARRIVING, part(wrapped, 0.85, 1)
        )
        yield Token(
            head((tried, *route, target), wrapped)[-1],
            Role.WRAPPED,
            text,
            between(size, 1, landed),
            was=Role.TENTATIVE,
            blend=part(wrapped, 0.46, 0.54),
        )
    if collide and landed:
        target = grid.centre(place.cell)
        yield _emerging(origin, target, Role.FALLBACK, text, landed)
        yield Arrow(head(step_route(origin, target), part(landed, 0.55, 1)), Role.FALLBACK)


def _emerging(
    origin: Point, end: Point, role: Role, text: str, out: float, size: float = 1
) -> Token:
    """A token sliding out of the last number."""
    size = between(_EMERGING, size, out)
    return Token(between(origin, end, out), role, text, size, opacity=part(out, 0, 0.3))


def _bump(
    origin: Point, taken: Point, text: str, blocker: str, slid: float, bumped: float
) -> Iterator[Mark]:
    """The green token runs into a taken cell, which turns yellow, and bounces to its far corner."""
    way = taken - origin
    near, far = taken - way * 0.42, taken + way * 0.41
    if not bumped:
        yield _emerging(origin, near, Role.TENTATIVE, text, slid, _BADGE)
        return
    pushed = way * 0.05 * there_and_back(part(bumped, 0, 0.6))
    yield Token(taken + pushed, Role.BLOCKING, blocker, opacity=part(bumped, 0, 0.25))
    bounce = curve(near, taken + way * 0.9j, far)
    yield Token(head(bounce, bumped)[-1], Role.TENTATIVE, text, _BADGE)


def _line(grid: Grid, wrap: Wrap) -> Box:
    """The column or row that a wrap runs along."""
    row, column = wrap.cell
    if wrap.origin.column == column:
        return Box(column, 0, column + 1, grid.order)
    return Box(0, row, grid.order, row + 1)
