"""Open a window, ours or an empty one, and leave as soon as it has been painted.

The exit status is 0, or 3 if NumPy had been loaded by then.
"""

import os
import sys


def leave_at_first_paint():
    from PySide6.QtCore import QEvent, QObject, QTimer
    from PySide6.QtWidgets import QMainWindow

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                # Its children are painted in the same turn of the event loop.
                QTimer.singleShot(0, lambda: os._exit(3 * ("numpy" in sys.modules)))
            return False

    def show(window, show=QMainWindow.show):
        window.installEventFilter(Watcher(window))
        show(window)

    QMainWindow.show = show


def empty():
    from PySide6.QtWidgets import QApplication, QMainWindow

    application, window = QApplication(), QMainWindow()
    leave_at_first_paint()
    window.resize(1280, 840)
    window.show()
    application.exec()


def ours():
    from magicviz.cli import main
    from magicviz.stage import startup

    def start_qt(window, start_qt=startup.start_qt):
        application = start_qt(window)
        leave_at_first_paint()
        return application

    startup.start_qt = start_qt
    main()


empty() if sys.argv[1:] == ["empty"] else ours()
