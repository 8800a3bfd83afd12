"""The table of topics, in the order in which the window offers them."""

from collections.abc import Callable
from typing import NamedTuple

from magicviz.catalogue.methods import EXPLORE, LAB, TORTOISE, WALKS, Method
from magicviz.core.i18n import N_
from magicviz.lesson.building.construction import Construction
from magicviz.lesson.building.walk import WalkLesson
from magicviz.lesson.lesson import Lesson
from magicviz.lesson.topics.constant import ConstantLesson
from magicviz.lesson.topics.impossible import ImpossibleLesson
from magicviz.lesson.topics.layers import LayersLesson
from magicviz.lesson.topics.shuffle import ShuffleLesson
from magicviz.lesson.topics.symmetries import SymmetriesLesson
from magicviz.lesson.topics.wrapping import WrappingLesson

Build = Callable[[], Construction]


class Topic(NamedTuple):
    name: str
    title: str  # may name the {sum}
    applies: Callable[[int, Method | None], bool]
    misfit: str
    lesson: Callable[[str, Build], Lesson]  # takes a title, and a way to get the construction
    needs_magic: bool = False  # which a walk from the rule lab may not be


def _square(order: int, method: Method | None) -> bool:
    return method is not None and method is not TORTOISE


def _wrapping(title: str, build: Build) -> Lesson:
    walk = build()
    assert isinstance(walk, WalkLesson)
    return WrappingLesson(title, walk)


_SQUARES_ONLY = N_("The topic {topic} is about square boards.")

TOPICS = (
    BUILD := Topic(
        "build",
        N_("Build it"),
        lambda order, method: method is not None,
        "",
        lambda title, build: build(),
    ),
    Topic(
        "constant",
        N_("Why {sum}?"),
        _square,
        _SQUARES_ONLY,
        lambda title, build: ConstantLesson(title, build().square()),
        needs_magic=True,
    ),
    Topic(
        "symmetries",
        N_("Eight forms"),
        _square,
        _SQUARES_ONLY,
        lambda title, build: SymmetriesLesson(title, build().square()),
        needs_magic=True,
    ),
    Topic(
        "wrapping",
        N_("Why wrap?"),
        lambda order, method: method is not None and (method is LAB or method.family == WALKS),
        N_("The topic {topic} is about walks, such as siamese-up-left at an odd order."),
        _wrapping,
    ),
    Topic(
        "layers",
        N_("Two layers"),
        lambda order, method: order % 2 == 1 and method is not None and method.family != EXPLORE,
        N_("The topic {topic} is about the methods for odd orders, such as siamese-up-left."),
        lambda title, build: LayersLesson(title, build().square()),
    ),
    Topic(
        "shuffle",
        N_("Why not guess?"),
        _square,
        _SQUARES_ONLY,
        lambda title, build: ShuffleLesson(title, build().square()),
        needs_magic=True,
    ),
    IMPOSSIBLE := Topic(
        "impossible",
        N_("Why none?"),
        lambda order, method: order == 2 and method is not TORTOISE,
        N_("The topic {topic} is about the square of order 2."),
        lambda title, build: ImpossibleLesson(title),
    ),
)
