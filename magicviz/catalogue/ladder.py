"""The ladder: what a learner does, in order, from the first step to a 7 × 7 from memory."""

from enum import Enum, auto
from typing import NamedTuple

from magicviz.base.i18n import N_
from magicviz.catalogue.spec import LessonSpec, choose
from magicviz.methods.method import Method


class Activity(Enum):
    """What a learner does with a square on one rung."""

    WATCH = auto()
    BUILD = auto()
    FROM_MEMORY = auto()


WATCH = Activity.WATCH
BUILD = Activity.BUILD
FROM_MEMORY = Activity.FROM_MEMORY


class Rung(NamedTuple):
    """A task on the ladder, such as building the 5 × 5."""

    name: str  # as it is stored
    activity: Activity
    order: int
    title: str
    lesson_learnt: str = ""  # said once it is climbed

    def spec(self, current: LessonSpec) -> LessonSpec:
        """Choose this rung's lesson. A learner who has taken up another Siamese walk keeps it."""
        if self.order % 2 == 1 and current.method and _is_siamese(current.method):
            return choose(self.order, current.method)
        return choose(self.order)


RUNGS = [
    Rung("watch-3", WATCH, 3, N_("Watch the 3 × 3")),
    Rung(
        "build-3",
        BUILD,
        3,
        N_("Build the 3 × 3"),
        N_("The same three rules work on every odd board."),
    ),
    Rung(
        "build-5",
        BUILD,
        5,
        N_("Build the 5 × 5"),
        N_("Now can you do it without the rule list?"),
    ),
    Rung(
        "memory-5",
        FROM_MEMORY,
        5,
        N_("The 5 × 5 from memory"),
        N_("And from memory, too. The 7 × 7 needs nothing new."),
    ),
    Rung(
        "memory-7",
        FROM_MEMORY,
        7,
        N_("The 7 × 7 from memory"),
        N_(
            "Now you can build any odd one. "
            "A 4 × 4 has no middle cell to start in, so it needs a new rule."
        ),
    ),
    Rung("watch-4", WATCH, 4, N_("Watch the 4 × 4")),
    Rung(
        "build-4",
        BUILD,
        4,
        N_("Build the 4 × 4"),
        N_("That is the top of the ladder. Now can you solve a square with gaps?"),
    ),
]


def rung_of(spec: LessonSpec, activity: Activity) -> Rung | None:
    """Find the rung that is climbed by doing this activity with this lesson, if there is one."""
    for rung in RUNGS:
        if rung.activity == activity and rung.order == spec.order and rung.spec(spec) == spec:
            return rung
    return None


def rung_after(rung: Rung) -> Rung | None:
    """Return the next rung up, or None at the top."""
    index = RUNGS.index(rung) + 1
    return RUNGS[index] if index < len(RUNGS) else None


def _is_siamese(method: Method) -> bool:
    return method.walks and method.reliable and method.orders.accepts(3)
