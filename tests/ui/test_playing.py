import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QRect
from PySide6.QtWidgets import QPushButton

from magicviz.catalogue.spec import choose
from magicviz.stage.picture import Picture
from magicviz.stage.stage import Stage
from tests.driving import (
    answer,
    bottom_bar,
    click,
    colour,
    focus,
    headline,
    new_window,
    numbers,
    open_lesson,
    pick,
    press,
    screen,
    settle,
    spec_on_show,
    step,
    top_bar,
)
from tests.looking import BLUE, BROWN, GREEN, RED, WHITE, YELLOW, count, pixels, spot

FINISHED = [[6, 1, 8], [7, 5, 3], [2, 9, 4]]


def test_it_opens_paused_on_an_empty_three_by_three(window):
    assert numbers(window) == [[0] * 3] * 3
    assert window.player.still
    assert [each.text() for each in window.view.findChildren(QPushButton) if each.isVisible()] == [
        "Begin  →",
        "Let me try first",
    ]


def test_four_falls_back_below_three_and_left_takes_it_away(window):
    step(window, "Right", "Down", "PgDown", "Right")
    assert numbers(window) == [[0, 1, 0], [0, 0, 3], [2, 0, 4]]
    assert (colour(window, 2, 2), colour(window, 0, 1)) == (BROWN, YELLOW)
    step(window, "Left")
    assert numbers(window) == [[0, 1, 0], [0, 0, 3], [2, 0, 0]]
    assert (colour(window, 2, 2), colour(window, 1, 2)) == (WHITE, RED)
    step(window, "Up", "PgUp", "Left", "Left", "Right")
    assert window.player.position == 1


def test_every_quick_press_counts_and_hurries_the_animation(window):
    press(window, *["Right"] * 9)
    assert settle(window) < 2.5
    assert numbers(window) == FINISHED


def test_the_real_clock_plays_to_the_end_and_space_starts_again(window, qtbot):
    press(window, *["+"] * 5, "Space")
    qtbot.waitUntil(lambda: not window.player.playing, timeout=30_000)
    assert numbers(window) == FINISHED
    assert headline(window) == "Every line adds to 15"
    press(window, "Space")
    assert window.player.playing
    assert window.player.position == 0


def test_pause_freezes_in_the_middle_of_a_step_and_right_finishes_it(window, qtbot):
    step(window, "Right")
    press(window, "Space")
    window.player.advance(0.7)
    press(window, "Space")
    frozen = screen(window)
    qtbot.wait(60)
    assert 1 < window.player.position < 2
    assert screen(window) == frozen
    step(window, "Right")
    assert window.player.position == 2


def test_going_back_is_animated_too(window):
    step(window, "Right", "Right")
    press(window, "Left")
    window.player.advance(0.3)
    assert 1 < window.player.position < 2


def test_beats(window):
    step(window, "Right", "Shift+Right")
    assert (colour(window, -1, 0), colour(window, 2, 0)) == (GREEN, WHITE)
    step(window, "Shift+Right", "Shift+Right")
    assert numbers(window)[2][0] == 2
    step(window, "Shift+Left")
    assert numbers(window)[2][0] == 0


def test_the_buttons_and_then_the_keys(window):
    visited = []
    for name in "next", "next", "previous", "last", "first", "play":
        click(bottom_bar(window, "watch").buttons[name])
        settle(window)
        visited.append(window.player.position)
    assert visited == [1, 2, 1, 10, 0, 10]
    step(window, "Left")
    assert window.player.position == 9


def test_keys_work_whichever_picker_has_the_focus(window):
    for count_, picker in enumerate(
        (top_bar(window).order, bottom_bar(window, "watch").speed), start=1
    ):
        picker.setFocus()
        step(window, "Down")
        assert window.player.position == count_
    assert (spec_on_show(window).order, window.player.speed) == (3, 1)


def test_speed(window):
    press(window, "Space")
    normal = settle(window)
    pick(bottom_bar(window, "watch").speed, "2×")
    press(window, "Space")
    assert settle(window) == pytest.approx(normal / 2, rel=0.1)
    press(window, *["-"] * 9)
    assert bottom_bar(window, "watch").speed.currentText() == "0.25×"


def test_clicking_a_number_goes_to_the_step_that_placed_it(window):
    press(window, "End")
    click(window.view.viewport(), spot(window.view.stage, 1, 0))
    assert headline(window) == "7 falls off the corner"
    for empty in (2, 1), (-1, -1), (3, 1):
        click(window.view.viewport(), spot(window.view.stage, *empty))
    assert window.player.position == 7


def test_the_scrubber_jumps_and_marks_only_the_steps_seen(window):
    scrubber = bottom_bar(window, "watch").scrubber

    def marked(step):
        centre = scrubber.centre_of(step).toPoint()
        image = scrubber.grab(QRect(centre.x() - 15, centre.y() - 15, 30, 30)).toImage()
        return next((shade for shade in (BLUE, RED, BROWN) if count(image, shade) > 50), None)

    click(scrubber, scrubber.centre_of(4).toPoint())
    assert headline(window) == "1 is in the way"
    press(window, "Home")
    assert [marked(step) for step in range(1, 8)] == [BLUE, RED, RED, BROWN, None, None, None]


def test_go_to_a_step(window):
    press(window, "G")
    assert "steps 0 to 10" in answer(window, "11").problem.text()
    answer(window, "7")
    focus(window)
    step(window, "Right")
    assert window.player.position == 8


def test_a_far_step_of_a_big_board_is_awaited_and_any_key_cancels(window, qtbot):
    open_lesson(window, choose(151))
    press(window, "End")
    assert "Working out step 22802" in window.view.notice.text()
    step(window, "Right")
    assert window.player.position == 1
    press(window, "End")
    qtbot.waitUntil(lambda: window.player.still, timeout=30_000)
    assert headline(window) == "Every line adds to 1721551"


KEYS = ["Right", "Left", "Shift+Right", "Shift+Left", "Home", "End", "Space"]


@settings(max_examples=15)
@given(st.lists(st.tuples(st.sampled_from(KEYS), st.floats(0, 1)), min_size=1, max_size=8))
def test_after_any_keys_the_screen_equals_that_of_a_fresh_window(window, route):
    for key, seconds in route:
        press(window, key)
        window.player.advance(seconds)
        screen(window)
    window.player.pause()
    fresh = new_window()
    fresh.show()
    fresh.player._move(window.player.position)
    assert screen(window) == screen(fresh)
    fresh.close()
    focus(window)


def test_the_window_shows_the_picture_that_a_file_would(window):
    step(window, "Right", "Right")
    shown = screen(window)
    stage = Stage(choose(3).construction(), window.view.stage.model.options)
    file = stage.render(2, Picture(shown.width(), shown.height()))
    # Qt smooths the edges of letters a little differently on the screen's see-through layers.
    assert np.abs(pixels(shown).astype(int) - pixels(file)).max() < 48
