"""The diagonals method, for multiples of 4."""

from collections.abc import Iterator

from magicviz.base.i18n import N_, _
from magicviz.lesson.building.construction import Construction, Setup
from magicviz.lesson.building.cursor import cursor_marks
from magicviz.lesson.frame import (
    Caption,
    Counter,
    Counters,
    Frame,
    RuleLine,
    RuleList,
    Section,
    clean,
)
from magicviz.lesson.listing import Listing, Trace
from magicviz.lesson.marks import Label, Mark, Role
from magicviz.lesson.moment import Moment
from magicviz.lesson.rules import Pace, Rule
from magicviz.lesson.view_options import ViewOptions
from magicviz.methods.method import Method
from magicviz.methods.orders import FOURS
from magicviz.methods.patterns import TILED, pattern_fields, recent_counts, shade, skipped
from magicviz.squares.cells import Cell
from magicviz.timeline.events import Event, Place, Shade
from magicviz.timeline.timeline import Step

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
        return cursor_marks(self.timeline, moment, self.role(moment.step.rule))

    def panel(self, step: int | None, options: ViewOptions) -> Frame:
        """The last step of a pass stands for the whole pass."""
        frame, size = super().panel(step, options), self.geometry.size
        passes = {size // 2: _("Pass 1: count forwards"), size: _("Pass 2: count backwards")}
        return clean(frame, passes[step]) if step in passes else frame

    def overlays(self, moment: Moment, options: ViewOptions) -> Iterator[Mark]:
        """The counts that were passed over stay in their cells for the rest of the pass."""
        yield from super().overlays(moment, options)
        # The first pass ends on the last cell. Its counts would mislead in the second.
        if (place := moment.step.find(Place)) is None or place.number == self.geometry.size:
            return
        order, shaded = self.geometry.order, self.timeline.step(0).the(Shade).cells
        for count in recent_counts(place.number - 1, order):
            if place.rule == DIAGONAL and not shaded[cell := nth_cell(count, order)]:
                yield Label(self.geometry.centre(cell), str(count), 0.24)
            elif place.rule == REMAINDER and shaded[cell := nth_cell(order**2 + 1 - count, order)]:
                yield skipped(self.geometry.centre(cell), count)

    def explain(self, moment: Moment) -> Caption:
        number, before = moment.step.the(Place).number, self.placed_before(moment.step)
        passed = number > (before.number + 1 if before and before.rule == moment.step.rule else 1)
        if moment.step.rule == REMAINDER:
            headline = _("An empty cell takes {number}", number=number)
            sentence = _(
                "Counting back from the bottom right, this is cell {number}.", number=number
            )
            aside = _("A shaded cell is full, so its count is skipped.")
        else:
            headline = _("A shaded cell keeps {number}", number=number)
            sentence = _("Counting from the top left, this is cell {number}.", number=number)
            aside = _("White cells are counted, but stay empty for now.")
        return Caption(headline, f"{sentence} {aside}" if passed else sentence)

    def hint(self, step: Step) -> str:
        if step.rule == REMAINDER:
            return _(
                "Count back from the bottom right, to cell {number}.", number=step.the(Place).number
            )
        return _("Count from the top left, to cell {number}.", number=step.the(Place).number)

    def locate(self, step: Step, cell: Cell) -> str:
        count = cell.row * self.geometry.order + cell.column + 1
        if step.rule == REMAINDER:
            return _("Counting back, that is cell {count}.", count=self.geometry.size + 1 - count)
        return _("That is cell {count}.", count=count)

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
                (),
                _("Empty cells take their count"),
                _("Pass 2  ·  Count back from the bottom right"),
                second,
            ),
        )
        counters = (
            Counter(count if first else "–", _("from the top left"), Role.DIAGONAL, first),
            Counter(count if second else "–", _("from the bottom right"), Role.PLAIN, second),
        )
        return RuleList(rules), Counters(counters)


def _trace(moment: Moment) -> Trace:
    if (place := moment.step.find(Place)) is None:
        return Trace((), dict.fromkeys("krc"))
    counting = "count" if place.rule == DIAGONAL else "count-back"
    return Trace((counting, place.rule), dict(zip("krc", (place.number, *place.cell), strict=True)))


_ROLES = {DIAGONAL: Role.DIAGONAL}
_LISTING = Listing("diagonals", tuple(pattern_fields(TILED).items()), _ROLES, _trace, "shaded")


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
        listing=lambda _options: _LISTING,
    )
]
