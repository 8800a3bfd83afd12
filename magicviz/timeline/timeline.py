"""Record a generator's events as steps, and give back any step, or the board after it."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import islice
from math import inf
from time import perf_counter
from typing import NamedTuple, TypeVar

from magicviz.base.arrays import Codes, Numbers, np
from magicviz.squares.geometry import Geometry, frozen
from magicviz.timeline.events import Event
from magicviz.timeline.names import Rule
from magicviz.timeline.recording import Recording

E = TypeVar("E", bound=Event)

# So many steps are recorded too soon for anyone to be kept waiting.
FEW = 1000


class Step(NamedTuple):
    number: int
    rule: Rule
    events: tuple[Event, ...]

    def find(self, kind: type[E]) -> E | None:
        return next((event for event in self.events if isinstance(event, kind)), None)

    def the(self, kind: type[E]) -> E:
        """The event of a kind that this step is known to have."""
        return next(event for event in self.events if isinstance(event, kind))


class Timeline:
    """Steps 0 to `last`. They are recorded when first needed, so a huge board opens at once."""

    def __init__(self, geometry: Geometry, events: Iterable[Event], last: int) -> None:
        self.geometry = geometry
        self.last = last
        self._log = Recording()
        self._work = self._log.fill(geometry, events)
        # Boards, by how many writes they have had. A step may show the one before it too.
        self._boards: dict[int, Numbers] = {}
        self._steps: dict[int, Step] = {}  # a frame asks for the same few again and again

    @property
    def recorded(self) -> int:
        """The last step that is ready without more work."""
        return len(self._log.rules) - 1

    @property
    def complete(self) -> bool:
        return self.recorded == self.last

    def record(self, until: int, seconds: float = inf) -> bool:
        """Run the generator as far as a step, or for about so long. Say if it got there."""
        # Step 0 is only known to be over once step 1 has begun.
        until, deadline = min(max(1, until), self.last), perf_counter() + seconds
        while left := max(0, until - self.recorded):
            if perf_counter() > deadline:
                return False
            if not sum(1 for _ in islice(self._work, min(left, 50))):
                raise RuntimeError(f"the events ended at step {self.recorded} of {self.last}")
        if self.complete:
            self._work = iter(())  # which frees the generator's own board
        return True

    def step(self, number: int) -> Step:
        if number not in self._steps:
            rule, ends = self.rule(number), self._log.tape_ends
            events = self._log.tape.read(ends[number - 1] if number else 0, ends[number])
            if len(self._steps) > 3:
                self._steps.clear()
            self._steps[number] = Step(number, rule, tuple(events))
        return self._steps[number]

    def rule(self, step: int) -> Rule:
        if step >= self.recorded:
            self.record(step)
        return Rule.from_code(self._log.rules[step])

    def rules(self, last: int) -> Codes:
        """The code of the rule of every step up to this one."""
        self.record(last)
        return np.asarray(self._log.rules[: last + 1], np.uint8)

    def numbers(self, step: int) -> Numbers:
        """The board after a step, read-only. Asking again gives the very same array."""
        self.record(step)
        log, wanted = self._log, self._log.write_ends[step]
        self._boards = self._boards or {0: frozen(np.zeros(self.geometry.shape, np.int32))}
        if wanted not in self._boards:
            known = min(self._boards, key=lambda writes: abs(writes - wanted))
            self._boards = {known: self._boards[known]}
            # Of several writes to one slot NumPy keeps the last, so going back runs in reverse.
            span = slice(min(known, wanted), max(known, wanted))
            values, way = (log.news, 1) if wanted > known else (log.olds, -1)
            numbers = self._boards[known].copy()
            numbers.put(np.asarray(log.slots)[span][::way], np.asarray(values)[span][::way])
            self._boards[wanted] = frozen(numbers)
        return self._boards[wanted]

    def step_placing(self, number: int) -> int:
        """The step that first wrote a number, which must have been recorded."""
        write = int((np.asarray(self._log.news) == number).argmax())
        return bisect_right(self._log.write_ends, write)
