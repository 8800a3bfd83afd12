"""Watch a generator's events go by, and note what its lesson must know beforehand."""

from collections.abc import Iterable, Iterator, Mapping

from magicviz.base.i18n import N_, Verbatim
from magicviz.lesson.marks import Role
from magicviz.lesson.rules import Pace, Rule
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Box, Geometry
from magicviz.timeline.events import Check, Collide, Event, Swap, Wrap

# The role that a step takes from an event in it. Of several, the last one here wins.
_ROLES = {Wrap: Role.WRAPPED, Collide: Role.FALLBACK}
_TEXTS = {
    "place": N_("Place the numbers one by one"),
    "swap": N_("Swap two numbers"),
    "unplaced": N_("Stop"),
}
_CELLS = "origin", "cell", "fallback"  # the fields that may lie off the board


class Survey:
    def __init__(self, geometry: Geometry, box: Box) -> None:
        self._geometry, self.box = geometry, box  # which grows to hold every cell named
        self.highest = 0
        self.kinds: set[type[Event]] = set()
        self._steps: dict[str, set[frozenset[type[Event]]]] = {}  # by rule, the kinds in its steps

    def watch(self, events: Iterable[Event]) -> Iterator[Event]:
        kinds: set[type[Event]] = set()
        for event in events:
            kinds.add(type(event))
            self.highest = max(self.highest, getattr(event, "number", 0))
            if (rule := getattr(event, "rule", None)) is None:
                for cell in filter(None, (getattr(event, name, None) for name in _CELLS)):
                    self.box = self.box.including(self._geometry.centre(Cell(*cell)))
            elif not isinstance(event, Check):
                self._steps.setdefault(rule, set()).add(frozenset(kinds))
                self.kinds |= kinds
                kinds = set()
            yield event

    def rules(self, declared: Mapping[str, Rule | str]) -> dict[str, Rule]:
        """Give a role and a pace to each rule that has only a text, or not even that."""
        rules = {}
        for name in {**declared, **self._steps}:
            rule, steps = (
                declared.get(name, _TEXTS.get(name, Verbatim(name))),
                self._steps.get(name),
            )
            if isinstance(rule, str):
                roles = [
                    role for kind, role in _ROLES.items() if steps and all(kind in s for s in steps)
                ]
                plain = not any(step & {Wrap, Collide, Swap} for step in steps or ())
                rule = Rule(rule, (Role.PLACED, *roles)[-1], Pace.PLAIN if plain else Pace.DETOUR)
            rules[name] = rule
        return rules
