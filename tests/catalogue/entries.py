"""Every method and topic of the catalogue, as test parameters."""

from typing import NamedTuple

import pytest

from magicviz.catalogue.contents import METHODS
from magicviz.catalogue.spec import choose
from magicviz.catalogue.topics import TOPICS

# Walks that go wrong in each way there is: a bad diagonal, stuck, and wraps in every position.
LAB_WALKS = [
    {"start": (0, 0), "move": (-1, 1)},
    {"move": (-1, 1), "fallback": (1, -1)},
    {"start": (2, 2), "move": (1, 2), "fallback": (0, -2)},
]


class Entry(NamedTuple):
    order: int
    method: str | None
    options: dict | None = None
    topic: str | None = None

    def lesson(self):
        return choose(*self).lesson()


def entries(least):
    for method in METHODS:
        order = next(filter(method.orders.accepts, [*range(least, 102), *range(least, 0, -1)]))
        yield Entry(order, method.name)
    for options in LAB_WALKS:
        yield Entry(max(least, 4), "custom", options)
        yield Entry(max(least, 5), "custom", options, "wrapping")
    for topic in TOPICS[1:]:
        for order in sorted({least, least + 1, 2}):
            if topic in choose(order).topics():
                yield Entry(order, None, None, topic.name)


def practised(least):
    """Give the entries that Practice takes."""
    names = {method.name for method in METHODS if method.places_one_by_one}
    return [entry for entry in entries(least) if entry.topic is None and entry.method in names]


def every_entry(*least_orders, slow_from=None):
    """Give a test each entry. Those of order `slow_from` or more are marked as slow."""
    named = {repr(tuple(entry)): entry for least in least_orders for entry in entries(least)}
    cases = []
    for name, entry in named.items():
        is_slow = slow_from is not None and entry.order >= slow_from
        cases.append(pytest.param(entry, id=name, marks=[pytest.mark.slow] if is_slow else []))
    return pytest.mark.parametrize("entry", cases)
