"""Strachey's method, for orders 6, 10, 14, …: four quarters, then swaps between top and bottom."""

from collections.abc import Iterator

from magicviz.base.arrays import np
from magicviz.base.i18n import N_, _
from magicviz.lesson.board import Shading
from magicviz.lesson.building.construction import Construction, Setup
from magicviz.lesson.building.walk_marks import walk_marks
from magicviz.lesson.frame import Caption, Formula, RuleLine, RuleList, Section
from magicviz.lesson.marks import Arrow, Mark, Ring, Role, Token, around
from magicviz.lesson.moment import Moment
from magicviz.lesson.motion import between, head, part
from magicviz.lesson.routes import step_route
from magicviz.lesson.rules import Pace, Rule
from magicviz.methods.method import Method
from magicviz.methods.orders import OTHER_EVEN
from magicviz.methods.walks.generator import follow, siamese_up_right
from magicviz.methods.walks.words import WALK_RULES, walk_caption, walk_rules
from magicviz.squares.cells import Cell, Move, Walk
from magicviz.squares.geometry import Grid
from magicviz.timeline.events import Event, Place, Swap
from magicviz.timeline.recording import SETUP
from magicviz.timeline.timeline import Step

COPY, SWAP = "copy", "swap"


def strachey(order: int) -> Iterator[Event]:
    """Walk one quarter, repeat it in the others with larger numbers, then swap some cells."""
    half, path = order // 2, []
    for event in follow(siamese_up_right(half)):
        yield event
        if isinstance(event, Place):
            path.append(event.cell)
    for quarter, shift in enumerate((Move(half, half), Move(0, half), Move(half, 0)), start=1):
        for number, cell in enumerate(path, start=quarter * half**2 + 1):
            yield Place(number, cell.moved(shift), COPY)
    for row in range(half):
        for column in swapped_columns(row, order):
            yield Swap(Cell(row, column), Cell(row + half, column))


def swapped_columns(row: int, order: int) -> list[int]:
    """The first k and the last k − 1; in a quarter's middle row the first k start one later."""
    k = order // 4
    first = int(row == k)
    return [*range(first, first + k), *range(order - k + 1, order)]


_QUARTERS = (
    N_("The bottom right quarter repeats the first, with {added} added to every number."),
    N_("The top right quarter repeats the first, with {added} added to every number."),
    N_("The bottom left quarter repeats the first, with {added} added to every number."),
)


