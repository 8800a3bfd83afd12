"""The topics, in the order in which they are offered, and the squares that each one suits."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from magicviz.base.i18n import N_
from magicviz.lesson.building.construction import Construction
from magicviz.lesson.lesson import Lesson
from magicviz.methods.method import Method, Property
from magicviz.squares.analysis import is_layered, is_magic


class Topic(NamedTuple):
    name: str
    title: str  # may name the {sum}
    # Whether it suits an order and a method, which is None at order 2; and if not, why not.
    fits: Callable[[int, Method | None], bool] = lambda _order, method: bool(
        method and method.square
    )
    misfit: str = N_("The topic {topic} is about square boards.")
    needs: tuple[Property, ...] = (is_magic,)  # of the finished square
    grows: bool = False  # it has at least a step for each row
    builds: bool = False  # it is the construction itself

    def lesson(self, title: str, build: Callable[[], Construction]) -> Lesson:
        """Its module in `topics/` is loaded only now, to keep the launch quick."""
        if self.builds:
            return build()
        made: Lesson = import_module(f"magicviz.topics.{self.name}").lesson(title, build)
        return made


TOPICS = [
    Topic(
        "build",
        N_("Build it"),
        lambda _order, method: method is not None,
        needs=(),
        builds=True,
    ),
    Topic("constant", N_("Why {sum}?"), grows=True),
    Topic(
        "centre",
        N_("Why 5 in the middle?"),
        lambda order, method: order == 3 and method is not None and method.square,
        N_("The topic {topic} is about the square of order 3."),
    ),
    Topic("symmetries", N_("Eight forms")),
    Topic(
        "wrapping",
        N_("Why wrap?"),
        lambda _order, method: method is not None and method.walks,
        N_("The topic {topic} is about walks, such as siamese-up-left at an odd order."),
        needs=(),
        grows=True,
    ),
    Topic(
        "layers",
        N_("Two layers"),
        lambda order, method: order % 2 == 1 and method is not None and method.square,
        N_("The topic {topic} is about the methods for odd orders, such as siamese-up-left."),
        needs=(is_magic, is_layered),
    ),
    Topic("shuffle", N_("Why not guess?")),
    Topic(
        "impossible",
        N_("Why none?"),
        lambda order, method: order == 2 and (method is None or method.square),
        N_("The topic {topic} is about the square of order 2."),
        needs=(),
    ),
]
