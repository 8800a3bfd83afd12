import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from magicviz.catalogue.spec import choose
from tests.driving import (
    action,
    answer,
    click,
    colour,
    dialog,
    headline,
    menu,
    open_lesson,
    press,
    screen,
    settle,
    step,
    wheel,
)
from tests.looking import BLUE, BROWN, RED, WHITE, count, spot


def cell_width(window):
    return spot(window.view.stage, 0, 10).x() - spot(window.view.stage, 0, 0).x()


@pytest.fixture
def big(window):
    open_lesson(window, choose(41))
    window.player.jump(500)
    return window


def test_the_wheel_zooms_about_the_pointer_and_fit_undoes_it(big):
    whole, at, width = screen(big), spot(big.view.stage, 10, 10), cell_width(big)
    wheel(big, at, 6)
    assert cell_width(big) > 3 * width
    assert (spot(big.view.stage, 10, 10) - at).manhattanLength() <= 2
    words = whole.rect().adjusted(whole.width() * 55 // 100, 0, 0, 0)
    assert screen(big).copy(words) == whole.copy(words)
    press(big, "Ctrl+0")
    assert screen(big) == whole


def test_dragging_pans_and_is_not_a_click(big):
    press(big, "Ctrl+=", "Ctrl+=", "Ctrl+=")
    start, before = QPoint(300, 300), spot(big.view.stage, 20, 20)
    viewport, left = big.view.viewport(), Qt.MouseButton.LeftButton
    QTest.mousePress(viewport, left, pos=start)
    QTest.mouseMove(viewport, start + QPoint(-40, -30))
    QTest.mouseRelease(viewport, left, pos=start + QPoint(-40, -30))
    assert spot(big.view.stage, 20, 20) - before == QPoint(-40, -30)
    assert big.player.position == 500


def test_keys_pan_as_far_as_the_edge_and_clicks_still_find_their_number(big):
    press(big, "Ctrl+=", "Ctrl+=", *["Ctrl+Up"] * 20)
    assert 0 < spot(big.view.stage, 0, 20).y() < big.view.height() / 3
    click(big.view.viewport(), spot(big.view.stage, 0, 20))
    assert big.player.position == 1


def test_following_keeps_the_current_cell_in_view(window):
    open_lesson(window, choose(101))
    press(window, "F")
    for cell, shade in ((0, 50), BLUE), ((100, 49), RED), ((99, 48), BLUE):
        step(window, "Right")
        assert colour(window, *cell) == shade
    assert count(screen(window), BLUE) > 1500
    press(window, "Ctrl+Left")
    assert not action(window, "follow").isChecked()


def test_the_three_by_three_never_zooms(window):
    before = screen(window)
    wheel(window, spot(window.view.stage, 0, 0), 5)
    press(window, "Ctrl+=", "F", "Ctrl+Left")
    assert screen(window) == before


def test_skip_stops_at_each_step_that_is_not_a_plain_move(window):
    open_lesson(window, choose(5))
    stops = []
    for _ in range(7):
        step(window, "S")
        stops.append(window.player.position)
    assert stops == [1, 2, 4, 6, 9, 10, 11]


def test_the_top_speed_plays_order_101_within_ten_seconds(window):
    open_lesson(window, choose(101))
    press(window, *["+"] * 12, "Space")
    assert settle(window) < 10  # on the player's own clock
    assert window.player.position == 10202


def test_the_trail_is_offered_for_walks_only(window):
    step(window, *["Right"] * 5)
    assert colour(window, 2, 2) == WHITE
    menu(window, "trail")
    assert screen(window).pixelColor(spot(window.view.stage, 2, 2, 0.27)).name() == BROWN
    open_lesson(window, choose(4))
    assert not action(window, "trail").isEnabled()


@pytest.mark.parametrize("cancel", [True, False])
def test_a_topic_waits_for_its_square_with_progress_and_cancel(
    window, monkeypatch, cancel, when_asked_to_wait
):
    monkeypatch.setattr("magicviz.ui.widgets.waiting._UNNOTICED_SECONDS", 0)
    open_lesson(window, choose(1001 if cancel else 301))
    seen = when_asked_to_wait(cancel)
    press(window, "N")
    assert seen == ["Working out the square…"]
    assert headline(window).startswith("Build a magic" if cancel else "Why 13635601?")
    assert window.player.timeline.complete != cancel


def test_practice_at_a_far_step_can_be_given_up(window, when_asked_to_wait):
    open_lesson(window, choose(1001))
    press(window, "Ctrl+2", "G")
    seen = when_asked_to_wait(cancel=True)
    answer(window, "1000000")
    assert (seen, headline(window)) == (["Working out the square…"], "Where does 1 go?")


def test_the_beats_of_far_steps_are_counted_without_holding_the_dialog(window, qtbot):
    open_lesson(window, choose(501))
    press(window, "Ctrl+E")
    export = dialog(window)
    export.form.beats.setChecked(True)
    export.form.choice.field.setText(f"{501**2}-{501**2 + 1}")
    assert export.message.text().startswith("Working out step 251002…")
    qtbot.waitUntil(export.start.isEnabled, timeout=60_000)
    assert export.message.text().startswith("4 pictures")  # try, wrap, place; the check


def test_following_pulls_back_for_a_slide_and_the_check(window):
    def in_view(row, column):
        return window.view.stage.scene.canvas.area.contains(spot(window.view.stage, row, column))

    open_lesson(window, choose(31, "bachet"))
    window.player.jump(961)
    press(window, "F")
    for key, whole in ("Right", True), ("Left", False), ("End", True):
        step(window, key)
        assert (in_view(0, 0), in_view(45, 15)) == (whole, True)
    press(window, "Ctrl+=")
    assert (in_view(15, 15), in_view(45, 15)) == (True, False)


def test_going_back_from_step_0_cancels_a_far_jump(window):
    open_lesson(window, choose(1001))
    press(window, "End", "Left")
    assert (window.player.still, window.player.position) == (True, 0)
