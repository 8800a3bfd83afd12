"""Map seconds to positions: through each beat, and with a rest between steps."""

from math import inf
from typing import NamedTuple

from magicviz.base.arrays import np
from magicviz.base.refusal import refused
from magicviz.lesson.lesson import Lesson
from magicviz.lesson.moment import Moment
from magicviz.lesson.rules import Pace
from magicviz.timeline.events import Collide, Place, Wrap
from magicviz.timeline.timeline import FEW, Timeline

SPEEDS = (0.25, 0.5, 1.0, 1.5, 2.0, 4.0, 8.0, 25.0, 100.0, 500.0, 2500.0)

OPENING_SECONDS = 4.0  # of the first picture, in what plays by itself; at any speed
_HEADLINE_SECONDS = 1.05  # a whole second, even when it is cut into the frames of a film
WORDS_A_SECOND = 3


class Playhead(NamedTuple):
    """A position, and the seconds for which play has rested there."""

    position: float
    rested: float = 0.0


def require_speed(speed: float) -> float:
    """Return the speed, or refuse it if it is out of range."""
    if not SPEEDS[0] <= speed <= SPEEDS[-1]:
        raise refused(
            "The speed must be from {least:g} to {most:g}.", least=SPEEDS[0], most=SPEEDS[-1]
        )
    return speed


def next_beat(timeline: Timeline, position: float) -> float:
    """Return the position at which the beat that is ahead ends."""
    if position >= timeline.last:
        return position
    return _beat_ahead(timeline, position).beat_end


def previous_beat(timeline: Timeline, position: float) -> float:
    """Return the position at which the beat on show began."""
    return max(0.0, Moment.at(timeline, position).beat_start)


def next_detour(lesson: Lesson, after: int) -> int:
    """Return the next step that is not a plain one, or else the last step."""
    timeline = lesson.timeline
    # Detours are never far apart; a pattern has none, and need not be recorded to find that out.
    nearby = min(timeline.last, after + 2 * FEW)
    search_until = max(nearby, timeline.recorded)
    is_detour = timeline.by_rule(search_until, lambda rule: lesson.pace(rule) is not Pace.PLAIN)
    offsets = np.flatnonzero(is_detour[after + 1 :])
    if not len(offsets):
        return timeline.last
    return after + 1 + int(offsets[0])


def travel(lesson: Lesson, start: float, end: float, seconds: float) -> tuple[float, float]:
    """Move towards `end`, either way, without resting. Return the position and the time left."""
    timeline = lesson.timeline
    position = start
    while position != end and seconds > 0:
        if end > position:
            moment = _beat_ahead(timeline, position)
            stop = min(end, moment.beat_end)
        else:
            moment = Moment.at(timeline, position)
            stop = max(end, moment.beat_start)
        seconds_per_step = lesson.beat_seconds(moment) / (moment.beat_end - moment.beat_start)
        needed = abs(stop - position) * seconds_per_step
        if needed > seconds:
            return position + (stop - position) * seconds / needed, 0.0
        position = stop
        seconds -= needed
    return position, seconds


def play(lesson: Lesson, playhead: Playhead, seconds: float, until: int | None = None) -> Playhead:
    """Move on as playback does, resting wherever there is something to read."""
    timeline = lesson.timeline
    last = timeline.last if until is None else until
    position, rested = playhead
    while seconds > 0 and position < last:
        moment = Moment.at(timeline, position)
        if moment.progress == 1 and position <= moment.beat_end:
            position = moment.beat_end  # which a sum of ticks may have missed by a rounding error
            rest = rest_seconds(lesson, moment)
            if rested + seconds <= rest:
                return Playhead(position, rested + seconds)
            seconds -= max(0.0, rest - rested)
        start = position
        beat_end = _beat_ahead(timeline, start).beat_end
        position, seconds = travel(lesson, start, beat_end, seconds)
        # What is left of a rest may be too little to move by, and must not earn another rest.
        rested = inf if position == start else 0.0
    return Playhead(position, rested)


def rest_seconds(lesson: Lesson, moment: Moment) -> float:
    """Return how long play stays at the end of a beat."""
    step = moment.step
    if not moment.last_beat:
        # A wrap or a collision keeps its headline while the number is placed.
        next_event = step.events[moment.beat + 1]
        if isinstance(moment.event, Wrap | Collide) and isinstance(next_event, Place):
            return 0.0
        return max(0.0, _HEADLINE_SECONDS - lesson.beat_seconds(moment))
    if step.number == 0:
        return OPENING_SECONDS
    pace = lesson.pace(step.rule)
    least: float = pace.value
    if pace is Pace.ARGUMENT or lesson.timeline.is_first_of_its_rule(step):
        word_count = len(str(lesson.caption(moment)).split())
        return max(least, word_count / WORDS_A_SECOND)
    return least


def setting_off(position: float) -> Playhead:
    """Return a playhead that moves at once: whoever presses play has already read this step."""
    return Playhead(position, inf)


def _beat_ahead(timeline: Timeline, position: float) -> Moment:
    """Return the beat that is unfinished at a position, or else the one that comes next."""
    moment = Moment.at(timeline, position)
    if moment.progress < 1:
        return moment
    if not moment.last_beat:
        return Moment(moment.step, moment.beat + 1, 0.0)
    if position < moment.step.number:
        return moment
    return Moment(timeline.step(moment.step.number + 1), 0, 0.0)
