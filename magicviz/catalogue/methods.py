"""The table of methods. For each order, the first one that accepts it is the default."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from magicviz.catalogue.options import CORNER, SCAN, Option
from magicviz.catalogue.orders import FOURS, ODD, Orders
from magicviz.core.events import Event, Pattern
from magicviz.core.i18n import N_
from magicviz.lesson.construction import Construction
from magicviz.lesson.diagonals import DiagonalsLesson
from magicviz.lesson.sweep import SweepLesson
from magicviz.lesson.walk import WalkLesson
from magicviz.methods import walk
from magicviz.methods.diagonals import diagonals
from magicviz.methods.sweep import sweep


class Method(NamedTuple):
    name: str
    title: str
    orders: Orders
    generator: Callable[..., Iterator[Event]]  # takes the order and the options
    lesson: Callable[..., Construction]  # takes a title, the events, the order and the options
    options: tuple[Option, ...] = ()


def _walk(name: str, title: str, rule: Callable[[int], walk.Walk]) -> Method:
    return Method(
        name,
        title,
        ODD,
        lambda order: walk.follow(rule(order)),
        lambda title, events, order: WalkLesson(title, events, rule(order)),
    )


def _sweep(name: str, title: str, pattern: Pattern) -> Method:
    generator, lesson = partial(sweep, pattern=pattern), partial(SweepLesson, pattern=pattern)
    return Method(name, title, FOURS, generator, lesson, (CORNER, SCAN))


METHODS = (
    _walk("siamese-up-left", N_("Siamese walk, up and left"), walk.siamese_up_left),
    _walk("siamese-down-right", N_("Siamese walk, down and right"), walk.siamese_down_right),
    _walk("siamese-up-right", N_("Siamese walk, up and right"), walk.siamese_up_right),
    Method("diagonals", N_("Diagonals first"), FOURS, diagonals, DiagonalsLesson),
    _sweep("scaled", N_("Scaled pattern"), Pattern.SCALED),
    _sweep("tiled", N_("Tiled pattern"), Pattern.TILED),
)


def fitting(order: int) -> list[Method]:
    return [method for method in METHODS if method.orders.accepts(order)]
