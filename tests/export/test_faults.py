"""Whatever befalls an export, the earlier one survives and the next try works."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals")
SMALL = "--size 320x180"
every_place = pytest.mark.parametrize("place", ["out/frames", "out/a.pdf", "out/a.gif"])


def contents(hidden=True):
    files = (path for path in Path("out").rglob("*") if hidden or ".magicviz" not in str(path))
    return {str(path): path.is_file() and path.read_bytes() for path in files}


@pytest.fixture
def earlier(command, place):
    assert command(f"export 3 -o {place} --steps 2-4 {SMALL}").status == 0
    return contents()


@contextmanager
def exporting(place, order=41, before=""):
    """Another process, which has begun to write."""
    code = f"{before}\nfrom magicviz.cli import main; main()"
    line = f"export {order} -o {place} --force {SMALL}".split()
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", code, *line], **pipes) as process:
        try:
            while not list(Path("out").glob("**/.*/new/*")) and process.poll() is None:
                time.sleep(0.01)
            yield process
        finally:
            process.kill()


def the_next_try_works(command, place, earlier):
    assert command(f"export 5 -o {place} --steps 2-4 --force {SMALL}").status == 0
    assert contents().keys() == earlier.keys()
    assert contents() != earlier


@every_place
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_an_interruption(command, place, earlier, name):
    heed = "import signal; signal.signal(signal.SIGHUP, signal.SIG_DFL)"
    with exporting(place, before=heed) as process:
        process.send_signal(getattr(signal, name))
        assert (process.communicate(), process.returncode) == (("", ""), 130)
    assert contents() == earlier
    the_next_try_works(command, place, earlier)


@every_place
def test_a_killed_process(command, place, earlier):
    with exporting(place) as process:
        process.kill()
    assert contents(hidden=False) == earlier != contents()
    the_next_try_works(command, place, earlier)


@pytest.mark.parametrize("place", ["out/frames"])
@pytest.mark.parametrize("moves", [1, 3, 4, 9, 15])
def test_a_process_killed_while_it_puts_the_files_in_place(command, place, earlier, moves):
    dying = f"""
import os, pathlib
left, replace = iter(range({moves})), pathlib.Path.replace
pathlib.Path.replace = lambda *a: os.kill(os.getpid(), 9) if next(left, -1) < 0 else replace(*a)
"""
    with exporting(place, order=3, before=dying) as process:
        assert process.wait() == -signal.SIGKILL
    assert "from step-02.png on (pictures to remove: 3;" in command(f"export 3 -o {place}").err
    assert contents() == earlier
    the_next_try_works(command, place, earlier)


@every_place
def test_two_exports_to_one_place(command, place, earlier):
    with exporting(place, order=5) as first:
        first.send_signal(signal.SIGSTOP)
        second = command(f"export 3 -o {place} --force")
        assert second.status == 2
        assert second.err.startswith(f"Another export is writing to {place}. Wait")
        assert contents(hidden=False) == earlier
        assert command(f"export 3 -o out/beside.png {SMALL}").status == 0
        first.send_signal(signal.SIGCONT)
        assert (first.communicate()[1], first.returncode) == ("", 0)
    assert len(contents()) == (29 if place.endswith("frames") else 2)


@every_place
def test_a_folder_that_vanishes(command, place, earlier):
    with exporting(place, order=5) as process:
        Path("out").rename("unplugged")
        assert process.communicate()[1].startswith(f"Cannot write to {place}: it does not exist.")
        assert process.returncode == 2
    assert not Path("out").exists()
    Path("unplugged").rename("out")
    assert contents(hidden=False) == earlier
    the_next_try_works(command, place, earlier)


@every_place
@pytest.mark.parametrize("victim", ["magicviz.stage.marks._arrow", "magicviz.lesson.lesson.Frame"])
def test_a_fault_of_our_own_is_logged_and_writes_no_wrong_picture(
    command, place, earlier, monkeypatch, victim
):
    with monkeypatch.context() as patch:
        patch.setattr(victim, lambda *_, **__: 1 / 0)
        status, _, err = command(f"export 3 -o {place} --force {SMALL}")
    assert status == 2
    said, _, log = err.strip().partition(" The details are in ")
    assert said == "That failed, through a fault in magicviz."
    assert "ZeroDivisionError" in Path(log).read_text(encoding="utf-8")
    assert contents() == earlier
    the_next_try_works(command, place, earlier)


@every_place
def test_replacing_keeps_permissions_and_links(command, place, earlier):
    def files():
        return sorted(Path(place).iterdir()) if Path(place).is_dir() else [Path(place)]

    linked, private = files()[0], files()[-1]
    linked.rename("elsewhere")
    linked.symlink_to(Path("elsewhere").absolute())
    private.chmod(0o600)
    the_next_try_works(command, place, earlier)
    assert linked.is_symlink()
    assert Path("elsewhere").read_bytes() != earlier[str(linked)]
    assert private.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("place", ["out/frames"])
def test_replacing_removes_only_names_that_we_could_have_written(command, place, earlier):
    own = [Path(place, name) for name in ("step-1.png", "Step-2.PNG", "Step-77.png")]
    for file in own:
        file.write_text("mine")
    assert command(f"export 3 -o {place} --steps 9 --force {SMALL}").status == 0
    assert set(Path(place).iterdir()) == {*own, Path(place, "step-09.png")}


def test_a_pipe_is_not_replaced(command):
    os.mkfifo("a.png")
    assert "a file is in the way" in command("export 3 -o a.png --force").err
    assert Path("a.png").is_fifo()
