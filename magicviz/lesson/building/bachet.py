"""The lesson of Bachet's terraces."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from magicviz.base.arrays import Flags, Numbers, np
from magicviz.base.i18n import N_, _
from magicviz.lesson.board import Board, Floating, Shading
from magicviz.lesson.building.check import SquareCheck
from magicviz.lesson.building.construction import Construction
from magicviz.lesson.building.directions import DOWN, LEFT, RIGHT, UP
from magicviz.lesson.building.walk_marks import walk_marks
from magicviz.lesson.frame import Caption, Options, RuleLine, RuleList, Section
from magicviz.lesson.lesson import with_footer
from magicviz.lesson.marks import Arrow, Mark, Role, around
from magicviz.lesson.moment import Moment
from magicviz.lesson.motion import head
from magicviz.lesson.routes import edge_route
from magicviz.methods.bachet import NEXT_RUN, RUN, terraces
from magicviz.squares.board_cache import per_board
from magicviz.squares.cells import Move
from magicviz.squares.geometry import Grid, Point, frozen
from magicviz.timeline.events import Event, Place, Slide, Try
from magicviz.timeline.names import Rule

_SLIDES = {
    DOWN: N_("The top terrace slides down"),
    UP: N_("The bottom terrace slides up"),
    RIGHT: N_("The left terrace slides right"),
    LEFT: N_("The right terrace slides left"),
}


class BachetLesson(Construction):
    rule_names: Mapping[Rule, str] = {RUN: N_("Along a run"), NEXT_RUN: N_("A new run")}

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
        self._diamond = _diamond(self.grid)
        self._left, self.shading = 0, Shading(Role.DIAGONAL, self._diamond)

    def plan(self) -> str:
        return _("The diamond's four tips are called terraces.")

    def boards(self, moment: Moment, options: Options) -> tuple[Board, ...]:
        left = max(0, min(moment.step.number, self.timeline.last - 1) - self.grid.size)
        if left != self._left:  # a large board's shading is too large to keep all five
            cells = self._diamond.copy()
            for gone in terraces(self.grid.order)[:left]:
                cells[_window(self.grid, gone)] = False
            self._left, self.shading = left, Shading(Role.DIAGONAL, cells)
        (board,) = super().boards(moment, options)
        numbers = board.written
        if (slide := moment.step.find(Slide)) and not moment.at_rest:
            numbers = _without_terrace(self.grid, board.numbers, slide)
        return (replace(board, written=numbers),)

    def draw(self, moment: Moment) -> Iterator[Mark]:
        if (slide := moment.step.find(Slide)) is None:
            yield from walk_marks(moment, self.grid)
            return
        before = self.timeline.numbers(moment.step.number - 1)
        # A little more than its cells, for their edges.
        room = (
            around(self.grid.centre(slide.first))
            .including(self.grid.centre(slide.last))
            .grown(0.04)
        )
        terrace = Board(self.grid, before, _terrace(self.grid, before, slide), clip=room, bare=True)
        way, slid = Point(slide.by.right, slide.by.down), moment.eased(slide)
        yield Floating(terrace, opacity=0.35)
        yield Floating(replace(terrace, origin=way * slid, clip=room.moved(way * slid)))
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
        if moment.step.rule is NEXT_RUN:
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

    def legend(self, moment: Moment) -> tuple[Section, ...]:
        rule, order = moment.step.rule, self.grid.order
        after = _("After {order} numbers", order=order)
        inward = _("Slide each terrace {order} cells inward", order=order)
        lines = (
            RuleLine(
                (Role.DIAGONAL,), _("Start at the top of the diamond"), "", rule is Rule.START
            ),
            RuleLine((Role.PLACED,), _("Run down and right"), "", rule is RUN),
            RuleLine(
                (Role.PLACED,), _("Begin the next run down and left"), after, rule is NEXT_RUN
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


def _diamond(grid: Grid) -> Flags:
    away = abs(np.arange(1 - grid.order, grid.order, dtype=np.int16))
    return np.asarray(np.less.outer(away, grid.order - away) & np.equal.outer(away % 2, away % 2))


def _window(grid: Grid, slide: Slide) -> tuple[slice, slice]:
    """The part of the array that a terrace starts in."""
    first, last = (cell.moved(Move(grid.rim, grid.rim)) for cell in (slide.first, slide.last))
    return slice(first.row, last.row + 1), slice(first.column, last.column + 1)


@per_board
def _without_terrace(grid: Grid, numbers: Numbers, slide: Slide) -> Numbers:
    lifted = numbers.copy()
    lifted[_window(grid, slide)] = 0
    return frozen(lifted)


@per_board
def _terrace(grid: Grid, numbers: Numbers, slide: Slide) -> Shading:
    cells = np.zeros(grid.shape, bool)
    cells[_window(grid, slide)] = numbers[_window(grid, slide)]
    return Shading(Role.COUNTING, cells)
