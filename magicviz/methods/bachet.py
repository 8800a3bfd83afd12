"""Bachet's terraces, for odd orders."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace

from magicviz.base.arrays import Flags, Numbers, np
from magicviz.base.i18n import N_, _
from magicviz.lesson.board import Board, Floating, Shading
from magicviz.lesson.building.construction import Construction, Setup, Task
from magicviz.lesson.building.directions import DOWN, LEFT, RIGHT, UP
from magicviz.lesson.building.goal import SquareGoal
from magicviz.lesson.building.walk_marks import walk_marks
from magicviz.lesson.frame import Caption, RuleLine, RuleList, Section, say
from magicviz.lesson.lesson import with_footer
from magicviz.lesson.marks import Arrow, Mark, Role, around
from magicviz.lesson.moment import Moment
from magicviz.lesson.motion import head
from magicviz.lesson.routes import edge_route
from magicviz.lesson.rules import Pace, Rule
from magicviz.lesson.view_options import ViewOptions
from magicviz.methods.method import Method
from magicviz.methods.orders import ODD_ORDERS
from magicviz.squares.analysis import is_layered, is_magic
from magicviz.squares.board_cache import per_board
from magicviz.squares.cells import Cell, Move
from magicviz.squares.geometry import Grid, Point, frozen
from magicviz.timeline.events import Event, Place, Shade, Try, Writes
from magicviz.timeline.timeline import Step

START, RUN, NEXT_RUN, SLIDE = "start", "run", "next-run", "slide"


def bachet(order: int) -> Iterator[Event]:
    """Write the numbers in a diamond of slanting runs, then slide in what sticks out."""
    yield Shade("terraces", _diamond(order))
    yield Place(1, diamond_cell(1, order), START)
    for number in range(2, order**2 + 1):
        new_run, cell = number % order == 1, diamond_cell(number, order)
        yield Try(number, diamond_cell(number - (order if new_run else 1), order), cell)
        yield Place(number, cell, NEXT_RUN if new_run else RUN)
    yield from terraces(order)


@dataclass(frozen=True, slots=True)
class Slide(Event):
    """Every number in the rectangle from `first` to `last` makes the same move."""

    first: Cell
    last: Cell
    by: Move
    rule: str = SLIDE

    def writes(self, read: Callable[[Cell], int]) -> Writes:
        for row in range(self.first.row, self.last.row + 1):
            for column in range(self.first.column, self.last.column + 1):
                if number := read(cell := Cell(row, column)):
                    yield from ((cell, 0), (cell.moved(self.by), number))


def diamond_cell(number: int, order: int) -> Cell:
    run, along = divmod(number - 1, order)
    return Cell(run + along - order // 2, order // 2 - run + along)


def terraces(order: int) -> list[Slide]:
    """The top, bottom, left and right terraces, each going `order` cells inward."""
    depth, last = order // 2, order - 1
    if not depth:
        return []
    return [
        Slide(Cell(-depth, 0), Cell(-1, last), Move(order, 0)),
        Slide(Cell(order, 0), Cell(last + depth, last), Move(-order, 0)),
        Slide(Cell(0, -depth), Cell(last, -1), Move(0, order)),
        Slide(Cell(0, order), Cell(last, last + depth), Move(0, -order)),
    ]


_SLIDES = {
    DOWN: N_("The top terrace slides down"),
    UP: N_("The bottom terrace slides up"),
    RIGHT: N_("The left terrace slides right"),
    LEFT: N_("The right terrace slides left"),
}


class BachetLesson(Construction):
    # The terraces stand where row and column numbers would.
    supported_options = Construction.supported_options - {"coordinates"}
    seconds: Mapping[type[Event], float] = {**Construction.seconds, Slide: 1.4}

    def __init__(self, setup: Setup) -> None:
        grid, slides = Grid(setup.order, rim=setup.order // 2), terraces(setup.order)
        super().__init__(setup, SquareGoal(grid, (1 + 1j) * grid.rim), grid.size + len(slides))
        self.grid = grid
        if slides:
            self.box = with_footer(grid.box.grown(grid.rim))
        self._shadings: dict[int, Shading] = {}  # by how many terraces have left

    def opening(self) -> str:
        return _("The diamond's four tips are called terraces.")

    def shading(self, moment: Moment) -> Shading | None:
        left = max(0, min(moment.step.number, self.timeline.last - 1) - self.grid.size)
        if left not in self._shadings:
            cells = self.timeline.step(0).the(Shade).cells.copy()
            for gone in terraces(self.grid.order)[:left]:
                cells[_window(self.grid, gone)] = False
            self._shadings = {left: Shading(Role.DIAGONAL, cells)}  # all five would be too large
        return self._shadings[left]

    def boards(self, moment: Moment, options: ViewOptions) -> tuple[Board, ...]:
        (board,) = super().boards(moment, options)
        if (slide := moment.step.find(Slide)) and not moment.at_rest:
            board = replace(board, written=_without_terrace(self.grid, board.numbers, slide))
        return (board,)

    def task(self, step: Step) -> Task | None:
        if (slide := step.find(Slide)) is None:
            return super().task(step)
        order = self.grid.order
        tip = Cell(*(order // 2 - way // order * (order - 1) for way in slide.by))
        return Task(self.number_before(step, tip), tip.moved(slide.by), tip)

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
            return say("Start with 1", "The first run begins at the top of the diamond.")
        if moment.step.rule == NEXT_RUN:
            return say(
                "{number} starts a new run",
                "A run has {order} numbers. The next begins one down and one left of {first}.",
                number=number,
                order=order,
                first=number - order,
            )
        return say(
            "{number} continues the run",
            "It goes one down and one right of {last}, on the board or off it.",
            number=number,
            last=number - 1,
        )

    def legend(self, moment: Moment) -> tuple[Section, ...]:
        rule, order = moment.step.rule, self.grid.order
        after = _("After {order} numbers", order=order)
        inward = _("Slide each terrace {order} cells inward", order=order)
        lines = (
            RuleLine((Role.DIAGONAL,), _("Start at the top of the diamond"), "", rule == START),
            RuleLine((Role.PLACED,), _("Run down and right"), "", rule == RUN),
            RuleLine(
                (Role.PLACED,), _("Begin the next run down and left"), after, rule == NEXT_RUN
            ),
            RuleLine((Role.COUNTING,), inward, _("When the diamond is full"), rule == SLIDE),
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


def _diamond(order: int) -> Flags:
    away = abs(np.arange(1 - order, order, dtype=np.int16))
    return np.asarray(np.less.outer(away, order - away) & np.equal.outer(away % 2, away % 2))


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


METHODS = [
    Method(
        "bachet",
        N_("Bachet's terraces"),
        N_("Write a diamond, then slide its tips in"),
        N_("Diamonds"),
        ODD_ORDERS,
        bachet,
        BachetLesson,
        {
            START: Rule(N_("The start")),
            RUN: Rule(N_("Along a run"), pace=Pace.PLAIN),
            NEXT_RUN: Rule(N_("A new run")),
            SLIDE: Rule(N_("Terraces"), Role.COUNTING),
        },
        always=(is_magic, is_layered),
        clearest_order=5,
    )
]
