import os

os.environ["QT_QPA_PLATFORM"] = "offscreen"

from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from magicviz.catalogue import choose
from magicviz.cli.entry import run
from magicviz.ui.style import dress
from magicviz.ui.window import Window

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=25,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def dressed(qapp):
    dress(qapp)


@pytest.fixture
def window(qtbot, dressed):
    window = Window(choose(3))
    qtbot.addWidget(window)
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    return window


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
