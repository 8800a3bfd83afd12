"""Record a generator's events as steps, and give back any step, or the board after it."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from itertools import islice
from math import inf
from time import perf_counter
from typing import NamedTuple, TypeVar

from magicviz.base.arrays import Codes, Numbers, np
from magicviz.base.threads import stop_if_asked
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Geometry, frozen
from magicviz.timeline.events import Event, Place, Shade
from magicviz.timeline.recording import Recording

E = TypeVar("E", bound=Event)

# This many steps are recorded so quickly that nobody is kept waiting.
FEW = 1000
_STEPS_BETWEEN_CLOCK_CHECKS = 50
_MOST_CACHED_STEPS = 4


class Step(NamedTuple):
    """The events up to and including one that has a rule."""

    number: int
    rule: str
    events: tuple[Event, ...]

    def find(self, kind: type[E]) -> E | None:
        """Return the step's first event of a kind, if it has one."""
        for event in self.events:
            if isinstance(event, kind):
                return event
        return None

    def the(self, kind: type[E]) -> E:
        """Return the event of a kind that this step is known to have."""
        return next(event for event in self.events if isinstance(event, kind))


class Timeline:
    """The steps from 0 to `last`, and the board after each.

    If `last` is given, steps are recorded only when first needed. If not, they are all recorded
    at once, to count them.
    """

    def __init__(
        self, geometry: Geometry, events: Iterable[Event], last: int | None = None
    ) -> None:
        self.geometry = geometry
        self._recording = Recording()
        self._recorder = self._recording.fill(geometry, events)
        if last is None:
            while self._advance(FEW):
                stop_if_asked()
            last = self.recorded
        self.last = last
        # Boards, by how many writes they have had. A step may show the one before it too.
        self._boards: dict[int, Numbers] = {}
        self._steps: dict[int, Step] = {}  # a frame asks for the same few again and again

    @property
    def recorded(self) -> int:
        """The last step that is ready without more work."""
        return len(self._recording.rules) - 1

    @property
    def complete(self) -> bool:
        return self.recorded == self.last

    def record(self, until: int, seconds: float = inf) -> bool:
        """Run the generator as far as a step, or for about so long. Return whether it got there."""
        # Step 0 is only known to be over once step 1 has begun.
        until = min(max(1, until), self.last)
        deadline = perf_counter() + seconds
        while self.recorded < until:
            stop_if_asked()
            if perf_counter() > deadline:
                return False
            if not self._advance(min(until - self.recorded, _STEPS_BETWEEN_CLOCK_CHECKS)):
                raise RuntimeError(f"the events ended at step {self.recorded} of {self.last}")
        if self.complete and self._advance(1):
            raise RuntimeError(f"the events go on after step {self.last}, which should be the last")
        return True

    def step(self, number: int) -> Step:
        if number not in self._steps:
            rule = self.rule(number)
            event_ends = self._recording.event_ends
            start = event_ends[number - 1] if number else 0
            events = self._recording.events.read(start, event_ends[number], rule)
            if len(self._steps) >= _MOST_CACHED_STEPS:
                self._steps.clear()
            self._steps[number] = Step(number, rule, tuple(events))
        return self._steps[number]

    def rule(self, step: int) -> str:
        if step >= self.recorded:
            self.record(step)
        rule_names = list(self._recording.rule_codes)
        return rule_names[self._recording.rules[step]]

    def is_first_of_its_rule(self, step: Step) -> bool:
        return self._recording.first_steps.get(step.rule) == step.number

    def by_rule(self, last: int, value: Callable[[str], int], every: int = 1) -> Codes:
        """Return `value(rule)`, which must fit a byte, for the steps from 0 to `last`.

        With `every`, only step 0 and every so many steps after it are included.
        """
        self.record(last)
        values = np.array([value(rule) for rule in self._recording.rule_codes], np.uint8)
        return values.take(self._recording.rules[: last + 1 : every])

    def shade(self, step: int) -> Shade | None:
        """Return the latest shading, as of a step."""
        for shaded_at, shade in reversed(self._recording.shades.items()):
            if shaded_at <= step:
                return shade
        return None

    def numbers(self, step: int) -> Numbers:
        """Return the board after a step, read-only. Asking again gives the very same array."""
        self.record(step)
        wanted = self._recording.write_ends[step]
        if not self._boards:
            self._boards = {0: frozen(np.zeros(self.geometry.shape, np.int32))}
        if wanted not in self._boards:
            nearest = min(self._boards, key=lambda writes: abs(writes - wanted))
            self._boards = {nearest: self._boards[nearest]}
            self._boards[wanted] = self._replay(nearest, wanted)
        return self._boards[wanted]

    def step_placing(self, number: int, cell: Cell) -> int:
        """Return the step that placed a number in this cell or, if it was moved here, anywhere."""
        recording = self._recording
        slot = self.geometry.slot(cell)
        writes = np.flatnonzero(np.asarray(recording.new_numbers) == number).tolist()
        for write in writes:
            if recording.slots[write] == slot:
                step = bisect_right(recording.write_ends, write)
                if self.step(step).find(Place):
                    return step
        return bisect_right(recording.write_ends, writes[0])

    def _advance(self, most_steps: int) -> bool:
        """Record up to so many steps. Return whether there was anything left to record."""
        return bool(list(islice(self._recorder, most_steps)))

    def _replay(self, known: int, wanted: int) -> Numbers:
        """Make the board after `wanted` writes from the cached board after `known` writes."""
        recording = self._recording
        if wanted > known:
            slots = np.asarray(recording.slots)[known:wanted]
            values = np.asarray(recording.new_numbers)[known:wanted]
        else:
            # Of several writes to one slot NumPy keeps the last, so going back runs in reverse.
            slots = np.asarray(recording.slots)[wanted:known][::-1]
            values = np.asarray(recording.old_numbers)[wanted:known][::-1]
        numbers = self._boards[known].copy()
        numbers.put(slots, values)
        return frozen(numbers)
