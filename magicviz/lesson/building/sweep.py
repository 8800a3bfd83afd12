"""The lesson of the scaled and tiled methods."""

from collections.abc import Iterable

from magicviz.base.arrays import np
from magicviz.base.i18n import N_, _
from magicviz.lesson.board import Shading
from magicviz.lesson.building.check import SquareCheck
from magicviz.lesson.building.construction import Construction
from magicviz.lesson.building.cursor import cursor_marks
from magicviz.lesson.frame import Caption, Counter, Counters, RuleLine, RuleList, Section
from magicviz.lesson.marks import Mark, Role
from magicviz.lesson.moment import Moment
from magicviz.methods.patterns import SCALED, TILED, cuts, shaded
from magicviz.squares.geometry import Grid
from magicviz.timeline.events import Count, Event, Place
from magicviz.timeline.names import Pattern, Rule

CORNERS = {
    "top-left": N_("From the top left"),
    "top-right": N_("From the top right"),
    "bottom-left": N_("From the bottom left"),
    "bottom-right": N_("From the bottom right"),
}
SCANS = {"rows": N_("Row by row"), "columns": N_("Column by column")}


class SweepLesson(Construction):
    def __init__(
        self,
        title: str,
        events: Iterable[Event],
        order: int,
        pattern: Pattern,
        corner: str,
        scan: str,
    ) -> None:
        super().__init__(title, events, SquareCheck(Grid(order)))
        self.pattern, self.corner, self.scan = pattern, corner, scan
        self.shading = Shading(Role.COUNTING, shaded(pattern, order), cuts(pattern, order))

    def plan(self) -> str:
        if self.pattern is SCALED:
            return _("First shade the centre and the four corners.")
        return _("First shade the diagonals of each 4 × 4 block.")

    def draw(self, moment: Moment) -> Iterable[Mark]:
        return cursor_marks(self.timeline, moment, self.role(moment.step.rule))

    def explain(self, moment: Moment) -> Caption:
        number = moment.step.the(Place).number
        if not moment.last_beat:
            return Caption(_("Which counter?"), _("Both counters move at every cell."))
        if moment.step.rule is Rule.FORWARD:
            return Caption(
                _("A yellow cell takes {number}", number=number),
                _(
                    "Both counters move at every cell. "
                    "This cell is yellow, so it takes the one counting up."
                ),
            )
        return Caption(
            _("A white cell takes {number}", number=number),
            _(
                "Both counters move at every cell. "
                "This cell is white, so it takes the one counting down."
            ),
        )

    def legend(self, moment: Moment) -> tuple[Section, ...]:
        rule = moment.step.rule if moment.last_beat else None
        count = moment.step.find(Count)
        up, down = (str(count.up), str(count.down)) if count else ("–", "–")
        route = f"{_(CORNERS[self.corner])}  ·  {_(SCANS[self.scan])}"
        counts_down = _("White cells count down from {largest}", largest=self.geometry.size)
        rules = (
            RuleLine((Role.CURSOR,), _("Visit every cell once"), route, active=rule is None),
            RuleLine((Role.COUNTING,), _("Yellow cells count up from 1"), "", rule is Rule.FORWARD),
            RuleLine((Role.PLAIN,), counts_down, "", rule is Rule.BACKWARD),
        )
        counters = (
            Counter(up, _("counting up"), Role.COUNTING, rule is Rule.FORWARD),
            Counter(down, _("counting down"), Role.PLAIN, rule is Rule.BACKWARD),
        )
        return RuleList(rules), Counters(counters)

    def rules_on_paper(self, start: Moment) -> tuple[Section, ...]:
        both = RuleLine((), _("Both counters move at every cell.").rstrip("."))
        return *super().rules_on_paper(start), RuleList((both,))

    def remark(self) -> str:
        order = self.geometry.order
        same_shading = np.array_equal(shaded(self.pattern, order), shaded(TILED, order))
        if same_shading and (self.corner, self.scan) == ("top-left", "rows"):
            return _("The diagonals method reaches this same square by another road.")
        return ""

    def role(self, rule: Rule) -> Role:
        return Role.COUNTING if rule is Rule.FORWARD else Role.PLAIN
