"""The colours and shapes of the roles, and of the page around them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtGui import QColor

from magicviz.lesson.marks import Role


class Look(NamedTuple):
    """Each role has a shape as well as a colour, so that it survives greyscale."""

    fill: str
    digits: str
    line: str  # its arrows, outlines and tabs
    rounding: float = 0.1  # of the side: 0.5 is a disc
    dashed: bool = False
    inner_line: bool = False
    flat: bool = False  # fills the whole cell, as shading does
    tab: bool = False
    ring: bool = False


@dataclass(frozen=True)
class Theme:
    background: str
    cell: str
    ink: str
    soft_ink: str
    grid: str
    heat: tuple[str, str]  # the shades of the smallest and the largest number
    looks: Mapping[Role, Look]


LIGHT = Theme(
    background="#F6F7F9",
    cell="#FFFFFF",
    ink="#1F2430",
    soft_ink="#4C566A",
    grid="#C3C9D6",
    heat=("#C9D4E8", "#27334F"),
    looks={
        Role.PLAIN: Look("#FFFFFF", "#1F2430", "#4C566A", rounding=0, flat=True),
        Role.TENTATIVE: Look("#8FE0A6", "#0B4220", "#15803D", dashed=True),
        Role.WRAPPED: Look("#DC372E", "#FFFFFF", "#DC372E", rounding=0.5),
        Role.FALLBACK: Look("#5E3613", "#FFFFFF", "#5E3613", rounding=0, inner_line=True),
        Role.BLOCKING: Look("#FFD21F", "#1F2430", "#9A7B00", dashed=True),
        Role.PLACED: Look("#2F5FD0", "#FFFFFF", "#2F5FD0"),
        Role.CURSOR: Look("#FFFFFF", "#1F2430", "#2F5FD0", ring=True),
        Role.MISS: Look("#8E24AA", "#FFFFFF", "#8E24AA", rounding=0.25),
        Role.DIAGONAL: Look("#BFE4FB", "#1F2430", "#2B7BB9", rounding=0, flat=True, tab=True),
        Role.COUNTING: Look("#FFF0A0", "#1F2430", "#9A7B00", rounding=0, flat=True, tab=True),
    },
)


def mix(start: str, end: str, share: float) -> QColor:
    a, b = QColor(start), QColor(end)
    channels = (a.red(), b.red()), (a.green(), b.green()), (a.blue(), b.blue())
    red, green, blue = (round(low + (high - low) * share) for low, high in channels)
    return QColor(red, green, blue)


def faint(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result
