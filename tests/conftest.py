import os
from pathlib import Path

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["QT_QPA_FONTDIR"] = str(Path(__file__).parents[1] / "resources" / "fonts")
os.environ["LANGUAGE"] = "en"
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"  # so that presenting asks nothing of the real desktop
# Without this, pytest-xdist cannot start its workers in a Hangul folder on Korean Windows.
os.environ["PYTHONIOENCODING"] = "utf-8"
os.environ["PYTHONPATH"] = str(Path(__file__).parents[1])  # for the processes that tests start

import compileall
import gc
import signal
from tempfile import mkdtemp
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings
from PySide6.QtCore import QEvent, QStandardPaths, QTimer
from PySide6.QtWidgets import QApplication, QLabel, QProgressBar

from magicviz.base.i18n import set_language
from magicviz.cli.entry import run
from magicviz.ui.widgets.style import apply_font, install_language
from tests.driving import button, click, new_window, shut
from tests.looking import ROOT

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=25,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


def pytest_sessionstart():
    """Prepare for the processes that tests start."""
    # Where Python is told to write no bytecode, each of them would compile the whole program.
    compileall.compile_dir(ROOT / "magicviz", quiet=2)
    # A shell's background job ignores Ctrl+C. A child inherits that, but not a handler.
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_modifyitems(items):
    """Start the longest test first, so that no worker is left to finish it alone."""
    items.sort(key=lambda item: item.path.name != "test_any_order.py")


def pytest_collection_finish():
    """Look for garbage less often, and pass over all the modules and tests."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_teardown():
    """Delete the test's windows, which every later change of theme or language would restyle.

    pytest-qt leaves that to an event loop, and most tests never run one.
    """
    try:
        return (yield)
    finally:
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    """One folder for them all, since `mktemp` reads the name of each folder that it has made."""
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def private(homes, monkeypatch):
    """No test may touch the user's settings, or leave its language behind."""
    home = mkdtemp(dir=homes)
    for name in "XDG_CONFIG_HOME", "APPDATA", "HOME":
        monkeypatch.setenv(name, home)
    # On Windows and macOS, Documents does not follow those.
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda _kind: home)
    # On a busy machine, a dialog that asks the user to wait would come and go by chance.
    monkeypatch.setattr("magicviz.ui.widgets.waiting._UNNOTICED_SECONDS", 60)
    yield
    install_language("en") if QApplication.instance() else set_language("en")


@pytest.fixture(scope="session")
def app_font(qapp):
    apply_font(qapp)


@pytest.fixture
def window(qtbot, app_font):
    window = new_window()
    qtbot.addWidget(window, before_close_func=shut)
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    return window


@pytest.fixture
def when_asked_to_wait(window, monkeypatch):
    """That dialog runs its own event loop, so it is answered from a timer."""

    def arm(cancel, after_seconds=0.05):
        monkeypatch.setattr("magicviz.ui.widgets.waiting._UNNOTICED_SECONDS", after_seconds)
        seen, timer = [], QTimer(window)

        def look():
            waiting = QApplication.activeModalWidget()
            bar = waiting and waiting.findChild(QProgressBar)
            if bar and (bar.value() > 0 or bar.maximum() == 0):
                seen.append(waiting.findChild(QLabel).text())
                timer.stop()
                if cancel:
                    click(button(waiting, "Cancel"))

        timer.timeout.connect(look)
        timer.start()
        return seen

    return arm


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def command(capsys, qapp, tmp_path, monkeypatch):
    """Run a command line in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def command(line, *more):
        status = run([*line.split(), *more])
        return Outcome(status, *capsys.readouterr())

    return command
