"""Start the program on a real X server, and press a real key."""

import os
import shutil
import subprocess
import sys
import time

import pytest
from PIL import ImageGrab

from magicviz.core import system
from tests.looking import ROOT

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")) or bool(system.missing(system.WINDOW)),
    reason="needs Xvfb, xdotool and Qt's X11 libraries",
)


@pytest.fixture
def display():
    arguments = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x800x24"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


def test_right_arrows_reach_the_brown_four(display):
    environment = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}

    def xdotool(line):
        subprocess.run(["xdotool", *line.split()], env=environment, check=True, timeout=60)

    def brown():
        colours = ImageGrab.grab(xdisplay=display).getcolors(2**24)
        return sum(count for count, colour in colours if colour == (0x5E, 0x36, 0x13))

    def wait_for(condition):
        for _ in range(300):
            if condition():
                return
            time.sleep(0.1)
        pytest.fail("the window never showed it")

    with subprocess.Popen([sys.executable, "-m", "magicviz"], env=environment, cwd=ROOT) as program:
        try:
            wait_for(lambda: 0 < brown() < 1000)  # only the rule list's swatch
            xdotool("search --onlyvisible --name magicviz$ windowfocus --sync")
            xdotool("sleep 0.5 key Right Right Right Right")
            wait_for(lambda: brown() > 6000)
            xdotool("key ctrl+q")
            assert program.wait(30) == 0
        finally:
            program.kill()
