"""Turn a position into a step, a beat, and how far through that beat things are.

Position 3 is step 3 at rest, and 3.5 is half way through step 4. A step's beats share it equally.
"""

from math import ceil
from typing import NamedTuple

from magicviz.lesson.motion import ease
from magicviz.timeline.events import Event
from magicviz.timeline.timeline import Step, Timeline

# Thirds of a step are not exact in floating point. This close to a beat's end counts as there.
_TOLERANCE = 1e-6


class Moment(NamedTuple):
    """A position, taken apart into a step, one of its beats, and the progress through that beat."""

    step: Step
    beat: int  # counted from 0
    progress: float  # from 0 to 1

    @classmethod
    def at(cls, timeline: Timeline, position: float) -> "Moment":
        """Return the moment at a position. The end of a beat belongs to it, and not to the next."""
        step = timeline.step(ceil(position))
        beats_passed = (position - step.number + 1) * _beat_count(step)
        beat = max(0, ceil(beats_passed - _TOLERANCE) - 1)
        progress = beats_passed - beat
        if progress > 1 - _TOLERANCE:
            progress = 1.0
        return cls(step, beat, progress)

    @property
    def event(self) -> Event:
        """The event that is being shown."""
        return self.step.events[self.beat]

    @property
    def last_beat(self) -> bool:
        """Whether this is the last beat of its step."""
        return self.beat == _beat_count(self.step) - 1

    @property
    def at_rest(self) -> bool:
        """Whether the whole step is over."""
        return self.last_beat and self.progress == 1

    @property
    def beat_start(self) -> float:
        """The position at which this beat starts."""
        return self.step.number - 1 + self.beat / _beat_count(self.step)

    @property
    def beat_end(self) -> float:
        """The position at which this beat ends."""
        return self.step.number - 1 + (self.beat + 1) / _beat_count(self.step)

    @property
    def settled(self) -> int:
        """The last step whose numbers are written on the board."""
        return self.step.number if self.at_rest else self.step.number - 1

    @property
    def through(self) -> float:
        """How much of the whole step has passed, from 0 to 1."""
        return (self.beat + self.progress) / _beat_count(self.step)

    def reached(self, beat: int | None) -> float:
        """Return how far one of the step's beats has got: 0 before it, and 1 after it."""
        if beat is None or beat > self.beat:
            return 0.0
        if beat < self.beat:
            return 1.0
        return self.progress

    def eased(self, event: Event) -> float:
        """Return how far the beat of one of the step's events has got, with easing."""
        # The event is found by identity, since a step may hold two that are equal.
        is_the_event = [each is event for each in self.step.events]
        beat = is_the_event.index(True)
        return ease(self.reached(beat))


def _beat_count(step: Step) -> int:
    """Return how many beats a step has. Step 0 has one, whatever its events are."""
    return len(step.events) if step.number else 1
