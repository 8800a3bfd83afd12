"""The lesson of the hexagonal tortoise."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from magicviz.base.arrays import np
from magicviz.base.i18n import _
from magicviz.lesson.board import Shading
from magicviz.lesson.building.construction import Construction
from magicviz.lesson.building.cursor import cursor_marks
from magicviz.lesson.building.hexagon_check import HexagonCheck
from magicviz.lesson.frame import Caption, Counter, Counters, RuleLine, RuleList, Section
from magicviz.lesson.marks import Band, Mark, Role
from magicviz.lesson.moment import Moment
from magicviz.methods.tortoise import is_peak, slant
from magicviz.squares.honeycomb import Honeycomb
from magicviz.timeline.events import Event, Place
from magicviz.timeline.names import Rule


class TortoiseLesson(Construction):
    offers = Construction.offers - {"coordinates"}

    def __init__(self, title: str, events: Iterable[Event], order: int) -> None:
        self._board = Honeycomb(order)
        super().__init__(title, events, HexagonCheck(self._board))
        peaks = np.zeros(self._board.shape, bool)
        for cell in filter(is_peak, self._board.cells):
            peaks[cell] = True
        self.shading = Shading(Role.COUNTING, peaks)
        lines = groupby(sorted(self._board.cells, key=slant), slant)
        self._lines = {line: list(cells) for line, cells in lines}

    def plan(self) -> str:
        return _("Every other corner is yellow.")

    def draw(self, moment: Moment) -> Iterator[Mark]:
        line = self._lines[slant(moment.step.the(Place).cell)]
        yield Band((self._board.centre(line[0]), self._board.centre(line[-1])), Role.PLACED, 1.2)
        yield from cursor_marks(self.timeline, moment, self.role(moment.step.rule), disc=True)

    def explain(self, moment: Moment) -> Caption:
        place, before = moment.step.the(Place), self.placed_before(moment)
        if before is None:
            where = _("Begin at the top.")
        elif slant(before.cell) == slant(place.cell):
            where = _("Go on down the slanting line.")
        else:
            where = _("Begin the next slanting line at its top.")
        if place.rule is Rule.FORWARD:
            headline = _("A yellow corner takes {number}", number=place.number)
            why = _("A yellow corner takes the smallest number not used yet.")
        else:
            headline = _("A white corner takes {number}", number=place.number)
            why = _("A white corner takes the largest number not used yet.")
        return Caption(headline, f"{where} {why}")

    def legend(self, moment: Moment) -> tuple[Section, ...]:
        step, size = moment.step.number, self._board.size
        up, down = (moment.step.rule is rule for rule in (Rule.FORWARD, Rule.BACKWARD))
        # The last number that each counter gave.
        low, high = self.counters(step + 1)
        low, high = low - 1, high + 1
        lines = (
            RuleLine((Role.CURSOR,), _("Go down and left, line by line")),
            RuleLine((Role.COUNTING,), _("Yellow corners count up from 1"), active=up),
            RuleLine(
                (Role.PLAIN,),
                _("White corners count down from {largest}", largest=size),
                active=down,
            ),
        )
        counters = (
            Counter(str(low or "–"), _("counting up"), Role.COUNTING, up),
            Counter(
                str(high) if high <= size else "–",
                _("counting down"),
                Role.PLAIN,
                down,
            ),
        )
        return RuleList(lines), Counters(counters)

    def status(self, moment: Moment) -> str:
        """A corner has no row and column that a learner could count."""
        return self.step_label(moment.step.number)

    def remark(self) -> str:
        return _("From hexagon to hexagon, yellow gains just what white loses.")

    def role(self, rule: Rule) -> Role:
        return Role.COUNTING if rule is Rule.FORWARD else Role.PLAIN
