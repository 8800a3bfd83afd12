import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from magicviz.catalogue.spec import choose
from tests.driving import (
    answer,
    button,
    click,
    colour,
    dialog,
    focus,
    headline,
    numbers,
    pick,
    press,
    screen,
    settle,
    step,
    texts,
    type_in,
)
from tests.looking import RED, ROOT, count, spot

PURPLE = "#8e24aa"
WALK = [(0, 1), (2, 0), (1, 2), (2, 2), (1, 1), (0, 0), (1, 0), (0, 2), (2, 1)]
DIAGONALS = [divmod(n - 1, 4) for n in (1, 4, 6, 7, 10, 11, 13, 16, 15, 14, 12, 9, 8, 5, 3, 2)]


def click_cell(window, row, column):
    click(window.view.viewport(), spot(window.view.stage, row, column))


def sentence(window):
    return window.view.stage.model.frame.words.caption.sentence


def type_keys(window, text):
    QTest.keyClicks(window.view, text)


@pytest.mark.parametrize(("order", "cells"), [(3, WALK), (4, DIAGONALS)])
@pytest.mark.parametrize("by", ["mouse", "keyboard"])
def test_finishing_a_square_without_waiting_for_any_animation(window, qtbot, order, cells, by):
    window.session.open(choose(order))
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
    qtbot.waitUntil(lambda: headline(window) == f"{order**2} of {order**2} at the first try")
    assert 0 not in numbers(window)[0]


def test_a_slip_is_shown_and_its_rule_offered_on_another_order(window, qtbot):
    step(window, *["Right"] * 3)
    click(window.chrome.pickers.tabs["practice"])
    assert (headline(window), window.chrome.bars["watch"].isVisible()) == (
        "Where does 4 go?",
        False,
    )
    press(window, "End", "S")
    click_cell(window, 1, 1)
    assert sentence(window).endswith("number in the way, not the last one. Go directly below 3.")
    assert count(screen(window), PURPLE) > 2000
    assert window.view.accessibleDescription().startswith("4 does not go there. You set out")
    for cell in WALK[3:]:
        click_cell(window, *cell)
    qtbot.waitUntil(lambda: headline(window) == "5 of 6 at the first try")
    press(window, "Ctrl+3", "Ctrl+2")
    click(button(window, "A taken cell: try it on 5 × 5"))
    assert headline(window) == "Where does 6 go?"


def test_a_right_answer_plays_its_step_before_the_next_question(window, qtbot):
    press(window, "Ctrl+2", "G")
    answer(window, "2")
    focus(window)
    click_cell(window, 2, 0)
    settle(window)
    assert (headline(window), colour(window, 2, 0)) == ("2 wraps to the bottom", RED)
    qtbot.waitUntil(lambda: headline(window) == "Where does 3 go?")


def test_choosing_a_number_by_button_and_by_key(window):
    window.session.open(choose(4, "tiled"))
    press(window, "Ctrl+2")
    click(button(window, "16"))
    assert sentence(window).startswith("That is the other counter")
    press(window, "Return")
    settle(window)
    assert numbers(window)[0][0] == 1


def test_typing_a_square_with_running_sums_undo_and_a_visit_to_another_tab(window):
    press(window, "Ctrl+3")
    type_keys(window, "4 9 2 3 5 7 8 1 ")
    totals = [
        mark.totals for mark in window.view.stage.model.frame.marks if hasattr(mark, "totals")
    ]
    assert (totals[0], totals[4]) == ((None, None, 9), (15, 15, None))
    type_keys(window, "19")
    assert sentence(window) == "Changing row 3, column 3 to 6 would mend it."
    assert count(screen(window), PURPLE) > 2000
    step(window, "Ctrl+1", "Right", "Ctrl+3", "Ctrl+Z")
    assert numbers(window) == [[4, 9, 2], [3, 5, 7], [8, 1, 0]]
    type_keys(window, "6")
    assert (headline(window), count(screen(window), PURPLE)) == ("It is magic", 0)
    click(button(window, "See it being built"))
    assert window.chrome.pickers.method.currentText() == "Siamese walk, down and right"


def test_a_smaller_size_can_be_undone_and_a_bad_paste_loses_nothing(window):
    for text in "-1 4 -3\n-2 0 2\n3 -4 1", "1 2\n3":
        QApplication.clipboard().setText(text)
        press(window, "Ctrl+V")
    QApplication.clipboard().clear()
    assert "Row 2 has 1" in texts(dialog(window))[0]
    dialog(window).reject()
    focus(window)
    pick(window.chrome.bars["own"].order, "2 × 2")
    press(window, "Ctrl+Z")
    window.chrome.bars["own"].any_numbers.click()
    assert sentence(window) == "Every row, column and diagonal adds to 0."


