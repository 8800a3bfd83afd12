"""The programs really build the squares, and the lines on screen are those that really run."""

import re
import shutil
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest

from magicviz.catalogue.contents import METHODS, OPTIONS
from magicviz.catalogue.spec import choose
from magicviz.cli.options import read_spec
from magicviz.documents.running_order_file import read_running_order, save_running_order
from magicviz.lesson.frame import Code
from magicviz.lesson.marks import Ruler
from magicviz.lesson.view_options import ViewOptions
from tests.driving import menu, running_order, step
from tests.looking import ROOT

LAB = "custom --start above-centre --move -1,1 --fallback -2,0"
STUCK = "custom --start 2,1 --move -1,1 --fallback 1,-1"
LISTINGS = {
    **{
        m.name: [n for n in (1, 3, 4, 5, 7, 8, 12) if m.orders.accepts(n) and (n > 1 or m.reliable)]
        for m in METHODS
        if m.listing
    },
    LAB: [3, 5, 7],
    STUCK: [3, 4],
    "custom --start 1,1 --move 0,2 --fallback -1,-1": [3, 5],
    "scaled --corner bottom-right --scan columns": [8, 12],
    "tiled --corner top-right": [4, 8],
}
BUILD = {
    "c": ("magic.c", "gcc -std=c99 -Wall -Wextra -pedantic -Werror -o magic magic.c", ["./magic"]),
    "java": (
        "Magic.java",
        "javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -Xlint:all -Werror Magic.java",
        ["java", "-Xshare:auto", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "Magic"],
    ),
    "python": ("magic.py", "", [sys.executable, "magic.py"]),
}
BEYOND_A_BEGINNER = {
    "c": r" \? |static|snprintf|NULL|%\*",
    "java": r" \? | : |matches|StringBuilder|format|catch|import",
    "python": r"divmod|reversed|join|lambda|\bf\"|\S +for \w+ in|\S +if .* else",
}


def built(command, language, method):
    """Save and compile a method's program, and return the command that runs it."""
    file, build, run = BUILD[language]
    if build and not shutil.which(build.split()[0]):
        pytest.skip(f"needs {build.split()[0]}")
    Path(file).write_text(command(f"code {language} -m {method}").out, encoding="utf-8")
    if build:
        subprocess.run(build.split(), check=True)
    return run


@pytest.mark.parametrize("method", LISTINGS)
@pytest.mark.parametrize("language", ["python", "c", pytest.param("java", marks=pytest.mark.slow)])
def test_each_program_prints_its_methods_square(command, language, method):
    run = built(command, language, method)
    for order in LISTINGS[method]:
        printed = subprocess.run(
            [*run, str(order)], check=True, capture_output=True, text=True
        ).stdout
        rows = command(f"square {order} -m {method} --format csv").out.splitlines()
        assert [line.split() for line in printed.splitlines()] == [
            [n or "0" for n in row.split(",")] for row in rows
        ]
    assert subprocess.run([*run, "x"], capture_output=True, check=False).returncode == 2


@pytest.mark.parametrize("language", BUILD)
def test_a_program_lines_its_columns_up_and_refuses_a_bad_order(command, language):
    run = built(command, language, "diagonals")
    printed = subprocess.run([*run, "4"], check=True, capture_output=True, text=True).stdout
    assert printed.splitlines()[:2] == ["  1 15 14  4", " 12  6  7  9"]
    for arguments in [], [""], ["0"], ["-4"], ["6"], ["4x"], ["99999999999"], ["4", "4"]:
        refusal = subprocess.run([*run, *arguments], check=False, capture_output=True, text=True)
        assert (refusal.returncode, refusal.stdout) == (2, "")
        assert "a multiple of 4" in refusal.stderr


@pytest.mark.parametrize("method", LISTINGS)
@pytest.mark.parametrize("language", BUILD)
def test_a_program_uses_only_what_a_beginner_has_met(command, language, method):
    program = command(f"code {language} -m {method}").out
    assert not re.findall(BEYOND_A_BEGINNER[language], program)


def real_steps(program, order):
    """For each number written, or `break`: the lines that ran, and the variables after each."""
    names, lines, ran = {"__name__": "listing"}, program.splitlines(), []
    exec(compile(program, "listing", "exec"), names)

    def trace(frame, event, _argument):
        if frame.f_code.co_name != "build":
            return None
        if ran:  # the line before has now been run
            ran[-1][1].update(frame.f_locals)
        if event == "line":
            ran.append((lines[frame.f_lineno - 1], {}))
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    names["build"](order)
    sys.settrace(before)

    steps, step = [], []
    for (line, values), (following, _values) in pairwise(ran):
        text = line.strip()
        is_loop_over = text.startswith("for") and indent_of(following) <= indent_of(line)
        if re.match(r"a = |for i |a\.append", text) or is_loop_over:
            continue
        if text.startswith("for k"):  # forget a turn that wrote nothing
            step = []
        step.append((text, values))
        if re.match(r"a\[|break|row, col = r, c", text) and following.strip() != "row, col = r, c":
            steps.append(step)
            step = []
    return steps


def indent_of(line):
    return len(line) - len(line.lstrip())


def code_at(lesson, position, language):
    (code,) = lesson.frame(position, ViewOptions(code=language)).words.sections
    return code


