"""Which orders exist, and the families that they fall into."""

import re
from collections.abc import Callable
from numbers import Integral
from typing import NamedTuple

from magicviz.base.i18n import N_
from magicviz.base.limits import MAX_ORDER
from magicviz.base.refusal import refused

USUAL_ORDERS = range(1, 17)


class Orders(NamedTuple):
    """The orders that a method accepts."""

    name: str
    accepts: Callable[[int], bool]
    misfit: str


ODD_ORDERS = Orders(
    N_("odd orders"),
    lambda order: order % 2 == 1,
    N_("Order {order} is not odd, so {method} cannot build it."),
)
FOURS = Orders(
    N_("multiples of 4"),
    lambda order: order % 4 == 0,
    N_("Order {order} is not a multiple of 4, so {method} cannot build it."),
)
OTHER_EVEN = Orders(
    N_("orders 6, 10, 14, …"),
    lambda order: order % 4 == 2 and order > 2,
    N_("Order {order} is not one of 6, 10, 14, …, so {method} cannot build it."),
)


def read_order(text: str) -> int:
    """Read an order as people type it: "5", or "5x5" as the window writes it."""
    match = re.fullmatch(r"\s*([+-]?\d{1,30})\s*(?:[x×*]\s*\1\s*)?", text, re.IGNORECASE)
    return require_order(int(match[1]) if match else text)


def require_order(order: object) -> int:
    if isinstance(order, bool) or not isinstance(order, Integral):
        raise refused(
            "The order must be a whole number from 1 to {limit}, such as 3, not {order!r}.",
            limit=MAX_ORDER,
            order=order[:24] if isinstance(order, str) else order,
        )
    number = int(order)
    if number < 1:
        message = N_("Order {order} is too small. Use an order from 1 to {limit}, such as 3.")
    elif number > MAX_ORDER:
        message = N_("Order {order} is past the limit. Use an order from 1 to {limit}.")
    else:
        return number
    raise refused(message, order=number, limit=MAX_ORDER)
