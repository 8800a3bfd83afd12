"""Why every line has the sum that it has."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from magicviz.base.arrays import Numbers, np
from magicviz.base.i18n import N_, _
from magicviz.lesson.building.goal import SquareGoal, fair_share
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
_ALL_PAIRS_UP_TO, _SOME_PAIRS = 4, 3
# The average is written in every cell only while there are few enough to draw one by one.
_LEVELLED_UP_TO = 16


@dataclass(frozen=True, slots=True)
class Pair(Event):
    """`number`, at `cell`, pairs with the number as far from the other end, at `other`."""

    number: int
    cell: Cell
    other: Cell
    rule: str = PAIR


def constant(square: Numbers) -> Iterator[Event]:
    """Pair the numbers off to find their average, work out a line, then add up every line."""
    order, size = len(square), square.size

    def find(number: int) -> Cell:
        return Cell(*np.argwhere(square == number)[0].tolist())

    for number in range(1, (size // 2 if order <= _ALL_PAIRS_UP_TO else _SOME_PAIRS) + 1):
        yield Pair(number, find(number), find(size + 1 - number))
    yield Reason(AVERAGE)
    yield Reason(CONSTANT)
    yield from map(AddUp, range(2 * order + 2))
    yield Reason(CONCLUSION)


class ConstantLesson(TopicLesson):
    rules: Mapping[str, Rule] = {
        PAIR: Rule("", pace=Pace.DETOUR),
        LINE: Rule("", Role.PLAIN, Pace.PLAIN),
    }
    seconds: Mapping[type[Event], float] = {AddUp: 0.4}

    def __init__(self, title: str, square: Numbers) -> None:
        super().__init__(title, square, constant(square), SquareGoal(Grid(len(square))).box)
        self._pair = square.size + 1
        self._average = f"{self._pair // 2}{'.5' if self._pair % 2 else ''}"
        self._sums = self.grid.sums(square)

    def marks(self, moment: Moment) -> Iterator[Mark]:
        grid, shown, step = self.grid, ease(moment.progress), moment.step
        if pair := step.find(Pair):
            ends = grid.centre(pair.cell), grid.centre(pair.other)
            yield Band(
                head(ends, part(shown, 0.2, 0.8)), Role.PLACED, 0.2, opacity=part(shown, 0.1, 0.3)
            )
            for centre, number, start in (
                (ends[0], pair.number, 0),
                (ends[1], self._pair - pair.number, 0.7),
            ):
                yield Token(
                    centre, Role.PLACED, str(number), opacity=part(shown, start, start + 0.3)
                )
        elif step.rule == AVERAGE:
            yield from self._levelled(shown)
        elif step.rule == CONSTANT:
            yield from self._levelled(1)
            yield Ring(grid.box._replace(bottom=1), opacity=shown)
            top_row = next(line_sums(grid, [grid.constant, *[None] * (len(self._sums) - 1)]))
            yield replace(top_row, opacity=shown)
        elif step.rule == CONCLUSION:
            yield from line_sums(grid, self._sums)
        elif line := step.find(AddUp):
            yield line_band(grid, line.line, Role.PLACED, part(shown, 0, 0.7), to_sum=True)
            added = line.line + (shown > 0.7)
            yield from line_sums(grid, [*self._sums[:added], *[None] * (len(self._sums) - added)])

    def caption(self, moment: Moment) -> Caption:
        grid, step = self.grid, moment.step
        fields = {
            "order": grid.order,
            "sum": grid.constant,
            "pair": self._pair,
            "average": self._average,
        }
        if pair := step.find(Pair):
            headline = _("{low} pairs with {high}", low=pair.number, high=self._pair - pair.number)
            if pair.number == 1:
                return Caption(
                    headline,
                    _(
                        "Pairing is a quicker way. The smallest and the largest make {pair}.",
                        **fields,
                    ),
                )
            return Caption(
                headline, _("The next smallest and the next largest make {pair} too.", **fields)
            )
        if step.rule == AVERAGE:
            if grid.order == 1:
                why = N_("There is only one number.")
            elif grid.order % 2:
                why = N_(
                    "Every pair makes {pair}, and {average} has no partner. "
                    "Shared out evenly, each cell gets {average}."
                )
            else:
                why = N_("Every pair makes {pair}. Shared out evenly, each cell gets half of that.")
            return Caption(_("The average is {average}", **fields), _(why, **fields))
        if step.rule == CONSTANT:
            return say(
                "So a line makes {sum}",
                "1 to {largest} average {average}. So if the rows are equal, "
                "each must make {order} × {average}.",
                largest=grid.size,
                **fields,
            )
        if line := step.find(AddUp):
            return say(
                "{line} makes {total}",
                "That is line {count} of {lines}.",
                line=line_name(grid, line.line),
                total=self._sums[line.line],
                count=line.line + 1,
                lines=len(self._sums),
            )
        if step.rule == CONCLUSION:
            return say(
                "It had to be {sum}",
                "With n rows, the largest number is n × n, or n². "
                "So the average is (n² + 1) / 2, and a line has n cells.",
                **fields,
            )
        if grid.order == 1:
            return say("Why {sum}?", "There is only one number.", **fields)
        return say(
            "Why {sum}?",
            "1 + 2 + … + {largest} = {total}. "
            "The {order} rows share that equally, so each gets {sum}.",
            largest=grid.size,
            total=grid.constant * grid.order,
            **fields,
        )

    def sections(self, moment: Moment) -> tuple[Section, ...]:
        rules = outline(
            moment,
            (Role.PLACED, _("Pair small numbers with large ones"), {PAIR}),
            (Role.COUNTING, _("Find the average"), {AVERAGE}),
            (None, _("A line is {order} × the average", order=self.grid.order), {CONSTANT}),
            (None, _("Add up each line to be sure"), {LINE}),
        )
        grid, step = self.grid, moment.step
        if pair := step.find(Pair):
            return rules, Formula(_("Together"), addition([pair.number, self._pair - pair.number]))
        if line := step.find(AddUp):
            terms = grid.terms(self.square, line.line)
            return rules, Formula(line_name(grid, line.line), addition(terms, most=7))
        if step.rule == AVERAGE:
            return rules, Formula(_("Half of a pair"), f"(1 + {grid.size}) ÷ 2 = {self._average}")
        if step.rule == CONSTANT:
            return rules, Formula(
                _("Cells in a line × the average"),
                f"{grid.order} × {self._average} = {grid.constant}",
            )
        if step.rule == CONCLUSION:
            working = f"n × (n² + 1) / 2 = {grid.order} × {self._pair} / 2 = {grid.constant}"
            return rules, Formula(_("At any size. Here n is {order}", order=grid.order), working)
        return rules, fair_share(grid)

    def focus(self, moment: Moment) -> Point | None:
        pair = moment.step.find(Pair)
        return self.grid.centre(pair.cell) if pair else None

    def role(self, rule: str) -> Role:
        return {PAIR: Role.PLACED, LINE: Role.PLAIN}.get(rule, Role.COUNTING)

    def _levelled(self, shown: float) -> Iterator[Mark]:
        """Cover every cell with the average."""
        if self.grid.order > _LEVELLED_UP_TO:
            yield Tint(self.grid.box, Role.BLOCKING, opacity=shown)
            return
        first, *twins = (self.grid.centre(Cell(*cell)) for cell in np.ndindex(self.grid.shape))
        size = between(0.5, 0.94, shown)
        yield Token(first, Role.COUNTING, self._average, size, twins=tuple(twins), opacity=shown)


def lesson(title: str, build: Build) -> TopicLesson:
    return ConstantLesson(title, build().square())
