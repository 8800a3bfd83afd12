"""A hexagonal tortoise: numbers on the corners of hexagons that all share one sum."""

from collections.abc import Iterator
from itertools import count, groupby

from magicviz.base.arrays import np
from magicviz.base.i18n import N_, _
from magicviz.lesson.building.construction import Construction, Setup, Task
from magicviz.lesson.building.cursor import cursor_marks
from magicviz.lesson.frame import Caption, Counter, Counters, RuleLine, RuleList, Section
from magicviz.lesson.marks import Band, Mark, Role, Token
from magicviz.lesson.moment import Moment
from magicviz.lesson.view_options import ViewOptions
from magicviz.methods.method import Method
from magicviz.methods.orders import Orders
from magicviz.methods.sweep import BACKWARD, COUNTER_RULES, FORWARD
from magicviz.methods.tortoise.goal import HexagonGoal
from magicviz.squares.cells import Cell
from magicviz.squares.honeycomb import Honeycomb
from magicviz.timeline.events import Check, Event, Place, Shade
from magicviz.timeline.timeline import Step


def tortoise(order: int) -> Iterator[Event]:
    """Go down each slanting line. Peaks count up from 1, and the other corners count down."""
    board = Honeycomb(order)
    up, down = count(1), count(board.size, -1)
    peaks = np.zeros(board.shape, bool)
    peaks[tuple(board.indices)] = [is_peak(cell) for cell in board.cells]
    yield Shade("peaks", peaks)
    for cell in sorted(board.cells, key=lambda cell: (slant(cell), cell.row)):
        if is_peak(cell):
            yield Place(next(up), cell, FORWARD)
        else:
            yield Place(next(down), cell, BACKWARD)


def is_peak(cell: Cell) -> bool:
    """Whether the corner is shaped like the top of a hexagon."""
    return cell.row % 3 == 0


def slant(cell: Cell) -> int:
    """Corners with the same answer lie on one straight line, which runs down and left."""
    return cell.column + cell.row // 3


class TortoiseLesson(Construction):
    supported_options = Construction.supported_options - {"coordinates"}
    shade_role = Role.COUNTING

    def __init__(self, setup: Setup) -> None:
        self._board = Honeycomb(setup.order)
        super().__init__(setup, HexagonGoal(self._board), self._board.size)
        lines = groupby(sorted(self._board.cells, key=slant), slant)
        self._lines = {line: list(cells) for line, cells in lines}

    def opening(self) -> str:
        return _("Every other corner is yellow.")

    def draw(self, moment: Moment) -> Iterator[Mark]:
        line = self._lines[slant(moment.step.the(Place).cell)]
        yield Band(
            (self._board.centre(line[0]), self._board.centre(line[-1])), Role.PLACED, 0.3, 0.35
        )
        yield from cursor_marks(self.timeline, moment, self.role(moment.step.rule), disc=True)

    def overlays(self, moment: Moment, options: ViewOptions) -> Iterator[Mark]:
        """The goal: step 0 picks out one hexagon, and each shows its sum once it is full."""
        yield from super().overlays(moment, options)
        board, goal = self._board, str(self._board.constant)
        if not moment.step.number:
            middle, corners = next(iter(board.hexagons.items()))
            yield Band(tuple(map(board.centre, (*corners, corners[0]))), Role.PLACED, 0.3, 0.6)
            yield Token(board.centre(middle), Role.PLACED, f"{goal}?", 1.2)
        elif not (options.sums or moment.step.find(Check)):
            full = self.timeline.numbers(moment.settled)[tuple(board.rings)].all(1)
            if middles := board.centres(*board.rings).mean(1)[full].tolist():
                yield Token(middles[0], Role.PLACED, goal, 1.2, twins=tuple(middles[1:]))

    def explain(self, moment: Moment) -> Caption:
        place, before = moment.step.the(Place), self.placed_before(moment.step)
        if before is None:
            where = _("Begin at the top.")
        elif slant(before.cell) == slant(place.cell):
            where = _("Go on down the slanting line.")
        else:
            where = _("Begin the next slanting line at its top.")
        if place.rule == FORWARD:
            headline = _("A yellow corner takes {number}", number=place.number)
            why = _("A yellow corner takes the smallest number not used yet.")
        else:
            headline = _("A white corner takes {number}", number=place.number)
            why = _("A white corner takes the largest number not used yet.")
        return Caption(headline, f"{where} {why}")

    def legend(self, moment: Moment) -> tuple[Section, ...]:
        step, size = moment.step.number, self._board.size
        up, down = (moment.step.rule == rule for rule in (FORWARD, BACKWARD))
        # The last number that each counter gave.
        low, high = self._counters(step + 1)
        low, high = low - 1, high + 1
        lines = (
            RuleLine(
                (Role.PLACED,),
                _("Each hexagon's six corners must add to {sum}", sum=self._board.constant),
            ),
            RuleLine((), _("Go down and left, line by line")),
            RuleLine((Role.COUNTING,), _("Yellow corners count up from 1"), active=up),
            RuleLine(
                (),
                _("White corners count down from {largest}", largest=size),
                active=down,
            ),
        )
        counters = (
            Counter(str(low or "–"), _("counting up"), Role.COUNTING, up),
            Counter(str(high) if high <= size else "–", _("counting down"), Role.PLAIN, down),
        )
        return RuleList(lines), Counters(counters)

    def status(self, moment: Moment) -> str:
        """A corner has no row and column that a learner could count."""
        return self.step_label(moment.step.number)

    def task(self, step: Step) -> Task:
        place = step.the(Place)
        return Task(place.number, place.cell, counters=self._counters(step.number))

    def _counters(self, step: int) -> tuple[int, int]:
        """What each would give at a step: the one going up, and the one going down."""
        ups = int(self.timeline.by_rule(step - 1, lambda rule: rule == FORWARD).sum())
        return ups + 1, self._board.size - (step - 1 - ups)

    def remark(self) -> str:
        return _("From hexagon to hexagon, yellow gains just what white loses.")


_ORDERS = Orders(
    N_("1 to 30 hexagons a side"),
    lambda order: order <= 30,
    N_("The method {method} takes orders from 1 to 30."),
)
METHODS = [
    Method(
        "tortoise",
        N_("Hexagonal tortoise"),
        N_("Not a square: hexagons that share one sum"),
        N_("Explore"),
        _ORDERS,
        tortoise,
        TortoiseLesson,
        COUNTER_RULES,
        square=False,
        clearest_order=2,
    )
]
