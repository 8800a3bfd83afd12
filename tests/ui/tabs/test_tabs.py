import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from magicviz.catalogue.spec import choose
from tests.driving import (
    answer,
    bottom_bar,
    button,
    click,
    click_cell,
    click_tile,
    colour,
    focus,
    headline,
    listed_entries,
    menu,
    numbers,
    open_lesson,
    pick,
    press,
    screen,
    sentence,
    settle,
    side_column,
    spec_on_show,
    status,
    step,
    top_bar,
)
from tests.looking import GREEN, RED, count, spot

PURPLE = "#8e24aa"
WALK = [(0, 1), (2, 0), (1, 2), (2, 2), (1, 1), (0, 0), (1, 0), (0, 2), (2, 1)]
DIAGONALS = [divmod(n - 1, 4) for n in (1, 4, 6, 7, 10, 11, 13, 16, 15, 14, 12, 9, 8, 5, 3, 2)]


@pytest.mark.parametrize(("order", "cells"), [(3, WALK), (4, DIAGONALS)])
@pytest.mark.parametrize("by", ["mouse", "keyboard"])
def test_finishing_a_square_without_waiting_for_any_animation(window, qtbot, order, cells, by):
    open_lesson(window, choose(order))
    press(window, "Ctrl+2")
    at = (0, 0)
    if by == "keyboard":
        press(window, "Right")  # the first arrow shows the cursor, at the top left
    for row, column in cells:
        if by == "mouse":
            click_cell(window, row, column)
        else:
            down, right = row - at[0], column - at[1]
            press(
                window,
                *["Down" if down > 0 else "Up"] * abs(down),
                *["Right" if right > 0 else "Left"] * abs(right),
                "Return",
            )
            at = row, column
    settle(window)
    qtbot.waitUntil(lambda: status(window) == f"{order**2} of {order**2} with no slip or hint")
    assert 0 not in numbers(window)[0]


def test_a_slip_is_shown_and_its_rule_offered_on_another_order(window, qtbot):
    step(window, *["Right"] * 3)
    click(top_bar(window).tabs["practice"])
    assert (headline(window), bottom_bar(window, "watch").isVisible()) == (
        "Where does 4 go?",
        False,
    )
    press(window, "End", "S")
    click_cell(window, 1, 1)
    assert sentence(window).endswith("Taken, or off the corner? Go below the last number.")
    assert count(screen(window), PURPLE) > 2000
    assert window.view.accessibleDescription().startswith("4 does not go there. You set out")
    for cell in WALK[3:]:
        click_cell(window, *cell)
    settle(window)
    qtbot.waitUntil(lambda: status(window) == "5 of 6 with no slip or hint")
    press(window, "Ctrl+3", "Ctrl+2")
    click(button(window, "Practise “A taken cell”"))
    assert headline(window) == "Where does 6 go?"
    assert sentence(window).startswith("We skip the numbers that need other rules.")


def test_a_right_answer_plays_its_step_before_the_next_question(window, qtbot):
    press(window, "Ctrl+2", "G")
    answer(window, "2")
    focus(window)
    click_cell(window, 2, 0)
    settle(window)
    assert (headline(window), colour(window, 2, 0)) == ("Yes! 2 goes there", RED)
    qtbot.waitUntil(lambda: headline(window) == "Where does 3 go?")


def test_choosing_a_number_by_button_and_by_key(window):
    open_lesson(window, choose(4, "tiled"))
    press(window, "Ctrl+2")
    click_tile(window.view, 16)
    assert sentence(window).startswith("That is the other counter")
    press(window, "Return")
    settle(window)
    assert numbers(window)[0][0] == 1


def test_reduced_motion_cuts_from_beat_to_beat(window):
    menu(window, "reduced_motion")
    press(window, "Right", "Right")
    shown = set()
    while not window.player.still:
        window.player.advance(0.02)
        shown.add(round(window.view.stage.model.position, 2))
    assert shown == {1, 1.33, 1.67, 2}


def test_the_board_can_be_read_as_a_table(window):
    step(window, "Right", "Right")
    menu(window, "table")
    table = side_column(window).table
    table.setFocus()
    table.setCurrentIndex(table.model().index(0, 0))
    press(window, "Down", "Down")
    assert (table.currentIndex().data(), window.player.position) == (2, 2)


def test_the_lab_works_by_keyboard(window):
    open_lesson(window, choose(3, "custom"))
    QApplication.processEvents()
    top_bar(window).board_options.buttons["move"].setFocus()
    press(window, "Space")
    answer(window, "-1,1")
    assert spec_on_show(window).options["move"] == (-1, 1)


def test_a_question_with_fewer_choices_begins_at_its_first(window):
    open_lesson(window, choose(4, "tiled"))
    press(window, "Ctrl+2", "Left", "G")
    answer(window, "8")
    focus(window)
    press(window, "Return")
    assert headline(window) == "Not 8"


def test_a_change_of_language_stays_in_the_tab(window):
    press(window, "Ctrl+D", "Ctrl+3")
    menu(window, "ko")
    QApplication.processEvents()
    assert bottom_bar(window, "own").isVisible()


def test_space_presses_the_control_that_tab_has_reached(window):
    press(window, "Ctrl+D")
    QApplication.processEvents()
    for control in (
        bottom_bar(window, "watch").buttons["last"],
        side_column(window).running_order.asks,
    ):
        control.setFocus(Qt.FocusReason.TabFocusReason)
        press(window, "Space")
    assert (window.player.position, listed_entries(window)[0].ask) == (10, True)
    pick(top_bar(window).order, "5 × 5")
    window.view.setFocus()
    pick(bottom_bar(window, "watch").speed, "2×")
    press(window, "Space")
    assert window.player.playing


def test_the_cursor_stops_before_a_place_that_is_only_partly_in_the_picture(window):
    open_lesson(window, choose(4))
    press(window, "Ctrl+2", *["Right"] * 9, "Left", "Left", "Left", "Return")
    assert headline(window) == "Yes! 1 goes there"


def test_a_double_click_is_one_answer(window):
    press(window, "Ctrl+2")
    click_cell(window, 0, 1)
    QTest.mouseDClick(
        window.view.viewport(), Qt.MouseButton.LeftButton, pos=spot(window.view.stage, 0, 1)
    )
    click_cell(window, 0, 1)
    assert headline(window) == "Yes! 1 goes there"


def test_the_tried_cell_is_half_right_and_costs_nothing(window, qtbot):
    press(window, "Ctrl+2")
    for cell in WALK[:6]:
        click_cell(window, *cell)
    click_cell(window, -1, -1)
    assert sentence(window) == "Good. Now it is off the corner: where next?"
    assert (colour(window, -1, -1), count(screen(window), PURPLE)) == (GREEN, 0)
    for cell in WALK[6:]:
        click_cell(window, *cell)
    settle(window)
    qtbot.waitUntil(lambda: status(window) == "9 of 9 with no slip or hint")


def test_a_slip_at_the_start_alone_is_not_drilled(window, qtbot):
    press(window, "Ctrl+2")
    for cell in (2, 2), *WALK:
        click_cell(window, *cell)
    settle(window)
    qtbot.waitUntil(lambda: status(window) == "8 of 9 with no slip or hint")
    assert not bottom_bar(window, "practice").drill.isVisible()
