"""The screen repaints only what has changed. That must never leave a wrong pixel."""

import random

import pytest
from PySide6.QtCore import QPointF, QTimer

from magicviz.catalogue.contents import METHODS
from magicviz.catalogue.spec import choose
from tests.catalogue.entries import every_entry
from tests.driving import (
    afresh,
    blue_button,
    lesson_on_show,
    menu,
    open_lesson,
    painted,
    second_lesson,
    side_button,
)
from tests.looking import difference

CASES = [
    *(
        (next(filter(m.orders.accepts, [*range(n, 99), *range(n, 0, -1)])), m.name)
        for m in METHODS
        for n in (9, 26)
    ),
    (101, "siamese-up-left"),
    pytest.param((400, "tiled"), marks=pytest.mark.slow),
    (13, "knight", None, "wrapping"),
    (13, None, None, "layers"),
    (12, "scaled", None, "balance"),
    (45, "custom", {"move": (-7, 40), "fallback": (3, 0)}),
]


@pytest.fixture(autouse=True)
def time_passes_only_when_told(window):
    """On Windows a timer may fire while a picture is being taken."""
    window.player.findChild(QTimer).blockSignals(True)


@pytest.mark.parametrize("case", CASES, ids=str)
def test_a_mended_picture_is_the_same_as_a_fresh_one(window, case):
    chance, player, zoom = random.Random(str(case)), window.player, window.view.zoom
    window.resize(900, 640)
    open_lesson(window, choose(*case))
    last = player.timeline.last
    player.timeline.record(last)
    twin = second_lesson(window.view)
    if chance.random() < 0.6:
        menu(window, "trail")
    for factor in 1, 1.3, 2, 2.5:
        zoom.by(factor)
        player.jump(chance.randrange(last))
        painted(window.view)
        for move in player.next, player.next, player.previous:
            move()
            player.advance(chance.uniform(0.3, 2))
            painted(window.view)
            zoom.drag(QPointF(chance.uniform(-40, 40), chance.uniform(-40, 40)))
            painted(window.view)
        assert difference(painted(window.view), afresh(window.view, twin)) == (0, 0), factor


@pytest.mark.parametrize("order", [7, 61, pytest.param(301, marks=pytest.mark.slow)])
def test_a_terrace_that_has_slid_leaves_no_shading_behind(window, order):
    window.resize(900, 640)
    open_lesson(window, choose(order, "bachet"))
    window.player.timeline.record(order**2 + 5)
    window.player.jump(order**2)
    twin = second_lesson(window.view)
    for move in *[window.player.next] * 4, *[window.player.previous] * 2:
        move()
        for seconds in 0.3, 9:
            window.player.advance(seconds)
            assert difference(painted(window.view), afresh(window.view, twin)) == (0, 0)


@every_entry(3)
def test_moving_marks_leave_nothing_behind(window, entry):
    chance, player = random.Random(str(entry)), window.player
    window.resize(900, 640)
    open_lesson(window, choose(*entry))
    for name in chance.sample(["coordinates", "sums", "trail", "code_python"], 2):
        if name.split("_")[0] in lesson_on_show(window).supported_options:
            menu(window, name)
    last = player.timeline.last
    for start in 1, chance.randrange(1, last), last - 1:
        player.jump(start)
        player.play(until=start + 1)
        while player.position < start + 1:
            assert difference(painted(window.view), afresh(window.view)) == (0, 0), player.position
            player.advance(0.17)


def test_the_words_come_back_beside_the_board_with_nothing_left_between(window):
    window.resize(900, 600)
    open_lesson(window, choose(3, topic="constant"))
    for name in "last", "board_only", "board_only":
        menu(window, name)
        assert difference(painted_without_buttons(window), afresh(window.view)) == (0, 0)


def painted_without_buttons(window):
    painted(window.view)
    for each in blue_button(window), side_button(window):
        each.hide()
    return painted(window.view)
