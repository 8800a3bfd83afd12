import json
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from magicviz.catalogue.spec import choose
from magicviz.lesson.marks import Targets
from tests.driving import (
    audience_of,
    blue_button,
    button,
    click_tile,
    entry,
    focus,
    headline,
    hover,
    menu,
    numbers,
    open_lecture,
    open_lesson,
    pick,
    press,
    screen,
    settle,
    side_column,
    step,
    texts,
    ticked_rungs,
    tile,
    top_bar,
    touch,
)
from tests.looking import BROWN, ROOT, count, fill, spot


@pytest.fixture
def audience(window):
    press(window, "F5")
    focus(audience_of(window))
    return audience_of(window)


def clicker(window, audience, *keys):
    press(audience, *keys)
    settle(window)


def test_a_clicker_alone_gives_the_lecture(window, audience):
    assert audience.isFullScreen()
    assert audience.view.size() == audience.size()
    assert set(map(type, audience.view.stage.model.frame.marks)) == {Targets}
    clicker(window, audience, *["PgDown"] * 5, "PgUp", "F5")
    assert fill(audience.grab().toImage(), audience.view.stage, 2, 2) == BROWN
    clicker(window, audience, ".")
    assert count(audience.grab().toImage(), "#000000") == audience.width() * audience.height()
    clicker(window, audience, "PgDown")
    assert (window.player.position, audience.view.isVisible()) == (4, True)
    press(audience, "Esc")
    focus(window)
    step(window, "Esc", "PgDown")
    assert (audience_of(window), window.isVisible(), window.player.position) == (
        None,
        True,
        5,
    )


@pytest.mark.parametrize("key", ["Space", "Shift+Right", "S", "Home", "End", "PgUp"])
def test_nothing_moves_behind_a_blank_screen(window, audience, key):
    clicker(window, audience, "PgDown", "B", key)
    assert (window.player.position, audience.view.isVisible()) == (1, True)


def test_what_is_on_show_is_presented_and_can_be_worked_there(window):
    press(window, "Ctrl+3", "F5")
    view = audience_of(window).view
    focus(audience_of(window))
    click_tile(view, 7)
    assert view.stage.model.frame.words.title.endswith("My square")
    assert numbers(window)[0] == [7, 0, 0]


def test_a_lecture_by_touch_alone(window):
    open_lecture(window, [entry(choose(3), range(3)), entry(choose(4))])
    touch(top_bar(window).end)
    audience = audience_of(window)
    focus(audience)
    buttons, foot = audience.touch_bar.buttons, QPoint(700, audience.height() - 10)
    for _ in range(4):
        touch(audience)
        settle(window)
    assert (headline(window), blue_button(window).isVisible()) == ("A shaded cell takes 1", False)
    audience.touch_bar.timer.timeout.emit()
    assert not audience.touch_bar.isVisible()

    touch(audience, foot)
    shown = {name: min(each.size().toTuple()) for name, each in buttons.items() if each.isVisible()}
    assert (list(shown), window.player.target) == (
        ["stop", "previous", "play", "next", "board_only"],
        1,
    )
    assert min(shown.values()) >= 44
    for name, position in ("next", 2), ("previous", 1), ("play", 17):
        touch(buttons[name])
        settle(window)
        assert window.player.position == position
    assert (blue_button(window).isVisible(), ticked_rungs(window)) == (False, set())
    touch(buttons["stop"])
    assert audience_of(window) is None


def test_board_only_fills_the_window_and_the_audience_view(window, audience):
    units = [view.stage.scene.canvas.unit for view in (window.view, audience.view)]
    clicker(window, audience, "PgDown", "PgDown", "W")
    assert count(audience.grab().toImage(), BROWN) == 0  # which the rule list has
    assert audience.view.stage.scene.canvas.unit > units[1]
    assert count(screen(window), BROWN) == 0


def test_the_size_can_be_changed_without_leaving(window, audience):
    press(audience, "O")
    for key in Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Return:
        QTest.keyClick(QApplication.activePopupWidget(), key)
    assert audience.view.stage.model.rowCount() == 5
    assert audience.isFullScreen()


def test_the_pointer_is_large_on_request_and_hides_when_still(audience, qtbot):
    audience.stillness.setInterval(30)
    press(audience, "L")
    hover(audience.view.viewport(), QPoint(200, 200))
    assert (audience.pointer.geometry().center() - QPoint(200, 200)).manhattanLength() <= 3
    assert count(audience.grab().toImage(), "#ff2d95") > 300
    qtbot.waitUntil(audience.pointer.isHidden)
    assert audience.view.viewport().cursor().shape() == Qt.CursorShape.BlankCursor


def test_in_a_window_the_presenter_sees_what_is_next_and_can_point(window):
    menu(window, "present_windowed")
    audience, panel = audience_of(window), side_column(window).presenter
    focus(window)
    step(window, "L", *["Right"] * 3)
    panel.refresh()
    assert not audience.isFullScreen()
    assert panel.caption.text().startswith("1 is in the way.")
    assert count(panel.preview.pixmap().toImage(), BROWN) > 500
    assert panel.clock.text().startswith("0:")
    hover(window.view.viewport(), spot(window.view.stage, 1, 2))
    assert audience.pointer.geometry().contains(spot(audience.view.stage, 1, 2))
    press(window, "B")
    panel.refresh()
    assert "The screen is blank. Next brings it back." in texts(window)
    audience.close()
    assert not panel.isVisible()


