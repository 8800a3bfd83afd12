"""Run a generator, and write down its events, its steps and every change to a cell."""

from array import array
from collections.abc import Iterable, Iterator
from math import prod

from magicviz.squares.geometry import Geometry
from magicviz.timeline.events import Event, Shade
from magicviz.timeline.packed_events import PackedEvents

SETUP = "setup"  # the rule of step 0


class Recording:
    def __init__(self) -> None:
        self.events = PackedEvents()
        self.rule_codes = {SETUP: 0}  # each rule met so far, and the number that stands for it
        self.firsts: dict[str, int] = {}  # for each rule, the first step that has it
        self.shades: dict[int, Shade] = {}  # by step
        # For each step: its rule's code, and how long the events and the writes are at its end.
        self.rules = array("H", [0])
        self.event_ends = array("i", [0])
        self.write_ends = array("i", [0])
        # For each write: which slot changed, from what, to what.
        self.slots, self.olds, self.news = array("i"), array("i"), array("i")

    def fill(self, geometry: Geometry, events: Iterable[Event]) -> Iterator[None]:
        """Yield after each step, and between its writes: one slide can move 100,000 numbers."""
        slot_of, board = geometry.slot, array("i", [0]) * prod(geometry.shape)
        slots, olds, news, packed = self.slots, self.olds, self.news, self.events
        for event in events:
            packed.append(event)
            if (rule := getattr(event, "rule", None)) is not None:
                for cell, number in event.writes(lambda cell: board[slot_of(cell)]):
                    slots.append(slot := slot_of(cell))
                    olds.append(board[slot])
                    news.append(number)
                    board[slot] = number
                    if not number:
                        yield
                self.event_ends.append(len(packed))
                self.write_ends.append(len(slots))
                if rule not in self.rule_codes:
                    self.rule_codes[rule], self.firsts[rule] = len(self.rule_codes), len(self.rules)
                self.rules.append(self.rule_codes[rule])
                yield
            elif isinstance(event, Shade):
                step = len(self.rules) if len(self.rules) > 1 else 0
                self.shades[step] = event
                if not step:
                    self.event_ends[0] = len(packed)