def test_a_dropped_file_is_checked_and_can_be_exported(window, qtbot, tmp_path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(ROOT / "tests" / "data" / "inputs" / "all-fives.txt")])
    none = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *none))
    assert headline(window) == "Not a magic square"
    press(window, "Ctrl+E")
    export = dialog(window)
    type_in(export.form.destination.field, str(tmp_path / "mine.png"))
    with qtbot.waitSignal(export.exported):
        click(export.start)
    assert count(QImage(str(tmp_path / "mine.png")), PURPLE) > 2000


def test_reduced_motion_cuts_from_beat_to_beat(window):
    window.commands["reduced_motion"].trigger()
    press(window, "Right", "Right")
    shown = set()
    while not window.player.still:
        window.player.advance(0.02)
        shown.add(round(window.view.stage.model.position, 2))
    assert shown == {1, 1.33, 1.67, 2}


def test_the_board_can_be_read_as_a_table(window):
    step(window, "Right", "Right")
    window.commands["table"].trigger()
    table = window.chrome.table
    table.setFocus()
    table.setCurrentIndex(table.model().index(0, 0))
    press(window, "Down", "Down")
    assert (table.currentIndex().data(), window.player.position) == (2, 2)


def test_the_lab_works_by_keyboard(window):
    window.session.open(choose(3, "custom"))
    QApplication.processEvents()
    window.chrome.pickers.board_options.buttons["move"].setFocus()
    press(window, "Space")
    answer(window, "-1,1")
    assert window.session.spec.options["move"] == (-1, 1)


def test_typing_on_a_large_board_keeps_the_zoom(window):
    press(window, "Ctrl+3")
    pick(window.chrome.bars["own"].order, "16 × 16")
    press(window, "Ctrl+=", "Ctrl+=")
    before = spot(window.view.stage, 3, 3)
    type_keys(window, "12")
    assert (numbers(window)[0][0], spot(window.view.stage, 3, 3)) == (12, before)


@pytest.mark.parametrize(
    ("size", "text", "top"),
    [
        ("4 × 4", "5\t10\t11\t8\n", [[0, 0, 0, 0], [5, 10, 11, 8]]),
        ("3 × 3", "1, 2, 3", [[0, 0, 0], [1, 2, 3]]),
        ("3 × 3", "7", [[0, 0, 0], [7, 0, 0]]),
        ("3 × 3", "8 1 6 3 5 7 4 9 2", [[8, 1, 6], [3, 5, 7]]),
        ("9 × 9", "[[8,1,6],[3,5,7],[4,9,2]]", [[8, 1, 6], [3, 5, 7]]),
    ],
)
def test_a_pasted_line_is_a_number_a_row_or_a_square(window, size, text, top):
    press(window, "Ctrl+3")
    pick(window.chrome.bars["own"].order, size)
    QApplication.clipboard().setText(text)
    press(window, "Down", "Ctrl+V")
    QApplication.clipboard().clear()
    assert numbers(window)[:2] == top


@pytest.mark.parametrize("typed", ["12", "-1", "34"])
def test_undo_takes_back_one_number_whatever_it_began_with(window, typed):
    window.tabs.all["own"].take("1 2\n3 4")
    type_keys(window, typed)
    assert numbers(window)[0] == [int(typed), 2]
    press(window, "Ctrl+Z")
    assert numbers(window) == [[1, 2], [3, 4]]


def test_a_question_with_fewer_choices_begins_at_its_first(window):
    window.session.open(choose(4, "tiled"))
    press(window, "Ctrl+2", "Left", "G")
    answer(window, "8")
    focus(window)
    press(window, "Return")
    assert headline(window) == "Not 8"


def test_a_change_of_language_stays_in_the_tab(window):
    press(window, "Ctrl+D", "Ctrl+3")
    window.commands["ko"].trigger()
    QApplication.processEvents()
    assert window.chrome.bars["own"].isVisible()


def test_space_presses_the_control_that_tab_has_reached(window):
    press(window, "Ctrl+D")
    QApplication.processEvents()
    for control in window.chrome.bars["watch"].buttons["last"], window.chrome.running_order.asks:
        control.setFocus(Qt.FocusReason.TabFocusReason)
        press(window, "Space")
    assert (window.player.position, window.navigator.running_order.entries[0].ask) == (10, True)
    pick(window.chrome.pickers.order, "5 × 5")
    window.view.setFocus()
    pick(window.chrome.bars["watch"].speed, "2×")
    press(window, "Space")
    assert window.player.playing
