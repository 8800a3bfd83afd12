"""The longest that the window is deaf, for the slowest things to paste, type or choose."""

from itertools import pairwise
from pathlib import Path
from time import perf_counter

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from magicviz.base.limits import MAX_ORDER
from magicviz.catalogue.contents import METHODS
from magicviz.catalogue.spec import choose
from tests.benchmarks.frames import open_window
from tests.driving import (
    action,
    bring,
    click_tile,
    focus,
    lesson_on_show,
    menu,
    open_lesson,
    open_method,
    press,
    tab_of,
)


def deaf(window, act, *arguments, patience=60):
    """The longest gap between turns of the event loop, until all is still.

    A dialog that is still waiting after `patience` seconds is cancelled.
    """
    beats, loop, heart, done = [perf_counter()], QEventLoop(), QTimer(interval=2), []

    def beat():
        beats.append(perf_counter())
        if (dialog := QApplication.activeModalWidget()) and (
            done or beats[-1] - beats[0] > patience
        ):
            dialog.reject()
        elif done and window.player.awaited is None and len(beats) > done[0] + 3:
            loop.quit()

    def begin():
        try:
            act(*arguments)
        finally:
            done.append(len(beats))

    heart.timeout.connect(beat)
    heart.start()
    QTimer.singleShot(0, begin)
    loop.exec()
    heart.stop()
    focus(window)
    window.view.setFocus()
    return max(after - before for before, after in pairwise(beats))


def choices(window, *names):
    for name in names:
        if action(window, name).isEnabled():
            yield name, deaf(window, action(window, name).trigger)


def pasting(folder):
    """My square, with the largest square. `folder` holds it as square.csv."""
    window = open_window()
    own = tab_of(window, "own")
    QApplication.clipboard().setText(Path(folder, "square.csv").read_text())
    yield from choices(window, "paste")
    assert own.square.verdict["magic"]
    for key in "7", "7", "Right", "Del":
        yield f"press {key}", deaf(window, press, window, key)
    yield (
        "tap a tile",
        deaf(window, click_tile, window.view, min(window.view.stage.scene.tiles())[0]),
    )
    yield from choices(window, "undo", "redo", "zoom_in", "copy", "export", "ko", "watch", "own")
    yield "any numbers", deaf(window, own.allow_any, True)
    yield "close", deaf(window, window.wind_down)


def reopening(folder):
    """The square that `pasting` left, and a comparison of it."""
    window = open_window()
    own = tab_of(window, "own")
    yield from choices(window, "own")
    assert own.editor.order == MAX_ORDER
    yield "compare", deaf(window, own.compare, METHODS[0])
    assert lesson_on_show(window).comparison.first_wrong
    yield from choices(window, "ko", "watch", "own")
    yield "back", deaf(window, own.compare, None)
    yield from choices(window, "solve", "worksheet")
    yield "clear", deaf(window, own.edit, own.editor.clear)


def largest(*names):
    """Every method at its largest order, with all that can be chosen there."""
    window = open_window()
    for method in (method for method in METHODS if method.name in names or not names):
        spec = choose(next(filter(method.orders.accepts, range(MAX_ORDER, 0, -1))), method)
        for what, seconds in _tour(window, spec):
            yield f"{method.name} {spec.order}: {what}", seconds


def _tour(window, spec):
    menu(window, "watch")
    yield "open", deaf(window, open_lesson, window, spec)
    yield from choices(window, "export", "worksheet", "detour", "last", "previous", "copy")
    yield from choices(window, *["trail", "sums", "coordinates", "table"] * 2, "practice", "hint")
    yield "tricky steps", deaf(window, tab_of(window, "practice").set_tricky, True)
    yield "all steps", deaf(window, tab_of(window, "practice").set_tricky, False)
    yield from choices(window, "watch", "present_windowed", "stop")
    for topic in spec.topics()[1:]:
        yield topic.name, deaf(window, open_lesson, window, spec.with_topic(topic.name))
        for name, seconds in choices(window, "next", "last", "previous"):
            yield f"{topic.name}, {name}", seconds


def files(folder):
    """Files that keep the window waiting, and are given up on."""
    window = open_window()
    endless, lecture = Path(folder, "endless.py"), Path(folder, "long.toml")
    endless.write_text("def build(order):\n    while True:\n        pass\n")
    yield "an endless method", deaf(window, open_method, window, endless, patience=2)
    huge = "[[entry]]\norder = 1001\nmethod = 'bachet'\ntopic = 'layers'\n"
    small = "[[entry]]\norder = 31\nmethod = 'custom'\n[[entry]]\norder = 6\npuzzle = 1\n"
    for name, text in ("a long", small * 2000), ("a huge", huge * 3):
        lecture.write_text(f"version = 2\n{text}")
        yield f"{name} running order", deaf(window, bring, window, lecture, patience=20)
    yield from choices(window, "puzzles", "new_puzzle", "solve", "class_set", "school")
