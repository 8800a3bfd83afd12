"""The lesson of Bachet's terraces."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from magicviz.core.events import Event, Move, Place, Rule, Slide, Try
from magicviz.core.geometry import Grid, Point, frozen
from magicviz.core.i18n import N_, _
from magicviz.lesson.board import Board, Floating, Shading
from magicviz.lesson.building.check import SquareCheck
from magicviz.lesson.building.construction import Construction
from magicviz.lesson.building.directions import DOWN, LEFT, RIGHT, UP
from magicviz.lesson.building.walk_marks import walk_marks
from magicviz.lesson.frame import Block, Caption, Options, RuleLine, RuleList
from magicviz.lesson.lesson import with_footer
from magicviz.lesson.marks import Arrow, Mark, Role
from magicviz.lesson.moment import Moment
from magicviz.lesson.motion import head
from magicviz.lesson.routes import edge_route
from magicviz.methods.bachet import terraces

_SLIDES = {
    DOWN: N_("The top terrace slides down"),
    UP: N_("The bottom terrace slides up"),
    RIGHT: N_("The left terrace slides right"),
    LEFT: N_("The right terrace slides left"),
}


class BachetLesson(Construction):
    # The terraces stand where row and column numbers would.
    offers = Construction.offers - {"coordinates"}

    def __init__(self, title: str, events: Iterable[Event], order: int) -> None:
        self.grid = Grid(order, rim=order // 2)
        slides = terraces(order)
        super().__init__(
            title, events, SquareCheck(self.grid, (1 + 1j) * self.grid.rim), len(slides)
        )
        if slides:
            self.box = with_footer(self.grid.box.grown(self.grid.rim))
        rows, columns = np.ogrid[1 - order : order, 1 - order : order]
        diamond = (abs(rows) + abs(columns) < order) & ((rows + columns) % 2 == 0)
        # The shading before any terrace has left, then after each.
        self._shadings = [Shading(Role.DIAGONAL, diamond)]
        for slide in slides:
            diamond = diamond.copy()
            diamond[self._window(slide)] = False
            self._shadings.append(Shading(Role.DIAGONAL, diamond))

    def plan(self) -> str:
        return _("The diamond's four tips are called terraces.")

    def boards(self, moment: Moment, options: Options) -> tuple[Board, ...]:
        (board,) = super().boards(moment, options)
        left = min(max(0, moment.step.number - self.grid.size), len(self._shadings) - 1)
        numbers = board.numbers
        if (slide := moment.step.find(Slide)) and not moment.at_rest:
            numbers = numbers.copy()
            numbers[self._window(slide)] = 0
        return (replace(board, numbers=frozen(numbers), shading=self._shadings[left]),)

    def draw(self, moment: Moment) -> Iterator[Mark]:
        if (slide := moment.step.find(Slide)) is None:
            yield from walk_marks(moment, self.grid)
            return
        numbers = np.zeros(self.grid.shape, np.int32)
        numbers[self._window(slide)] = self.timeline.numbers(moment.step.number - 1)[
            self._window(slide)
        ]
        terrace = Board(self.grid, numbers, Shading(Role.COUNTING, numbers > 0), bare=True)
        way, slid = Point(slide.by.right, slide.by.down), moment.eased(slide)
        yield Floating(terrace, opacity=0.35)
        yield Floating(replace(terrace, origin=way * slid))
        tip = self.grid.box.centre - way / self.grid.order * (self.grid.order - 1)
        yield Arrow(head(edge_route(tip, tip + way, way / abs(way) * 1j), slid), Role.PLACED)

    def explain(self, moment: Moment) -> Caption:
        order = self.grid.order
        if slide := moment.step.find(Slide):
            return Caption(
                _(_SLIDES[Move(slide.by.down // order, slide.by.right // order)]),
                _(
                    "What stuck out moves {order} cells, into the empty cells on the far side.",
                    order=order,
                ),
            )
        number = moment.step.the(Place).number
        if moment.step.find(Try) is None:
            return Caption(_("Start with 1"), _("The first run begins at the top of the diamond."))
        if moment.step.rule is Rule.NEXT_RUN:
            return Caption(
                _("{number} starts a new run", number=number),
                _(
                    "A run has {order} numbers. The next begins one down and one left of {first}.",
                    order=order,
                    first=number - order,
                ),
            )
        return Caption(
            _("{number} continues the run", number=number),
            _("It goes one down and one right of {last}, on the board or off it.", last=number - 1),
        )

    def legend(self, moment: Moment) -> tuple[Block, ...]:
        rule, order = moment.step.rule, self.grid.order
        after = _("After {order} numbers", order=order)
        inward = _("Slide each terrace {order} cells inward", order=order)
        lines = (
            RuleLine(
                (Role.DIAGONAL,), _("Start at the top of the diamond"), "", rule is Rule.START
            ),
            RuleLine((Role.PLACED,), _("Run down and right"), "", rule is Rule.RUN),
            RuleLine(
                (Role.PLACED,), _("Begin the next run down and left"), after, rule is Rule.NEXT_RUN
            ),
            RuleLine((Role.COUNTING,), inward, _("When the diamond is full"), rule is Rule.SLIDE),
        )
        return (RuleList(lines if order > 1 else lines[:1]),)

    def status(self, moment: Moment) -> str:
        place = moment.step.find(Place)
        if place and moment.last_beat and place.cell != place.cell.wrapped(self.grid.order):
            return _(
                "Step {step} of {last}  ·  {number} is outside the board",
                step=moment.step.number,
                last=self.timeline.last,
                number=place.number,
            )
        return super().status(moment)

    def role(self, rule: Rule) -> Role:
        return Role.COUNTING if rule is Rule.SLIDE else Role.PLACED

    def _window(self, slide: Slide) -> tuple[slice, slice]:
        """The part of the array that a terrace starts in."""
        rim = Move(self.grid.rim, self.grid.rim)
        first, last = slide.first.moved(rim), slide.last.moved(rim)
        return slice(first.row, last.row + 1), slice(first.column, last.column + 1)
