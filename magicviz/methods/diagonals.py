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
from magicviz.methods.orders import MULTIPLES_OF_FOUR
from magicviz.methods.patterns import TILED, pattern_fields, recent_counts, shade, skipped_label
from magicviz.squares.cells import Cell
from magicviz.timeline.events import Event, Place, Shade
from magicviz.timeline.timeline import Step

DIAGONAL = "diagonal"
REMAINDER = "remainder"


def diagonals(order: int) -> Iterator[Event]:
    """Count forwards and number the shaded cells, then count backwards and number the rest."""
    size = order**2
    shaded = shade(TILED, order)
    yield shaded
    for number in range(1, size + 1):
        cell = nth_cell(number, order)
        if shaded.cells[cell]:
            yield Place(number, cell, DIAGONAL)
    for number in range(1, size + 1):
        cell = nth_cell(size + 1 - number, order)
        if not shaded.cells[cell]:
            yield Place(number, cell, REMAINDER)


def nth_cell(count: int, order: int) -> Cell:
    """Return the cell that is reached by counting from 1 in reading order."""
    row, column = divmod(count - 1, order)
    return Cell(row, column)


class DiagonalsLesson(Construction):
    """The lesson of the diagonals method, which shows the counts that each pass skips."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, steps=setup.order**2)

    def opening_sentence(self) -> str:
        if self.geometry.order == 4:
            return _("First shade the two diagonals.")
        return _("First shade the diagonals of each 4 × 4 block.")

    def draw(self, moment: Moment) -> Iterator[Mark]:
        return cursor_marks(self.timeline, moment, self.role(moment.step.rule))

    def panel(self, step: int | None, options: ViewOptions) -> Frame:
        """Return a panel of a figure. The last step of a pass stands for the whole pass."""
        frame = super().panel(step, options)
        if step == self.geometry.size // 2:
            return clean(frame, _("Pass 1: count forwards"))
        if step == self.geometry.size:
            return clean(frame, _("Pass 2: count backwards"))
        return frame

    def overlays(self, moment: Moment, options: ViewOptions) -> Iterator[Mark]:
        """Keep the counts that were passed over in their cells, for the rest of the pass."""
        yield from super().overlays(moment, options)
        order = self.geometry.order
        size = self.geometry.size
        place = moment.step.find(Place)
        # The first pass ends on the last cell. Its counts would mislead in the second.
        if place is None or place.number == size:
            return
        shaded = self.timeline.step(0).the(Shade).cells
        for count in recent_counts(place.number - 1, order):
            if place.rule == DIAGONAL:
                cell = nth_cell(count, order)
                if not shaded[cell]:
                    yield Label(self.geometry.centre(cell), str(count), 0.24)
            else:
                cell = nth_cell(size + 1 - count, order)
                if shaded[cell]:
                    yield skipped_label(self.geometry.centre(cell), count)

    def explain(self, moment: Moment) -> Caption:
        rule = moment.step.rule
        number = moment.step.the(Place).number
        if rule == REMAINDER:
            headline = _("An empty cell takes {number}", number=number)
            sentence = _(
                "Counting back from the bottom right, this is cell {number}.", number=number
            )
            why_skipped = _("A shaded cell is full, so its count is skipped.")
        else:
            headline = _("A shaded cell keeps {number}", number=number)
            sentence = _("Counting from the top left, this is cell {number}.", number=number)
            why_skipped = _("White cells are counted, but stay empty for now.")

        previous = self.placed_before(moment.step)
        last_in_pass = previous.number if previous and previous.rule == rule else 0
        if number > last_in_pass + 1:
            sentence = f"{sentence} {why_skipped}"
        return Caption(headline, sentence)

    def hint(self, step: Step) -> str:
        number = step.the(Place).number
        if step.rule == REMAINDER:
            return _("Count back from the bottom right, to cell {number}.", number=number)
        return _("Count from the top left, to cell {number}.", number=number)

    def describe_cell(self, step: Step, cell: Cell) -> str:
        count = cell.row * self.geometry.order + cell.column + 1
        if step.rule == REMAINDER:
            return _("Counting back, that is cell {count}.", count=self.geometry.size + 1 - count)
        return _("That is cell {count}.", count=count)

    def legend(self, moment: Moment) -> tuple[Section, ...]:
        forwards = moment.step.rule == DIAGONAL
        backwards = moment.step.rule == REMAINDER
        place = moment.step.find(Place)
        count = str(place.number) if place else "–"
        lines = (
            RuleLine(
                (Role.DIAGONAL,),
                _("Shaded cells keep their count"),
                condition=_("Pass 1  ·  Count from the top left"),
                active=forwards,
            ),
            RuleLine(
                (),
                _("Empty cells take their count"),
                condition=_("Pass 2  ·  Count back from the bottom right"),
                active=backwards,
            ),
        )
        counters = (
            Counter(count if forwards else "–", _("from the top left"), Role.DIAGONAL, forwards),
            Counter(count if backwards else "–", _("from the bottom right"), Role.PLAIN, backwards),
        )
        return RuleList(lines), Counters(counters)


def _trace(moment: Moment) -> Trace:
    """Return the lines of the program that a step has run, and the values of its variables."""
    place = moment.step.find(Place)
    if place is None:
        return Trace((), {"k": None, "r": None, "c": None})
    loop_tag = "count" if place.rule == DIAGONAL else "count-back"
    variables = {"k": place.number, "r": place.cell.row, "c": place.cell.column}
    return Trace((loop_tag, place.rule), variables)


_LISTING = Listing(
    template="diagonals",
    fields=tuple(pattern_fields(TILED).items()),
    roles={DIAGONAL: Role.DIAGONAL},
    trace=_trace,
    helper="shaded",
)

METHODS = [
    Method(
        name="diagonals",
        title=N_("Diagonals first"),
        summary=N_("Count forwards on the diagonals, then back"),
        family=N_("Patterns"),
        orders=MULTIPLES_OF_FOUR,
        generator=diagonals,
        lesson=DiagonalsLesson,
        rules={
            DIAGONAL: Rule(N_("Shaded cells"), Role.DIAGONAL, Pace.PLAIN),
            REMAINDER: Rule(N_("The other cells"), Role.PLAIN, Pace.PLAIN),
        },
        listing=lambda _options: _LISTING,
    )
]
