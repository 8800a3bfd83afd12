"""From the opening screen to a 7 × 7 from memory."""

import re

import pytest
from PySide6.QtWidgets import QApplication

from magicviz.base.files import user_folder
from magicviz.catalogue.ladder import RUNGS
from magicviz.lesson.frame import RuleList, Workings
from magicviz.lesson.view_options import ViewOptions
from magicviz.stage.picture import Picture
from magicviz.stage.stage import Stage
from tests.driving import (
    action,
    audience_of,
    blue_button,
    button,
    click,
    click_cell,
    dialog,
    headline,
    menu,
    new_window,
    numbers,
    pick,
    press,
    sentence,
    settle,
    side_button,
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


def ticks(window):
    (ladder,) = sections(window)
    return [number for number, _name, ticked in ladder.rungs if ticked]


def build(window, qtbot, order):
    for cell in walk(order):
        click_cell(window, *cell)
    settle(window)
    qtbot.waitUntil(blue_button(window).isVisible)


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
    learner, main, pressed = hand(window), blue_button(window), []
    for _ in range(10):
        learner.main()
        settle(window)
    for order, rule_list in (3, True), (5, True), (5, False), (7, False):
        pressed.append(main.text())
        learner.main()
        for cell, last in zip(walk(order), [None, *walk(order)], strict=False):
            assert any(isinstance(each, RuleList) for each in sections(window)) == rule_list
            learner.answer(cell, last)
        settle(window)
        qtbot.waitUntil(main.isVisible)
        assert headline(window) == "You built a magic square!"
        assert is_magic(numbers(window))
    assert [*pressed, main.text()] == [
        "Your turn: Build the 3 × 3",
        "Next: Build the 5 × 5",
        "Next: The 5 × 5 from memory",
        "Next: The 7 × 7 from memory",
        "Next: Watch the 4 × 4",
    ]
    assert status(window) == "49 of 49 at the first try"
    assert sentence(window).endswith("so it needs a new rule.")
    assert ticks(window) == [2, 3, 4, 5]


def test_a_hint_is_there_from_memory_but_the_rung_is_not_ticked(window, qtbot):
    menu(window, "memory-5")
    click(button(window, "Hint"))
    assert sentence(window) == "Start in the middle of the top row."
    build(window, qtbot, 5)
    assert (ticks(window), blue_button(window).text()) == ([], "Next: Again, with no hints")
    click(blue_button(window))
    build(window, qtbot, 5)
    assert ticks(window) == [4]


def test_rungs_are_offered_on_return_and_can_be_cleared(window, qtbot):
    menu(window, "build-3")
    build(window, qtbot, 3)
    window.close()
    qtbot.addWidget(again := new_window())
    again.show()
    assert blue_button(again).text() == "Begin  →"
    click(button(again, "Carry on: Build the 5 × 5"))
    assert (headline(again), len(numbers(again))) == ("Where does 1 go?", 5)
    menu(again, "clear_ladder")
    click(button(dialog(again), "Clear"))
    assert (len(numbers(again)), side_button(again).isVisible()) == (3, False)
    again.close()
    qtbot.addWidget(third := new_window())
    assert not ticked_rungs(third)


def test_the_ladder_is_in_no_presentation_and_no_copy(window, qtbot):
    menu(window, "build-3")
    build(window, qtbot, 3)
    press(window, "Ctrl+C")
    copied = QApplication.clipboard().image()
    QApplication.clipboard().clear()
    press(window, "F5")
    shown = audience_of(window).view.stage.model
    assert [type(each) for each in shown.frame.words.sections] == [Workings]
    assert copied == Stage(shown.lesson, ViewOptions()).render(10, Picture())
    assert shown.frame.words.caption.headline == "You built a magic square!"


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
