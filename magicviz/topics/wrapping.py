"""Why a walk wraps: with copies of the board all round it, a wrap is a plain move."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import cast

from magicviz.base.arrays import np
from magicviz.base.i18n import _
from magicviz.lesson.board import Board
from magicviz.lesson.building.directions import describe_briefly, fallback_from
from magicviz.lesson.frame import Caption, Section, say
from magicviz.lesson.lesson import ARGUMENT_SECONDS, with_footer
from magicviz.lesson.marks import Arrow, Mark, Role, Token
from magicviz.lesson.moment import Moment
from magicviz.lesson.motion import between, ease, head, part
from magicviz.lesson.routes import step_route
from magicviz.lesson.view_options import ViewOptions
from magicviz.methods.walks.generator import CORNER, WRAP_BOTH, WRAP_COLUMN, WRAP_ROW
from magicviz.methods.walks.lesson import WalkLesson
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Box, Point
from magicviz.timeline.events import Collide, Event, Place, Try
from magicviz.timeline.recording import SETUP
from magicviz.timeline.timeline import Step, Timeline
from magicviz.topics.topic import CONCLUSION, Build, Reason, TopicLesson, outline

_WRAPS = {WRAP_ROW, WRAP_COLUMN, WRAP_BOTH}

_LONGEST_RUN = 8  # numbers, in the straight run of the last step


@dataclass(frozen=True, slots=True)
class Cross(Event):
    """The walk is replayed where `number` left the board."""

    number: int
    rule: str


def wrapping(walk: Timeline) -> Iterator[Event]:
    """Revisit every step of the walk that wrapped, or fell off a corner."""
    left_board = walk.by_rule(walk.last, lambda rule: rule in _WRAPS or rule == CORNER)
    for number in np.flatnonzero(left_board).tolist():
        yield Cross(number, walk.rule(number))
    yield Reason(CONCLUSION)


class WrappingLesson(TopicLesson):
    """The lesson that replays a walk's wraps, on a board that is surrounded by copies of itself."""

    def __init__(self, title: str, built: WalkLesson) -> None:
        self._built = built
        self.rules = built.rules
        # Around a large board only the near part of each copy is shown, to keep the digits large.
        order = built.walk.order
        longest_move = max(abs(cells) for cells in (*built.walk.move, *built.walk.fallback))
        margin = min(order, max(3, longest_move + 1, order // 4))
        self._bounds = built.grid.box.grown(margin)
        self._run = _straight_run(built, self._bounds)
        super().__init__(
            title, built.finished(), wrapping(built.timeline), with_footer(self._bounds)
        )

    def beat_seconds(self, moment: Moment) -> float:
        return ARGUMENT_SECONDS

    def boards(self, moment: Moment, options: ViewOptions) -> tuple[Board, ...]:
        """Return the board, and then the eight pale copies round it."""
        if cross := moment.step.find(Cross):
            last_number = cross.number if moment.at_rest else cross.number - 1
            numbers = self._built.timeline.numbers(last_number)
        elif moment.step.number == 0:
            numbers = self.square
        else:
            numbers = self._built.timeline.numbers(len(self._run))
        board = Board(self.grid, numbers)
        copies = []
        for right, down in product((-1, 0, 1), repeat=2):
            if right or down:
                origin = Point(right, down) * self.grid.order
                copies.append(replace(board, origin=origin, opacity=0.38, clip=self._bounds))
        return board, *copies

    def marks(self, moment: Moment) -> Iterator[Mark]:
        if cross := moment.step.find(Cross):
            yield from self._cross_marks(cross, moment.progress)
        elif moment.step.rule == CONCLUSION:
            yield from self._run_marks(moment.progress)

    def caption(self, moment: Moment) -> Caption:
        if moment.step.number == 0:
            return say(
                "Why wrap round?",
                "Lay copies of the board all round it, like floor tiles. "
                "Now there is no edge to fall off.",
            )
        way = describe_briefly(self._built.walk.move)
        cross = moment.step.find(Cross)
        if cross is None:
            return say(
                "It is all one move",
                "Across the copies the walk goes straight on, {way}, "
                "until a cell is taken. That is all that wrapping is.",
                way=way,
            )
        last = cross.number - 1
        if collide := self._walk_step(cross).find(Collide):
            return say(
                "{number} meets a copy of {blocker}",
                "From {last}, the cell {way} is a copy of {blocker}. "
                "It is taken, so {number} goes {fallback}.",
                number=cross.number,
                last=last,
                way=way,
                blocker=collide.blocker,
                fallback=fallback_from(self._built.walk, last),
            )
        return say(
            "The {number} lands in a copy",
            "From {last} it just goes {way}. "
            "The green cell in the copy is the red cell on the board.",
            number=cross.number,
            last=last,
            way=way,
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
        cross = moment.step.find(Cross)
        if cross is None:
            return None
        return self.grid.centre(self._walk_step(cross).the(Try).cell)

    def _walk_step(self, cross: Cross) -> Step:
        """Return the step of the walk that is being replayed."""
        return self._built.timeline.step(cross.number)

    def _cross_marks(self, cross: Cross, progress: float) -> Iterator[Mark]:
        """Slide the number into a copy, show the same cell on the board, and then any fallback."""
        step = self._walk_step(cross)
        attempt = step.the(Try)
        collide = step.find(Collide)
        text = str(cross.number)
        centre = self.grid.centre
        origin = centre(attempt.origin)
        in_copy = centre(attempt.cell)
        on_board = centre(attempt.cell.wrapped(self.grid.order))
        slid = ease(part(progress, 0, 0.33))
        matched = ease(part(progress, 0.33, 0.66))
        ended = ease(part(progress, 0.67, 1))

        moving = Token(between(origin, in_copy, slid), Role.TENTATIVE, text, between(0.3, 1, slid))
        if collide is None:
            yield moving
            yield Token(on_board, Role.WRAPPED, text, between(0.3, 1, matched), opacity=matched)
        else:
            if matched < 1:
                yield moving
            yield Token(in_copy, Role.BLOCKING, str(collide.blocker), opacity=matched)
            yield Token(on_board, Role.BLOCKING, str(collide.blocker), opacity=matched)
            landing = centre(step.the(Place).cell)
            yield Token(landing, Role.FALLBACK, text, between(0.3, 1, ended), opacity=ended)
            yield Arrow(step_route(origin, centre(collide.fallback)), Role.FALLBACK, opacity=ended)
        yield Arrow(head(step_route(origin, in_copy), part(slid, 0.55, 1)), Role.TENTATIVE)

    def _run_marks(self, progress: float) -> Iterator[Mark]:
        """Show the numbers of the straight run one by one, and then the arrows between them."""
        centres = [self.grid.centre(cell) for cell in self._run]
        arrows = []
        for index, cell in enumerate(self._run):
            text = str(index + 1)
            opacity = part(progress * len(centres), index, index + 1)
            on_board = cell.wrapped(self.grid.order)
            if cell == on_board:
                yield Token(centres[index], Role.PLACED, text, opacity=opacity)
            else:
                yield Token(centres[index], Role.TENTATIVE, text, opacity=opacity)
                yield Token(self.grid.centre(on_board), Role.WRAPPED, text, opacity=opacity)
            if index > 0:
                route = step_route(centres[index - 1], centres[index])
                arrows.append(Arrow(route, Role.TENTATIVE, opacity=opacity))
        yield from arrows


def _straight_run(built: WalkLesson, bounds: Box) -> list[Cell]:
    """Return where the first numbers lie if they go straight on, until blocked or out of bounds."""
    run = [built.walk.start]
    for number in range(2, min(_LONGEST_RUN, built.timeline.last) + 1):
        step = built.timeline.step(number)
        cell = run[-1].moved(built.walk.move)
        moves_freely = step.find(Try) and not step.find(Collide)
        if not moves_freely or not bounds.holds(built.grid.centre(cell), 0.5):
            break
        run.append(cell)
    return run


def lesson(title: str, build: Build) -> TopicLesson:
    return WrappingLesson(title, cast(WalkLesson, build()))
