"""Open the window, and run until it closes."""

import signal

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from magicviz.catalogue import Choice
from magicviz.ui.style import dress
from magicviz.ui.window import Window

_INTERRUPTED = 130


def show_window(application: QApplication, choice: Choice, step: int) -> None:
    dress(application)
    window = Window(choice)
    window.player.jump(step)
    screen = window.screen().availableSize()
    window.resize((screen * 0.7).expandedTo(window.size()).boundedTo(screen * 0.95))
    window.show()
    # Python only notices Ctrl+C while it is running, so wake it now and then.
    for interruption in signal.SIGINT, signal.SIGTERM:
        signal.signal(interruption, lambda *_: application.exit(_INTERRUPTED))
    waker = QTimer(window, interval=200)
    waker.timeout.connect(lambda: None)
    waker.start()
    if application.exec() == _INTERRUPTED:
        window.close()
        raise KeyboardInterrupt
