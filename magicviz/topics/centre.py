"""Why 5 must be in the middle of the 3 × 3, and so why there is only one such square."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from magicviz.base.arrays import Numbers, np
from magicviz.base.i18n import _
from magicviz.lesson.board import Board
from magicviz.lesson.frame import Caption, Chips, Formula, Section, say
from magicviz.lesson.lesson import with_footer
from magicviz.lesson.lines import line_band
from magicviz.lesson.marks import Mark, Ring, Role, Token, around
from magicviz.lesson.moment import Moment
from magicviz.lesson.motion import ease, part
from magicviz.lesson.view_options import ViewOptions
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Grid, frozen
from magicviz.timeline.events import Event
from magicviz.topics.topic import CONCLUSION, Build, Reason, TopicLesson

TRIPLES = "triples"
LINES = "lines"
CENTRE = "centre"
FIVE = "five"
CORNER = "corner"
EVENS = "evens"
ODDS = "odds"

_WAYS_TO_15 = [triple for triple in combinations(range(1, 10), 3) if sum(triple) == 15]
# For each step that fills cells, their numbers.
_FILLS = {FIVE: (5,), EVENS: (2, 4, 6, 8), ODDS: (1, 3, 7, 9)}


class _Highlight(NamedTuple):
    """The lines that a step points at, counted as in `Grid.sums`, and any cell that they share."""

    lines: tuple[int, ...] = ()
    cell: Cell | None = None


_HIGHLIGHTS = {
    LINES: _Highlight(tuple(range(8))),
    CENTRE: _Highlight((1, 4, 6, 7), Cell(1, 1)),
    FIVE: _Highlight((1, 4, 6, 7), Cell(1, 1)),
    CORNER: _Highlight((0, 3, 6), Cell(0, 0)),
    EVENS: _Highlight((0, 3, 6), Cell(0, 0)),
    ODDS: _Highlight((0, 4), Cell(0, 1)),
}


def centre() -> Iterator[Event]:
    """Match how many triples a number is in with how many lines a cell is on."""
    for rule in TRIPLES, LINES, CENTRE, FIVE, CORNER, EVENS, ODDS, CONCLUSION:
        yield Reason(rule)


class CentreLesson(TopicLesson):
    """The lesson that fills the 3 × 3 by reasoning: its centre, its corners, and then its sides."""

    def __init__(self, title: str, square: Numbers) -> None:
        super().__init__(title, square, centre(), with_footer(Grid(3).box.grown(0.15)))
        self._board_by_step = []
        known: list[int] = []
        for step in self.steps:
            known += _FILLS.get(self.timeline.rule(step), ())
            numbers = np.where(np.isin(square, known), square, 0)
            self._board_by_step.append(Board(self.grid, frozen(numbers)))

    def boards(self, moment: Moment, options: ViewOptions) -> tuple[Board, ...]:
        return (self._board_by_step[moment.settled],)

    def marks(self, moment: Moment) -> Iterator[Mark]:
        rule = moment.step.rule
        progress = ease(moment.progress)
        lines, cell = _HIGHLIGHTS.get(rule, _Highlight())
        for index, line in enumerate(lines):
            drawn = part(progress * len(lines), index, index + 1)
            yield replace(line_band(self.grid, line, Role.PLACED, drawn), width=0.22, strength=0.3)
        for (row, column), number in np.ndenumerate(self.square):
            if number in _FILLS.get(rule, ()):
                point = self.grid.centre(Cell(row, column))
                yield Token(point, Role.PLACED, str(number), 0.8, opacity=progress)
        if cell:
            yield Ring(around(self.grid.centre(cell)))

    def caption(self, moment: Moment) -> Caption:
        captions = {
            TRIPLES: say(
                "Eight ways to make 15",
                "These are all the sets of three different numbers from 1 to 9 that add to 15. "
                "Call them triples.",
            ),
            LINES: say(
                "Eight lines to fill",
                "Three rows, three columns and two diagonals. "
                "Each needs its own triple, so all eight are used.",
            ),
            CENTRE: say(
                "The centre is on four lines",
                "So the number in the centre must be in four of the triples. Which number is?",
            ),
            FIVE: say(
                "So 5 is in the middle", "5 is in four of the triples, and no other number is."
            ),
            CORNER: say(
                "A corner is on three lines",
                "So the number in a corner must be in three of the triples.",
            ),
            EVENS: say(
                "Even numbers take the corners",
                "A corner is on three lines. Only 2, 4, "
                "6 and 8 are in exactly three of the ways to make 15. See those of {corner}.",
                corner=self.square[0, 0],
            ),
            ODDS: say(
                "Odd numbers take the sides",
                "A side cell is on two lines. {side} is in two triples, "
                "and so is each odd number but 5.",
                side=self.square[0, 1],
            ),
            CONCLUSION: say(
                "One square, in eight forms",
                "2 can take any of four corners, with 8 opposite. "
                "That leaves two for 4. The sums then fix all the rest.",
            ),
        }
        opening = say(
            "Why is 5 in the middle?",
            "Could another number go there? Count the ways to make 15, and see.",
        )
        return captions.get(moment.step.rule, opening)

    def sections(self, moment: Moment) -> tuple[Section, ...]:
        rule = moment.step.rule
        if rule == CONCLUSION:
            return (Formula(_("Places for 2 × places for 4"), "4 × 2 = 8"),)
        if moment.step.number == 0:
            return ()
        # A step that fills cells picks out the triples of the number in its ringed cell.
        picked = None
        if rule in _FILLS:
            picked = self.square[_HIGHLIGHTS[rule].cell]
        chips = []
        for triple in _WAYS_TO_15:
            text = " + ".join(map(str, triple))
            chips.append((text, picked in triple))
        return (Chips(tuple(chips)),)


def lesson(title: str, build: Build) -> TopicLesson:
    return CentreLesson(title, build().square())
