"""The blue ring that goes from cell to cell in methods that follow a pattern."""

from collections.abc import Iterator

from magicviz.lesson.marks import Mark, Ring, Role, Token, around
from magicviz.lesson.moment import Moment
from magicviz.lesson.motion import between, ease, part
from magicviz.timeline.events import Place
from magicviz.timeline.timeline import Timeline

# The ring slides to a cell this near. To one further off it jumps, rather than cross the board.
_SLIDES_WITHIN = 3.5


def cursor_marks(
    timeline: Timeline, moment: Moment, role: Role, disc: bool = False
) -> Iterator[Mark]:
    """Move the ring to the step's cell, then show its number on the role's colour."""
    place = moment.step.the(Place)
    moved = ease(part(moment.through, 0, 0.5))
    written = ease(part(moment.through, 0.5, 1))
    end = timeline.geometry.centre(place.cell)
    previous = timeline.step(moment.step.number - 1).find(Place)
    start = timeline.geometry.centre(previous.cell) if previous else None
    yield Token(end, role, str(place.number), disc=disc, opacity=written)
    if start is not None and abs(end - start) < _SLIDES_WITHIN:
        yield Ring(around(between(start, end, moved)), disc=disc)
    else:
        yield Ring(around(end), disc=disc, opacity=moved)
