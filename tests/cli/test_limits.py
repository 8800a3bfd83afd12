"""Each limit refuses before any work: under a cap that the work itself would break."""

import subprocess
import sys
import zipfile

import pytest

from tests.looking import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's resource limits")
# 200 MB of data, and 4 seconds of the processor's time. Recording order 1001 takes twice that.
CAPPED = """
from resource import *
setrlimit(RLIMIT_DATA, (200_000_000,) * 2); setrlimit(RLIMIT_CPU, (4, 4))
from magicviz.cli import main; main()
"""
VAST = "9" * 5000


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("limits")
    with (folder / "huge.csv").open("wb") as file:
        file.truncate(2**33)
    with zipfile.ZipFile(folder / "bomb.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b" " * (32 * 2**20 + 1))
    (folder / "digits.txt").write_text(f"1 2\n3 {'9' * 19}")
    (folder / "more-digits.txt").write_text(f"1 2\n3 {'9' * 1_000_000}")
    (folder / "tall.csv").write_text(("1," * 1099 + "1\n") * 1100)
    (folder / "wide.txt").write_text("1 " * 16_000_000)
    (folder / "long.txt").write_text("1\n" * 16_000_000)
    for name, line in ("blank", "\n"), ("commas", ",,\r\n"), ("words", "a b\n"):
        (folder / f"{name}.csv").write_text(
            "8,1,6\n3,5,7\n4,9,2\n" + line * (24_000_000 // len(line)), newline=""
        )
    (folder / "plan.toml").write_text("version = 1\n" + "[[entry]]\norder = 1001\n" * 50)
    return folder


@pytest.mark.parametrize(
    ("line", "limit"),
    [
        ("1002", "1 to 1001"),
        ("square 99999999999999999999", "1 to 1001"),
        pytest.param(f"steps {VAST}", "1 to 1001", id="vast order"),
        ("square 31 -m tortoise", "1 to 30"),
        ("1001 --step 1002003", "0 to 1002002"),
        ("export 1001 -o out", "20,000"),
        ("export 1001 -o out --steps 982001-1002001 --beats", "20,000"),
        ("export 1001 -o out --steps 982002-1002001 --ask", "20,000"),
        ("export 101 -o out --beats", "20,000"),
        ("export 1001 -o a.pdf --ask", "20,000"),
        ("export 1001 -m bachet -o a.pptx", "20,000"),
        ("export 1001 -o a.gif --steps 0-20000", "20,000"),
        ("export --plan plan.toml -o a.pdf", "20,000"),
        ("export 1001 -o a.html --steps 0-300", "300"),
        ("export 1001 --topic constant -o a.html", "300"),
        ("export 1001 --topic wrapping -o a.html", "300"),
        ("export 1001 --topic layers -o out --size 8193x8192", "160 to 8192"),
        ("export 1001 --topic layers -o out --per-page 65", "1 to 64"),
        ("export 1001 --topic layers -o a.gif --speed 2501", "0.25 to 2500"),
        ("export 3 -o out --size 159x160", "160 to 8192"),
        ("worksheet 1001 -o a.pdf", "32 cells"),
        ("check huge.csv", "32 MB"),
        ("check /dev/zero", "32 MB"),
        ("check bomb.xlsx", "32 MB"),
        ("check digits.txt", "18 digits"),
        ("check more-digits.txt", "18 digits"),
        ("check tall.csv", "1001"),
        ("check wide.txt", "1001"),
        ("check long.txt", "1001"),
    ],
)
def test_a_limit_is_stated_at_once(folder, monkeypatch, line, limit):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    before = set(folder.iterdir())
    command = [sys.executable, "-c", CAPPED, *line.split()]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (2, ""), result.stderr
    assert limit in result.stderr
    assert len(result.stderr) < 300
    assert set(folder.iterdir()) == before


@pytest.mark.parametrize("name", ["blank.csv", "commas.csv", "words.csv"])
def test_memory_follows_the_numbers_and_not_the_lines(folder, name):
    done = subprocess.run(
        [sys.executable, "-c", CAPPED, "check", name], cwd=folder, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
