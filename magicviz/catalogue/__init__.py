"""Every method and topic, and the one place that decides whether a request fits them."""

from magicviz.base.limits import MAX_ORDER
from magicviz.catalogue.methods import LAB, METHODS, Method, fitting
from magicviz.catalogue.options import OPTIONS, SWEEP_OPTIONS
from magicviz.catalogue.orders import USUAL_ORDERS, read_order
from magicviz.catalogue.spec import LessonSpec, choose
from magicviz.catalogue.topics import BUILD, TOPICS

__all__ = [
    "BUILD",
    "LAB",
    "MAX_ORDER",
    "METHODS",
    "OPTIONS",
    "SWEEP_OPTIONS",
    "TOPICS",
    "USUAL_ORDERS",
    "LessonSpec",
    "Method",
    "choose",
    "fitting",
    "read_order",
]
