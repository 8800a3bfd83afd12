"""The Siamese walks and the knight's. They share a generator, and differ in its rule."""

from collections.abc import Callable

from magicviz.base.i18n import N_
from magicviz.lesson.listing import Listing
from magicviz.methods.method import Method
from magicviz.methods.orders import ODD_ORDERS, Orders
from magicviz.methods.walks.generator import (
    follow,
    is_siamese,
    knight,
    siamese_down_right,
    siamese_up_left,
    siamese_up_right,
)
from magicviz.methods.walks.lesson import WalkLesson
from magicviz.methods.walks.listing import any_walk_listing, siamese_listing
from magicviz.methods.walks.words import WALK_RULES
from magicviz.squares.analysis import is_layered, is_magic
from magicviz.squares.cells import NamedCell, Walk

_KNIGHTLY = Orders(
    N_("orders not divisible by 2 or 3"),
    lambda order: order % 6 in (1, 5),
    N_("Order {order} is divisible by 2 or 3, so {method} cannot build it."),
)


def _method(
    rule: Callable[[int], Walk],
    title: str,
    summary: str,
    orders: Orders = ODD_ORDERS,
    clearest: int = 3,
) -> Method:
    return Method(
        rule.__name__.replace("_", "-"),
        title,
        summary,
        N_("Walks"),
        orders,
        lambda order: follow(rule(order)),
        lambda setup: WalkLesson(setup, rule(setup.order)),
        WALK_RULES,
        always=(is_magic, is_layered),
        walks=True,
        clearest_order=clearest,
        listing=lambda _options: _listing(rule(5)),
    )


def _listing(walk: Walk) -> Listing:
    start = "bottom" if walk.start.row else "top"
    if is_siamese(walk):
        return siamese_listing(start, walk.move, walk.fallback)
    fit = {"misfit": "n % 2 == 0 || n % 3 == 0", "orders": "a number not divisible by 2 or 3"}
    return any_walk_listing(NamedCell.at(start, walk.order), walk.move, walk.fallback, **fit)


METHODS = [
    _method(
        siamese_up_left,
        N_("Siamese walk, up and left"),
        N_("Step diagonally; wrap at an edge; drop when blocked"),
    ),
    _method(
        siamese_down_right, N_("Siamese walk, down and right"), N_("The same walk, upside down")
    ),
    _method(
        siamese_up_right, N_("Siamese walk, up and right"), N_("The walk as most textbooks give it")
    ),
    _method(
        knight,
        N_("Knight's walk"),
        N_("Jump as in chess; even wrapped diagonals add up"),
        _KNIGHTLY,
        clearest=5,
    ),
]
