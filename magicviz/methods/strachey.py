"""Strachey's method, for orders 6, 10, 14, …: four quarters, then swaps between top and bottom."""

from collections.abc import Iterator

from magicviz.base.arrays import np
from magicviz.base.i18n import N_, _
from magicviz.lesson.board import Shading
from magicviz.lesson.building.construction import Construction, Setup
from magicviz.lesson.building.walk_marks import walk_marks
from magicviz.lesson.frame import Caption, Formula, RuleLine, RuleList, Section
from magicviz.lesson.lines import line_sums
from magicviz.lesson.marks import Band, Mark, Ring, Role, Tint, Token, around
from magicviz.lesson.moment import Moment
from magicviz.lesson.motion import between, head, part
from magicviz.lesson.rules import Pace, Rule
from magicviz.lesson.view_options import ViewOptions
from magicviz.methods.method import Method
from magicviz.methods.orders import OTHER_EVEN
from magicviz.methods.walks.generator import follow, siamese_up_right
from magicviz.methods.walks.words import WALK_RULES, walk_caption, walk_hint, walk_rules
from magicviz.squares.cells import Cell, Move, Walk
from magicviz.squares.geometry import Box, Grid
from magicviz.timeline.events import Check, Event, Place, Swap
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
        self.make_room(Move(-1, 0))

    def opening(self) -> str:
        return _("Cut the board into four quarters.")

    def shading(self, moment: Moment) -> Shading:
        return self._swapping if moment.settled >= self.geometry.size else self._walking

    def draw(self, moment: Moment) -> Iterator[Mark]:
        centre, order = self.geometry.centre, self.geometry.order
        if swap := moment.step.find(Swap):
            yield from super().draw(moment)
            for cell in swap.cell, swap.other:
                yield Tint(Box(0, cell.row, order, cell.row + 1), Role.PLACED)
                yield Ring(around(centre(cell)), opacity=part(moment.progress, 0.8, 1))
        elif moment.step.rule == COPY:
            place = moment.step.the(Place)
            source, end = centre(place.cell.wrapped(self._quarter.order)), centre(place.cell)
            moved = moment.eased(place)
            added = place.number - self.number_before(moment.step, place.cell.wrapped(order // 2))
            shown = part(moved, 0.5, 0.9)
            yield Band(head((source, end), part(moved, 0, 0.6)), Role.PLACED, 0.3)
            yield Ring(around(source), opacity=part(moved, 0, 0.3))
            yield Token(end, Role.PLACED, str(place.number), between(0.4, 1, shown), opacity=shown)
            yield Token(end - 0.5 - 0.5j, Role.CURSOR, f"+{added}", 0.5, opacity=shown)
        else:
            yield from walk_marks(moment, self._quarter)

    def overlays(self, moment: Moment, options: ViewOptions) -> Iterator[Mark]:
        """Once the board is full, the sums show what the swaps are for."""
        full = self.geometry.size <= moment.settled and not moment.step.find(Check)
        yield from super().overlays(moment, options._replace(sums=options.sums and not full))
        if full:
            yield from line_sums(self.grid, self.grid.sums(self.timeline.numbers(moment.settled)))

    def explain(self, moment: Moment) -> Caption:
        if swap := moment.step.find(Swap):
            (row, column), (top, bottom) = swap.cell, self._pair(moment)
            columns = swapped_columns(row, self.geometry.order)
            if column != columns[-1]:
                more = _("This row has more swaps to come.")
            elif row == self._quarter.order // 2:
                more = _("A quarter's middle row starts one cell in, for the diagonals.")
            else:
                more = _(
                    "Now rows {row} and {other} are both right.",
                    row=row + 1,
                    other=swap.other.row + 1,
                )
            why = _("A swap leaves its column's sum alone.")
            return Caption(_("{top} and {bottom} swap", top=top, bottom=bottom), f"{why} {more}")
        if moment.step.rule != COPY:
            headline, sentence = walk_caption(self.walk, moment)
            return Caption(headline, _("This quarter is a board of its own.") + f" {sentence}")
        number = moment.step.the(Place).number
        added, sentence = self._copying(number)
        if number == self.geometry.size:
            sentence = _(
                "The board is full, and the columns are right. "
                "But the top rows are too small, and the bottom rows too large."
            )
        return Caption(f"{number - added} + {added} = {number}", sentence)

    def legend(self, moment: Moment) -> tuple[Section, ...]:
        rule, size = moment.step.rule, self._quarter.size
        walking = rule not in (SETUP, COPY, SWAP)
        copy = _("Repeat it, adding {one}, {two}, {three}", one=size, two=2 * size, three=3 * size)
        k = self.geometry.order // 4
        which = _(
            "The first {first} columns (a quarter's middle row: "
            "one further in), and the last {last}",
            first=k,
            last=k - 1,
        )
        which = which if k > 1 else _("Column 1; in a quarter's middle row, column 2")
        lines = (
            RuleLine(
                (Role.TENTATIVE,),
                _("Walk up and right; if blocked, go below"),
                _("The top left quarter, wrapping at its edges"),
                walking,
            ),
            RuleLine((Role.PLACED,), copy, _("The other three"), rule == COPY),
            RuleLine(
                (Role.COUNTING,),
                _("Swap each yellow cell with the one {rows} below", rows=self._quarter.order),
                which,
                rule == SWAP,
            ),
        )
        if (swap := moment.step.find(Swap)) is None:
            return (RuleList(lines),)
        before, after = (self.timeline.numbers(moment.step.number + at) for at in (-1, 0))
        top, bottom = swap.cell.row, swap.other.row
        message = N_("Rows {row} and {other} must each reach {sum}")
        label = _(message, row=top + 1, other=bottom + 1, sum=self.geometry.constant)
        changes = (f"{before[row].sum()} → {after[row].sum()}" for row in (top, bottom))
        return RuleList(lines), Formula(label, "   ·   ".join(changes))

    def hint(self, step: Step) -> str:
        if step.find(Swap):
            return f"{self.rule_list(step).lines[-1].text}."
        if step.rule == COPY:
            return self._copying(step.the(Place).number)[1]
        rule = walk_hint(self.walk, Moment.at(self.timeline, step.number))
        return _("This quarter is a board of its own.") + f" {rule}"

    def rules_on_paper(self, start: Moment) -> tuple[Section, ...]:
        (rules,) = super().rules_on_paper(start)
        assert isinstance(rules, RuleList)
        begin, *_others, fallback = walk_rules(self.walk, start).lines
        walk, *rest = rules.lines
        fallback = fallback._replace(condition=_("Taken, or off the corner?"))
        return (RuleList((walk, begin, fallback, *rest)),)

    def _copying(self, number: int) -> tuple[int, str]:
        """What is added to the first quarter's number, and a sentence that says so."""
        quarter = (number - 1) // self._quarter.size
        added = quarter * self._quarter.size
        return added, _(_QUARTERS[quarter - 1], added=added)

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
