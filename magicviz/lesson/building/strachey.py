"""The lesson of Strachey's method: four quarters, then swaps between top and bottom."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from magicviz.base.arrays import Numbers, np
from magicviz.base.i18n import N_, _
from magicviz.lesson.board import Board, Shading
from magicviz.lesson.building.check import SquareCheck
from magicviz.lesson.building.construction import Construction
from magicviz.lesson.building.walk_marks import WALK_ROLES, walk_marks
from magicviz.lesson.building.walk_words import walk_caption, walk_rules
from magicviz.lesson.frame import Caption, Formula, Options, RuleLine, RuleList, Section
from magicviz.lesson.marks import Arrow, Mark, Ring, Role, Token, around
from magicviz.lesson.moment import Moment
from magicviz.lesson.motion import between, head, part, there_and_back
from magicviz.lesson.routes import edge_route, step_route
from magicviz.methods.strachey import COPY, swapped_columns
from magicviz.methods.walk import Walk, siamese_up_right
from magicviz.squares.board_cache import per_board
from magicviz.squares.geometry import Grid, frozen
from magicviz.timeline.events import Event, Place, Swap
from magicviz.timeline.names import Rule

_QUARTERS = (
    N_("The bottom right quarter repeats the first, with {added} added to every number."),
    N_("The top right quarter repeats the first, with {added} added to every number."),
    N_("The bottom left quarter repeats the first, with {added} added to every number."),
)


class StracheyLesson(Construction):
    rule_names: Mapping[Rule, str] = {COPY: N_("The other three")}
    walk: Walk

    def __init__(self, title: str, events: Iterable[Event], order: int) -> None:
        self._quarter, self.walk = Grid(order // 2), siamese_up_right(order // 2)
        half, swapped = order // 2, np.zeros((order, order), bool)
        self.shading = Shading(Role.COUNTING, swapped.copy(), cuts=(half,))
        middle = [half // 2, half // 2 + half]
        swapped[:, swapped_columns(0, order)] = True
        swapped[middle] = np.isin(np.arange(order), swapped_columns(half // 2, order))
        self._swapping = Shading(Role.COUNTING, swapped, cuts=(half,))
        super().__init__(title, events, SquareCheck(Grid(order)), extra=int(swapped.sum()) // 2)

    def plan(self) -> str:
        return _("Cut the board into four quarters.")

    def boards(self, moment: Moment, options: Options) -> tuple[Board, ...]:
        (board,) = super().boards(moment, options)
        if (swap := moment.step.find(Swap)) and not moment.at_rest:
            board = replace(board, written=_lifted(board.numbers, swap))
        swapping = moment.settled >= self.geometry.size
        return (replace(board, shading=self._swapping) if swapping else board,)

    def draw(self, moment: Moment) -> Iterator[Mark]:
        centre = self.geometry.centre
        if swap := moment.step.find(Swap):
            moved = moment.eased(swap)
            ends = (swap.cell, swap.other, -1), (swap.other, swap.cell, 1)
            for number, (start, end, side) in zip(self._pair(moment), ends, strict=True):
                at = between(centre(start), centre(end), moved) + side * 0.5 * there_and_back(moved)
                yield Token(at, Role.PLACED, str(number), 1 - 0.4 * there_and_back(moved))
            for start, end, side in ends:
                route = edge_route(centre(start), centre(end), side)
                yield Arrow(route, Role.PLACED, opacity=part(moved, 0.7, 1))
        elif moment.step.rule is COPY:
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
        if moment.step.rule is not COPY:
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
        walking = rule not in (Rule.SETUP, COPY, Rule.SWAP)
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
            RuleLine((Role.PLACED,), copy, _("The other three"), rule is COPY),
            RuleLine(
                (Role.COUNTING,),
                _("Swap the yellow cells, top with bottom"),
                which,
                rule is Rule.SWAP,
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

    def rules_on_paper(self, start: Moment) -> tuple[Section, ...]:
        (rules,) = super().rules_on_paper(start)
        assert isinstance(rules, RuleList)
        begin, *_others, fallback = walk_rules(self.walk, start).lines
        walk, *rest = rules.lines
        fallback = fallback._replace(condition=_("Taken, or off the corner?"))
        return (RuleList((walk, begin, fallback, *rest)),)

    def role(self, rule: Rule) -> Role:
        return Role.COUNTING if rule is Rule.SWAP else WALK_ROLES.get(rule, Role.PLACED)

    def _pair(self, moment: Moment) -> tuple[int, int]:
        """The numbers of a swap, top then bottom, as they stood before it."""
        swap, numbers = moment.step.the(Swap), self.timeline.numbers(moment.step.number - 1)
        return int(numbers[swap.cell]), int(numbers[swap.other])


@per_board
def _lifted(numbers: Numbers, swap: Swap) -> Numbers:
    lifted = numbers.copy()
    lifted[swap.cell] = lifted[swap.other] = 0
    return frozen(lifted)
