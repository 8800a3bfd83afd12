"""Record a generator's events as steps, and give back any step, or the board after it."""

from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Iterable
from itertools import islice
from math import inf
from time import perf_counter
from typing import NamedTuple, TypeVar

from magicviz.base.arrays import Codes, Numbers, np
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Geometry, frozen
from magicviz.timeline.events import Event, Place, Shade
from magicviz.timeline.recording import Recording

E = TypeVar("E", bound=Event)

# So many steps are recorded too soon for anyone to be kept waiting.
FEW = 1000


class Step(NamedTuple):
    number: int
    rule: str
    events: tuple[Event, ...]

    def find(self, kind: type[E]) -> E | None:
        return next((event for event in self.events if isinstance(event, kind)), None)

    def the(self, kind: type[E]) -> E:
        """The event of a kind that this step is known to have."""
        return next(event for event in self.events if isinstance(event, kind))


class Timeline:
    """Steps 0 to `last`. If that is known, they are recorded only when first needed."""

    def __init__(
        self, geometry: Geometry, events: Iterable[Event], last: int | None = None
    ) -> None:
        """Without `last`, all the steps are recorded now, to count them."""
        self.geometry = geometry
        self._recording = Recording()
        self._work = self._recording.fill(geometry, events)
        if last is None:
            deque(self._work, maxlen=0)
        self.last = self.recorded if last is None else last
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
        """Run the generator as far as a step, or for about so long. Say if it got there."""
        # Step 0 is only known to be over once step 1 has begun.
        until, deadline = min(max(1, until), self.last), perf_counter() + seconds
        while left := max(0, until - self.recorded):
            if perf_counter() > deadline:
                return False
            if not list(islice(self._work, min(left, 50))):
                raise RuntimeError(f"the events ended at step {self.recorded} of {self.last}")
        if self.complete and list(islice(self._work, 1)):
            raise RuntimeError(f"the events go on after step {self.last}, which should be the last")
        return True

    def step(self, number: int) -> Step:
        if number not in self._steps:
            rule, ends = self.rule(number), self._recording.event_ends
            events = self._recording.events.read(
                ends[number - 1] if number else 0, ends[number], rule
            )
            if len(self._steps) > 3:
                self._steps.clear()
            self._steps[number] = Step(number, rule, tuple(events))
        return self._steps[number]

    def rule(self, step: int) -> str:
        if step >= self.recorded:
            self.record(step)
        return list(self._recording.rule_codes)[self._recording.rules[step]]

    def is_first_of_its_rule(self, step: Step) -> bool:
        return self._recording.firsts.get(step.rule) == step.number

    def by_rule(self, last: int, value: Callable[[str], int], every: int = 1) -> Codes:
        """For step 0 and `every` so many up to `last`, a small number that depends on its rule."""
        self.record(last)
        values = np.array([value(rule) for rule in self._recording.rule_codes], np.uint8)
        return values.take(self._recording.rules[: last + 1 : every])

    def shade(self, step: int) -> Shade | None:
        """The latest shading, as of a step."""
        shades = self._recording.shades
        return next((shades[at] for at in reversed(shades) if at <= step), None)

    def numbers(self, step: int) -> Numbers:
        """The board after a step, read-only. Asking again gives the very same array."""
        self.record(step)
        recording, wanted = self._recording, self._recording.write_ends[step]
        self._boards = self._boards or {0: frozen(np.zeros(self.geometry.shape, np.int32))}
        if wanted not in self._boards:
            known = min(self._boards, key=lambda writes: abs(writes - wanted))
            self._boards = {known: self._boards[known]}
            # Of several writes to one slot NumPy keeps the last, so going back runs in reverse.
            span = slice(min(known, wanted), max(known, wanted))
            values, way = (recording.news, 1) if wanted > known else (recording.olds, -1)
            numbers = self._boards[known].copy()
            numbers.put(np.asarray(recording.slots)[span][::way], np.asarray(values)[span][::way])
            self._boards[wanted] = frozen(numbers)
        return self._boards[wanted]

    def step_placing(self, number: int, cell: Cell) -> int:
        """The step that placed a number in this cell or, if it was moved here, anywhere."""
        recording, slot = self._recording, self.geometry.slot(cell)
        writes = np.flatnonzero(np.asarray(recording.news) == number).tolist()
        here = (bisect_right(recording.write_ends, w) for w in writes if recording.slots[w] == slot)
        first = bisect_right(recording.write_ends, writes[0])
        return next((step for step in here if self.step(step).find(Place)), first)
