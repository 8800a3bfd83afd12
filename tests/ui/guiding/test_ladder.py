"""From the opening screen to a 7 × 7 from memory."""

import re

import pytest
from PySide6.QtWidgets import QApplication

from magicviz.base.files import user_folder
from magicviz.catalogue.ladder import RUNGS
from magicviz.catalogue.spec import choose
from magicviz.lesson.frame import Notes, RuleList, Stars
from magicviz.lesson.view_options import ViewOptions
from magicviz.stage.picture import Picture
from magicviz.stage.stage import Stage
from tests.driving import (
    action,
    audience_of,
    blue_button,
    bring,
    button,
    click,
    click_cell,
    click_tile,
    dialog,
    headline,
    menu,
    new_window,
    numbers,
    open_lesson,
    pick,
    press,
    sentence,
    settle,
    side_button,
    spec_on_show,
    status,
    ticked_rungs,
    top_bar,
    touch,
)
from tests.looking import ROOT, is_magic, spot


def walk(order):
    """The cells of the walk up and left, by the rules as a learner reads them."""
    cells = [(0, order // 2)]
    while len(cells) < order**2:
        row, column = cells[-1]
        tried = (row - 1) % order, (column - 1) % order
        cells.append((row + 1, column) if tried in cells else tried)
    return cells


def sections(window):
    return window.view.stage.model.frame.words.sections


def stars(window):
    (row,) = (each for each in sections(window) if isinstance(each, Stars))
    return row.earned


def ticks(window):
    return sorted(rung.name for rung in ticked_rungs(window))


def slip(window, cell):
    """Tap a cell that no rule leads to, instead of this one."""
    order = len(numbers(window))
    click_cell(window, (cell[0] + 2) % order, cell[1])


def build(window, qtbot, order, slips=(), cells=None):
    """Finish a round, with a wrong tap before each of the numbers in `slips`."""
    for cell in cells or walk(order):
        if walk(order).index(cell) + 1 in slips:
            slip(window, cell)
        click_cell(window, *cell)
    settle(window)
    qtbot.waitUntil(blue_button(window).isVisible)
    settle(window)


def restart(window, qtbot):
    window.close()
    qtbot.addWidget(again := new_window())
    again.show()
    return again


class Finger:
    def __init__(self, window):
        self.window = window

    def main(self):
        touch(blue_button(self.window))

    def answer(self, cell, last):
        touch(self.window.view.viewport(), spot(self.window.view.stage, *cell))
        assert not re.search(
            "[Pp]ress|Enter|arrow|key|[Tt]ype", self.window.view.accessibleDescription()
        )


class Keyboard(Finger):
    def main(self):
        press(self.window, "Return")

    def answer(self, cell, last):
        if last is None:
            press(self.window, "Right")  # the first arrow shows the cursor, at the top left
        down, right = (to - start for to, start in zip(cell, last or (0, 0), strict=True))
        press(
            self.window,
            *["Down"] * down,
            *["Up"] * -down,
            *["Right"] * right,
            *["Left"] * -right,
            "Return",
        )


@pytest.mark.parametrize("hand", [Finger, Keyboard])
def test_the_main_button_and_the_answers_lead_to_a_seven_by_seven_from_memory(window, qtbot, hand):
    learner, main, pressed, endings = hand(window), blue_button(window), [], []
    for _ in range(10):
        learner.main()
        settle(window)
    for order, rule_list in (3, True), (5, True), (7, False):
        pressed.append(main.text())
        learner.main()
        for cell, last in zip(walk(order), [None, *walk(order)], strict=False):
            assert any(isinstance(each, RuleList) for each in sections(window)) == rule_list
            learner.answer(cell, last)
        settle(window)
        qtbot.waitUntil(main.isVisible)
        settle(window)
        endings.append((headline(window), stars(window)))
        assert is_magic(numbers(window))
    assert [*pressed, main.text()] == [
        "Your turn: Build the 3 × 3",
        "Next: Build the 5 × 5",
        "Next: The 7 × 7 from memory",
        "Why does it work?  →",
    ]
    assert endings == [
        ("You built the 3 × 3!", 3),
        ("You built the 5 × 5!", 3),
        ("The 7 × 7, from memory!", 3),
    ]
    assert status(window) == "49 of 49 with no slip or hint"
    assert side_button(window).text() == "Next: Watch the 4 × 4"
    assert ticks(window) == ["build-3", "build-5", "memory-7", "watch-3"]
    learner.main()
    assert (spec_on_show(window).order, spec_on_show(window).topic.name) == (7, "layers")
    for _ in range(window.player.timeline.last):
        learner.main()
        settle(window)
    assert main.text() == "Next: Watch the 4 × 4"


def test_a_slip_on_the_guided_five_leads_to_the_five_from_memory(window, qtbot):
    menu(window, "build-5")
    build(window, qtbot, 5, slips=[8])
    assert (stars(window), blue_button(window).text()) == (2, "Next: The 5 × 5 from memory")


def test_from_memory_needs_two_stars_and_allows_one_aided_in_ten(window, qtbot):
    menu(window, "memory-5")
    click(button(window, "Hint"))
    assert sentence(window) == "The walk begins in the middle of the top row."
    build(window, qtbot, 5, slips=[3, 8, 13])
    assert (headline(window), stars(window), ticks(window)) == ("You built the 5 × 5!", 1, [])
    assert (status(window), blue_button(window).text()) == (
        "21 of 25 with no slip or hint",
        "Next: Again, for two stars",
    )
    assert side_button(window).text() == "Go on anyway"
    click(blue_button(window))
    build(window, qtbot, 5, slips=[3, 8, 13])
    assert (headline(window), stars(window)) == ("The 5 × 5, from memory!", 2)
    assert ticks(window) == ["memory-5"]


def test_the_best_stars_are_kept(window, qtbot):
    for slips in [], [2, 3]:
        menu(window, "build-3")
        build(window, qtbot, 3, slips)
    assert stars(window) == 1
    again = restart(window, qtbot)
    menu(again, "practice")
    click(button(again, "Ladder"))
    listed = QApplication.activePopupWidget()
    assert "Build the 3 × 3  ★★★" in [each.text() for each in listed.actions()]
    listed.close()


def test_the_stars_appear_at_once_if_motion_is_reduced(window, qtbot):
    menu(window, "reduced_motion")
    menu(window, "build-3")
    for cell in walk(3):
        click_cell(window, *cell)
    qtbot.waitUntil(blue_button(window).isVisible)
    assert sections(window)[0] == Stars(3, shown=1)


def test_the_blue_button_carries_on_and_the_ladder_can_be_cleared(window, qtbot):
    menu(window, "build-3")
    build(window, qtbot, 3)
    again = restart(window, qtbot)
    assert blue_button(again).text() == "Carry on: Build the 5 × 5"
    click(blue_button(again))
    assert (headline(again), len(numbers(again))) == ("Where does 1 go?", 5)
    click_cell(again, 0, 2)
    menu(again, "clear_ladder")
    click(button(dialog(again), "Clear"))
    assert (len(numbers(again)), blue_button(again).text()) == (3, "Begin  →")
    third = restart(again, qtbot)
    assert (ticks(third), blue_button(third).text()) == ([], "Begin  →")


def test_a_half_done_round_is_kept_with_its_score(window, qtbot):
    menu(window, "memory-5")
    cells = walk(5)
    slip(window, cells[0])
    for cell in cells[:12]:
        click_cell(window, *cell)
    again = restart(window, qtbot)
    assert blue_button(again).text() == "Carry on with the 5 × 5"
    click(blue_button(again))
    assert (headline(again), status(again)) == ("Where does 13 go?", "12 of 25 numbers placed")
    build(again, qtbot, 5, cells=cells[12:])
    assert (headline(again), status(again)) == (
        "The 5 × 5, from memory!",
        "24 of 25 with no slip or hint",
    )
    assert blue_button(restart(again, qtbot)).text() == "Carry on: The 7 × 7 from memory"


@pytest.mark.parametrize(
    ("stored", "offered"),
    [
        ((ROOT / "tests" / "data" / "round-version-1.json").read_text(), "Where does 13 go?"),
        ('{"version": 1, "square": {"order": 5}, "step": "x"}', None),
        ('{"version": 1, "squ', None),
    ],
)
def test_a_stored_round_opens_if_it_is_whole(qtbot, app_font, stored, offered):
    user_folder().mkdir(parents=True)
    (user_folder() / "round.json").write_text(stored)
    qtbot.addWidget(window := new_window())
    window.show()
    if offered:
        click(blue_button(window))
        assert headline(window) == offered
    else:
        assert blue_button(window).text() == "Begin  →"


def test_starting_again_can_be_undone(window):
    menu(window, "build-5")
    for cell in walk(5)[:7]:
        click_cell(window, *cell)
    click(button(window, "Start again"))
    assert headline(window) == "Where does 1 go?"
    click_cell(window, *walk(5)[7])  # as they were about to
    click(button(window, "Undo"))
    assert headline(window) == "Where does 8 go?"


def test_the_ladder_keeps_its_own_walk(window, qtbot):
    menu(window, "build-3")
    build(window, qtbot, 3)
    open_lesson(window, choose(5, "siamese-up-right"))
    menu(window, "build-5")
    assert spec_on_show(window).builder().name == "siamese-up-left"


def test_a_glance_at_how_ones_own_square_is_built_does_not_change_the_walk(window):
    bring(window, "2 7 6\n9 5 1\n4 3 8")
    click(button(window, "See it being built"))
    assert top_bar(window).method.currentText() == "Rule lab"
    menu(window, "practice")
    assert top_bar(window).method.currentText() == "Siamese walk, up and left"


def test_a_tap_on_the_opening_board_begins_and_more_taps_go_on(window):
    for placed in 1, 2:
        touch(window.view.viewport(), spot(window.view.stage, 1, 1))
        settle(window)
        assert max(map(max, numbers(window))) == placed


def test_a_first_try_praises_each_line_and_leads_back_to_the_rules(window):
    click(button(window, "Let me try first"))
    said = []
    for number in 2, 7, 6, 9, 5, 1, 4, 3, 8:
        assert blue_button(window).text() == "Show me the rules  →"
        click_tile(window.view, number)
        said.append(headline(window))
    assert said == [
        *["Can you make 15?"] * 2,
        *["1 of 8 lines!"] * 3,
        "2 of 8 lines!",
        "4 of 8 lines!",
        "5 of 8 lines!",
        "You found one!",
    ]
    click(blue_button(window))
    settle(window)
    assert numbers(window) == [[0, 1, 0], [0, 0, 0], [0, 0, 0]]


def test_the_ladder_is_in_no_presentation_and_no_copy(window, qtbot):
    menu(window, "build-3")
    build(window, qtbot, 3)
    press(window, "Ctrl+C")
    copied = QApplication.clipboard().image()
    QApplication.clipboard().clear()
    press(window, "F5")
    shown = audience_of(window).view.stage.model
    assert [type(each) for each in shown.frame.words.sections] == [Stars, Notes]
    assert copied == Stage(shown.lesson, ViewOptions()).render(10, Picture())
    assert shown.frame.words.caption.headline == "You built the 3 × 3!"


@pytest.mark.parametrize(
    ("stored", "count"),
    [
        ((ROOT / "tests" / "data" / "progress-version-1.json").read_text(), 7),
        ('{"climbed": ["build-3", 4, ["x"], "no such"]}', 1),
        ('{"climbed": 5}', 0),
        ('{"climbed": ["bui', 0),
    ],
)
def test_stored_progress_opens_as_far_as_it_is_whole(qtbot, app_font, stored, count):
    user_folder().mkdir(parents=True)
    (user_folder() / "progress.json").write_text(stored)
    qtbot.addWidget(window := new_window())
    assert sum(action(window, rung.name).isChecked() for rung in RUNGS) == count


def test_a_round_outlasts_a_side_trip_and_a_look_at_another_tab(window):
    menu(window, "memory-5")
    for cell in walk(5)[:3]:
        click_cell(window, *cell)
    press(window, "Ctrl+1", "Right", "Ctrl+2")
    assert headline(window) == "Where does 4 go?"
    pick(top_bar(window).topic, "Eight forms")
    assert button(window, "Leave this side trip")
    click(top_bar(window).tabs["practice"])
    assert (headline(window), numbers(window)[0][2]) == ("Where does 4 go?", 1)
