"""The lesson of Conway's lozenge."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import groupby

from magicviz.base.i18n import N_, _
from magicviz.lesson.board import Shading
from magicviz.lesson.building.check import SquareCheck
from magicviz.lesson.building.construction import Construction
from magicviz.lesson.building.walk_marks import walk_marks
from magicviz.lesson.frame import Caption, RuleLine, RuleList, Section
from magicviz.lesson.lines import sums_margin
from magicviz.lesson.marks import Band, Mark, Role
from magicviz.lesson.moment import Moment
from magicviz.methods.lozenge import EVEN, ODD, diamond, run_cells
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Grid
from magicviz.timeline.events import Event, Place, Try, Wrap
from magicviz.timeline.names import Rule


class LozengeLesson(Construction):
    rule_names: Mapping[Rule, str] = {ODD: N_("Odd numbers"), EVEN: N_("Even numbers")}

    def __init__(self, title: str, events: Iterable[Event], order: int) -> None:
        self.grid = Grid(order)
        super().__init__(title, events, SquareCheck(self.grid, gap=sums_margin(order)))
        self.shading = Shading(Role.DIAGONAL, diamond(order))

    def plan(self) -> str:
        return _("The odd numbers will fill the diamond.")

    def draw(self, moment: Moment) -> Iterator[Mark]:
        order, cell = self.grid.order, moment.step.the(Place).cell
        if moment.last_beat:
            for piece in _run_so_far(cell, order):
                yield Band(tuple(map(self.grid.centre, piece)), Role.PLACED, 0.3)
        yield from walk_marks(moment, self.grid)

    def explain(self, moment: Moment) -> Caption:
        step, attempt = moment.step, moment.step.find(Try)
        number = step.the(Place).number
        if attempt is None:
            if number == 1:
                return Caption(
                    _("Start with 1"), _("The first run begins at the diamond's left tip.")
                )
            return Caption(
                _("{number} starts a new run", number=number),
                _(
                    "The last run reached the diamond's edge. "
                    "Take the next diagonal; the even numbers wait."
                ),
            )
        last = int(self.timeline.numbers(moment.settled)[attempt.origin])
        fields = {"number": number, "last": last}
        if not moment.beat:
            headline = _("Where does {number} go?", **fields)
        elif step.find(Wrap):
            headline = _("{number} wraps round", **fields)
        elif step.rule is ODD:
            headline = _("{number} is odd: inside", **fields)
        else:
            headline = _("{number} is even: outside", **fields)
        if step.rule is EVEN and last % 2:
            sentence = _("Go back to the run that stopped at {last}, and carry it on.", **fields)
        else:
            sentence = _("From {last}, the run goes on up and right.", **fields)
        if moment.beat and step.find(Wrap):
            sentence += " " + _("It leaves the board, and comes in at the far side.")
        return Caption(headline, sentence)

    def legend(self, moment: Moment) -> tuple[Section, ...]:
        rule, wraps = moment.step.rule, bool(moment.beat and moment.step.find(Wrap))
        lines = (
            RuleLine(
                (Role.DIAGONAL,),
                _("Fill the diamond in runs, up and right"),
                _("Pass 1  ·  The odd numbers"),
                rule is ODD,
            ),
            RuleLine(
                (Role.PLAIN,),
                _("Carry each run on, outside it"),
                _("Pass 2  ·  The even numbers"),
                rule is EVEN and not wraps,
            ),
            RuleLine((Role.WRAPPED,), _("Past an edge? Wrap round"), active=wraps),
        )
        return (RuleList(lines),)

    def role(self, rule: Rule) -> Role:
        return Role.DIAGONAL if rule is ODD else Role.PLAIN


@lru_cache(2)
def _run_so_far(cell: Cell, order: int) -> list[tuple[Cell, Cell]]:
    """The two ends of each straight piece of the run that leads to a cell."""
    run = run_cells((sum(cell) - order // 2) % order, order)
    pieces = (list(piece) for _diagonal, piece in groupby(run[: run.index(cell) + 1], key=sum))
    return [(piece[0], piece[-1]) for piece in pieces if len(piece) > 1]
