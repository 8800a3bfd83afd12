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

START = "start"
RUN = "run"
NEXT_RUN = "next-run"
SLIDE = "slide"


def bachet(order: int) -> Iterator[Event]:
    """Write the numbers in a diamond of slanting runs, then slide in what sticks out."""
    yield Shade("terraces", _diamond(order))
    yield Place(1, diamond_cell(1, order), START)
    for number in range(2, order**2 + 1):
        cell = diamond_cell(number, order)
        if number % order == 1:
            yield Try(number, diamond_cell(number - order, order), cell)
            yield Place(number, cell, NEXT_RUN)
        else:
            yield Try(number, diamond_cell(number - 1, order), cell)
            yield Place(number, cell, RUN)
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
                cell = Cell(row, column)
                if number := read(cell):
                    yield cell, 0
                    yield cell.moved(self.by), number


def diamond_cell(number: int, order: int) -> Cell:
    """Return the cell of the diamond in which a number is first written."""
    run, along = divmod(number - 1, order)
    return Cell(run + along - order // 2, order // 2 - run + along)


def terraces(order: int) -> list[Slide]:
    """Return the slides of the top, bottom, left and right terraces, each `order` cells inward."""
    depth = order // 2
    last = order - 1
    if not depth:
        return []
    return [
        Slide(Cell(-depth, 0), Cell(-1, last), Move(order, 0)),
        Slide(Cell(order, 0), Cell(last + depth, last), Move(-order, 0)),
        Slide(Cell(0, -depth), Cell(last, -1), Move(0, order)),
        Slide(Cell(0, order), Cell(last, last + depth), Move(0, -order)),
    ]


_SLIDE_HEADLINES = {
    DOWN: N_("The top terrace slides down"),
    UP: N_("The bottom terrace slides up"),
    RIGHT: N_("The left terrace slides right"),
    LEFT: N_("The right terrace slides left"),
}


class BachetLesson(Construction):
    """The lesson of Bachet's method, on a board with a rim that holds the terraces."""

    # The terraces stand where row and column numbers would.
    supported_options = Construction.supported_options - {"coordinates"}
    seconds: Mapping[type[Event], float] = {**Construction.seconds, Slide: 1.4}

    def __init__(self, setup: Setup) -> None:
        grid = Grid(setup.order, rim=setup.order // 2)
        slides = terraces(setup.order)
        goal = SquareGoal(grid, gap=(1 + 1j) * grid.rim)
        super().__init__(setup, goal, steps=grid.size + len(slides))
        self.grid = grid
        if slides:
            self.box = with_footer(grid.box.grown(grid.rim))
        self._shadings: dict[int, Shading] = {}  # by how many terraces have left

    def opening_sentence(self) -> str:
        return _("The diamond's four tips are called terraces.")

    def shading(self, moment: Moment) -> Shading | None:
        """Shade the diamond, without the terraces that have left."""
        last_own_step = min(moment.step.number, self.timeline.last - 1)
        gone = max(0, last_own_step - self.grid.size)
        if gone not in self._shadings:
            cells = self.timeline.step(0).the(Shade).cells.copy()
            for slide in terraces(self.grid.order)[:gone]:
                cells[_terrace_slices(self.grid, slide)] = False
            self._shadings = {gone: Shading(Role.DIAGONAL, cells)}  # all five would be too large
        return self._shadings[gone]

    def boards(self, moment: Moment, options: ViewOptions) -> tuple[Board, ...]:
        (board,) = super().boards(moment, options)
        slide = moment.step.find(Slide)
        if slide and not moment.at_rest:
            board = replace(board, written=_without_terrace(self.grid, board.numbers, slide))
        return (board,)

    def task(self, step: Step) -> Task | None:
        """Before a slide, ask where the tip of the terrace goes."""
        slide = step.find(Slide)
        if slide is None:
            return super().task(step)
        tip = self._tip(slide)
        return Task(self.number_before(step, tip), tip.moved(slide.by), origin=tip)

    def draws_cell(self, cell: Cell) -> bool:
        grid = self.grid
        if not grid.box.grown(grid.rim).holds(grid.centre(cell)):
            return False
        is_in_diamond = self.timeline.step(0).the(Shade).cells.flat[grid.slot(cell)]
        return bool(is_in_diamond) or super().draws_cell(cell)

    def promise(self) -> str:
        return _("Counting and sliding fill it in, with no guessing.")

    def draw(self, moment: Moment) -> Iterator[Mark]:
        slide = moment.step.find(Slide)
        if slide is None:
            yield from walk_marks(moment, self.grid)
            return
        grid = self.grid
        before = self.timeline.numbers(moment.step.number - 1)
        cells_box = around(grid.centre(slide.first)).including(grid.centre(slide.last))
        bounds = cells_box.grown(0.04)  # a little more than its cells, for their edges
        terrace = Board(grid, before, _terrace_shading(grid, before, slide), clip=bounds, bare=True)
        yield Floating(terrace, opacity=0.35)

        move = Point(slide.by.right, slide.by.down)
        slid = moment.eased(slide)
        offset = move * slid
        yield Floating(replace(terrace, origin=offset, clip=bounds.moved(offset)))

        tip = grid.centre(self._tip(slide))
        side = move / abs(move) * 1j
        yield Arrow(head(edge_route(tip, tip + move, side), slid), Role.PLACED)

    def explain(self, moment: Moment) -> Caption:
        order = self.grid.order
        if slide := moment.step.find(Slide):
            return Caption(
                _(_SLIDE_HEADLINES[self._direction(slide)]),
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
        rule = moment.step.rule
        order = self.grid.order
        lines = (
            RuleLine((Role.DIAGONAL,), _("Start at the top of the diamond"), active=rule == START),
            RuleLine((Role.PLACED,), _("Run down and right"), active=rule == RUN),
            RuleLine(
                (Role.PLACED,),
                _("Begin the next run down and left"),
                condition=_("After {order} numbers", order=order),
                active=rule == NEXT_RUN,
                needed_from=(order + 1, 0),
            ),
            RuleLine(
                (Role.COUNTING,),
                _("Slide each terrace {order} cells inward", order=order),
                condition=_("When the diamond is full"),
                active=rule == SLIDE,
                needed_from=(self.grid.size + 1, 0),
            ),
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

    def _direction(self, slide: Slide) -> Move:
        """Return UP, DOWN, LEFT or RIGHT."""
        order = self.grid.order
        return Move(slide.by.down // order, slide.by.right // order)

    def _tip(self, slide: Slide) -> Cell:
        """Return the outermost cell of a terrace, before it slides."""
        middle = self.grid.order // 2
        distance = self.grid.order - 1
        direction = self._direction(slide)
        return Cell(middle - direction.down * distance, middle - direction.right * distance)


def _diamond(order: int) -> Flags:
    """Return which cells of the board and its rim the diamond uses: every other one in it."""
    distance = abs(np.arange(1 - order, order, dtype=np.int16))  # from the middle row or column
    within = np.less.outer(distance, order - distance)
    chequered = np.equal.outer(distance % 2, distance % 2)
    return np.asarray(within & chequered)


def _terrace_slices(grid: Grid, slide: Slide) -> tuple[slice, slice]:
    """Return the part of the array that a terrace starts in."""
    rows = slice(slide.first.row + grid.rim, slide.last.row + grid.rim + 1)
    columns = slice(slide.first.column + grid.rim, slide.last.column + grid.rim + 1)
    return rows, columns


@per_board
def _without_terrace(grid: Grid, numbers: Numbers, slide: Slide) -> Numbers:
    without = numbers.copy()
    without[_terrace_slices(grid, slide)] = 0
    return frozen(without)


@per_board
def _terrace_shading(grid: Grid, numbers: Numbers, slide: Slide) -> Shading:
    """Shade the cells of a terrace that hold a number."""
    terrace = _terrace_slices(grid, slide)
    cells = np.zeros(grid.shape, bool)
    cells[terrace] = numbers[terrace] != 0
    return Shading(Role.COUNTING, cells)


METHODS = [
    Method(
        name="bachet",
        title=N_("Bachet's terraces"),
        summary=N_("Write a diamond, then slide its tips in"),
        family=N_("Diamonds"),
        orders=ODD_ORDERS,
        generator=bachet,
        lesson=BachetLesson,
        rules={
            START: Rule(N_("The start")),
            RUN: Rule(N_("Along a run"), pace=Pace.PLAIN),
            NEXT_RUN: Rule(N_("A new run")),
            SLIDE: Rule(N_("Terraces"), Role.COUNTING),
        },
        always=(is_magic, is_layered),
        clearest_order=5,
    )
]
