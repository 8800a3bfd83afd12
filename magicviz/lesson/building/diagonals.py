"""The lesson of the diagonals method."""

from collections.abc import Iterable, Iterator, Mapping

from magicviz.base.i18n import N_, _
from magicviz.lesson.board import Shading
from magicviz.lesson.building.check import SquareCheck
from magicviz.lesson.building.construction import Construction
from magicviz.lesson.building.cursor import cursor_marks
from magicviz.lesson.frame import Caption, Counter, Counters, RuleLine, RuleList, Section
from magicviz.lesson.marks import Label, Mark, Role
from magicviz.lesson.moment import Moment
from magicviz.lesson.motion import part
from magicviz.methods.diagonals import DIAGONAL, REMAINDER, nth_cell
from magicviz.methods.patterns import TILED, cuts, shaded
from magicviz.squares.geometry import Grid
from magicviz.timeline.events import Event, Place
from magicviz.timeline.names import Rule


class DiagonalsLesson(Construction):
    rule_names: Mapping[Rule, str] = {
        DIAGONAL: N_("Shaded cells"),
        REMAINDER: N_("The other cells"),
    }

    def __init__(self, title: str, events: Iterable[Event], order: int) -> None:
        super().__init__(title, events, SquareCheck(Grid(order)))
        self.shading = Shading(Role.DIAGONAL, shaded(TILED, order), cuts(TILED, order))

    def plan(self) -> str:
        if self.geometry.order == 4:
            return _("First shade the two diagonals.")
        return _("First shade the diagonals of each 4 × 4 block.")

    def draw(self, moment: Moment) -> Iterator[Mark]:
        if moment.step.rule is DIAGONAL:
            for count in self._skipped(moment):
                centre = self.geometry.centre(nth_cell(count, self.geometry.order))
                yield Label(centre, str(count), 0.26, opacity=part(moment.progress, 0.1, 0.5))
        yield from cursor_marks(self.timeline, moment, self.role(moment.step.rule))

    def explain(self, moment: Moment) -> Caption:
        number = moment.step.the(Place).number
        if moment.step.rule is REMAINDER:
            return Caption(
                _("An empty cell takes {number}", number=number),
                _(
                    "Counting back from the bottom right, this is cell {number}. "
                    "It takes {number}, the smallest number not used yet.",
                    number=number,
                ),
            )
        sentence = _("Counting from the top left, this is cell {number}.", number=number)
        if self._skipped(moment):
            sentence += " " + _("White cells stay empty for now; grey shows their count.")
        return Caption(_("A shaded cell keeps {number}", number=number), sentence)

    def legend(self, moment: Moment) -> tuple[Section, ...]:
        first, second = moment.step.rule is DIAGONAL, moment.step.rule is REMAINDER
        count = str(place.number) if (place := moment.step.find(Place)) else "–"
        rules = (
            RuleLine(
                (Role.DIAGONAL,),
                _("Shaded cells keep their count"),
                _("Pass 1  ·  Count from the top left"),
                first,
            ),
            RuleLine(
                (Role.PLAIN,),
                _("Empty cells take the unused numbers"),
                _("Pass 2  ·  Count back from the bottom right"),
                second,
            ),
        )
        counters = (
            Counter(count if first else "–", _("from the top left"), Role.DIAGONAL, first),
            Counter(count if second else "–", _("from the bottom right"), Role.PLAIN, second),
        )
        return RuleList(rules), Counters(counters)

    def role(self, rule: Rule) -> Role:
        return Role.DIAGONAL if rule is DIAGONAL else Role.PLAIN

    def _skipped(self, moment: Moment) -> range:
        """The counts passed over since the step before."""
        before = self.placed_before(moment)
        return range(before.number + 1 if before else 1, moment.step.the(Place).number)
