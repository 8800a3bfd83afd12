"""The lesson of a walk, and of the rule lab, where the learner chooses the walk."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from magicviz.base.arrays import np
from magicviz.base.i18n import _
from magicviz.lesson.board import Board, Trail
from magicviz.lesson.building.check import SquareCheck
from magicviz.lesson.building.construction import Construction
from magicviz.lesson.building.walk_marks import WALK_ROLES, walk_marks
from magicviz.lesson.building.walk_words import walk_caption, walk_rules
from magicviz.lesson.frame import Caption, Options, Section
from magicviz.lesson.lines import sums_margin
from magicviz.lesson.marks import Arrow, Mark, Role, Token
from magicviz.lesson.moment import Moment
from magicviz.lesson.motion import part
from magicviz.lesson.routes import step_route
from magicviz.methods.walk import Walk, is_siamese, reach
from magicviz.squares.geometry import Box, Grid, Point
from magicviz.timeline.events import Event
from magicviz.timeline.names import Rule


class WalkLesson(Construction):
    offers = Construction.offers | {"trail"}
    walk: Walk

    def __init__(self, title: str, events: Iterable[Event], walk: Walk, lab: bool = False) -> None:
        self.walk, self.grid, self.siamese = walk, Grid(walk.order), is_siamese(walk)
        move, fallback = (Point(way.right, way.down) for way in (walk.move, walk.fallback))
        self.ways = {Role.PLACED: move, Role.WRAPPED: move, Role.FALLBACK: fallback}
        # A Siamese fallback never leaves the board, and its wraps curve round on the move's sides.
        ways = [move] if self.siamese else [move, fallback, (1 + 1j) * sums_margin(walk.order)]
        gap = Point(max(0, *(way.real for way in ways)), max(0, *(way.imag for way in ways)))
        if self.siamese:
            gap *= sums_margin(walk.order)
        check = SquareCheck(self.grid, gap, names_properties=lab or not self.siamese)
        super().__init__(title, events, check, extra=reach(walk) - walk.order**2)
        for corner in 0.5 + 0.5j, (1 + 1j) * (walk.order - 0.5):
            self.box = self.box.including(corner + move).including(corner + fallback)

    def plan(self) -> str:
        return _("Three rules are enough.")

    def draw(self, moment: Moment) -> Iterable[Mark]:
        return walk_marks(moment, self.grid, corner_wraps=not self.siamese)

    def explain(self, moment: Moment) -> Caption:
        return walk_caption(self.walk, moment)

    def legend(self, moment: Moment) -> tuple[Section, ...]:
        return (walk_rules(self.walk, moment),)

    def role(self, rule: Rule) -> Role:
        return WALK_ROLES.get(rule, Role.PLACED)

    def boards(self, moment: Moment, options: Options) -> tuple[Board, ...]:
        (board,) = super().boards(moment, options)
        if not options.trail:
            return (board,)
        roles = np.zeros(256, np.uint8)  # by a rule's code
        for rule in Rule.every():
            roles[rule.code] = self.role(rule).value
        rules = self.timeline.rules(min(moment.settled, self.timeline.last - 1))
        return (replace(board, trail=Trail(self.ways, roles.take(rules))),)


class LabLesson(WalkLesson):
    """Step 0 shows the three choices on the board, where the window lets them be clicked."""

    def __init__(self, title: str, events: Iterable[Event], walk: Walk) -> None:
        super().__init__(title, events, walk, lab=True)

    @property
    def span(self) -> int:
        """Counting only the steps of a walk that gets stuck would give that away."""
        return self.grid.size + 1

    def extent(self, options: Options) -> Box:
        """While the learner picks, the board holds still, whatever has been picked."""
        box = self.check.box if options.picking else super().extent(options)
        return box._replace(bottom=box.bottom + box.height / 10) if options.prompt else box

    def overlays(self, moment: Moment, options: Options) -> Iterator[Mark]:
        yield from super().overlays(moment, options)
        shown = (
            1 - part(moment.through, 0, 0.3) if moment.step.number == 1 else not moment.step.number
        )
        for mark in self._choices(self.check.box if options.picking else self.box):
            yield replace(mark, opacity=shown)

    def caption(self, moment: Moment) -> Caption:
        if moment.step.number:
            return super().caption(moment)
        return Caption(
            _("Will this walk be magic?"),
            _(
                "Blue is the start, and green is the move. "
                "Brown is the fallback, for when the green cell is taken."
            ),
        )

    def _choices(self, room: Box) -> Iterator[Mark]:
        start = self.grid.centre(self.walk.start)
        ends = {Role.TENTATIVE: self.ways[Role.PLACED], Role.FALLBACK: self.ways[Role.FALLBACK]}
        ends = {
            role: start + way for role, way in ends.items() if room.including(start + way) == room
        }
        yield Token(start, Role.PLACED, "")
        for role, end in ends.items():
            yield Token(end, role, "", 0.8 if role is Role.FALLBACK else 1)
        for role, end in ends.items():
            yield Arrow(step_route(start, end), role)
