"""Open the window, and run until it closes."""

import gc
import signal
import sys
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLocale, QSize, QTimer
from PySide6.QtWidgets import QApplication

from magicviz.base.i18n import system_language
from magicviz.base.signals import stopping_signals
from magicviz.catalogue.entry import Entry
from magicviz.catalogue.spec import LessonSpec
from magicviz.puzzles.puzzle import Puzzle
from magicviz.stage.theme import THEMES
from magicviz.ui.failures import Failures
from magicviz.ui.settings import load_settings, save_settings
from magicviz.ui.widgets.style import apply_font, install_language
from magicviz.ui.window import Window

_UP_MILLISECONDS = 100
_OBJECTS_BETWEEN_COLLECTIONS = 700


class Launch(NamedTuple):
    """What the command line asked for. Its theme and language hold for this run only."""

    spec: LessonSpec
    step: int
    entries: list[Entry]
    running_order: str | None  # the file that the entries and the preamble came from
    theme: str | None
    language: str | None
    present: bool
    practice: bool = False
    preamble: str = ""
    code: str = ""
    puzzle: Puzzle | None = None


def open_window(application: QApplication, launch: Launch) -> Window:
    settings = load_settings()
    apply_font(application)
    # A program started from the Finder has no LANG, but Qt can ask the system.
    install_language(
        launch.language or settings.language or system_language(QLocale.system().uiLanguages())
    )
    window = Window(launch.spec, settings, THEMES[launch.theme or settings.theme])
    if launch.running_order is not None:
        window.navigator.load(launch.entries, Path(launch.running_order), launch.preamble)
    elif launch.puzzle:
        window.session.puzzle_wanted.emit(
            launch.puzzle, launch.step if launch.step or launch.present else None
        )
    elif launch.step:
        window.player.jump(launch.step)
    if launch.code:
        window.set_code(launch.code, quietly=True)
    screen, size = window.screen().availableSize(), QSize(settings.width, settings.height)
    if size.isEmpty() or size.boundedTo(screen) != size:  # leave room for the title bar
        size = (screen * 0.7).expandedTo(window.size()).boundedTo(screen * 0.95)
    window.resize(size)
    window.show()
    if launch.practice:
        window.tabs.open("practice")
    if launch.present:
        window.screens.start()
    return window


def settle() -> None:
    """Get ready to animate. This waits until the window is up, and its goal is being read."""
    import_module("numpy")  # which the first step needs
    # Looking for garbage must never cost a frame: pass over what is loaded, and look often.
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def show_window(application: QApplication, launch: Launch) -> None:
    window = open_window(application, launch)
    loaded = load_settings()
    sys.excepthook = Failures(window, window.front).catch
    window.view.first_painted.connect(lambda: QTimer.singleShot(_UP_MILLISECONDS, window, settle))
    # Python only notices Ctrl+C while it is running, so wake it now and then.
    for interruption in stopping_signals():
        signal.signal(interruption, lambda *_: application.exit(1))
    waker = QTimer(window, interval=200)
    waker.timeout.connect(lambda: None)
    waker.start()
    interrupted = application.exec()
    window.wind_down()
    save_settings(window.settings, loaded)
    if interrupted:
        raise KeyboardInterrupt
