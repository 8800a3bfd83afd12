"""The diagonals method, for multiples of 4."""

from collections.abc import Iterator

from magicviz.base.i18n import N_, _
from magicviz.lesson.building.construction import Construction, Setup
from magicviz.lesson.building.cursor import cursor_marks
from magicviz.lesson.frame import Caption, Counter, Counters, RuleLine, RuleList, Section, say
from magicviz.lesson.marks import Label, Mark, Role
from magicviz.lesson.moment import Moment
from magicviz.lesson.motion import part
from magicviz.lesson.rules import Pace, Rule
from magicviz.methods.method import Method
from magicviz.methods.orders import FOURS
from magicviz.methods.patterns import TILED, shade
from magicviz.squares.cells import Cell
from magicviz.timeline.events import Event, Place

DIAGONAL, REMAINDER = "diagonal", "remainder"


def diagonals(order: int) -> Iterator[Event]:
    """Count forwards and number the shaded cells, then count backwards and number the rest."""
    shaded, counts = shade(TILED, order), range(1, order**2 + 1)
    yield shaded
    for number in counts:
        if shaded.cells[cell := nth_cell(number, order)]:
            yield Place(number, cell, DIAGONAL)
    for number in counts:
        if not shaded.cells[cell := nth_cell(order**2 + 1 - number, order)]:
            yield Place(number, cell, REMAINDER)


def nth_cell(count: int, order: int) -> Cell:
    """The cell reached by counting from 1 in reading order."""
    return Cell(*divmod(count - 1, order))


class DiagonalsLesson(Construction):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, steps=setup.order**2)

    def opening(self) -> str:
        if self.geometry.order == 4:
            return _("First shade the two diagonals.")
        return _("First shade the diagonals of each 4 × 4 block.")

    def draw(self, moment: Moment) -> Iterator[Mark]:
        if moment.step.rule == DIAGONAL:
            for count in self._skipped(moment):
                centre = self.geometry.centre(nth_cell(count, self.geometry.order))
                yield Label(centre, str(count), 0.26, opacity=part(moment.progress, 0.1, 0.5))
        yield from cursor_marks(self.timeline, moment, self.role(moment.step.rule))

    def explain(self, moment: Moment) -> Caption:
        number = moment.step.the(Place).number
        if moment.step.rule == REMAINDER:
            return say(
                "An empty cell takes {number}",
                "Counting back from the bottom right, this is cell {number}. "
                "It takes {number}, the smallest number not used yet.",
                number=number,
            )
        sentence = _("Counting from the top left, this is cell {number}.", number=number)
        if self._skipped(moment):
            sentence += " " + _("White cells stay empty for now; grey shows their count.")
        return Caption(_("A shaded cell keeps {number}", number=number), sentence)

    def legend(self, moment: Moment) -> tuple[Section, ...]:
        first, second = moment.step.rule == DIAGONAL, moment.step.rule == REMAINDER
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

    def _skipped(self, moment: Moment) -> range:
        """The counts passed over since the step before."""
        before = self.placed_before(moment.step)
        return range(before.number + 1 if before else 1, moment.step.the(Place).number)


METHODS = [
    Method(
        "diagonals",
        N_("Diagonals first"),
        N_("Count forwards on the diagonals, then back"),
        N_("Patterns"),
        FOURS,
        diagonals,
        DiagonalsLesson,
        {
            DIAGONAL: Rule(N_("Shaded cells"), Role.DIAGONAL, Pace.PLAIN),
            REMAINDER: Rule(N_("The other cells"), Role.PLAIN, Pace.PLAIN),
        },
    )
]
