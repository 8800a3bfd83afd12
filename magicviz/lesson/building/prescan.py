"""Watch a generator's events go by, and note what its lesson must know beforehand."""

from collections.abc import Iterable, Iterator, Mapping

from magicviz.base.i18n import N_, Verbatim
from magicviz.lesson.marks import Role
from magicviz.lesson.rules import Pace, Rule
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Box, Geometry
from magicviz.timeline.events import Check, Collide, Event, Swap, Wrap

# The role that a rule takes from an event that all its steps have. Of several, the last here wins.
_ROLES = {Wrap: Role.WRAPPED, Collide: Role.FALLBACK}
_DETOUR_EVENTS = {Wrap, Collide, Swap}
_DEFAULT_TEXTS = {
    "place": N_("Place the numbers one by one"),
    "swap": N_("Swap two numbers"),
    "unplaced": N_("Stop"),
}
_CELL_FIELDS = ("origin", "cell", "fallback")  # of an event, those that may lie off the board


class Prescan:
    """What a construction learns by reading its events before it shows any of them."""

    def __init__(self, geometry: Geometry, box: Box) -> None:
        self._geometry = geometry
        self.box = box  # it grows to hold every cell that an event names
        self.highest = 0  # the highest number that an event names
        self.kinds: set[type[Event]] = set()
        # For each rule, the different sets of kinds of event that its steps are made of.
        self._kinds_by_rule: dict[str, set[frozenset[type[Event]]]] = {}

    def watch(self, events: Iterable[Event]) -> Iterator[Event]:
        """Take note of each event, and then yield it unchanged."""
        kinds_in_step: set[type[Event]] = set()
        for event in events:
            kinds_in_step.add(type(event))
            self.highest = max(self.highest, getattr(event, "number", 0))
            rule = getattr(event, "rule", None)
            if rule is None:
                for name in _CELL_FIELDS:
                    if cell := getattr(event, name, None):
                        self.box = self.box.including(self._geometry.centre(Cell(*cell)))
            elif not isinstance(event, Check):
                self._kinds_by_rule.setdefault(rule, set()).add(frozenset(kinds_in_step))
                self.kinds |= kinds_in_step
                kinds_in_step = set()
            yield event

    def rules(self, declared: Mapping[str, Rule | str]) -> dict[str, Rule]:
        """Return a `Rule` for each name that was declared or seen.

        One that has only a text, or not even that, gets its role and its pace from its events.
        """
        rules = {}
        for name in [*declared, *self._kinds_by_rule]:
            if name in rules:
                continue
            default_text = _DEFAULT_TEXTS.get(name, Verbatim(name))
            rule = declared.get(name, default_text)
            if isinstance(rule, str):
                rule = Rule(rule, self._role(name), self._pace(name))
            rules[name] = rule
        return rules

    def _role(self, rule: str) -> Role:
        steps = self._kinds_by_rule.get(rule)
        if steps:
            for kind, role in reversed(_ROLES.items()):
                if all(kind in kinds for kinds in steps):
                    return role
        return Role.PLACED

    def _pace(self, rule: str) -> Pace:
        steps = self._kinds_by_rule.get(rule, set())
        if any(kinds & _DETOUR_EVENTS for kinds in steps):
            return Pace.DETOUR
        return Pace.PLAIN
