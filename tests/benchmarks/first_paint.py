"""Open a window, ours or an empty one, and leave as soon as it has been painted."""

import os
import sys

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow


class Watcher(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, lambda: os._exit(0))  # once all of the window is painted
        return False


def show(window, show=QMainWindow.show):
    window.installEventFilter(Watcher(window))
    show(window)


QMainWindow.show = show
if sys.argv[1:] == ["empty"]:
    application, window = QApplication(), QMainWindow()
    window.resize(1280, 840)
    window.show()
    application.exec()
else:
    from magicviz.cli import main

    main()
