"""A long lecture, and faults in the middle of one."""

import gc
import random
import sys
import weakref
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QDialog

from magicviz.base.failures import log_path
from magicviz.ui.failures import Failures
from tests.driving import (
    button,
    click,
    colour,
    dialog,
    front,
    lesson_on_show,
    menu,
    numbers,
    painted,
    pick,
    press,
    step,
    texts,
    top_bar,
    type_in,
)
from tests.looking import BROWN


def resident_megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 1e6


@pytest.mark.slow
def test_five_hundred_changes_leave_memory_and_objects_flat(window):
    chance, lessons, counts = random.Random(1), weakref.WeakSet(), []
    window.resize(720, 480)
    for change in range(501):
        pickers = top_bar(window)
        picker = pickers.method if change % 2 else pickers.order
        usable = [row for row in range(picker.count()) if picker.itemData(row)]
        picker.setCurrentIndex(chance.choice(usable))
        picker.activated.emit(picker.currentIndex())
        lessons.add(lesson_on_show(window))
        window.player.jump(chance.choice(lesson_on_show(window).steps))
        press(window, "Right")
        window.player.advance(chance.random())
        painted(window.view)
        if change % 25 == 0:
            for name in "ko", "dark", "present", "stop", "practice", "watch", "en", "light":
                menu(window, name)
                QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if change in (250, 500):  # by the first, the caches of text and shapes are nearly full
            pick(top_bar(window).order, "3 × 3")
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            gc.collect()
            memory = resident_megabytes() if sys.platform == "linux" else 0
            counts.append(
                (len(window.findChildren(QObject)), len(QApplication.allWidgets()), memory)
            )
    assert counts[1][:2] == counts[0][:2]
    assert counts[1][2] - counts[0][2] < 10
    assert len(lessons) <= 3


@pytest.fixture
def faults(window, monkeypatch):
    """Catch exceptions as the program does, and return a way to plant one."""

    def plant(victim):
        monkeypatch.setattr(sys, "excepthook", Failures(window, window.dialog_parent).catch)
        monkeypatch.setattr(victim, lambda *_: 1 / 0)

    return plant


@pytest.mark.qt_no_exception_capture
@pytest.mark.parametrize("presenting", [False, True])
def test_a_fault_in_painting_is_told_once_and_the_lecture_goes_on(window, faults, presenting):
    if presenting:
        press(window, "F5")
    faults("magicviz.stage.marks._arrow")
    for _ in range(4):
        step(window, "Right")
        QApplication.processEvents()
    told = dialog(front(window))
    assert texts(told) == [
        "That failed, through a fault in magicviz.",
        f"You can carry on. The details are in {log_path()}",
    ]
    assert QApplication.activeWindow() is front(window)
    assert numbers(window) == [[0, 1, 0], [0, 0, 3], [2, 0, 4]]
    assert colour(window, 2, 2) == BROWN
    assert log_path().read_text(encoding="utf-8").count("ZeroDivisionError") == 1
    click(button(told, "Close"))
    assert not [each for each in front(window).findChildren(QDialog) if each.isVisible()]


@pytest.mark.qt_no_exception_capture
def test_a_fault_in_an_export_is_not_taken_for_success(window, qtbot, faults, tmp_path):
    press(window, "Ctrl+E")
    export = dialog(window)
    type_in(export.form.destination.field, str(tmp_path / "out"))
    faults("magicviz.export.png_rows.compressobj")
    click(export.start)
    qtbot.waitUntil(log_path().exists)
    qtbot.wait(30)
    assert export.start.isEnabled()
    assert not window.view.notice.isVisible()
    assert list(tmp_path.iterdir()) == []
