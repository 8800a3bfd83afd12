from itertools import product

import pytest

import magicviz
from magicviz.catalogue import METHODS
from tests.looking import PEERS, REQUIRED, is_magic

NAMES = [method.name for method in METHODS]
CORNERS = ["top-left", "top-right", "bottom-left", "bottom-right"]


@pytest.mark.parametrize(
    "entry",
    [entry for entry in REQUIRED["squares"] + PEERS["squares"] if entry["method"] in NAMES],
    ids=lambda entry: f"{entry['method']}-{entry['order']}",
)
def test_published_squares_are_reproduced(entry):
    options = {"corner": entry["corner"]} if "corner" in entry else {}
    assert magicviz.square(entry["order"], entry["method"], **options) == entry["square"]


@pytest.mark.parametrize("method", METHODS, ids=NAMES)
def test_magic_at_every_order_it_accepts(method):
    orders = list(filter(method.orders.accepts, range(1, 41)))
    assert len(orders) >= 9
    assert [order for order in orders if not is_magic(magicviz.square(order, method.name))] == []


@pytest.mark.parametrize(
    ("method", "corner", "scan"), list(product(["scaled", "tiled"], CORNERS, ["rows", "columns"]))
)
def test_every_sweep_is_magic_and_starts_where_it_was_told(method, corner, scan):
    for order in range(4, 41, 4):
        assert is_magic(magicviz.square(order, method, corner=corner, scan=scan))
    events = magicviz.events(8, method, corner=corner, scan=scan)
    first, second, *_ = (event.cell for event in events if event.kind == "place")
    assert first == (0 if "top" in corner else 7, 0 if "left" in corner else 7)
    assert (first.row == second.row) == (scan == "rows")


def test_diagonals_numbers_the_shaded_cells_first():
    placed = [event.number for event in magicviz.events(4) if event.kind == "place"]
    assert placed == [1, 4, 6, 7, 10, 11, 13, 16, 2, 3, 5, 8, 9, 12, 14, 15]


def test_the_events_of_the_first_four_numbers():
    kinds = " ".join(event.kind for event in magicviz.events(3))
    assert kinds.startswith("place try wrap place try wrap place try collide place")
