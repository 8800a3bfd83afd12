"""Turn a position into a step, a beat, and how far through that beat things are.

Position 3 is step 3 at rest, and 3.5 is half way through step 4. A step's beats share it equally.
"""

from math import ceil
from typing import NamedTuple

from magicviz.lesson.motion import ease
from magicviz.timeline.events import Event
from magicviz.timeline.timeline import Step, Timeline

# Thirds of a step are not exact in floating point. This close to a beat's end counts as there.
_NEAR = 1e-6


class Moment(NamedTuple):
    step: Step
    beat: int
    progress: float

    @classmethod
    def at(cls, timeline: Timeline, position: float) -> "Moment":
        step = timeline.step(ceil(position))
        through = (position - step.number + 1) * _beats(step)
        beat = max(0, ceil(through - _NEAR) - 1)
        return cls(step, beat, 1.0 if through - beat > 1 - _NEAR else through - beat)

    @property
    def event(self) -> Event:
        """The event that is being shown."""
        return self.step.events[self.beat]

    @property
    def last_beat(self) -> bool:
        return self.beat == _beats(self.step) - 1

    @property
    def at_rest(self) -> bool:
        return self.last_beat and self.progress == 1

    @property
    def beat_start(self) -> float:
        return self.step.number - 1 + self.beat / _beats(self.step)

    @property
    def beat_end(self) -> float:
        return self.step.number - 1 + (self.beat + 1) / _beats(self.step)

    @property
    def settled(self) -> int:
        """The last step whose numbers are written on the board."""
        return self.step.number if self.at_rest else self.step.number - 1

    @property
    def through(self) -> float:
        """How much of the whole step has passed."""
        return (self.beat + self.progress) / _beats(self.step)

    def reached(self, beat: int | None) -> float:
        """How far one of the step's beats has got: 0 before it, and 1 after it."""
        if beat is None:
            return 0.0
        return self.progress if beat == self.beat else float(beat < self.beat)

    def eased(self, event: Event) -> float:
        """The same for one of its events, with easing. A step may hold two that are equal."""
        return ease(self.reached([each is event for each in self.step.events].index(True)))


def _beats(step: Step) -> int:
    return len(step.events) if step.number else 1
