"""Why 5 must be in the middle of the 3 × 3, and so why there is only one such square."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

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

TRIPLES, LINES, CENTRE, FIVE = "triples", "lines", "centre", "five"
CORNER, EVENS, ODDS = "corner", "evens", "odds"
_TRIPLES = [triple for triple in combinations(range(1, 10), 3) if sum(triple) == 15]
# For each step that fills cells, their numbers.
_FILLS = {FIVE: (5,), EVENS: (2, 4, 6, 8), ODDS: (1, 3, 7, 9)}
# For each step that looks at a cell: that cell, and its lines, counted as in `Grid.sums`.
_LOOKS = {
    CENTRE: (Cell(1, 1), (1, 4, 6, 7)),
    FIVE: (Cell(1, 1), (1, 4, 6, 7)),
    CORNER: (Cell(0, 0), (0, 3, 6)),
    EVENS: (Cell(0, 0), (0, 3, 6)),
    ODDS: (Cell(0, 1), (0, 4)),
}


def centre() -> Iterator[Event]:
    """Match how many triples a number is in with how many lines a cell is on."""
    yield from map(Reason, (TRIPLES, LINES, CENTRE, FIVE, CORNER, EVENS, ODDS, CONCLUSION))


class CentreLesson(TopicLesson):
    def __init__(self, title: str, square: Numbers) -> None:
        super().__init__(title, square, centre(), with_footer(Grid(3).box.grown(0.15)))
        self._boards, known = [], list[int]()
        for step in self.steps:
            known += _FILLS.get(self.timeline.rule(step), ())
            self._boards.append(Board(self.grid, frozen(square * np.isin(square, known))))

    def boards(self, moment: Moment, options: ViewOptions) -> tuple[Board, ...]:
        return (self._boards[moment.settled],)

    def marks(self, moment: Moment) -> Iterator[Mark]:
        rule, shown = moment.step.rule, ease(moment.progress)
        cell, lines = _LOOKS.get(rule, (None, range(8) if rule == LINES else ()))
        for index, line in enumerate(lines):
            drawn = part(shown * len(lines), index, index + 1)
            yield replace(line_band(self.grid, line, Role.PLACED, drawn), width=0.22, strength=0.3)
        for at in np.argwhere(np.isin(self.square, _FILLS.get(rule, ()))).tolist():
            number = str(self.square[tuple(at)])
            yield Token(self.grid.centre(Cell(*at)), Role.PLACED, number, 0.8, opacity=shown)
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
        lit = self.square[_LOOKS[rule][0]] if rule in _FILLS else 0
        chips = tuple((" + ".join(map(str, triple)), bool(lit in triple)) for triple in _TRIPLES)
        return (Chips(chips),) if moment.step.number else ()


def lesson(title: str, build: Build) -> TopicLesson:
    return CentreLesson(title, build().square())
