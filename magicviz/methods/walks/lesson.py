"""The lesson of a walk."""

from collections.abc import Iterable
from dataclasses import replace

from magicviz.base.i18n import _
from magicviz.lesson.board import Board, Trail
from magicviz.lesson.building.construction import Construction, Setup
from magicviz.lesson.building.goal import SquareGoal
from magicviz.lesson.building.walk_marks import walk_marks
from magicviz.lesson.frame import Caption, Section
from magicviz.lesson.lines import sums_margin
from magicviz.lesson.marks import Mark, Role
from magicviz.lesson.moment import Moment
from magicviz.lesson.view_options import ViewOptions
from magicviz.methods.walks.generator import falls_back_after_multiples, is_siamese, reach
from magicviz.methods.walks.words import walk_caption, walk_hint, walk_rules
from magicviz.squares.cells import Walk
from magicviz.squares.geometry import Grid, Point
from magicviz.timeline.events import Place, Try
from magicviz.timeline.timeline import Step


class WalkLesson(Construction):
    supported_options = Construction.supported_options | {"trail"}
    walk: Walk

    def __init__(self, setup: Setup, walk: Walk, names_properties: bool = False) -> None:
        self.walk, self.siamese = walk, is_siamese(walk)
        move, fallback = (Point(way.right, way.down) for way in (walk.move, walk.fallback))
        self.ways = {Role.PLACED: move, Role.WRAPPED: move, Role.FALLBACK: fallback}
        # A Siamese fallback never leaves the board, and its wraps curve round on the move's sides.
        ways = [move] if self.siamese else [move, fallback, (1 + 1j) * sums_margin(walk.order)]
        gap = Point(max(0, *(way.real for way in ways)), max(0, *(way.imag for way in ways)))
        if self.siamese:
            gap *= max(1, sums_margin(walk.order))
        goal = SquareGoal(Grid(walk.order), gap, names_properties or not self.siamese)
        super().__init__(setup, goal, steps=reach(walk))
        self.make_room(walk.move, *[walk.fallback] * (not self.siamese))

    def opening(self) -> str:
        return _("Three rules are enough.")

    def remark(self) -> str:
        """It is left off the 3 × 3, which has enough to take in."""
        if self.walk.order > 3 and falls_back_after_multiples(self.walk):
            return _(
                "Falling back after each multiple of {order} is the same rule.",
                order=self.walk.order,
            )
        return ""

    def draw(self, moment: Moment) -> Iterable[Mark]:
        return walk_marks(moment, self.grid, corner_wraps=not self.siamese)

    def explain(self, moment: Moment) -> Caption:
        return walk_caption(self.walk, moment)

    def legend(self, moment: Moment) -> tuple[Section, ...]:
        return (walk_rules(self.walk, moment),)

    def hint(self, step: Step) -> str:
        return walk_hint(self.walk, Moment.at(self.timeline, step.number))

    def facts(self, step: Step) -> dict[str, object]:
        if attempt := step.find(Try):
            return super().facts(step) | {"tried": attempt.cell}
        return super().facts(step) | ({"tried": None} if step.find(Place) else {})

    def boards(self, moment: Moment, options: ViewOptions) -> tuple[Board, ...]:
        (board,) = super().boards(moment, options)
        if not options.trail:
            return (board,)
        last = min(moment.settled, self.timeline.last - 1)
        roles = self.timeline.by_rule(last, lambda rule: self.role(rule).value)
        return (replace(board, trail=Trail(self.ways, roles)),)
