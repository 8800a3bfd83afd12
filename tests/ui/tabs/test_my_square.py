"""Filling in a square of one's own, by pointer and by keyboard."""

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from magicviz.base.files import user_folder
from tests.driving import (
    bottom_bar,
    bring,
    button,
    click,
    click_cell,
    click_tile,
    dialog,
    drag,
    focus,
    headline,
    menu,
    new_window,
    numbers,
    pick,
    press,
    screen,
    sentence,
    step,
    texts,
    tile,
    top_bar,
    type_in,
)
from tests.looking import ROOT, count, spot

PURPLE = "#8e24aa"


def type_keys(window, text):
    QTest.keyClicks(window.view, text)


def test_typing_a_square_with_running_sums_undo_and_a_visit_to_another_tab(window):
    press(window, "Ctrl+3")
    type_keys(window, "4 9 2 3 5 7 8 1 ")
    totals = [
        mark.totals for mark in window.view.stage.model.frame.marks if hasattr(mark, "totals")
    ]
    assert (totals[0], totals[4]) == ((None, None, 9), (15, 15, None))
    type_keys(window, "9")
    assert sentence(window) == "Changing row 3, column 3 to 6 would mend it."
    assert count(screen(window), PURPLE) > 2000
    step(window, "Ctrl+1", "Right", "Ctrl+3", "Ctrl+Z")
    assert numbers(window) == [[4, 9, 2], [3, 5, 7], [8, 1, 0]]
    type_keys(window, "6")
    assert (headline(window), count(screen(window), PURPLE)) == ("It is magic", 0)
    click(button(window, "See it being built"))
    assert top_bar(window).method.currentText() == "Siamese walk, down and right"


def test_a_smaller_size_can_be_undone_and_a_bad_paste_loses_nothing(window):
    for text in "-1 4 -3\n-2 0 2\n3 -4 1", "1 2\n3":
        QApplication.clipboard().setText(text)
        press(window, "Ctrl+V")
    QApplication.clipboard().clear()
    assert "Row 2 has 1" in texts(dialog(window))[0]
    dialog(window).reject()
    focus(window)
    pick(bottom_bar(window, "own").order, "2 × 2")
    press(window, "Ctrl+Z")
    bottom_bar(window, "own").any_numbers.click()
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


def test_typing_on_a_large_board_keeps_the_zoom(window):
    press(window, "Ctrl+3")
    pick(bottom_bar(window, "own").order, "16 × 16")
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
    pick(bottom_bar(window, "own").order, size)
    QApplication.clipboard().setText(text)
    press(window, "Down", "Ctrl+V")
    QApplication.clipboard().clear()
    assert numbers(window)[:2] == top


@pytest.mark.parametrize("typed", ["12", "-1", "34"])
def test_undo_takes_back_one_number_whatever_it_began_with(window, typed):
    bring(window, "1 2\n3 4")
    click(bottom_bar(window, "own").any_numbers, QPoint(12, 2))
    type_keys(window, typed)
    assert numbers(window)[0] == [int(typed), 2]
    press(window, "Ctrl+Z")
    assert numbers(window) == [[1, 2], [3, 4]]


def tray(window):
    return [each.number for each in window.view.stage.scene.tiles() if not each.more]


def test_a_magic_square_by_tapping_and_dragging(window):
    click(top_bar(window).tabs["own"])
    view = window.view
    drag(view, tile(view, 5), spot(view.stage, 1, 1))
    click_cell(window, 0, 0)
    for number in 2, 7, 6, 1, 9, 4, 8:
        click_tile(view, number)
    assert (numbers(window), tray(window)) == ([[2, 7, 6], [1, 5, 9], [4, 8, 0]], [3])
    drag(view, spot(view.stage, 1, 0), spot(view.stage, 1, 2))
    click_cell(window, 2, 1)
    assert (numbers(window), tray(window)) == ([[2, 7, 6], [9, 5, 1], [4, 0, 0]], [3, 8])
    click_tile(view, 3)
    click_tile(view, 8)
    assert headline(window) == "It is magic"
    assert "associative" not in view.accessibleDescription()
    click(button(window, "More"))
    assert "associative" in view.accessibleDescription()


