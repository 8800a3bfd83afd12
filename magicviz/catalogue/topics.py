"""The table of topics, in the order in which the window offers them."""

from collections.abc import Callable
from typing import NamedTuple

from magicviz.base.i18n import N_
from magicviz.catalogue.later import lesson_class
from magicviz.catalogue.methods import EXPLORE, LAB, TORTOISE, WALKS, Method
from magicviz.lesson.building.construction import Construction
from magicviz.lesson.lesson import Lesson

Build = Callable[[], Construction]


class Topic(NamedTuple):
    name: str
    title: str  # may name the {sum}
    applies: Callable[[int, Method | None], bool]
    misfit: str
    lesson: Callable[[str, Build], Lesson]  # takes a title, and a way to get the construction
    needs_magic: bool = False  # which a walk from the rule lab may not be
    grows: bool = False  # it has at least a step for each row


def _square(order: int, method: Method | None) -> bool:
    return method is not None and method is not TORTOISE


def _about_the_square(path: str) -> Callable[[str, Build], Lesson]:
    return lambda title, build: lesson_class(path)(title, build().square())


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
        _about_the_square("topics.constant.ConstantLesson"),
        grows=True,
        needs_magic=True,
    ),
    Topic(
        "symmetries",
        N_("Eight forms"),
        _square,
        _SQUARES_ONLY,
        _about_the_square("topics.symmetries.SymmetriesLesson"),
        needs_magic=True,
    ),
    Topic(
        "wrapping",
        N_("Why wrap?"),
        lambda order, method: method is not None and (method is LAB or method.family == WALKS),
        N_("The topic {topic} is about walks, such as siamese-up-left at an odd order."),
        lambda title, build: lesson_class("topics.wrapping.WrappingLesson")(title, build()),
        grows=True,
    ),
    Topic(
        "layers",
        N_("Two layers"),
        lambda order, method: order % 2 == 1 and method is not None and method.family != EXPLORE,
        N_("The topic {topic} is about the methods for odd orders, such as siamese-up-left."),
        _about_the_square("topics.layers.LayersLesson"),
    ),
    Topic(
        "shuffle",
        N_("Why not guess?"),
        _square,
        _SQUARES_ONLY,
        _about_the_square("topics.shuffle.ShuffleLesson"),
        needs_magic=True,
    ),
    IMPOSSIBLE := Topic(
        "impossible",
        N_("Why none?"),
        lambda order, method: order == 2 and method is not TORTOISE,
        N_("The topic {topic} is about the square of order 2."),
        lambda title, build: lesson_class("topics.impossible.ImpossibleLesson")(title),
    ),
)
