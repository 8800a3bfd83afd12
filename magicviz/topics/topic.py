"""What the topics share: two plain events, a lesson about a square, and an outline."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from magicviz.base.arrays import Numbers
from magicviz.lesson.board import Board
from magicviz.lesson.building.construction import Construction
from magicviz.lesson.frame import RuleLine, RuleList
from magicviz.lesson.lesson import Lesson
from magicviz.lesson.marks import Role
from magicviz.lesson.moment import Moment
from magicviz.lesson.rules import Pace
from magicviz.lesson.view_options import ViewOptions
from magicviz.squares.geometry import Box, Grid
from magicviz.timeline.events import Event
from magicviz.timeline.timeline import Timeline

LINE = "line"
CONCLUSION = "conclusion"
Build = Callable[[], Construction]  # makes the lesson that builds the square


@dataclass(frozen=True, slots=True)
class Reason(Event):
    """A step of the argument that needs no more facts than its name."""

    rule: str


@dataclass(frozen=True, slots=True)
class AddUp(Event):
    """A line is looked at. Lines are counted as in `Grid.sums`."""

    line: int
    rule: str = LINE


class TopicLesson(Lesson):
    """A lesson about a finished square. Its events point at the square and never write on it."""

    def __init__(self, title: str, square: Numbers, events: Iterable[Event], box: Box) -> None:
        self.square = square
        self.grid = Grid(len(square))
        super().__init__(title, Timeline(self.grid, events), box)

    def pace(self, rule: str) -> Pace:
        """Return how long play rests after a step: long enough to read, unless its rule says."""
        return super().pace(rule) if rule in self.rules else Pace.ARGUMENT

    def boards(self, moment: Moment, options: ViewOptions) -> tuple[Board, ...]:
        return (Board(self.grid, self.square),)


def outline(moment: Moment, *points: tuple[Role | None, str, set[str]]) -> RuleList:
    """Return the points of an argument as a rule list, with the current one picked out.

    Each point has any role that it shows on the board, its text, and its steps' rules.
    """
    lines = []
    for role, text, rules in points:
        roles = (role,) if role else ()
        lines.append(RuleLine(roles, text, active=moment.step.rule in rules))
    return RuleList(tuple(lines))
