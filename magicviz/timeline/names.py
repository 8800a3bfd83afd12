"""The names that events carry. A method or a topic adds its own, in its own file."""

from __future__ import annotations

from enum import Enum, auto
from typing import ClassVar, TypeVar, cast

N = TypeVar("N", bound="Name")


class Name(str):
    """There is one object for each text. Its `code` lets the timeline store it as a number."""

    _known: ClassVar[list[Name]] = []
    code: int

    def __new__(cls: type[N], text: str, *_details: object) -> N:
        for name in cls.every():
            if name == text:
                return name
        name = super().__new__(cls, text)
        name.code = len(cls._known)
        cls._known.append(name)
        return name

    @classmethod
    def every(cls: type[N]) -> list[N]:
        return [name for name in cls._known if isinstance(name, cls)]

    @classmethod
    def from_code(cls: type[N], code: int) -> N:
        return cast(N, cls._known[code])


class Pattern(Name):
    """A way to shade the board."""


class Pace(Enum):
    PLAIN = auto()  # only repeats the routine: it rests briefly, and can be skipped
    DETOUR = auto()
    ARGUMENT = auto()  # a step of a topic, which needs time to read


class Rule(Name):
    """Why a step went the way it did. These are the rules that several methods share."""

    SETUP: ClassVar[Rule]
    START: ClassVar[Rule]
    MOVE: ClassVar[Rule]
    WRAP_ROW: ClassVar[Rule]
    WRAP_COLUMN: ClassVar[Rule]
    WRAP_BOTH: ClassVar[Rule]
    BLOCKED: ClassVar[Rule]
    CORNER: ClassVar[Rule]
    STUCK: ClassVar[Rule]
    FORWARD: ClassVar[Rule]
    BACKWARD: ClassVar[Rule]
    SLIDE: ClassVar[Rule]
    SWAP: ClassVar[Rule]
    CHECK: ClassVar[Rule]
    pace: Pace

    def __init__(self, text: str, pace: Pace = Pace.DETOUR) -> None:
        if vars(self).setdefault("pace", pace) is not pace:
            raise ValueError(f"there is already a rule called {text!r}, with another pace")


Rule.SETUP, Rule.START, Rule.CHECK = Rule("setup"), Rule("start"), Rule("check")
Rule.MOVE, Rule.WRAP_BOTH = Rule("move", Pace.PLAIN), Rule("wrap-both")
Rule.WRAP_ROW, Rule.WRAP_COLUMN = Rule("wrap-row"), Rule("wrap-column")
Rule.BLOCKED, Rule.CORNER, Rule.STUCK = Rule("blocked"), Rule("corner"), Rule("stuck")
Rule.FORWARD, Rule.BACKWARD = Rule("forward", Pace.PLAIN), Rule("backward", Pace.PLAIN)
Rule.SLIDE, Rule.SWAP = Rule("slide"), Rule("swap")
