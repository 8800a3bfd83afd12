"""Conway's lozenge, for odd orders."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count, groupby

from magicviz.base.arrays import Flags, np
from magicviz.base.i18n import N_, _
from magicviz.lesson.building.construction import Construction, Setup
from magicviz.lesson.building.goal import SquareGoal
from magicviz.lesson.building.walk_marks import walk_marks
from magicviz.lesson.frame import Caption, RuleLine, RuleList, Section, say
from magicviz.lesson.lines import sums_margin
from magicviz.lesson.marks import Band, Mark, Ring, Role, around
from magicviz.lesson.moment import Moment
from magicviz.lesson.rules import Pace, Rule
from magicviz.methods.method import Method
from magicviz.methods.orders import ODD_ORDERS
from magicviz.squares.analysis import is_layered, is_magic
from magicviz.squares.cells import Cell, Move
from magicviz.squares.geometry import Grid
from magicviz.timeline.events import Event, Place, Shade, Try, Wrap
from magicviz.timeline.timeline import Step

ODD, EVEN = "odd", "even"

_UP_RIGHT = Move(-1, 1)


def lozenge(order: int) -> Iterator[Event]:
    """Go up and right along each run twice: odd numbers inside the diamond, then even outside."""
    inside = diamond(order)
    yield Shade("diamond", inside)
    for rule, numbers in (ODD, count(1, 2)), (EVEN, count(2, 2)):
        for run in range(order):
            before = None
            for cell in run_cells(run, order):
                if inside[cell] == (rule == ODD):
                    yield from _arrive(next(numbers), before, cell, rule)
                before = cell


def diamond(order: int) -> Flags:
    away = abs(np.arange(order) - order // 2)
    return np.asarray(np.add.outer(away, away) <= order // 2)


def run_cells(run: int, order: int) -> list[Cell]:
    """A run starts on the diamond's lower left side, and wraps round the edges."""
    row, column = order // 2 + run // 2, (run + 1) // 2
    return [Cell((row - along) % order, (column + along) % order) for along in range(order)]


def _arrive(number: int, before: Cell | None, cell: Cell, rule: str) -> Iterator[Event]:
    if before is not None:
        yield Try(number, before, tried := before.moved(_UP_RIGHT))
        if tried != cell:
            yield Wrap(tried, cell)
    yield Place(number, cell, rule)


class LozengeLesson(Construction):
    def __init__(self, setup: Setup) -> None:
        grid = Grid(setup.order)
        super().__init__(setup, SquareGoal(grid, gap=max(1, sums_margin(grid.order))), grid.size)
        self.make_room(_UP_RIGHT)

    def opening(self) -> str:
        return _("The odd numbers will fill the diamond.")

    def draw(self, moment: Moment) -> Iterator[Mark]:
        order, cell = self.grid.order, moment.step.the(Place).cell
        if moment.last_beat:
            for piece in _run_so_far(cell, order):
                yield Band(tuple(map(self.grid.centre, piece)), Role.PLACED, 0.3)
        yield from walk_marks(moment, self.grid)
        if moment.last_beat and (resumed := self._resumed(moment.step)):
            yield Ring(around(self.grid.centre(resumed), 0.9), opacity=moment.progress)

    def _resumed(self, step: Step) -> Cell | None:
        """The odd number's cell from which the next step carries a run on, if it does."""
        following = self.timeline.step(step.number + 1)
        attempt = following.find(Try) if following.rule == EVEN else None
        inside = attempt and self.timeline.step(0).the(Shade).cells[attempt.origin]
        return attempt.origin if attempt and inside else None

    def explain(self, moment: Moment) -> Caption:
        step, attempt = moment.step, moment.step.find(Try)
        number = step.the(Place).number
        if attempt is None:
            if number == 1:
                return say("Start with 1", "The first run begins at the diamond's left tip.")
            return say(
                "{number} starts a new run",
                "The last run reached the diamond's edge. "
                "Start the next on the diamond's lower left side.",
                number=number,
            )
        last = int(self.timeline.numbers(moment.settled)[attempt.origin])
        fields = {"number": number, "last": last}
        if not moment.beat:
            headline = _("Where does {number} go?", **fields)
        elif step.find(Wrap):
            headline = _("{number} wraps round", **fields)
        elif step.rule == ODD:
            headline = _("{number} is odd: inside", **fields)
        else:
            headline = _("{number} is even: outside", **fields)
        if step.rule == EVEN and last % 2:
            sentence = _("Go back to the run that stopped at {last}, and carry it on.", **fields)
        else:
            sentence = _("From {last}, the run goes on up and right.", **fields)
        if moment.last_beat and (resumed := self._resumed(step)):
            ringed = self.number_before(step, resumed) or number
            sentence += " " + _(
                "Next, {next} goes up and right of the ringed {ringed}.",
                next=self.timeline.step(step.number + 1).the(Place).number,
                ringed=ringed,
            )
        elif moment.beat and step.find(Wrap):
            sentence += " " + _("It leaves the board, and comes in at the far side.")
        return Caption(headline, sentence)

    def hint(self, step: Step) -> str:
        """The caption would give the next step away."""
        return self.caption(Moment(step, 0, 1.0)).sentence

    def legend(self, moment: Moment) -> tuple[Section, ...]:
        rule, wraps = moment.step.rule, bool(moment.beat and moment.step.find(Wrap))
        lines = (
            RuleLine(
                (Role.DIAGONAL,),
                _("Fill the diamond in runs, up and right"),
                _("Pass 1  ·  The odd numbers"),
                rule == ODD,
            ),
            RuleLine(
                (),
                _("Carry each run on from its last odd number"),
                _("Pass 2  ·  The even numbers"),
                rule == EVEN and not wraps,
            ),
            RuleLine((Role.WRAPPED,), _("Past an edge? Wrap round"), active=wraps),
        )
        return (RuleList(lines),)


@lru_cache(2)
def _run_so_far(cell: Cell, order: int) -> list[tuple[Cell, Cell]]:
    """The two ends of each straight piece of the run that leads to a cell."""
    run = run_cells((sum(cell) - order // 2) % order, order)
    pieces = (list(piece) for _diagonal, piece in groupby(run[: run.index(cell) + 1], key=sum))
    return [(piece[0], piece[-1]) for piece in pieces if len(piece) > 1]


METHODS = [
    Method(
        "lozenge",
        N_("Conway's lozenge"),
        N_("Odd numbers inside a diamond, even ones outside"),
        N_("Diamonds"),
        ODD_ORDERS,
        lozenge,
        LozengeLesson,
        {
            ODD: Rule(N_("Odd numbers"), Role.DIAGONAL, Pace.PLAIN),
            EVEN: Rule(N_("Even numbers"), Role.PLAIN, Pace.PLAIN),
        },
        always=(is_magic, is_layered),
        clearest_order=5,
    )
]
