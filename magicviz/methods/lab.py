"""The rule lab: any walk, with a start, a move and a fallback that the learner chooses."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from magicviz.base.i18n import N_, _
from magicviz.lesson.building.construction import Setup
from magicviz.lesson.building.directions import briefly
from magicviz.lesson.frame import Caption, Frame, say
from magicviz.lesson.lines import sums_margin
from magicviz.lesson.marks import Arrow, Mark, Role, Token
from magicviz.lesson.moment import Moment
from magicviz.lesson.motion import part
from magicviz.lesson.routes import step_route
from magicviz.lesson.view_options import ViewOptions
from magicviz.methods.method import Method
from magicviz.methods.options import BoardOption
from magicviz.methods.orders import Orders
from magicviz.methods.walks.generator import follow, siamese_up_left
from magicviz.methods.walks.lesson import WalkLesson
from magicviz.methods.walks.listing import any_walk_listing
from magicviz.methods.walks.words import WALK_RULES
from magicviz.squares.cells import Cell, Move, NamedCell, Walk
from magicviz.squares.geometry import Box
from magicviz.timeline.events import Event


def lab(order: int, start: Cell, move: Move, fallback: Move) -> Iterator[Event]:
    return follow(Walk(order, start, move, fallback))


def _title(options: Mapping[str, Any]) -> str:
    move, fallback = (briefly(options[name]) for name in ("move", "fallback"))
    return _("Walk: {move}; if taken, {fallback}", move=move, fallback=fallback)


class LabLesson(WalkLesson):
    """Step 0 shows the three choices on the board, where the window lets them be clicked."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, Walk(setup.order, **setup.options), names_properties=True)
        self.make_room(self.walk.fallback)

    @property
    def span(self) -> int:
        """Counting only the steps of a walk that gets stuck would give that away."""
        return self.grid.size + 1

    def frame(self, position: float, options: ViewOptions) -> Frame:
        """While the rule is still being chosen, it cannot be the title."""
        frame, order = super().frame(position, options), self.grid.order
        if not options.prompt:
            return frame
        return frame._replace(
            words=frame.words._replace(title=f"{order} × {order}  ·  " + _("Rule lab"))
        )

    def extent(self, options: ViewOptions) -> Box:
        """While the learner picks, the board holds still, whatever has been picked."""
        box = self._pickable if options.picking else super().extent(options)
        footed = box._replace(bottom=box.bottom + box.height / 9)
        return footed if options.prompt or options.guiding else box

    @property
    def _pickable(self) -> Box:
        return self.grid.box.grown(max(1, sums_margin(self.grid.order)))

    def overlays(self, moment: Moment, options: ViewOptions) -> Iterator[Mark]:
        yield from super().overlays(moment, options)
        shown = (
            1 - part(moment.through, 0, 0.3) if moment.step.number == 1 else not moment.step.number
        )
        for mark in self._choices(self._pickable if options.picking else self.box):
            yield replace(mark, opacity=shown)

    def caption(self, moment: Moment) -> Caption:
        if moment.step.number:
            return super().caption(moment)
        return say(
            "Will this walk be magic?",
            "Blue is the start, and green is the move. "
            "Brown is the fallback, for when the green cell is taken.",
        )

    def _choices(self, room: Box) -> Iterator[Mark]:
        start = self.grid.centre(self.walk.start)
        ends = {Role.TENTATIVE: self.ways[Role.PLACED], Role.FALLBACK: self.ways[Role.FALLBACK]}
        ends = {role: start + way for role, way in ends.items() if room.holds(start + way, 0.5)}
        yield Token(start, Role.PLACED, "")
        for role, end in ends.items():
            yield Token(end, role, "", 0.8 if role is Role.FALLBACK else 1)
        for role, end in ends.items():
            yield Arrow(step_route(start, end), role)


_OPTIONS = (
    BoardOption(
        "start",
        N_(
            "Where a custom walk starts, counted from 1; or top, "
            "bottom, left, right, centre or above-centre."
        ),
        "ROW,COL",
        "1,2",
        N_("Click the cell where 1 should start"),
        N_("Start: row {row}, column {column}"),
        partial(NamedCell.at, "top"),
    ),
    BoardOption(
        "move",
        N_("Its move; negative numbers go up or left."),
        "DOWN,RIGHT",
        "-1,1",
        N_("Click where the move should lead"),
        N_("Move: {way}"),
        lambda order: siamese_up_left(order).move,
        origin="start",
    ),
    BoardOption(
        "fallback",
        N_("Its move when that cell is taken."),
        "DOWN,RIGHT",
        "1,0",
        N_("Click where the fallback should lead"),
        N_("Fallback: {way}"),
        lambda order: siamese_up_left(order).fallback,
        origin="start",
    ),
)
METHODS = [
    Method(
        "custom",
        N_("Rule lab"),
        N_("Choose your own walk, and see if it works"),
        N_("Explore"),
        Orders(N_("any order, but it may fail"), lambda order: True, ""),
        lab,
        LabLesson,
        WALK_RULES,
        board_options=_OPTIONS,
        always=(),
        walks=True,
        titled=_title,
        listing=lambda options: any_walk_listing(**options),
    )
]
