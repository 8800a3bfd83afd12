"""Every method, and the one place that decides whether a request fits it."""

from magicviz.catalogue.choice import Choice, choose
from magicviz.catalogue.methods import METHODS, Method, fitting
from magicviz.catalogue.options import OPTIONS, Option
from magicviz.catalogue.orders import MAX_ORDER, read_order

__all__ = [
    "MAX_ORDER",
    "METHODS",
    "OPTIONS",
    "Choice",
    "Method",
    "Option",
    "choose",
    "fitting",
    "read_order",
]
