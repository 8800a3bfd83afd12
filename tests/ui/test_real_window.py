"""Start the program from another folder, on a real X server, and press real keys.

In place of this checkout, MAGICVIZ_PROGRAM names an installed command to try, and MAGICVIZ_PACKAGE
an unpacked archive.
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import Image, ImageColor, ImageGrab

from magicviz.base import system
from magicviz.base.files import user_folder
from tests.looking import BLUE, BROWN

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")) or bool(system.missing(system.WINDOW)),
    reason="needs Xvfb, xdotool and Qt's X11 libraries",
)
PACKAGE = os.environ.get("MAGICVIZ_PACKAGE")
INSTALLED = f"{PACKAGE}/magicviz" if PACKAGE else os.environ.get("MAGICVIZ_PROGRAM")
NO_PYTHON = "env", "PATH=/nowhere"
PROGRAM = [*NO_PYTHON, INSTALLED] if INSTALLED else [sys.executable, "-m", "magicviz"]


@pytest.fixture(autouse=True)
def elsewhere(command, monkeypatch):
    # Without -noreset it restarts after each screenshot, and may refuse the program meanwhile.
    arguments = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x800x24"]
    arguments.append("-noreset")
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as server:
        monkeypatch.setenv("DISPLAY", f":{server.stdout.readline().strip()}")
        monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
        if INSTALLED:
            monkeypatch.delenv("PYTHONPATH")
        yield
        server.terminate()


def xdotool(line):
    subprocess.run(["xdotool", *line.split()], check=True, timeout=60)


def pixels_of(wanted):
    colours = ImageGrab.grab(xdisplay=os.environ["DISPLAY"]).getcolors(2**24)
    return sum(count for count, colour in colours if colour == ImageColor.getrgb(wanted))


def wait_for(condition):
    for _ in range(300):
        if condition():
            return
        time.sleep(0.1)
    pytest.fail("it never happened")


@contextmanager
def window(*arguments):
    with subprocess.Popen([*PROGRAM, *arguments]) as program:
        try:
            wait_for(lambda: pixels_of(BLUE) > 2000)  # the Begin button
            xdotool("search --onlyvisible --name magicviz$ windowfocus --sync sleep 0.5")
            yield program
        finally:
            program.kill()


def test_right_arrows_reach_the_brown_four():
    with window() as program:
        xdotool("key Right Right Right Right")
        wait_for(lambda: pixels_of(BROWN) > 6000)
        xdotool("key ctrl+q")
        assert program.wait(30) == 0


def test_ctrl_c_in_the_terminal_stops_an_export_and_leaves_nothing(tmp_path):
    user_folder().mkdir(parents=True)
    (user_folder() / "settings.json").write_text(
        json.dumps({"version": 1, "export_place": str(tmp_path)})
    )
    with window("41") as program:
        xdotool("key ctrl+e search --sync --onlyvisible --name ^Export$ windowfocus --sync")
        xdotool("sleep 0.5 key Return")
        wait_for(lambda: list(tmp_path.glob("*/.*/new/*.png")))
        program.send_signal(signal.SIGINT)
        assert program.wait(30) == 130
    assert list(tmp_path.iterdir()) == []


def test_korean_frames_need_the_translation_and_the_font(command):
    def words(folder):
        with Image.open(Path(folder, "step-04.png")) as image:
            return image.crop((1080, 0, 1920, 1080)).tobytes()

    subprocess.run([*PROGRAM, "export", "3", "-o", "theirs", "--lang", "ko"], check=True)
    for language in "en", "ko":
        assert command(f"export 3 -o {language} --steps 4 --lang {language}").status == 0
    assert len(list(Path("theirs").iterdir())) == 11
    assert words("theirs") == words("ko") != words("en")