@pytest.mark.parametrize("method", LISTINGS)
def test_the_lit_lines_and_the_variables_are_those_of_a_real_run(command, method):
    program, order = command(f"code python -m {method}").out, LISTINGS[method][1]
    name, *words = method.split()
    options = {each.name: None for each in OPTIONS} | {
        k[2:]: v for k, v in zip(words[::2], words[1::2], strict=True)
    }
    lesson = read_spec(str(order), method=name, **options).lesson()
    steps = real_steps(program, order)
    assert len(steps) == lesson.timeline.last - (method != STUCK)
    for number, ran in enumerate(steps, start=1):
        beats = len(lesson.timeline.step(number).events)
        for beat in *range(1, beats), beats - 0.5, beats:
            code = code_at(lesson, number - 1 + beat / beats, "python")
            (current,) = (line.text.strip() for line in code.lines if line.current)
            after = [values for text, values in ran if text == current]
            cards = {name: value.split("→")[-1] for name, value in code.variables}
            assert any(
                cards == {name: str(values.get(name, "–")) for name in cards} for values in after
            )
        statements = [text for text, _values in ran if not text.startswith("if ")]
        lit = [line.text.strip() for line in code.lines if line.lit]
        assert [text for text in lit if not re.match("if |else", text)] == statements
        # A test is lit just when what it guards is.
        for line, below in pairwise(code.lines):
            assert line.lit == below.lit or not re.match(r"\s*(if|else)", line.text)


def test_beside_code_everything_counts_from_zero():
    lesson = choose(5, "custom", {"start": (1, 1), "move": (-1, 1)}).lesson()
    first, last = (lesson.frame(step, ViewOptions(code="c")) for step in (1, 26))
    assert first.words.status == "Step 1 of 26  ·  a[1][1] = 1"
    assert first.words.caption.sentence == "The walk begins at row 1, column 1."
    assert [mark.first for mark in first.marks if isinstance(mark, Ruler)] == [0]
    assert first.words.title == "5 × 5  ·  Walk: up and right; if taken, one down"
    assert "row 2, column 2" in lesson.frame(1, ViewOptions()).words.caption.sentence
    assert not any(isinstance(section, Code) for section in last.words.sections)


@pytest.mark.parametrize(
    "line", ["code c -m lux", "6 --code c", "export 3 --topic constant --code java -o f"]
)
def test_a_lesson_with_no_listing_names_those_that_have_one(command, line):
    status, _out, err = command(line)
    assert status == 2
    assert "knight, diagonals, scaled, tiled or custom" in err


def test_the_view_menu_shows_code_and_a_running_order_keeps_it(window, tmp_path):
    menu(window, "code_java")
    step(window, "Right", "Right", "Ctrl+D")
    (code,) = window.view.stage.model.frame.words.sections
    assert [line.text.strip() for line in code.lines if line.current] == ["row = r; col = c;"]
    save_running_order(running_order(window), tmp_path / "p.toml")
    assert (tmp_path / "p.toml").read_text().startswith("version = 2")
    assert read_running_order(tmp_path / "p.toml").entries[0].options.code == "java"


def test_a_running_order_of_version_2_opens_whole():
    entries = read_running_order(ROOT / "tests" / "data" / "plan-version-2.toml").entries
    assert [(entry.options.code, entry.document.spec.arguments()[2:5]) for entry in entries] == [
        ("c", ["siamese-up-right"]),
        ("python", ["custom", "--start", "right"]),
    ]


def test_the_frame_moves_on_once_the_number_has_landed_and_the_cards_say_from_where():
    lesson = choose(3).lesson()
    landing, landed = (code_at(lesson, position, "java") for position in (3.95, 4))
    assert [line.text.strip() for line in landing.lines if line.current] == ["a[r][c] = k;"]
    assert dict(landing.variables) == {"k": "4", "row": "1", "col": "2", "r": "2", "c": "2"}
    assert dict(landed.variables) == {"k": "4", "row": "1→2", "col": "2", "r": "2", "c": "2"}


@pytest.mark.parametrize("method", [method.name for method in METHODS if method.listing])
@pytest.mark.parametrize("language", BUILD)
def test_every_step_shows_every_line_and_each_is_lit_in_its_turn(command, language, method):
    program = command(f"code {language} -m {method}").out
    body = re.search(r"build\((?:int )?n\).*?\n(.*?)\n(?: +return a|})", program, re.DOTALL)[1]
    expected = [line.strip() for line in body.split("empty cell\n")[-1].splitlines()]
    lesson = choose(LISTINGS[method][-1], method).lesson()
    never_lit = set(expected) - {"}"}
    for number in range(lesson.timeline.last):
        lines = code_at(lesson, number, language).lines
        assert [line.text.strip() for line in lines] == expected
        never_lit -= {line.text.strip() for line in lines if line.lit}
    assert all("break" in line for line in never_lit)  # these walks do not get stuck


@pytest.mark.parametrize("language", BUILD)
def test_in_korean_only_the_comments_change_and_it_still_runs(command, language):
    def split(program):
        comment = re.compile(r'""".*?"""|/\*.*?\*/|(?:# |(?<![\w)] )// )[^\n]*', re.DOTALL)
        return comment.sub("", program), comment.findall(program)

    english_code, english_comments = split(command(f"code {language} -m tiled").out)
    code, comments = split(command(f"code {language} -m tiled --lang ko").out)
    assert (code, len(comments)) == (english_code, len(english_comments))
    assert [comment for comment in comments if not re.search("[가-힣]", comment)] == []
    run = built(command, language, "tiled --lang ko")
    assert len(subprocess.check_output([*run, "4"]).split()) == 16
