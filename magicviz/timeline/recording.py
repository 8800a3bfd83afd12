"""Run a generator, and write down its events, its steps and every change to a cell."""

from array import array
from collections.abc import Iterable, Iterator
from math import prod

from magicviz.squares.geometry import Geometry
from magicviz.timeline.events import Event, Shade
from magicviz.timeline.names import Rule
from magicviz.timeline.packed_events import PackedEvents


class Recording:
    def __init__(self) -> None:
        self.tape = PackedEvents()
        # For each step: its rule, and the lengths of the tape and of the writes at its end.
        self.rules = array("B", [Rule.SETUP.code])
        self.tape_ends = array("i", [0])
        self.write_ends = array("i", [0])
        # For each write: which slot changed, from what, to what.
        self.slots, self.olds, self.news = array("i"), array("i"), array("i")

    def fill(self, geometry: Geometry, events: Iterable[Event]) -> Iterator[None]:
        """Yield after each step, and between its writes: one slide can move 100,000 numbers."""
        slot_of, board = geometry.slot, array("i", [0]) * prod(geometry.shape)
        slots, olds, news, tape = self.slots, self.olds, self.news, self.tape
        for event in events:
            tape.append(event)
            if rule := getattr(event, "rule", None):
                for cell, number in event.writes(lambda cell: board[slot_of(cell)]):
                    slots.append(slot := slot_of(cell))
                    olds.append(board[slot])
                    news.append(number)
                    board[slot] = number
                    if not number:
                        yield
                self.tape_ends.append(len(tape))
                self.write_ends.append(len(slots))
                self.rules.append(rule.code)
                yield
            elif isinstance(event, Shade):
                self.tape_ends[0] = len(tape)
