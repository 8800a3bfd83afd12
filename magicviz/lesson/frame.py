"""A frame: everything that is shown at one position, as plain values."""

from dataclasses import dataclass
from typing import NamedTuple

from magicviz.base.i18n import _
from magicviz.lesson.board import Board
from magicviz.lesson.marks import Mark, Role
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Box, Point


@dataclass(frozen=True)
class Options:
    """What the viewer has chosen to see."""

    rules: bool = True
    coordinates: bool = False
    trail: bool = False
    sums: bool = False
    ask: bool = False  # at rest, ask about the next step
    lacks: tuple[str, ...] = ()  # colours that the words must not name
    cursor: Cell | None = None
    picking: bool = False  # a click on the board picks a cell
    prompt: str = ""  # what the window asks of the learner at step 0; never in a file


class Caption(NamedTuple):
    headline: str
    sentence: str

    def __str__(self) -> str:
        return f"{self.headline}{'' if self.headline.endswith(('?', '.')) else '.'} {self.sentence}"


def say(headline: str, sentence: str, /, **fields: object) -> Caption:
    """A caption in the user's language. The fields serve both messages."""
    return Caption(_(headline, **fields), _(sentence, **fields))


class RuleLine(NamedTuple):
    """One entry of the rule list, beside a swatch of its roles."""

    roles: tuple[Role, ...]
    text: str
    condition: str = ""
    active: bool = False


@dataclass(frozen=True)
class RuleList:
    lines: tuple[RuleLine, ...]


class Counter(NamedTuple):
    value: str
    label: str
    role: Role
    active: bool = False


@dataclass(frozen=True)
class Counters:
    counters: tuple[Counter, ...]


@dataclass(frozen=True)
class Workings:
    """Labelled lines of arithmetic."""

    lines: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Formula:
    label: str
    text: str


@dataclass(frozen=True)
class Notes:
    sentences: tuple[str, ...]


Section = RuleList | Counters | Workings | Formula | Notes


@dataclass(frozen=True)
class Words:
    title: str
    status: str
    caption: Caption
    sections: tuple[Section, ...]


@dataclass(frozen=True)
class Frame:
    extent: Box  # holds every board and mark, and is the same throughout a lesson
    boards: tuple[Board, ...]
    marks: tuple[Mark, ...]
    focus: Point | None  # where the action is, for boards too large to take in at a glance
    words: Words
    overall: bool = False  # a step that is about the whole board, and so has no focus


def unpicked(section: Section) -> Section:
    """The same section, with nothing in it picked out."""
    if isinstance(section, RuleList):
        return RuleList(tuple(line._replace(active=False) for line in section.lines))
    if isinstance(section, Counters):
        return Counters(tuple(counter._replace(active=False) for counter in section.counters))
    return section
