"""What the window spends on a jump, and on a frame of animation, with a 1080p picture."""

import random
from statistics import median
from time import perf_counter

from PySide6.QtCore import QCoreApplication, QSize

from magicviz.base.limits import MAX_ORDER
from magicviz.catalogue.contents import METHODS
from magicviz.catalogue.spec import choose
from magicviz.lesson.schedule import SPEEDS
from magicviz.stage.startup import start_qt
from tests.driving import lesson_on_show, new_window, open_lesson

FULL_HD = QSize(1920, 1080)
FRAME = 1 / 60


def open_window():
    """The window, grown until the frame between its bars is 1920 × 1080."""
    application = start_qt(window=True)
    from magicviz.ui.application import settle
    from magicviz.ui.widgets.style import apply_font

    apply_font(application)
    window = new_window()
    window.show()
    for _ in range(3):
        window.resize(window.size() + FULL_HD - window.view.size())
        application.processEvents()
    assert window.view.size() == FULL_HD
    settle()
    return window


def timed(change, *arguments):
    """Seconds to make a change and paint it. No timer fires meanwhile, so nothing else moves."""
    start = perf_counter()
    change(*arguments)
    for _ in range(3):  # the scene tells the view, which asks the window, which paints
        QCoreApplication.sendPostedEvents()
    return perf_counter() - start


def show(window, spec):
    window.view.zoom.fit()
    timed(open_lesson, window, spec)
    window.player.timeline.record(window.player.timeline.last)


def jumps():
    """The median seconds for a jump, at order 15 and at order 1001. They take turns."""
    chance, costs = random.Random(1), {open_window(): [], open_window(): []}
    for window, order in zip(costs, (15, MAX_ORDER), strict=True):
        show(window, choose(order))
    for _ in range(200):
        for window, own in costs.items():
            own.append(timed(window.player.jump, chance.choice(lesson_on_show(window).steps)))
    return map(median, costs.values())


def shows_digits(window):
    stage = window.view.stage
    return stage.scene.canvas.digit_pixels(stage.model.frame.boards[0].widest) > 0


def orders(window, method):
    """A small order, the largest that shows digits, and the largest of all."""
    accepted, readable = list(filter(method.orders.accepts, range(3, MAX_ORDER + 1))), None
    for order in accepted:
        window.view.zoom.fit()
        timed(open_lesson, window, choose(order, method.name))
        if not shows_digits(window):
            break
        readable = order
    return accepted[0], readable, accepted[-1]


def zooms(window):
    """Aim the camera in each way that is measured, and yield its name."""
    zoom = window.view.zoom
    yield "whole board"
    if shows_digits(window):
        return
    timed(window.player.jump, 1)
    zoom.by(1.01)
    zoom.follow(True)
    yield "following, barely zoomed"
    timed(window.player.jump, 1)
    while not shows_digits(window):
        zoom.by(1.02)
    yield "following, smallest digits"


def play(window, start, steps, speed):
    """The seconds of each frame in which something moves."""
    player, costs = window.player, []
    timed(player.jump, start)
    player.set_speed(speed)
    player.play(until=min(player.timeline.last, start + steps))
    while player.playing:
        position, cost = player.position, timed(player.advance, FRAME)
        if player.position != position:
            costs.append(cost)
    return costs


def best_of_three(*how):
    """The machine's own hiccups seldom hit one frame three times."""
    return list(map(min, *(play(*how) for _ in range(3))))


def animation(*names):
    """For each case: its name, and the seconds of its frames at 4× and at top speed."""
    window = open_window()
    for method in (method for method in METHODS if method.name in names or not names):
        for order in orders(window, method):
            show(window, choose(order, method.name))
            last = window.player.timeline.last
            for zoom in zooms(window):
                starts = 0, last // 2, last - 2
                costs = [cost for start in starts for cost in best_of_three(window, start, 2, 4)]
                racing = best_of_three(window, last // 2, 600, SPEEDS[-1])
                yield f"{method.name} {order}, {zoom}", costs, racing
