"""What the topics share: two plain events, and a rule list that outlines the argument."""

from collections.abc import Iterable
from dataclasses import dataclass

from magicviz.base.arrays import Numbers
from magicviz.lesson.board import Board
from magicviz.lesson.frame import Options, RuleLine, RuleList
from magicviz.lesson.lesson import Lesson
from magicviz.lesson.marks import Role
from magicviz.lesson.moment import Moment
from magicviz.squares.geometry import Box, Grid
from magicviz.timeline.events import Event
from magicviz.timeline.names import Pace, Rule
from magicviz.timeline.timeline import Timeline

LINE = Rule("line", Pace.ARGUMENT)
CONCLUSION = Rule("conclusion", Pace.ARGUMENT)


@dataclass(frozen=True, slots=True)
class Reason(Event):
    """A step of the argument that needs no more facts than its name."""

    kind = "reason"
    rule: Rule


@dataclass(frozen=True, slots=True)
class AddUp(Event):
    """A line is looked at. Lines are counted as in `Grid.sums`."""

    kind = "add-up"
    line: int
    rule: Rule = LINE


class TopicLesson(Lesson):
    """A lesson about a finished square. Its events point at the square and never write on it."""

    def __init__(self, title: str, square: Numbers, events: Iterable[Event], box: Box) -> None:
        """Each event is a step. They are few, so they are counted by listing them."""
        self.square, self.grid = square, Grid(len(square))
        steps = list(events)
        super().__init__(title, Timeline(self.grid, steps, len(steps)), box)

    def boards(self, moment: Moment, options: Options) -> tuple[Board, ...]:
        return (Board(self.grid, self.square),)


def outline(moment: Moment, *points: tuple[Role, str, set[Rule]]) -> RuleList:
    """Each point has a swatch, its text, and the rules of the steps that make it."""
    rule = moment.step.rule
    return RuleList(
        tuple(RuleLine((role,), text, active=rule in rules) for role, text, rules in points)
    )
