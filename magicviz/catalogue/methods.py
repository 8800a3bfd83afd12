"""The table of methods. For each order, the first one that accepts it is the default."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from magicviz.base.i18n import N_
from magicviz.catalogue import orders
from magicviz.catalogue.later import lesson_class
from magicviz.catalogue.options import SWEEP_OPTIONS, WALK_OPTIONS, Option
from magicviz.lesson.building.construction import Construction
from magicviz.lesson.building.sweep import SweepLesson
from magicviz.lesson.building.walk import LabLesson, WalkLesson
from magicviz.methods import walk
from magicviz.methods.bachet import bachet
from magicviz.methods.diagonals import diagonals
from magicviz.methods.lozenge import lozenge
from magicviz.methods.lux import lux
from magicviz.methods.patterns import SCALED, TILED
from magicviz.methods.strachey import strachey
from magicviz.methods.sweep import sweep
from magicviz.methods.tortoise import tortoise
from magicviz.timeline.events import Event

WALKS, DIAMONDS, PATTERNS = N_("Walks"), N_("Diamonds"), N_("Patterns")
BLOCKS, EXPLORE = N_("Blocks"), N_("Explore")


class Method(NamedTuple):
    name: str
    title: str
    summary: str
    family: str
    orders: orders.Orders
    generator: Callable[..., Iterator[Event]]  # takes the order and the options
    lesson: Callable[..., Construction]  # takes a title, the events, the order and the options
    options: tuple[Option, ...] = ()


def _walk(
    rule: Callable[..., walk.Walk], lesson: type[WalkLesson] = WalkLesson
) -> tuple[Callable[..., Iterator[Event]], Callable[..., Construction]]:
    return (
        lambda order, **options: walk.follow(rule(order, **options)),
        lambda title, events, order, **options: lesson(title, events, rule(order, **options)),
    )


METHODS = (
    Method(
        "siamese-up-left",
        N_("Siamese walk, up and left"),
        N_("Step diagonally; wrap at an edge; drop when blocked"),
        WALKS,
        orders.ODD,
        *_walk(walk.siamese_up_left),
    ),
    Method(
        "siamese-down-right",
        N_("Siamese walk, down and right"),
        N_("The same walk, upside down"),
        WALKS,
        orders.ODD,
        *_walk(walk.siamese_down_right),
    ),
    Method(
        "siamese-up-right",
        N_("Siamese walk, up and right"),
        N_("The walk as most textbooks give it"),
        WALKS,
        orders.ODD,
        *_walk(walk.siamese_up_right),
    ),
    Method(
        "knight",
        N_("Knight's walk"),
        N_("Jump as in chess; even wrapped diagonals add up"),
        WALKS,
        orders.KNIGHTLY,
        *_walk(walk.knight),
    ),
    Method(
        "bachet",
        N_("Bachet's terraces"),
        N_("Write a diamond, then slide its tips in"),
        DIAMONDS,
        orders.ODD,
        bachet,
        lesson_class("lesson.building.bachet.BachetLesson"),
    ),
    Method(
        "lozenge",
        N_("Conway's lozenge"),
        N_("Odd numbers inside a diamond, even ones outside"),
        DIAMONDS,
        orders.ODD,
        lozenge,
        lesson_class("lesson.building.lozenge.LozengeLesson"),
    ),
    Method(
        "diagonals",
        N_("Diagonals first"),
        N_("Count forwards on the diagonals, then back"),
        PATTERNS,
        orders.FOURS,
        diagonals,
        lesson_class("lesson.building.diagonals.DiagonalsLesson"),
    ),
    Method(
        "scaled",
        N_("Scaled pattern"),
        N_("Two counters, on the 4 × 4 shading enlarged"),
        PATTERNS,
        orders.FOURS,
        partial(sweep, pattern=SCALED),
        partial(SweepLesson, pattern=SCALED),
        SWEEP_OPTIONS,
    ),
    Method(
        "tiled",
        N_("Tiled pattern"),
        N_("Two counters, on the 4 × 4 shading repeated"),
        PATTERNS,
        orders.FOURS,
        partial(sweep, pattern=TILED),
        partial(SweepLesson, pattern=TILED),
        SWEEP_OPTIONS,
    ),
    Method(
        "lux",
        N_("Conway's LUX"),
        N_("Walk over 2 × 2 blocks, filling each by its letter"),
        BLOCKS,
        orders.OTHER_EVEN,
        lux,
        lesson_class("lesson.building.lux.LuxLesson"),
    ),
    Method(
        "strachey",
        N_("Strachey's quarters"),
        N_("Four odd squares, then a few swaps"),
        BLOCKS,
        orders.OTHER_EVEN,
        strachey,
        lesson_class("lesson.building.strachey.StracheyLesson"),
    ),
    LAB := Method(
        "custom",
        N_("Rule lab"),
        N_("Choose your own walk, and see if it works"),
        EXPLORE,
        orders.ANY,
        *_walk(walk.Walk, LabLesson),
        WALK_OPTIONS,
    ),
    TORTOISE := Method(
        "tortoise",
        N_("Hexagonal tortoise"),
        N_("Not a square: hexagons that share one sum"),
        EXPLORE,
        orders.HEXAGONS,
        tortoise,
        lesson_class("lesson.building.tortoise.TortoiseLesson"),
    ),
)


def fitting(order: int) -> list[Method]:
    return [method for method in METHODS if method.orders.accepts(order)]


def reliable(order: int) -> list[Method]:
    """The methods that always give a magic square of this order."""
    return [method for method in fitting(order) if method.family != EXPLORE]
