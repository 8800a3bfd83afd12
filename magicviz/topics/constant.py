"""Why every line has the sum that it has."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from magicviz.base.arrays import Numbers, np
from magicviz.base.i18n import N_, _
from magicviz.lesson.building.goal import SquareGoal, constant_formula
from magicviz.lesson.frame import Caption, Formula, Section, say
from magicviz.lesson.lines import addition, line_band, line_name, line_sums
from magicviz.lesson.marks import Band, Mark, Ring, Role, Tint, Token
from magicviz.lesson.moment import Moment
from magicviz.lesson.motion import between, ease, head, part
from magicviz.lesson.rules import Pace, Rule
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Grid, Point
from magicviz.timeline.events import Event
from magicviz.topics.topic import CONCLUSION, LINE, AddUp, Build, Reason, TopicLesson, outline

PAIR = "pair"
AVERAGE = "average"
CONSTANT = "constant"

# A small square shows all its pairs. A larger one shows enough to see the pattern.
_ALL_PAIRS_UP_TO = 4
_SOME_PAIRS = 3
# The average is written in every cell only while there are few enough to draw one by one.
_AVERAGE_IN_CELLS_UP_TO = 16


@dataclass(frozen=True, slots=True)
class Pair(Event):
    """`number`, at `cell`, pairs with the number as far from the other end, at `other`."""

    number: int
    cell: Cell
    other: Cell
    rule: str = PAIR


def constant(square: Numbers) -> Iterator[Event]:
    """Pair the numbers off to find their average, work out a line, then add up every line."""
    order = len(square)
    pair_count = square.size // 2 if order <= _ALL_PAIRS_UP_TO else _SOME_PAIRS
    for number in range(1, pair_count + 1):
        partner = square.size + 1 - number
        yield Pair(number, _cell_of(number, square), _cell_of(partner, square))
    yield Reason(AVERAGE)
    yield Reason(CONSTANT)
    for line in range(2 * order + 2):
        yield AddUp(line)
    yield Reason(CONCLUSION)


def _cell_of(number: int, square: Numbers) -> Cell:
    row, column = np.argwhere(square == number)[0].tolist()
    return Cell(row, column)


class ConstantLesson(TopicLesson):
    """The lesson that works out the sum of a line from the average of the numbers."""

    rules: Mapping[str, Rule] = {
        PAIR: Rule("", pace=Pace.DETOUR),
        LINE: Rule("", Role.PLAIN, Pace.PLAIN),
    }
    seconds: Mapping[type[Event], float] = {AddUp: 0.4}

    def __init__(self, title: str, square: Numbers) -> None:
        box = SquareGoal(Grid(len(square))).box
        super().__init__(title, square, constant(square), box)
        self._sums = self.grid.sums(square)
        self._pair_sum = square.size + 1
        self._average = str(self._pair_sum // 2)
        if self._pair_sum % 2 == 1:
            self._average += ".5"

    def marks(self, moment: Moment) -> Iterator[Mark]:
        grid = self.grid
        step = moment.step
        progress = ease(moment.progress)
        if pair := step.find(Pair):
            yield from self._pair_marks(pair, progress)
        elif step.rule == AVERAGE:
            yield from self._average_marks(progress)
        elif step.rule == CONSTANT:
            yield from self._average_marks(1)
            yield Ring(grid.box._replace(bottom=1), opacity=progress)
            row_sums = next(self._first_sums(1))
            yield replace(row_sums, opacity=progress)
        elif step.rule == CONCLUSION:
            yield from line_sums(grid, self._sums)
        elif add_up := step.find(AddUp):
            yield line_band(grid, add_up.line, Role.PLACED, part(progress, 0, 0.7), to_sum=True)
            lines_done = add_up.line + 1 if progress > 0.7 else add_up.line
            yield from self._first_sums(lines_done)

    def caption(self, moment: Moment) -> Caption:
        grid = self.grid
        step = moment.step
        if pair := step.find(Pair):
            return self._pair_caption(pair)
        if step.rule == AVERAGE:
            return self._average_caption()
        if step.rule == CONSTANT:
            return say(
                "So a line makes {sum}",
                "1 to {largest} average {average}. So if the rows are equal, "
                "each must make {order} × {average}.",
                sum=grid.constant,
                largest=grid.size,
                average=self._average,
                order=grid.order,
            )
        if add_up := step.find(AddUp):
            return say(
                "{line} makes {total}",
                "That is line {count} of {lines}.",
                line=line_name(grid, add_up.line),
                total=self._sums[add_up.line],
                count=add_up.line + 1,
                lines=len(self._sums),
            )
        if step.rule == CONCLUSION:
            return say(
                "It had to be {sum}",
                "With n rows, the largest number is n × n, or n². "
                "So the average is (n² + 1) / 2, and a line has n cells.",
                sum=grid.constant,
            )
        if grid.order == 1:
            return say("Why {sum}?", "There is only one number.", sum=grid.constant)
        return say(
            "Why {sum}?",
            "1 + 2 + … + {largest} = {total}. "
            "The {order} rows share that equally, so each gets {sum}.",
            sum=grid.constant,
            largest=grid.size,
            total=grid.constant * grid.order,
            order=grid.order,
        )

    def sections(self, moment: Moment) -> tuple[Section, ...]:
        rules = outline(
            moment,
            (Role.PLACED, _("Pair small numbers with large ones"), {PAIR}),
            (Role.COUNTING, _("Find the average"), {AVERAGE}),
            (None, _("A line is {order} × the average", order=self.grid.order), {CONSTANT}),
            (None, _("Add up each line to be sure"), {LINE}),
        )
        return rules, self._formula(moment)

    def focus(self, moment: Moment) -> Point | None:
        pair = moment.step.find(Pair)
        return self.grid.centre(pair.cell) if pair else None

    def role(self, rule: str) -> Role:
        return {PAIR: Role.PLACED, LINE: Role.PLAIN}.get(rule, Role.COUNTING)

    def _pair_marks(self, pair: Pair, progress: float) -> Iterator[Mark]:
        """Show the smaller number, draw a stripe from it, and then show its partner."""
        start = self.grid.centre(pair.cell)
        end = self.grid.centre(pair.other)
        stripe = head((start, end), part(progress, 0.2, 0.8))
        partner = self._pair_sum - pair.number
        yield Band(stripe, Role.PLACED, 0.2, opacity=part(progress, 0.1, 0.3))
        yield Token(start, Role.PLACED, str(pair.number), opacity=part(progress, 0, 0.3))
        yield Token(end, Role.PLACED, str(partner), opacity=part(progress, 0.7, 1))

    def _average_marks(self, progress: float) -> Iterator[Mark]:
        """Cover every cell with the average."""
        if self.grid.order > _AVERAGE_IN_CELLS_UP_TO:
            yield Tint(self.grid.box, Role.BLOCKING, opacity=progress)
            return
        first, *twins = (self.grid.centre(Cell(*cell)) for cell in np.ndindex(self.grid.shape))
        size = between(0.5, 0.94, progress)
        yield Token(first, Role.COUNTING, self._average, size, twins=tuple(twins), opacity=progress)

    def _first_sums(self, count: int) -> Iterator[Mark]:
        """Return the marks that show the sums of only the first `count` lines."""
        hidden = [None] * (len(self._sums) - count)
        return line_sums(self.grid, [*self._sums[:count], *hidden])

    def _pair_caption(self, pair: Pair) -> Caption:
        headline = _("{low} pairs with {high}", low=pair.number, high=self._pair_sum - pair.number)
        if pair.number == 1:
            why = N_("Pairing is a quicker way. The smallest and the largest make {pair}.")
        else:
            why = N_("The next smallest and the next largest make {pair} too.")
        return Caption(headline, _(why, pair=self._pair_sum))

    def _average_caption(self) -> Caption:
        headline = _("The average is {average}", average=self._average)
        if self.grid.order == 1:
            why = N_("There is only one number.")
        elif self.grid.order % 2 == 1:
            why = N_(
                "Every pair makes {pair}, and {average} has no partner. "
                "Shared out evenly, each cell gets {average}."
            )
        else:
            why = N_("Every pair makes {pair}. Shared out evenly, each cell gets half of that.")
        return Caption(headline, _(why, pair=self._pair_sum, average=self._average))

    def _formula(self, moment: Moment) -> Formula:
        """Return the card with the arithmetic of a step."""
        grid = self.grid
        step = moment.step
        if pair := step.find(Pair):
            return Formula(_("Together"), addition([pair.number, self._pair_sum - pair.number]))
        if add_up := step.find(AddUp):
            terms = grid.terms(self.square, add_up.line)
            return Formula(line_name(grid, add_up.line), addition(terms, most=7))
        if step.rule == AVERAGE:
            return Formula(_("Half of a pair"), f"(1 + {grid.size}) ÷ 2 = {self._average}")
        if step.rule == CONSTANT:
            working = f"{grid.order} × {self._average} = {grid.constant}"
            return Formula(_("Cells in a line × the average"), working)
        if step.rule == CONCLUSION:
            working = f"n × (n² + 1) / 2 = {grid.order} × {self._pair_sum} / 2 = {grid.constant}"
            return Formula(_("At any size. Here n is {order}", order=grid.order), working)
        return constant_formula(grid)


def lesson(title: str, build: Build) -> TopicLesson:
    return ConstantLesson(title, build().square())
