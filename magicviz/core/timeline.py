"""Record a generator's events as steps, and give back any step, or the board after it."""

from array import array
from bisect import bisect_right
from collections.abc import Iterable
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from magicviz.core.events import Cell, Event, Rule, Shade
from magicviz.core.geometry import Geometry, Numbers, frozen
from magicviz.core.tape import Tape

E = TypeVar("E", bound=Event)

# Steps to record between chances to repaint or cancel: a few milliseconds' work.
SLICE = 1000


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
        self._source = iter(events)
        self._tape = Tape()
        # For each step: its rule, and the lengths of the tape and of the log at its end.
        self._rules = array("B", [Rule.SETUP.code])
        self._tape_ends = array("i", [0])
        self._log_ends = array("i", [0])
        # The log of writes: which slot changed, from what, to what.
        self._slots, self._olds, self._news = array("i"), array("i"), array("i")
        empty = frozen(np.zeros(geometry.shape, np.int32))
        self._head = array("i", empty.tobytes())
        self._latest: tuple[int, Numbers] = 0, empty
        self.record(1)  # step 0 is only known to be over once step 1 has begun

    @property
    def recorded(self) -> int:
        """The last step that is ready without more work."""
        return len(self._rules) - 1

    @property
    def complete(self) -> bool:
        return self.recorded == self.last

    def record(self, until: int) -> None:
        """Run the generator as far as the step `until`, or to the end."""
        for _ in range(self.recorded, min(until, self.last)):
            self._record_step()

    def step(self, number: int) -> Step:
        rule = self.rule(number)
        start = self._tape_ends[number - 1] if number else 0
        return Step(number, rule, tuple(self._tape.read(start, self._tape_ends[number])))

    def rule(self, step: int) -> Rule:
        self.record(step)
        return Rule.from_code(self._rules[step])

    def rules(self, last: int) -> NDArray[np.uint8]:
        """The code of the rule of every step up to this one."""
        self.record(last)
        return np.asarray(self._rules[: last + 1], np.uint8)

    def numbers(self, step: int) -> Numbers:
        """The board after a step, read-only. Asking again gives the very same array."""
        self.record(step)
        known, numbers = self._latest
        wanted = self._log_ends[step]
        if wanted != known:
            # Of several writes to one slot NumPy keeps the last, so going back runs in reverse.
            span = slice(min(known, wanted), max(known, wanted))
            values, way = (self._news, 1) if wanted > known else (self._olds, -1)
            numbers = numbers.copy()
            numbers.put(np.asarray(self._slots[span])[::way], np.asarray(values[span])[::way])
            self._latest = wanted, frozen(numbers)
        return numbers

    def step_placing(self, number: int) -> int:
        """The step that first wrote a number, which must have been recorded."""
        return bisect_right(self._log_ends, self._news.index(number))

    def _record_step(self) -> None:
        for event in self._source:
            self._tape.append(event)
            if rule := getattr(event, "rule", None):
                for cell, number in event.writes(self._read):
                    self._write(self.geometry.slot(cell), number)
                self._rules.append(rule.code)
                self._tape_ends.append(len(self._tape))
                self._log_ends.append(len(self._slots))
                return
            if isinstance(event, Shade):
                self._tape_ends[0] = len(self._tape)
        raise RuntimeError(f"the events ended at step {self.recorded} of {self.last}")

    def _read(self, cell: Cell) -> int:
        return self._head[self.geometry.slot(cell)]

    def _write(self, slot: int, number: int) -> None:
        self._slots.append(slot)
        self._olds.append(self._head[slot])
        self._news.append(number)
        self._head[slot] = number
