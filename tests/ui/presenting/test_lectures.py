"""The three built-in lectures, given by "next" alone."""

import re
from dataclasses import replace

import pytest

from magicviz.documents.card import CardDocument
from magicviz.documents.running_order_file import read_running_order
from magicviz.lesson.view_options import ViewOptions
from tests.driving import (
    audience_of,
    click,
    dialog,
    go_to_entry,
    headline,
    listed_entries,
    menu,
    running_order,
    side_column,
    step,
    type_in,
)
from tests.export.test_class_set import page_texts
from tests.looking import ROOT


def entries_of(name):
    return read_running_order(ROOT / "resources" / "lectures" / f"{name}.toml").entries


def headlines_to_the_end(window):
    """Press "next" until the last entry is reached, and return the headline after each press."""
    seen = []
    while running_order(window).following and len(seen) < 200:
        step(window, "PgDown")
        seen.append(headline(window))
    return seen


def test_the_public_lecture_has_history_a_reason_and_a_birthday_in_70_presses(window):
    menu(window, "sample")
    assert headline(window) == "Magic squares"
    seen = headlines_to_the_end(window)
    assert len(seen) <= 70
    landmarks = [
        "It holds its own date",
        "The legend of the turtle",
        "Where does 6 go?",
        "So every line makes 65",
        "Now hide the copies",
        "Try it tonight",
    ]
    assert [each for each in seen if each in landmarks] == landmarks


@pytest.mark.parametrize(
    ("name", "ending"), [("programmers", "Your turn"), ("school", "Take it home")]
)
def test_next_alone_reaches_the_ending_and_the_room_is_asked(window, name, ending):
    menu(window, name)
    seen = headlines_to_the_end(window)
    assert "Where does 6 go?" in seen
    assert seen[-1] == ending


@pytest.mark.parametrize(("name", "minutes"), [("sample", 20), ("programmers", 30), ("school", 45)])
def test_both_languages_show_the_same_and_their_notes_add_up_to_the_time(name, minutes):
    english, korean = entries_of(name), entries_of(f"{name}.ko")
    assert sum(int(re.match(r"(\d+) minutes?\. ", entry.notes)[1]) for entry in english) == minutes
    assert sum(int(re.match(r"(\d+)분\. ", entry.notes)[1]) for entry in korean) == minutes
    for ours, theirs in zip(english, korean, strict=True):
        is_alike = replace(ours, notes="") == replace(theirs, notes="")
        assert is_alike != isinstance(ours.document, CardDocument)


def test_the_school_lesson_has_no_algebra():
    for entry in entries_of("school"):
        lesson = entry.document.lesson()
        for number in entry.steps or lesson.steps:
            assert not re.search(r"\bn\b|²", repr(lesson.frame(number, ViewOptions()).words))


def test_the_school_lesson_prints_its_worksheet_as_its_notes_say(window, qtbot, tmp_path):
    menu(window, "school")
    titles = [entry.document.title() for entry in listed_entries(window)]
    go_to_entry(window, next(index for index, title in enumerate(titles) if "5 × 5" in title))
    menu(window, "worksheet")
    sheet = dialog(window)
    type_in(sheet.destination.field, str(tmp_path / "sheet.pdf"))
    with qtbot.waitSignal(sheet.exported, timeout=30_000):
        click(sheet.start)
    blank, answers = page_texts(tmp_path / "sheet.pdf")
    assert "Go below the last number" in blank
    assert "15 8 1 24 17" in answers


def test_an_opened_lecture_says_how_to_start_and_what_its_entries_do(window):
    menu(window, "sample")
    assert window.view.notice.isVisible()
    assert window.view.notice.text() == "To give this lecture, press Present or F5."
    entries = side_column(window).running_order.list
    assert [entries.item(row).text().splitlines() for row in (0, 4, 5)] == [
        ["Magic squares", "with notes"],
        ["5 × 5  ·  Siamese walk, up and left", "steps 0–6, asks first, with notes"],
        ["5 × 5  ·  Siamese walk, up and left", "steps 6–26, plays, 2×, with notes"],
    ]


def test_the_audience_is_not_told_how_to_start(window):
    menu(window, "sample")
    menu(window, "present")
    assert not audience_of(window).view.notice.isVisible()
    menu(window, "school")
    assert not audience_of(window).view.notice.isVisible()
