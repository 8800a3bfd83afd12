"""Run a generator, and write down its events, its steps and every change to a cell."""

from array import array
from collections.abc import Iterable, Iterator
from math import prod

from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Geometry
from magicviz.timeline.events import Event, Shade
from magicviz.timeline.packed_events import PackedEvents

SETUP = "setup"  # the rule of step 0


class Recording:
    """A compact log of a generator's events, its steps, and its writes to cells."""

    def __init__(self) -> None:
        self.events = PackedEvents()
        self.rule_codes = {SETUP: 0}  # each rule met so far, and the number that stands for it
        self.first_steps: dict[str, int] = {}  # for each rule, the first step that has it
        self.shades: dict[int, Shade] = {}  # by step
        # For each step: its rule's code, and how long the events and the writes are at its end.
        self.rules = array("H", [0])
        self.event_ends = array("i", [0])
        self.write_ends = array("i", [0])
        # For each write: which slot changed, from what, to what.
        self.slots = array("i")
        self.old_numbers = array("i")
        self.new_numbers = array("i")

    def fill(self, geometry: Geometry, events: Iterable[Event]) -> Iterator[None]:
        """Record the events, and yield whenever the caller may pause.

        That is after each step, and also after each cell that is emptied, since one slide can
        move 100,000 numbers.
        """
        board = array("i", [0]) * prod(geometry.shape)
        # The loop runs millions of times, so it uses local names and makes few calls.
        slot_of = geometry.slot
        packed = self.events
        slots = self.slots
        old_numbers = self.old_numbers
        new_numbers = self.new_numbers

        def read(cell: Cell) -> int:
            return board[slot_of(cell)]

        for event in events:
            packed.append(event)
            rule = getattr(event, "rule", None)
            if rule is None:
                if isinstance(event, Shade):
                    self._add_shade(event)
                continue

            for cell, number in event.writes(read):
                slot = slot_of(cell)
                slots.append(slot)
                old_numbers.append(board[slot])
                new_numbers.append(number)
                board[slot] = number
                if not number:
                    yield

            self.event_ends.append(len(packed))
            self.write_ends.append(len(slots))
            if rule not in self.rule_codes:
                self.rule_codes[rule] = len(self.rule_codes)
                self.first_steps[rule] = len(self.rules)
            self.rules.append(self.rule_codes[rule])
            yield

    def _add_shade(self, shade: Shade) -> None:
        """Give a shading to the step being recorded, or to step 0 if no step has ended yet."""
        if len(self.rules) > 1:
            self.shades[len(self.rules)] = shade
        else:
            self.shades[0] = shade
            self.event_ends[0] = len(self.events)