def test_ask_first_takes_two_presses_and_gives_nothing_away(window):
    step(window, *["Right"] * 3, "A", "Right")
    frame = window.view.stage.model.frame
    assert (headline(window), frame.words.status) == ("Where does 4 go?", "Step 4 of 10")
    assert not any(line.active for line in frame.words.sections[0].lines)
    assert numbers(window) == [[0, 1, 0], [0, 0, 3], [2, 0, 0]]
    step(window, "Left")
    assert headline(window) == "3 wraps to the right"
    step(window, *["Right"] * 5)
    assert headline(window) == "Where does 6 go?"
    step(window, "Right")
    assert headline(window) == "6 fits"


def test_a_press_can_be_one_beat(window):
    menu(window, "by_beats")
    step(window, *["PgDown"] * 3, "PgUp")
    assert headline(window) == "Where does 2 go?"


def test_two_screens_of_different_sizes(tmp_path):
    """The screens are fixed when Qt starts, so this needs a process of its own."""
    screens = [
        {"name": "laptop", "x": 0, "y": 0, "width": 1366, "height": 768, "logicalDpi": 96},
        {"name": "hall", "x": 1366, "y": 0, "width": 1920, "height": 1200, "logicalDpi": 96},
    ]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
    environment = os.environ | {
        "QT_QPA_PLATFORM": "offscreen:configfile=screens.json",
        "PYTHONPATH": str(ROOT),
    }
    result = subprocess.run(
        [sys.executable, "-m", "tests.ui.presenting.two_screens"],
        cwd=tmp_path,
        env=environment,
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr
    assert result.stdout.splitlines() == [
        "presenter on laptop; audience on hall at 1920x1200, step 4",
        "presenter on hall; audience on laptop at 1366x768, step 4",
        "presenter on laptop; audience on hall at 1920x1200, step 5",
    ], result.stderr


def test_blanking_resumes_only_the_play_that_it_interrupted(window, audience):
    window.player.jump(3)
    press(audience, "Space", "B")
    open_lesson(window, choose(5))
    press(audience, "B")
    window.player.jump(3)
    press(audience, "B", "B")
    assert (window.player.playing, window.player.position) == (False, 3)


def touch_cell(audience, row, column):
    touch(audience.view.viewport(), spot(audience.view.stage, row, column))


def show_controls(audience):
    touch(audience, QPoint(audience.width() - 20, audience.height() - 10))
    touch(audience.touch_bar.controls)


def test_the_rule_lab_takes_its_three_clicks_in_full_screen(window, audience):
    show_controls(audience)
    pick(top_bar(audience).method, "Rule lab")
    touch(button(audience, "Hide"))
    QApplication.processEvents()
    assert audience.view.size() == audience.size()
    touch_cell(audience, 2, 1)
    QTest.qWait(QApplication.doubleClickInterval() + 10)
    touch_cell(audience, 2, 1)
    assert audience.view.notice.isVisible()
    for cell in (3, 2), (1, 1):
        touch_cell(audience, *cell)
    assert window.player.position == 0
    clicker(window, audience, "End")
    assert numbers(window) == [[4, 9, 2], [3, 5, 7], [8, 1, 6]]


def test_a_finger_changes_tab_and_uses_its_controls_in_full_screen(window, audience):
    show_controls(audience)
    touch(button(audience, "My square"))
    QApplication.processEvents()
    touch(audience.view.viewport(), tile(audience.view, 7))
    assert numbers(window)[0] == [7, 0, 0]
    touch(button(audience, "Undo"))
    assert (numbers(window)[0], audience.isFullScreen()) == ([0, 0, 0], True)


@pytest.mark.parametrize(("text", "size"), [("Again", 3), ("Next: Build the 5 × 5", 5)])
def test_a_round_that_ends_in_full_screen_leads_on(window, audience, qtbot, text, size):
    press(audience, "Ctrl+2")
    for cell in (0, 1), (2, 0), (1, 2), (2, 2), (1, 1), (0, 0), (1, 0), (0, 2), (2, 1):
        touch_cell(audience, *cell)
    settle(window)
    qtbot.waitUntil(blue_button(audience).isVisible)
    touch(button(audience, text))
    assert (headline(window), len(numbers(window))) == ("Where does 1 go?", size)


def test_a_finger_finds_its_way_back_to_the_lecture_after_a_detour(window, audience):
    open_lecture(window, [entry(choose(3)), entry(choose(4))])
    clicker(window, audience, "PgDown", "PgDown")
    show_controls(audience)
    pick(top_bar(audience).method, "Conway's LUX")
    for text in "Puzzles", "Hide", "Back to the lecture":
        touch(button(audience, text))
        QApplication.processEvents()
    assert (headline(window), audience.touch_bar.resume.isVisible()) == (
        "2 wraps to the bottom",
        False,
    )
