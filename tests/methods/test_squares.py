from itertools import product

import pytest

import magicviz
from magicviz.catalogue.contents import METHODS
from magicviz.catalogue.spec import choose
from tests.looking import PEERS, REQUIRED, is_magic

SQUARES = [method for method in METHODS if method.reliable]
CORNERS = ["top-left", "top-right", "bottom-left", "bottom-right"]


@pytest.mark.parametrize(
    "entry",
    REQUIRED["squares"] + PEERS["squares"],
    ids=lambda entry: f"{entry['method']}-{entry['order']}",
)
def test_published_squares_are_reproduced(entry):
    options = {"corner": entry["corner"]} if "corner" in entry else {}
    assert magicviz.square(entry["order"], entry["method"], **options) == entry["square"]


@pytest.mark.parametrize("method", SQUARES, ids=lambda method: method.name)
def test_magic_at_every_order_it_accepts(method):
    orders = list(filter(method.orders.accepts, range(1, 61)))
    assert orders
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


@pytest.mark.parametrize(
    ("method", "top_row"),
    [
        ("bachet", [11, 24, 7, 20, 3]),
        ("lozenge", [18, 24, 5, 6, 12]),
        ("lux", [32, 29, 4, 1, 24, 21]),
        ("strachey", [35, 1, 6, 26, 19, 24]),
    ],
)
def test_published_top_rows(method, top_row):
    assert magicviz.square(len(top_row), method)[0] == top_row


def test_every_order_but_two_has_a_default_method():
    for order in 1, *range(3, 1002):
        expected = "siamese-up-left" if order % 2 else "lux" if order % 4 else "diagonals"
        assert choose(order).method.name == expected


def test_the_lozenge_places_every_odd_number_before_any_even():
    placed = [event.number for event in magicviz.events(7, "lozenge") if event.kind == "place"]
    assert placed == [*range(1, 50, 2), *range(2, 50, 2)]


@pytest.mark.parametrize("order", [5, 7, 11, 13, 25])
def test_the_knights_square_is_pandiagonal(order):
    rows = magicviz.square(order, "knight")
    assert all(is_magic(rows[shift:] + rows[:shift]) for shift in range(order))


def test_the_classic_tortoise():
    published = (
        "1 / 30 27 / 2 5 / 29 26 23 / 3 6 9 / 28 25 22 19 / 4 7 10 13 / 24 21 18 / 8 11 14 / "
        "20 17 / 12 15 / 16"
    )
    assert " / ".join(" ".join(map(str, r)) for r in magicviz.square(3, "tortoise")) == published


@pytest.mark.parametrize("k", range(1, 31))
def test_every_tortoise_has_equal_hexagons(k):
    board = {e.cell: e.number for e in magicviz.events(k, "tortoise") if e.kind == "place"}
    corners = [(-2, 0), (-1, 1), (1, 1), (2, 0), (1, -1), (-1, -1)]
    sums = {
        sum(board[3 * (i + j) + 2 + down, k + i - j + right] for down, right in corners)
        for i, j in product(range(k), repeat=2)
    }
    assert sums == {choose(k, "tortoise").construction().geometry.constant}
    assert sorted(board.values()) == list(range(1, len(board) + 1))
    assert k > 5 or sums == {[21, 50, 91, 144, 209][k - 1]}
