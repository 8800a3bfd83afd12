"""What only a real process shows: pipes, signals, and machines with no display."""

import os
import re
import signal
import subprocess
import sys
import time

import pytest

from tests.looking import ROOT

PROGRAM = [sys.executable, "-m", "magicviz"]
BARE = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and not k.startswith("QT_")}
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def run(*arguments, encoding="utf-8", **environment):
    options = {"capture_output": True, "encoding": encoding, "timeout": 60}
    return subprocess.run([*PROGRAM, *arguments], env=BARE | environment, **options)


def start(*arguments):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([*PROGRAM, *arguments], env=BARE, **pipes)


def test_a_file_that_an_own_method_leaves_open_is_written(tmp_path):
    notes = tmp_path / "notes.txt"
    example = (ROOT / "resources/examples/square_of_squares.py").read_text("utf-8")
    method = tmp_path / "mine.py"
    method.write_text(f"{example}\nlog = open({str(notes)!r}, 'w')\nlog.write('seen')\n", "utf-8")
    assert run("square", "9", "-m", method).returncode == 0
    assert notes.read_text() == "seen"


def test_export_needs_no_display(tmp_path):
    result = run("export", "3", "-o", tmp_path / "내 frames", "--size", "320x180")
    assert (result.returncode, result.stderr) == (0, "")
    assert len(list((tmp_path / "내 frames").iterdir())) == 11


@linux
@pytest.mark.parametrize("environment", [{}, {"QT_QPA_PLATFORM": "absent"}])
def test_the_window_says_what_it_needs_instead_of_aborting(environment):
    result = run(**environment)
    assert result.returncode == 2
    assert result.stderr.startswith(("No display could be opened", "Qt needs system libraries"))
    assert ('"absent"' in result.stderr) == bool(environment)  # in Qt's own words


def test_a_closed_pipe_is_silent():
    with start("steps", "101") as process:
        assert process.stdout.readline().startswith(b"Step 0")
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@linux
@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_export_leaves_nothing(tmp_path, interruption):
    with start("export", "41", "-o", tmp_path / "frames") as process:
        while not list(tmp_path.glob("frames/.*/new/*.png")) and process.poll() is None:
            time.sleep(0.02)
        process.send_signal(interruption)
        assert (process.stderr.read(), process.wait()) == (b"", 130)
    assert list(tmp_path.iterdir()) == []


def test_a_plain_console_gets_the_steps_anyway():
    result = run("steps", "8", PYTHONIOENCODING="ascii")
    assert (result.returncode, len(result.stdout.splitlines())) == (0, 66)


@pytest.mark.parametrize(("page", "read_as"), [("cp949", "cp949"), ("cp1252", "utf-8")])
def test_a_pipe_gets_korean_in_its_own_code_page_if_that_has_any(page, read_as):
    result = run("steps", "3", "--lang", "ko", encoding=read_as, PYTHONIOENCODING=page)
    assert "마방진을 만들어 봅시다" in result.stdout


def test_a_sign_that_the_code_page_lacks_stays_readable(tmp_path):
    (tmp_path / "a.txt").write_text("-1 ? ?\n? -2 -4\n? ? -3")
    result = run("solve", tmp_path / "a.txt", "--any-numbers", PYTHONIOENCODING="ascii")
    assert "-6" in result.stdout
    assert not re.search(r"\?\d| \? \d+ =", result.stdout)


@linux
def test_a_terminal_sees_progress_while_a_huge_square_is_worked_out(tmp_path):
    import pty

    ours, theirs = pty.openpty()
    line = [*PROGRAM, "export", "1001", "--steps", "1002001", "-o", tmp_path / "a.svg"]
    with subprocess.Popen(line, env=BARE, stderr=theirs) as process:
        os.close(theirs)
        seen = b""
        while not re.search(rb"Working out the square.* [1-9]\d?%", seen):
            seen += os.read(ours, 999)
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130
    os.close(ours)


def test_the_python_api_and_the_text_commands_never_load_qt():
    code = (
        "import sys, magicviz, magicviz.cli.entry as entry;"
        "magicviz.square(5); list(magicviz.events(4)); entry.run(['steps', '3']);"
        "sys.exit('PySide6' in sys.modules)"
    )
    result = subprocess.run([sys.executable, "-c", code], env=BARE, capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")


def test_the_first_screen_is_painted_without_numpy():
    script = ROOT / "tests" / "benchmarks" / "first_paint.py"
    environment = BARE | {"QT_QPA_PLATFORM": "offscreen"}
    assert subprocess.run([sys.executable, script], env=environment, timeout=60).returncode == 0


def test_a_program_with_no_console_still_exports(tmp_path):
    """As magicviz-window has none on Windows."""
    code = "import sys; sys.stdin = sys.stdout = sys.stderr = None; import magicviz.__main__"
    arguments = [sys.executable, "-c", code, "export", "3", "-o", tmp_path / "a.png"]
    assert subprocess.run(arguments, env=BARE, timeout=60).returncode == 0
    assert (tmp_path / "a.png").exists()


def test_a_program_is_saved_as_utf8_whatever_the_code_page():
    result = run("code", "python", "--lang", "ko", PYTHONIOENCODING="cp949")
    assert "# 0은 빈칸" in result.stdout
