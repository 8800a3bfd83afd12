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
        if self.order % 2 == 1 and current.method and is_siamese(current.method):
            return choose(self.order, current.method)
        return choose(self.order)


RUNGS = [
    Rung("watch-3", WATCH, 3, N_("Watch the 3 × 3")),
    Rung(
        "build-3",
        BUILD,
        3,
        N_("Build the 3 × 3"),
        N_("The same three rules work for 5 × 5, 7 × 7 and so on."),
    ),
    Rung(
        "build-5",
        BUILD,
        5,
        N_("Build the 5 × 5"),
        N_("Next, try it without the rule list."),
    ),
    Rung(
        "memory-5",
        FROM_MEMORY,
        5,
        N_("The 5 × 5 from memory"),
        N_("The 7 × 7 needs nothing new."),
    ),
    Rung(
        "memory-7",
        FROM_MEMORY,
        7,
        N_("The 7 × 7 from memory"),
        N_("The same rules build any odd size, even 101 × 101."),
    ),
    Rung("watch-4", WATCH, 4, N_("Watch the 4 × 4")),
    Rung(
        "build-4",
        BUILD,
        4,
        N_("Build the 4 × 4"),
        N_("That is the top of the ladder!"),
    ),
]


def rung_of(spec: LessonSpec, activity: Activity) -> Rung | None:
    """Find the rung that is climbed by doing this activity with this lesson, if there is one."""
    for rung in RUNGS:
        if rung.activity == activity and rung.order == spec.order and rung.spec(spec) == spec:
            return rung
    return None


def rung_after(rung: Rung, stars: int = 0) -> Rung | None:
    """Return the next rung up, or None at the top. A flawless 5 × 5 leads straight to the 7 × 7."""
    index = RUNGS.index(rung) + 1
    if rung.name == "build-5" and stars == 3:
        index += 1
    return RUNGS[index] if index < len(RUNGS) else None


def is_siamese(method: Method) -> bool:
    return method.walks and method.reliable and method.orders.accepts(3)
