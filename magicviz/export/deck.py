"""What an export shows: parts of lessons, as stills or as the frames of a film. No Qt."""

from collections.abc import Iterator, Sequence
from itertools import repeat
from typing import NamedTuple

from magicviz.catalogue.entry import Entry
from magicviz.lesson import schedule
from magicviz.lesson.lesson import Lesson, Still, runs_of
from magicviz.lesson.moment import Moment
from magicviz.lesson.view_options import ViewOptions

_CLOSING_SECONDS = 2.5


class Part(NamedTuple):
    lesson: Lesson
    steps: Sequence[int]
    options: ViewOptions
    speed: float = 1.0
    ask: bool = False
    plays: bool = False

    @property
    def still_steps(self) -> Sequence[int]:
        """What plays by itself is there to be watched: on paper, its two ends are enough."""
        return sorted({self.steps[0], self.steps[-1]}) if self.plays else self.steps

    def count_stills(self, ask: bool) -> int:
        """How many stills it has, before any step is cut into beats."""
        steps = self.still_steps
        return len(steps) + self.asks(ask) * (len(steps) - (steps[0] == 0))

    def asks(self, wished: bool) -> bool:
        return (wished or self.ask) and "ask" in self.lesson.supported_options

    @classmethod
    def of(cls, entry: Entry, options: ViewOptions) -> "Part":
        lesson, options = entry.spec.lesson(), entry.viewing(options)
        return cls(
            lesson, entry.steps or lesson.steps, options, entry.speed or 1.0, entry.ask, entry.play
        )


def stills(parts: Sequence[Part], beats: bool, ask: bool) -> Iterator[Still]:
    """One lesson's files are named for its steps; a running order's are counted through."""
    total = sum(len(part.still_steps) for part in parts)
    digits = max(2, len(str(total - 1 if len(parts) > 1 else parts[0].lesson.timeline.last)))
    steps = ((part, step) for part in parts for step in part.still_steps)
    for count, (part, step) in enumerate(steps):
        lesson, options = part.lesson, part.options
        name = f"step-{count if len(parts) > 1 else step:0{digits}}"
        if step and part.asks(ask):
            yield Still(lesson, step - 1, options._replace(ask=True), f"{name}-0")
        if not beats:
            yield Still(lesson, step, options, name)
            continue
        number = len(lesson.timeline.step(step).events) if step else 1
        for beat in range(1, number + 1):
            yield Still(lesson, step - 1 + beat / number, options, f"{name}-{beat}")


def film(parts: Sequence[Part], speed: float, rate: int) -> Iterator[tuple[int, Still]]:
    """Yield `rate` frames for each second of playing, each with the count of steps done."""
    done = 0
    for part, steps in ((each, run) for each in parts for run in runs_of(each.steps)):
        lesson, options = part.lesson, part.options
        first, last, pace = steps[0], steps[-1], speed * part.speed
        playhead = schedule.setting_off(max(0, first - 1))
        if (last or not lesson.timeline.last) and first == part.steps[0]:
            opening = done, Still(lesson, playhead.position, options)
            yield from repeat(opening, round(schedule.OPENING_SECONDS * rate))
        while (playhead := schedule.play(lesson, playhead, pace / rate, last)).position < last:
            yield (
                done + max(0, int(playhead.position) - first),
                Still(lesson, playhead.position, options),
            )
        done += len(steps)
        reading = schedule.rest_seconds(lesson, Moment.at(lesson.timeline, last)) / pace
        closing = done - 1, Still(lesson, last, options)
        yield from repeat(closing, round(max(_CLOSING_SECONDS, reading) * rate))
