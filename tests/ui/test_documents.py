"""Whatever is on show is what the window names, ticks, copies, exports and prints."""

import pypdfium2
import pytest
from PIL import Image
from PySide6.QtWidgets import QApplication

from magicviz.catalogue.spec import choose
from magicviz.documents.card import CardDocument
from magicviz.documents.puzzle import SolutionDocument
from magicviz.lesson.frame import Code
from magicviz.lesson.marks import Sums
from magicviz.puzzles.making import make_puzzle
from tests.driving import (
    action,
    blue_button,
    bring,
    button,
    click,
    click_cell,
    dialog,
    entry,
    focus,
    go_to_entry,
    headline,
    menu,
    numbers,
    offered,
    open_lecture,
    open_puzzle,
    pick,
    press,
    side_column,
    status,
    step,
    top_bar,
    type_in,
)
from tests.looking import ROOT, pixels

PUZZLE = make_puzzle(4, "hard", 2041)
CARD, TOPIC, SOLUTION = range(3)
TALK = [
    entry(CardDocument("Magic squares")),
    entry(choose(3, topic="constant"), range(7)),
    entry(SolutionDocument(PUZZLE)),
]
WALK_OF_FIVE = [(0, 2), (4, 1), (3, 0), (2, 4), (1, 3)]


def frame(window):
    return window.view.stage.model.frame


def shows_sums(window):
    return any(isinstance(mark, Sums) for mark in frame(window).marks)


def shows_code(window):
    return any(isinstance(section, Code) for section in frame(window).words.sections)


@pytest.mark.parametrize("index", [CARD, TOPIC, SOLUTION])
@pytest.mark.parametrize("visit", ["Ctrl+2", "Ctrl+3", "Ctrl+4"])
def test_an_entry_is_where_it_was_after_a_visit_to_another_tab(window, index, visit):
    open_lecture(window, TALK)
    go_to_entry(window, index)
    step(window, *["Right"] * (0 if index == CARD else 3))
    before = window.windowTitle(), status(window), numbers(window)
    entries = side_column(window).running_order.list
    press(window, visit)
    assert not entries.property("on_show")
    press(window, "Ctrl+1")
    assert (window.windowTitle(), status(window), numbers(window)) == before
    assert (entries.currentRow(), entries.property("on_show")) == (index, True)


def test_every_tab_keeps_its_own_document_and_place(window):
    step(window, "Right", "Right", "Ctrl+2")
    pick(top_bar(window).order, "5 × 5")
    click_cell(window, 0, 2)
    open_puzzle(window, PUZZLE, 3)
    bring(window, "2 7 6\n9 5 1\n4 3 8")
    seen = []
    for key in "Ctrl+1", "Ctrl+2", "Ctrl+4", "Ctrl+3":
        press(window, key)
        seen.append((window.windowTitle().removesuffix(" – magicviz"), status(window)[:9]))
    assert seen == [
        ("3 × 3  ·  Siamese walk, up and left", "Step 2 of"),
        ("5 × 5  ·  Siamese walk, up and left", "1 of 25 n"),
        ("4 × 4  ·  Hard puzzle 2041", "Step 3 of"),
        ("3 × 3  ·  My square", "9 of 9 ce"),
    ]


def test_practice_takes_up_the_square_in_watch_unless_a_round_is_under_way(window):
    sizes = []
    for size, answers in ("5 × 5", []), ("7 × 7", [(0, 3)]), ("9 × 9", []):
        press(window, "Ctrl+1")
        pick(top_bar(window).order, size)
        press(window, "Ctrl+2")
        for cell in answers:
            click_cell(window, *cell)
        sizes.append(len(numbers(window)))
    assert sizes == [5, 7, 7]


def test_a_learner_who_taps_watch_sees_their_own_square_and_can_go_on(window):
    menu(window, "build-5")
    for cell in WALK_OF_FIVE:
        click_cell(window, *cell)
    click(top_bar(window).tabs["watch"])
    assert (status(window)[:12], blue_button(window).text()) == ("Step 5 of 26", "Next  →")
    click(blue_button(window))
    press(window, "Ctrl+2")
    assert headline(window) == "Where does 6 go?"


def test_an_entry_sets_the_view_options_and_the_menu_changes_them(window):
    first = entry(choose(3), range(4, 6), ask=True, sums=True, code="python")
    open_lecture(window, [first, entry(choose(5), range(4, 6))])
    ticks = [action(window, name) for name in ("sums", "code_python", "ask_first", "code_")]
    assert [tick.isChecked() for tick in ticks] == [True, True, True, False]
    assert (shows_sums(window), shows_code(window)) == (True, True)
    for name in "sums", "code_", "ask_first":
        menu(window, name)
    step(window, "Right")
    assert [tick.isChecked() for tick in ticks] == [False, False, False, True]
    assert (shows_sums(window), shows_code(window), headline(window)) == (False, False, "5 fits")
    menu(window, "sums")
    step(window, "Right")
    assert (len(numbers(window)), shows_sums(window), ticks[0].isChecked()) == (5, False, False)


def test_an_option_that_draws_nothing_here_is_greyed_and_unticked_until_it_does(window):
    menu(window, "trail")
    trail = action(window, "trail")
    seen = []
    for size in "4 × 4", "5 × 5":
        pick(top_bar(window).order, size)
        seen.append((trail.isEnabled(), trail.isChecked()))
    assert seen == [(False, False), (True, True)]


