"""What a lesson says of each of its rules."""

from enum import Enum
from typing import NamedTuple

from magicviz.lesson.marks import Role


class Pace(Enum):
    """How long play rests after a step. Each value is the least number of seconds."""

    PLAIN = 0.7  # it only repeats the routine, and can be skipped
    DETOUR = 1.1  # it breaks the routine, as a wrap does
    ARGUMENT = 2.0  # a step of a topic, which has new words every time


class Rule(NamedTuple):
    """How a lesson shows the steps of one rule: their text, their role and their pace."""

    text: str  # for a practice score, and for the rule list unless the lesson writes its own
    role: Role = Role.PLACED
    pace: Pace = Pace.DETOUR
