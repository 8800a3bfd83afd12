"""The list of methods, in the order in which they are offered."""

from importlib import import_module

from magicviz.methods.method import Method

# For each order, the first reliable method that accepts it is the default.
_METHOD_MODULES = (
    "walks",
    "bachet",
    "lozenge",
    "diagonals",
    "sweep",
    "lux",
    "strachey",
    "lab",
    "tortoise",
)

METHODS: list[Method] = [
    method
    for name in _METHOD_MODULES
    for method in import_module(f"magicviz.methods.{name}").METHODS
]
OPTIONS = list({option.name: option for method in METHODS for option in method.options}.values())


def fitting(order: int) -> list[Method]:
    return [method for method in METHODS if method.orders.accepts(order)]


def reliable(order: int) -> list[Method]:
    return [method for method in fitting(order) if method.reliable]
