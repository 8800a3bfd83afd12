"""Which orders exist, and the families that they fall into."""

import re
from collections.abc import Callable
from numbers import Integral
from typing import NamedTuple

from magicviz.base.i18n import N_
from magicviz.base.limits import MAX_ORDER
from magicviz.base.refusal import Refusal, refused

USUAL_ORDERS = range(1, 17)


class Orders(NamedTuple):
    """The orders that a method accepts."""

    name: str
    accepts: Callable[[int], bool]
    misfit: str  # the refusal of any other order; it may name the {order} and the {method}


ODD_ORDERS = Orders(
    name=N_("odd orders"),
    accepts=lambda order: order % 2 == 1,
    misfit=N_("Order {order} is not odd, so {method} cannot build it."),
)
MULTIPLES_OF_FOUR = Orders(
    name=N_("multiples of 4"),
    accepts=lambda order: order % 4 == 0,
    misfit=N_("Order {order} is not a multiple of 4, so {method} cannot build it."),
)
SINGLY_EVEN_ORDERS = Orders(
    name=N_("orders 6, 10, 14, …"),
    accepts=lambda order: order % 4 == 2 and order > 2,
    misfit=N_("Order {order} is not one of 6, 10, 14, …, so {method} cannot build it."),
)


def read_order(text: str) -> int:
    """Read an order as people type it: "5", or "5x5" as the window writes it."""
    match = re.fullmatch(r"\s*([+-]?\d{1,30})\s*(?:[x×*]\s*\1\s*)?", text, re.IGNORECASE)
    if match is None:
        raise _not_a_whole_number(text)
    return require_order(int(match[1]))


def require_order(order: object) -> int:
    """Return the order as an `int`, or refuse it if it is not a whole number within the limits."""
    if isinstance(order, bool) or not isinstance(order, Integral):
        raise _not_a_whole_number(order)
    number = int(order)
    if number < 1:
        message = N_("Order {order} is too small. Use an order from 1 to {limit}, such as 3.")
        raise refused(message, order=number, limit=MAX_ORDER)
    if number > MAX_ORDER:
        message = N_("Order {order} is past the limit. Use an order from 1 to {limit}.")
        raise refused(message, order=number, limit=MAX_ORDER)
    return number


def _not_a_whole_number(order: object) -> Refusal:
    return refused(
        "The order must be a whole number from 1 to {limit}, such as 3, not {order!r}.",
        limit=MAX_ORDER,
        order=order[:24] if isinstance(order, str) else order,
    )
