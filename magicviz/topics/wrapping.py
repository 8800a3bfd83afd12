"""Why a walk wraps: with copies of the board all round it, a wrap is a plain move."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import cast

from magicviz.base.arrays import np
from magicviz.base.i18n import _
from magicviz.lesson.board import Board
from magicviz.lesson.building.directions import briefly, fallback_from
from magicviz.lesson.frame import Caption, Section, say
from magicviz.lesson.lesson import ARGUMENT_SECONDS, with_footer
from magicviz.lesson.marks import Arrow, Mark, Role, Token
from magicviz.lesson.moment import Moment
from magicviz.lesson.motion import between, ease, head, part
from magicviz.lesson.routes import step_route
from magicviz.lesson.view_options import ViewOptions
from magicviz.methods.walks.generator import CORNER, WRAP_BOTH, WRAP_COLUMN, WRAP_ROW
from magicviz.methods.walks.lesson import WalkLesson
from magicviz.squares.geometry import Point
from magicviz.timeline.events import Collide, Event, Place, Try
from magicviz.timeline.recording import SETUP
from magicviz.timeline.timeline import Timeline
from magicviz.topics.topic import CONCLUSION, Build, Reason, TopicLesson, outline

_WRAPS = {WRAP_ROW, WRAP_COLUMN, WRAP_BOTH}

_LONGEST_RUN = 8


@dataclass(frozen=True, slots=True)
class Cross(Event):
    """The walk is replayed where `number` left the board."""

    number: int
    rule: str


def wrapping(walk: Timeline) -> Iterator[Event]:
    """Revisit every step of the walk that wrapped, or fell off a corner."""
    left = walk.by_rule(walk.last, lambda rule: rule in (*_WRAPS, CORNER))
    for number in np.flatnonzero(left).tolist():
        yield Cross(number, walk.rule(number))
    yield Reason(CONCLUSION)


class WrappingLesson(TopicLesson):
    def __init__(self, title: str, built: WalkLesson) -> None:
        self._built, self.rules = built, built.rules
        # Around a large board only the near part of each copy is shown, to keep the digits large.
        order, reach = built.walk.order, max(map(abs, (*built.walk.move, *built.walk.fallback)))
        self._floor = built.grid.box.grown(min(order, max(3, reach + 1, order // 4)))
        box = with_footer(self._floor)
        # Where the first numbers lie if they go straight on, until one is blocked or out of sight.
        self._run = [built.walk.start]
        while len(self._run) < min(_LONGEST_RUN, built.timeline.last):
            step, cell = (
                built.timeline.step(len(self._run) + 1),
                self._run[-1].moved(built.walk.move),
            )
            if (
                not step.find(Try)
                or step.find(Collide)
                or not self._floor.holds(built.grid.centre(cell), 0.5)
            ):
                break
            self._run.append(cell)
        super().__init__(title, built.finished(), wrapping(built.timeline), box)

    def beat_seconds(self, moment: Moment) -> float:
        return ARGUMENT_SECONDS

    def boards(self, moment: Moment, options: ViewOptions) -> tuple[Board, ...]:
        board = Board(self.grid, self.square)
        if cross := moment.step.find(Cross):
            board = Board(
                self.grid, self._built.timeline.numbers(cross.number - (not moment.at_rest))
            )
        elif moment.step.number:
            board = Board(self.grid, self._built.timeline.numbers(len(self._run)))
        shifts = (Point(x, y) for x, y in product((-1, 0, 1), repeat=2) if x or y)
        return board, *(
            replace(board, origin=shift * self.grid.order, opacity=0.38, clip=self._floor)
            for shift in shifts
        )

    def marks(self, moment: Moment) -> Iterator[Mark]:
        if (cross := moment.step.find(Cross)) is None:
            if moment.step.number:
                yield from self._straight_run(moment.progress)
            return
        step, centre, text = (
            self._built.timeline.step(cross.number),
            self.grid.centre,
            str(cross.number),
        )
        attempt, collide = step.the(Try), step.find(Collide)
        origin, tried = centre(attempt.origin), centre(attempt.cell)
        twin = centre(attempt.cell.wrapped(self.grid.order))
        slid, met, ended = (
            ease(part(moment.progress, start, start + 0.33)) for start in (0, 0.33, 0.67)
        )
        moving = Token(between(origin, tried, slid), Role.TENTATIVE, text, between(0.3, 1, slid))
        if collide is None:
            yield moving
            yield Token(twin, Role.WRAPPED, text, between(0.3, 1, met), opacity=met)
        else:
            if met < 1:
                yield moving
            for at in tried, twin:
                yield Token(at, Role.BLOCKING, str(collide.blocker), opacity=met)
            landing = centre(step.the(Place).cell)
            yield Token(landing, Role.FALLBACK, text, between(0.3, 1, ended), opacity=ended)
            yield Arrow(step_route(origin, centre(collide.fallback)), Role.FALLBACK, opacity=ended)
        yield Arrow(head(step_route(origin, tried), part(slid, 0.55, 1)), Role.TENTATIVE)

    def _straight_run(self, progress: float) -> Iterator[Mark]:
        centres, arrows = [self.grid.centre(cell) for cell in self._run], []
        for number, cell in enumerate(self._run, start=1):
            shown = part(progress * len(centres), number - 1, number)
            on_board = cell.wrapped(self.grid.order)
            role = Role.PLACED if cell == on_board else Role.TENTATIVE
            yield Token(centres[number - 1], role, str(number), opacity=shown)
            if cell != on_board:
                yield Token(self.grid.centre(on_board), Role.WRAPPED, str(number), opacity=shown)
            if number > 1:
                arrows.append(
                    Arrow(step_route(*centres[number - 2 : number]), Role.TENTATIVE, opacity=shown)
                )
        yield from arrows

    def caption(self, moment: Moment) -> Caption:
        if (cross := moment.step.find(Cross)) is None:
            if not moment.step.number:
                return say(
                    "Why wrap round?",
                    "Lay copies of the board all round it, like floor tiles. "
                    "Now there is no edge to fall off.",
                )
            return say(
                "It is all one move",
                "Across the copies the walk goes straight on, {way}, "
                "until a cell is taken. That is all that wrapping is.",
                way=briefly(self._built.walk.move),
            )
        fields = {
            "number": cross.number,
            "last": cross.number - 1,
            "way": briefly(self._built.walk.move),
        }
        if collide := self._built.timeline.step(cross.number).find(Collide):
            return say(
                "{number} meets a copy of {blocker}",
                "From {last}, the cell {way} is a copy of {blocker}. "
                "It is taken, so {number} goes {fallback}.",
                fallback=fallback_from(self._built.walk, cross.number - 1),
                blocker=collide.blocker,
                **fields,
            )
        return say(
            "The {number} lands in a copy",
            "From {last} it just goes {way}. "
            "The green cell in the copy is the red cell on the board.",
            **fields,
        )

    def sections(self, moment: Moment) -> tuple[Section, ...]:
        rules = outline(
            moment,
            (None, _("Every copy is the same board"), {SETUP}),
            (Role.WRAPPED, _("A wrap is a plain move into a copy"), _WRAPS),
            (Role.BLOCKING, _("A corner is a move onto a taken cell"), {CORNER}),
        )
        return (rules,)

    def focus(self, moment: Moment) -> Point | None:
        if (cross := moment.step.find(Cross)) is None:
            return None
        return self.grid.centre(self._built.timeline.step(cross.number).the(Try).cell)


def lesson(title: str, build: Build) -> TopicLesson:
    return WrappingLesson(title, cast(WalkLesson, build()))
