"""A frame: everything that is shown at one position, as plain values."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from magicviz.core.geometry import Box, Point
from magicviz.lesson.board import Board
from magicviz.lesson.marks import Mark, Role


@dataclass(frozen=True)
class Options:
    """What the viewer has chosen to see."""

    rules: bool = True
    coordinates: bool = False
    trail: bool = False
    sums: bool = False
    picking: bool = False  # the learner is clicking a rule together
    prompt: str = ""  # what the window asks of the learner at step 0; never in a file


class Caption(NamedTuple):
    headline: str
    sentence: str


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


Block = RuleList | Counters | Workings | Formula


@dataclass(frozen=True)
class Words:
    title: str
    status: str
    caption: Caption
    blocks: tuple[Block, ...]


@dataclass(frozen=True)
class Frame:
    extent: Box  # holds every board and mark, and is the same throughout a lesson
    boards: tuple[Board, ...]
    marks: tuple[Mark, ...]
    focus: Point | None  # where the action is, for boards too large to take in at a glance
    words: Words
