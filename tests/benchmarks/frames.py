"""What the window spends on a jump, and on a frame of animation, with a 1080p picture."""

import random
from statistics import median
from time import perf_counter

from PySide6.QtCore import QCoreApplication, QSize

from magicviz.catalogue import MAX_ORDER, METHODS, choose
from magicviz.stage.startup import start_qt

FULL_HD = QSize(1920, 1080)
FRAME = 1 / 60


def open_window():
    """The window, grown until the frame between its bars is 1920 × 1080."""
    application = start_qt(window=True)
    from magicviz.ui.style import dress
    from magicviz.ui.window import Window

    dress(application)
    window = Window(choose(3))
    window.show()
    for _ in range(3):
        window.resize(window.size() + FULL_HD - window.view.size())
        application.processEvents()
    assert window.view.size() == FULL_HD
    return window


def timed(change, *arguments):
    """Seconds to make a change and paint it. No timer fires meanwhile, so nothing else moves."""
    start = perf_counter()
    change(*arguments)
    for _ in range(3):  # the scene tells the view, which asks the window, which paints
        QCoreApplication.sendPostedEvents()
    return perf_counter() - start


def show(window, choice):
    window.view.zoom.fit()
    timed(window.session.open, choice)
    window.player.timeline.record(window.player.timeline.last)


def jumps():
    """The median seconds for a jump, at order 15 and at order 1001."""
    window, chance, costs = open_window(), random.Random(1), []
    for order in 15, MAX_ORDER:
        show(window, choose(order))
        steps = chance.choices(window.session.lesson.steps, k=200)
        costs.append(median(timed(window.player.jump, step) for step in steps))
    return costs


def shows_digits(window):
    stage = window.view.stage
    return stage.scene.canvas.digit_pixels(stage.model.frame.boards[0].widest) > 0


def orders(window, method):
    """A small order, the largest that shows digits, and the largest of all."""
    accepted, readable = list(filter(method.orders.accepts, range(3, MAX_ORDER + 1))), None
    for order in accepted:
        window.view.zoom.fit()
        timed(window.session.open, choose(order, method.name))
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
    zoom.by(1.01)
    zoom.follow(True)
    yield "following, barely zoomed"
    while not shows_digits(window):
        zoom.by(1.02)
    yield "following, smallest digits"


def play(window):
    """Seconds for each frame of the first steps, some in the middle, the last, and of top speed."""
    player, costs = window.player, []
    last = player.timeline.last
    for start, steps, speed in (
        (0, 2, 2),
        (last // 2, 3, 2),
        (last - 3, 3, 2),
        (last // 2, last, 2500),
    ):
        timed(player.jump, start)
        player.set_speed(speed)
        player.play(until=min(last, start + steps))
        for _ in range(200 if speed == 2 else 20):
            position, cost = player.position, timed(player.advance, FRAME)
            if player.position != position:
                costs.append(cost)
            if not player.playing:
                break
    return costs


def animation(*names):
    """For each case: its name, and the seconds of its median frame and of its slowest."""
    window = open_window()
    for method in (method for method in METHODS if method.name in names or not names):
        for order in orders(window, method):
            show(window, choose(order, method.name))
            for zoom in zooms(window):
                # The machine's own hiccups seldom hit one frame twice.
                costs = list(map(min, play(window), play(window)))
                yield f"{method.name} {order}, {zoom}", median(costs), max(costs)