@pytest.mark.parametrize(
    ("index", "title"), [(CARD, "Magic squares"), (SOLUTION, "4 × 4  ·  Hard puzzle 2041")]
)
def test_the_pickers_name_a_card_or_a_puzzle_and_still_lead_to_a_square(window, index, title):
    open_lecture(window, [*TALK, entry(choose(8, "tiled"))])
    go_to_entry(window, 3)
    go_to_entry(window, index)
    bar = top_bar(window)
    assert not any(each.isVisible() for each in (bar.order, bar.topic, *bar.options.values()))
    assert (bar.method.currentIndex(), bar.method.placeholderText()) == (-1, title)
    pick(bar.method, "Conway's LUX")
    assert (bar.order.currentText(), len(numbers(window))) == ("6 × 6", 6)


def test_a_puzzle_entry_prints_that_puzzle_and_a_card_prints_nothing(window, qtbot, tmp_path):
    open_lecture(window, TALK)
    assert not action(window, "worksheet").isEnabled()
    go_to_entry(window, SOLUTION)
    menu(window, "worksheet")
    sheet = dialog(window)
    type_in(sheet.destination.field, str(tmp_path / "one.pdf"))
    with qtbot.waitSignal(sheet.exported):
        click(sheet.start)
    with pypdfium2.PdfDocument(tmp_path / "one.pdf") as document:
        text = document[0].get_textpage().get_text_bounded()
    assert text.count("puzzle") == text.count("Hard puzzle 2041") == 1


def test_export_starts_on_the_open_lecture_and_names_each_choice(window):
    bring(window, ROOT / "tests" / "data" / "plan-version-1.toml")
    press(window, "Ctrl+E")
    export = dialog(window)
    seen = [(export.subject.text(), export.form.destination.field.text())]
    pick(export.form.choice.which, "All steps")
    seen.append((export.subject.text(), export.form.destination.field.text()))
    assert [(subject, path.rpartition("magicviz-")[2]) for subject, path in seen] == [
        ("The whole running order, plan-version-1.toml", "plan-version-1"),
        ("3 × 3  ·  Siamese walk, up and left", "3-siamese-up-left"),
    ]


def in_practice(window):
    press(window, "Ctrl+2")
    for cell in (0, 1), (2, 0), (1, 1):
        click_cell(window, *cell)
    return 11


def in_a_puzzle(window):
    open_puzzle(window, PUZZLE, None)
    press(window, "8")
    return 13  # the puzzle, the total, ten gaps and the check


@pytest.mark.parametrize("begin", [in_practice, in_a_puzzle])
def test_a_task_exports_the_picture_on_show_or_its_answer(window, qtbot, tmp_path, begin):
    steps = begin(window)
    press(window, "Ctrl+C", "Ctrl+E")
    export = dialog(window)
    which = export.form.choice.which
    assert offered(which) == ["This picture", "The answer, step by step", "Some steps"]
    pick(which, "The answer, step by step")
    assert export.message.text().startswith(f"{steps} pictures")
    pick(which, "This picture")
    type_in(export.form.destination.field, str(tmp_path / "shown.png"))
    with qtbot.waitSignal(export.exported):
        click(export.start)
    with Image.open(tmp_path / "shown.png") as file:
        assert pixels(QApplication.clipboard().image())[..., :3].tobytes() == file.tobytes()
    QApplication.clipboard().clear()


@pytest.mark.parametrize("begin", [in_practice, in_a_puzzle])
@pytest.mark.parametrize("ending", ["svg", "pdf", "pptx", "html", "gif"])
def test_a_tasks_picture_goes_into_every_format(window, qtbot, tmp_path, begin, ending):
    begin(window)
    press(window, "Ctrl+E")
    export = dialog(window)
    type_in(export.form.pixels, "320x180")
    type_in(export.form.destination.field, str(tmp_path / f"shown.{ending}"))
    with qtbot.waitSignal(export.exported, timeout=30_000):
        click(export.start)
    assert (tmp_path / f"shown.{ending}").stat().st_size > 1000


def test_a_solution_changes_language_where_it_is(window):
    open_puzzle(window, PUZZLE, 3)
    press(window, "Ctrl+1")
    menu(window, "ko")
    focus(window)
    press(window, "Ctrl+4")
    assert (window.player.position, "2041" in window.windowTitle()) == (3, True)
    assert "Hard" not in window.windowTitle()
    assert not button(window, "발표").isHidden()


def test_code_ticks_the_row_numbers_that_it_brings_and_not_the_rules_that_it_hides(window):
    seen = []
    for name in "code_c", "code_":
        menu(window, name)
        toggles = action(window, "coordinates"), action(window, "rules")
        seen.append([(each.isChecked(), each.isEnabled()) for each in toggles])
    assert seen == [[(True, False), (False, False)], [(False, True), (True, True)]]


def test_one_picture_is_a_file_and_the_answers_steps_are_a_folder(window):
    in_a_puzzle(window)
    press(window, "Ctrl+E")
    form = dialog(window).form
    assert form.destination.field.text().endswith("magicviz-puzzle-4-hard-2041-attempt.png")
    pick(form.choice.which, "The answer, step by step")
    assert form.destination.field.text().endswith("magicviz-puzzle-4-hard-2041")
