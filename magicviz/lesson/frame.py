"""A frame: everything that is shown at one position, as plain values."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from magicviz.core.geometry import Box, Grid, Numbers, Point
from magicviz.lesson.marks import Mark, Role


@dataclass(frozen=True)
class Options:
    """What the viewer has chosen to see."""

    rules: bool = True
    coordinates: bool = False
    prompt: bool = False  # say which key begins: true in the window, never in a file


@dataclass(frozen=True, eq=False)
class Shading:
    """A role's colour behind some cells, and heavier grid lines between blocks."""

    role: Role
    cells: NDArray[np.bool_]
    cuts: tuple[int, ...] = ()


@dataclass(frozen=True, eq=False)
class Board:
    """Numbers on a geometry whose top left lies at `origin` in the frame."""

    geometry: Grid
    numbers: Numbers
    shading: Shading | None = None
    origin: Point = 0j

    def __eq__(self, other: object) -> bool:
        """Arrays are read-only and reused, so they compare by identity, which costs nothing."""
        return (
            isinstance(other, Board)
            and self.numbers is other.numbers
            and {**vars(self), "numbers": None} == {**vars(other), "numbers": None}
        )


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
