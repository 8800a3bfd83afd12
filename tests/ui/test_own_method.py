"""A method of the user's own, in the window."""

import threading

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit

from tests.driving import (
    banner,
    dialog,
    focus,
    menu,
    numbers,
    open_method,
    pick,
    press,
    side_column,
    step,
    texts,
    top_bar,
    type_in,
)

ROW = """from magicviz import Place
TITLE = "<b>A & B</b>"
def build(order):
    if order != 4:
        raise ValueError("Only order 4.")
    for column in range(4):
        yield Place(column + {first}, (0, column))
"""


@pytest.fixture
def path(window, tmp_path):
    (path := tmp_path / "mine.py").write_text(ROW.format(first=1))

    def choose_file():
        files = dialog(window)
        type_in(files.findChild(QLineEdit), str(path))
        files.accept()

    QTimer.singleShot(0, choose_file)
    menu(window, "open_method")
    focus(window)
    return path


def test_it_opens_at_an_order_that_it_builds_and_stays_in_the_picker(window, path):
    pickers = top_bar(window)
    assert (pickers.order.currentText(), pickers.method.currentText()) == ("4 × 4", "<b>A & B</b>")
    pick(pickers.method, "Tiled pattern")
    pick(pickers.method, "<b>A & B</b>")
    step(window, "Right", "Right")
    assert numbers(window)[0] == [1, 2, 0, 0]


def test_saving_reloads_at_the_same_step_and_a_fault_keeps_the_last_version(qtbot, window, path):
    step(window, "Right", "Right")
    path.write_text(ROW.format(first=11))
    qtbot.waitUntil(lambda: numbers(window)[0] == [11, 12, 0, 0])

    path.write_text(ROW.format(first="oops"))
    qtbot.waitUntil(banner(window).isVisible)
    assert "mine.py, line 7: NameError" in banner(window).text()
    step(window, "Right")
    assert numbers(window)[0] == [11, 12, 13, 0]

    path.with_name("draft").write_text(ROW.format(first=5))
    path.with_name("draft").replace(path)
    qtbot.waitUntil(lambda: numbers(window)[0] == [5, 6, 7, 0])
    assert not banner(window).isVisible()


def test_another_size_gets_the_authors_refusal(window, path):
    pick(top_bar(window).order, "5 × 5")
    assert "It cannot build order 5. Only order 4." in texts(dialog(window))[0]
    assert top_bar(window).order.currentText() == "4 × 4"


def test_it_is_not_added_to_a_running_order_and_is_told_why(window, path):
    press(window, "Ctrl+D")
    assert "never run anyone's code" in texts(dialog(window))[0]
    assert not side_column(window).running_order.isVisible()


def test_an_endless_loop_can_be_cancelled_and_then_stops_running(
    qtbot, window, path, when_asked_to_wait
):
    threads = threading.active_count()
    seen = when_asked_to_wait(cancel=True)
    path.write_text("def build(order):\n    while True:\n        pass\n")
    qtbot.waitUntil(lambda: seen == ["Running mine.py…"])
    qtbot.waitUntil(lambda: threading.active_count() <= threads)
    focus(window)
    step(window, "Right")
    assert numbers(window)[0] == [1, 0, 0, 0]


def test_a_size_that_is_given_up_on_leaves_the_picker_true(window, path, when_asked_to_wait):
    path.with_name("slow.py").write_text(
        ROW.format(first=1).replace('raise ValueError("Only order 4.")', "while order == 5: pass")
    )
    open_method(window, path.with_name("slow.py"))
    seen = when_asked_to_wait(cancel=True)
    pick(top_bar(window).order, "5 × 5")
    assert (seen, top_bar(window).order.currentText()) == (["Running slow.py…"], "4 × 4")


def test_a_second_method_joins_the_first_even_under_the_same_name(window, path):
    (other := path.parent / "other" / "mine.py").parent.mkdir()
    other.write_text(ROW.format(first=11).replace("<b>A & B</b>", "Second"))
    open_method(window, other)
    firsts = []
    for title in "<b>A & B</b>", "Second":
        pick(top_bar(window).method, title)
        step(window, "Right")
        firsts.append((top_bar(window).method.currentText(), numbers(window)[0][0]))
    assert firsts == [("<b>A & B</b>", 1), ("Second", 11)]


def test_one_that_would_not_open_opens_once_it_is_mended(qtbot, window, tmp_path):
    (path := tmp_path / "mine.py").write_text(ROW.format(first="oops"))
    open_method(window, path)
    assert texts(dialog(window))[0].endswith("It then opens by itself.")
    dialog(window).reject()
    path.write_text(ROW.format(first="still wrong"))
    qtbot.waitUntil(lambda: "SyntaxError" in banner(window).text())
    path.write_text(ROW.format(first=1))
    qtbot.waitUntil(lambda: len(numbers(window)) == 4)
    assert not banner(window).isVisible()


def test_one_that_was_saved_out_of_sight_is_fresh_on_return(qtbot, window, path):
    step(window, "Right", "Ctrl+3")
    path.write_text(ROW.format(first=11))
    press(window, "Ctrl+1")
    qtbot.waitUntil(lambda: numbers(window)[0][0] == 11)
