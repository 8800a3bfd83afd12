import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from magicviz.catalogue import METHODS, choose
from magicviz.squares.analysis import is_magic
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Grid
from magicviz.timeline.events import Place
from magicviz.timeline.names import Rule
from magicviz.timeline.timeline import Timeline


@pytest.mark.parametrize("method", METHODS, ids=lambda method: method.name)
def test_steps_give_back_exactly_the_events_that_were_yielded(method):
    spec = choose(next(filter(method.orders.accepts, range(5, 20))), method.name)
    timeline = spec.construction().timeline
    replayed = [event for step in range(timeline.last) for event in timeline.step(step).events]
    assert replayed == list(spec.events())
    assert timeline.rule(timeline.last) == "check"


@given(
    writes=st.lists(st.tuples(st.integers(0, 1), st.integers(0, 1), st.integers(0, 9)), min_size=1),
    data=st.data(),
)
def test_any_route_gives_the_same_board_even_when_cells_are_overwritten(writes, data):
    events = [Place(number, Cell(row, column), Rule.MOVE) for row, column, number in writes]
    timeline = Timeline(Grid(2), events, last=len(events))
    for step in data.draw(st.lists(st.integers(0, len(events)), min_size=3)):
        expected = [[0, 0], [0, 0]]
        for row, column, number in writes[:step]:
            expected[row][column] = number
        assert timeline.numbers(step).tolist() == expected


def test_a_huge_board_is_recorded_only_as_far_as_needed():
    timeline = choose(1001).construction().timeline
    assert timeline.numbers(2)[1000, 499] == 2
    assert (timeline.recorded, timeline.last) == (2, 1_002_002)


@pytest.mark.parametrize(
    ("rows", "magic"),
    [
        ([[2, 7, 6], [9, 5, 1], [4, 3, 8]], True),
        ([[5, 5, 5], [5, 5, 5], [5, 5, 5]], False),
        ([[9, 5, 1], [4, 3, 8], [2, 7, 6]], False),  # rows and columns agree, diagonals do not
        ([[4, 3, 8], [2, 7, 6], [9, 5, 1]], False),
        ([[3, 8, 7], [10, 6, 2], [5, 4, 9]], False),
    ],
)
def test_the_check_can_fail(rows, magic):
    assert is_magic(Grid(3), np.array(rows, np.int32)) is magic