def test_a_tray_that_does_not_fit_leads_to_every_number(window):
    window.resize(720, 480)
    press(window, "Ctrl+3")
    pick(bottom_bar(window, "own").order, "6 × 6")
    seen = set()
    for _ in range(6):
        seen |= set(tray(window))
        (more,) = (box for each, box in window.view.stage.scene.tiles().items() if each.more)
        click(window.view.viewport(), more.center().toPoint())
    assert seen == set(range(1, 37))


@pytest.mark.parametrize(
    ("size", "keys", "top"),
    [
        ("3 × 3", "1 2 3", [1, 2, 3]),
        ("3 × 3", "1 Tab 2 Tab", [1, 2, 0]),
        ("3 × 3", "1 Right 2 Backspace 3", [1, 3, 0]),
        ("4 × 4", "1 6 3 1 Tab 2", [16, 3, 1, 2]),
    ],
)
def test_typing_moves_on_when_no_further_digit_could_fit(window, size, keys, top):
    press(window, "Ctrl+3")
    pick(bottom_bar(window, "own").order, size)
    window.view.setFocus()
    for key in keys.split():
        QTest.keyClick(window.focusWidget(), key if key.isdigit() else Qt.Key[f"Key_{key}"])
    assert numbers(window)[0] == top


def test_tab_leaves_the_board_after_its_last_cell_and_a_purple_number_is_explained(window):
    press(window, "Ctrl+3")
    type_keys(window, "0")
    assert sentence(window) == "Not from 1 to 9: 0"
    press(window, *["Tab"] * 8)
    assert window.view.hasFocus()
    press(window, "Tab")
    assert not window.view.hasFocus()


def reopened(qtbot):
    qtbot.addWidget(window := new_window())
    menu(window, "own")
    return window


def test_it_is_kept_when_the_window_closes(window, qtbot):
    press(window, "Ctrl+3")
    type_keys(window, "27")
    window.close()
    assert numbers(reopened(qtbot)) == [[2, 7, 0], [0, 0, 0], [0, 0, 0]]


@pytest.mark.parametrize(
    ("stored", "cells"),
    [
        ((ROOT / "tests" / "data" / "my-square-version-1.json").read_text(), [[17, 0], [0, -3]]),
        *(
            (text, [[0] * 3] * 3)
            for text in ('{"cells": [[1', '{"cells": [[1, 2]]}', '{"cells": [["1"]]}', "7")
        ),
    ],
)
def test_a_kept_square_opens_whole_and_a_damaged_one_gives_an_empty_board(
    qtbot, app_font, stored, cells
):
    user_folder().mkdir(parents=True)
    (user_folder() / "my-square.json").write_text(stored)
    assert numbers(reopened(qtbot)) == cells


def test_each_square_of_a_file_can_be_shown(window):
    QApplication.clipboard().setText("8 1 6\n3 5 7\n4 9 2\n\n2 7 6\n9 5 1\n4 3 8")
    press(window, "Ctrl+V")
    pick(bottom_bar(window, "own").which, "#2/2")
    assert numbers(window) == [[2, 7, 6], [9, 5, 1], [4, 3, 8]]


@pytest.mark.parametrize("cancel", [True, False])
def test_a_huge_paste_can_be_given_up_on(window, when_asked_to_wait, cancel):
    press(window, "Ctrl+3", "5")
    seen = when_asked_to_wait(cancel)
    QApplication.clipboard().setText(("7;" * 600 + "7\n") * 601)
    press(window, "Ctrl+V")
    model = window.view.stage.model
    assert seen == ["Opening…"]
    assert (model.rowCount(), model.data(model.index(0, 0))) == ((3, 5) if cancel else (601, 7))
