"""What the topics share: their entry, two plain events, and a rule list that outlines them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from magicviz.base.arrays import Numbers
from magicviz.base.i18n import N_
from magicviz.lesson.board import Board
from magicviz.lesson.building.construction import Construction
from magicviz.lesson.frame import Options, RuleLine, RuleList
from magicviz.lesson.lesson import Lesson
from magicviz.lesson.marks import Role
from magicviz.lesson.moment import Moment
from magicviz.lesson.rules import Pace
from magicviz.methods.method import Method, Property
from magicviz.squares.analysis import is_magic
from magicviz.squares.geometry import Box, Grid
from magicviz.timeline.events import Event
from magicviz.timeline.timeline import Timeline

LINE = "line"
CONCLUSION = "conclusion"


class Topic(NamedTuple):
    name: str
    title: str  # may name the {sum}
    lesson: Callable[[str, Callable[[], Construction]], Lesson]  # takes a title, and a maker
    # Whether it suits an order and a method, which is None at order 2; and if not, why not.
    fits: Callable[[int, Method | None], bool] = lambda _order, method: bool(
        method and method.square
    )
    misfit: str = N_("The topic {topic} is about square boards.")
    needs: tuple[Property, ...] = (is_magic,)  # of the finished square
    grows: bool = False  # it has at least a step for each row
    builds: bool = False  # it is the construction itself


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
        self.square, self.grid = square, Grid(len(square))
        super().__init__(title, Timeline(self.grid, events), box)

    def pace(self, rule: str) -> Pace:
        return super().pace(rule) if rule in self.rules else Pace.ARGUMENT

    def boards(self, moment: Moment, options: Options) -> tuple[Board, ...]:
        return (Board(self.grid, self.square),)


def outline(moment: Moment, *points: tuple[Role | None, str, set[str]]) -> RuleList:
    """Each point has any role that it shows on the board, its text, and its steps' rules."""
    rule = moment.step.rule
    return RuleList(
        tuple(
            RuleLine((role,) if role else (), text, "", rule in rules)
            for role, text, rules in points
        )
    )