class StracheyLesson(Construction):
    walk: Walk

    def __init__(self, setup: Setup) -> None:
        order = setup.order
        self._quarter, self.walk = Grid(order // 2), siamese_up_right(order // 2)
        half, swapped = order // 2, np.zeros((order, order), bool)
        self._walking = Shading(Role.COUNTING, swapped.copy(), cuts=(half,))
        middle = [half // 2, half // 2 + half]
        swapped[:, swapped_columns(0, order)] = True
        swapped[middle] = np.isin(np.arange(order), swapped_columns(half // 2, order))
        self._swapping = Shading(Role.COUNTING, swapped, cuts=(half,))
        super().__init__(setup, steps=order**2 + int(swapped.sum()) // 2)

    def opening(self) -> str:
        return _("Cut the board into four quarters.")

    def shading(self, moment: Moment) -> Shading:
        return self._swapping if moment.settled >= self.geometry.size else self._walking

    def draw(self, moment: Moment) -> Iterator[Mark]:
        centre = self.geometry.centre
        if moment.step.find(Swap):
            yield from super().draw(moment)
        elif moment.step.rule == COPY:
            place = moment.step.the(Place)
            source, moved = centre(place.cell.wrapped(self._quarter.order)), moment.eased(place)
            route = step_route(source, centre(place.cell))
            yield Ring(around(source), opacity=part(moved, 0, 0.3))
            at, size = (
                head((source, *route, centre(place.cell)), moved)[-1],
                between(0.4, 1, moved**4),
            )
            yield Token(at, Role.PLACED, str(place.number), size, opacity=part(moved, 0, 0.2))
            yield Arrow(route, Role.PLACED, opacity=part(moved, 0.7, 1))
        else:
            yield from walk_marks(moment, self._quarter)

    def explain(self, moment: Moment) -> Caption:
        if swap := moment.step.find(Swap):
            (row, column), (top, bottom) = swap.cell, self._pair(moment)
            columns = swapped_columns(row, self.geometry.order)
            if column != columns[-1]:
                more = _("This row has more swaps to come.")
            elif row == self._quarter.order // 2:
                more = _("The middle row starts one cell in, for the diagonals.")
            else:
                more = _(
                    "That mends rows {row} and {other}.", row=row + 1, other=swap.other.row + 1
                )
            why = _("A swap keeps its column's sum, and changes two rows.")
            return Caption(_("{top} and {bottom} swap", top=top, bottom=bottom), f"{why} {more}")
        if moment.step.rule != COPY:
            headline, sentence = walk_caption(self.walk, moment)
            return Caption(headline, _("This quarter is a board of its own.") + f" {sentence}")
        number = moment.step.the(Place).number
        quarter = (number - 1) // self._quarter.size
        added = quarter * self._quarter.size
        return Caption(
            f"{number - added} + {added} = {number}", _(_QUARTERS[quarter - 1], added=added)
        )

    def legend(self, moment: Moment) -> tuple[Section, ...]:
        rule, size = moment.step.rule, self._quarter.size
        walking = rule not in (SETUP, COPY, SWAP)
        copy = _("Repeat it, adding {one}, {two}, {three}", one=size, two=2 * size, three=3 * size)
        k = self.geometry.order // 4
        which = _("The first {first} columns, and the last {last}", first=k, last=k - 1)
        which = which if k > 1 else _("The first column")
        lines = (
            RuleLine(
                (Role.TENTATIVE,),
                _("Walk up and right, wrapping round"),
                _("The top left quarter"),
                walking,
            ),
            RuleLine((Role.PLACED,), copy, _("The other three"), rule == COPY),
            RuleLine(
                (Role.COUNTING,), _("Swap the yellow cells, top with bottom"), which, rule == SWAP
            ),
        )
        if (swap := moment.step.find(Swap)) is None:
            return (RuleList(lines),)
        before, after = (
            int(self.timeline.numbers(step)[swap.cell.row].sum())
            for step in (moment.step.number - 1, moment.step.number)
        )
        label = _(
            "The sum of row {row}, which must reach {sum}",
            row=swap.cell.row + 1,
            sum=self.geometry.constant,
        )
        return RuleList(lines), Formula(label, f"{before} → {after}")

    def hint(self, step: Step) -> str:
        return f"{self.rule_list(step).lines[-1].text}." if step.find(Swap) else super().hint(step)

    def rules_on_paper(self, start: Moment) -> tuple[Section, ...]:
        (rules,) = super().rules_on_paper(start)
        assert isinstance(rules, RuleList)
        begin, *_others, fallback = walk_rules(self.walk, start).lines
        walk, *rest = rules.lines
        fallback = fallback._replace(condition=_("Taken, or off the corner?"))
        return (RuleList((walk, begin, fallback, *rest)),)

    def _pair(self, moment: Moment) -> tuple[int, int]:
        """The numbers of a swap, top then bottom, as they stood before it."""
        swap, numbers = moment.step.the(Swap), self.timeline.numbers(moment.step.number - 1)
        return int(numbers[swap.cell]), int(numbers[swap.other])


METHODS = [
    Method(
        "strachey",
        N_("Strachey's quarters"),
        N_("Four odd squares, then a few swaps"),
        N_("Blocks"),
        OTHER_EVEN,
        strachey,
        StracheyLesson,
        {
            **WALK_RULES,
            COPY: Rule(N_("The other three"), pace=Pace.PLAIN),
            SWAP: Rule(N_("Swaps"), Role.COUNTING),
        },
    )
]
