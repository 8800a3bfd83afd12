"""Work the real window in any order, and in the middle of animations.

For a long run: MAGICVIZ_ACTIONS=50000 python3 run.py test -m slow -k any_order -s -n0
"""

import os
import shutil
import sys
from collections import Counter
from pathlib import Path
from tempfile import mkdtemp

import pytest
from hypothesis import Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QSignalSpy, QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QDialog, QPushButton

from magicviz.base.i18n import LANGUAGES, _
from magicviz.catalogue.ladder import RUNGS
from magicviz.lesson.frame import Code, RuleList, Tile
from magicviz.lesson.marks import Ruler
from magicviz.lesson.view_options import CODE_LANGUAGES, VIEW_OPTIONS
from magicviz.puzzles.puzzle import Puzzle
from magicviz.squares.cells import Cell
from magicviz.stage.theme import THEMES
from magicviz.ui.widgets.style import install_language
from tests.driving import (
    action,
    afresh,
    answer,
    audience_of,
    bottom_bar,
    click,
    command_rows,
    dialog,
    drag,
    export_subject,
    focus,
    front,
    go_to_entry,
    listed_entries,
    menu,
    new_window,
    open_method,
    painted,
    press,
    print_subject,
    settings_of,
    settle,
    shut,
    side_column,
    spec_on_show,
    state_of,
    tab_of,
    ticked_rungs,
    top_bar,
    touch,
    wheel,
)
from tests.driving import numbers as numbers_on
from tests.looking import ROOT, difference

ACTIONS = int(os.environ.get("MAGICVIZ_ACTIONS", "1500"))
# These leave the program, or wait in one of the system's file dialogs.
LEFT_OUT = {
    "quit",
    "open_running_order",
    "save_running_order",
    "save_running_order_as",
    "open_square",
    "open_method",
}
TABS = "watch", "practice", "own", "puzzles"
TYPED = [*"1579-,", "Return", "Del", "Tab"]
STEPPING = ["Right", "Right", "Left", "Space", "Shift+Right", "Shift+Left", "S", "End"]
PASTES = [
    "8 ? ?\n? ? 7\n? ? ?",
    "2 7 6\n9 5 1\n4 3 8",
    "1 2\n3 4",
    "7",
    "5 -3 0",
    "no square",
    "9" * 18 + " 1\n1 1",
]
HOMEWORK = sorted((ROOT / "tests" / "data" / "homework").glob("*.txt"))
# A method of the user's own, and the ways in which it is saved again.
METHOD = """from magicviz import Place, Swap, square
def build(order):
    for row, numbers in enumerate(square(order)[:{rows}]):
        for column, number in enumerate(numbers):
            yield Place(number, (row, column))
    {ending}
"""
ENDINGS = ["", "yield Swap((0, 0), (0, 1))", "yield Place(1, (-5, 0))", "oops", "not Python ("]
shares, numbers = st.floats(0, 1), st.integers(0, 999)


def at(widget, across, down=0.5):
    return QPoint(round(across * (widget.width() - 1)), round(down * (widget.height() - 1)))


def assert_ticks_match(window, view):
    """Whatever the menus tick is drawn, and nothing else is."""

    def ticked(name):
        return action(window, name).isChecked()

    model, scene = view.stage.model, view.stage.scene
    frame = model.frame
    (code,) = (name for name in ("", *CODE_LANGUAGES) if ticked(f"code_{name}"))
    toggles = {row.name: ticked(row.name) for row in VIEW_OPTIONS if not row.choices}
    by_ticks = model.options._replace(code=code, **toggles)
    if action(window, "rules").isEnabled():
        by_ticks = by_ticks._replace(rules=ticked("rules"))
    expected = model.lesson.frame(model.position, by_ticks)
    assert (frame.extent, frame.words) == (expected.extent, expected.words)
    assert list(map(type, frame.marks)) == list(map(type, expected.marks))
    sections = set(map(type, frame.words.sections))
    assert code or Code not in sections
    assert ticked("rules") or RuleList not in sections
    has_ruler = any(isinstance(mark, Ruler) for mark in frame.marks)
    assert has_ruler == ticked("coordinates")
    assert ticked("board_only") == (scene.layout.scale == 0)
    assert ticked("follow") == scene.camera.follows
    assert [name for name in THEMES if ticked(name)] == [scene.theme.name]
    lit = [name for name, button in top_bar(window).tabs.items() if button.isChecked()]
    assert [name for name in TABS if ticked(name)] == lit
    assert len(lit) == 1


def assert_names_match(window, view):
    """The title bar, the pickers, Export and Print all name the picture on screen."""
    model = view.stage.model
    assert window.windowTitle() == f"{model.frame.words.title} – magicviz"
    title = model.lesson.title
    pickers = top_bar(window)
    spec = spec_on_show(window)
    if pickers.order.isVisible() and spec and spec.given:  # whose title may be a name
        order = model.frame.boards[0].geometry.order
        assert pickers.order.currentText() == f"{order} × {order}"
    elif pickers.order.isVisible():
        assert title.startswith(pickers.order.currentText() + "  ·")
    elif pickers.method.isVisible():
        assert (pickers.method.currentText(), pickers.method.placeholderText()) == ("", title)
    if state_of(window).entry:
        assert title in side_column(window).running_order.list.currentItem().text()
    if listed_entries(window):
        assert export_subject(window).startswith(_("The whole running order"))
    else:
        assert export_subject(window) == title
    subject = print_subject(window)
    if isinstance(subject, Puzzle) and not subject.level:  # My square, whose numbers it must have
        shown = {number for row in numbers_on(window) for number in row}
        assert set(subject.clues.values()) <= shown | {0}
    elif isinstance(subject, Puzzle) or (subject and subject.topic.builds):
        assert printed_title(subject) == title
    elif subject:  # a topic, whose worksheet is its square's
        assert subject.title() == title
    assert subject is None or action(window, "worksheet").isEnabled()


def printed_title(subject):
    return subject.title if isinstance(subject, Puzzle) else subject.with_topic("build").title()


class Visitor(RuleBasedStateMachine):
    """What is drawn never depends on the window, so a seed always gives the same actions."""

    actions, met = 0, Counter()

    def __init__(self):
        super().__init__()
        self.folder, self.faults, self.hook = Path(mkdtemp()), [], sys.excepthook
        sys.excepthook = lambda _kind, error, _trace: self.faults.append(error)
        install_language("en")
        self.window = new_window()
        settings_of(self.window).export_place = str(self.folder)
        self.commands = [row for row in command_rows(self.window) if row.name not in LEFT_OUT]
        self.keys = [key for row in self.commands for key in row.keys] + TYPED
        self.window.resize(900, 600)
        self.window.show()
        focus(self.window)

    def teardown(self):
        shut(self.window)
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        sys.excepthook = self.hook
        shutil.rmtree(self.folder)

    @invariant()
    def nothing_has_gone_wrong(self):
        Visitor.actions += 1
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if self.faults:
            raise self.faults[0]
        audience = audience_of(self.window)
        Visitor.met["presenting"] += audience is not None
        for view in self.window.view, *([audience.view] if audience else []):
            assert_ticks_match(self.window, view)
            assert_names_match(self.window, view)

    def dismiss(self):
        """Close whatever would stop a person from reaching the window, and return the window."""
        for _turn in range(9):
            if popup := QApplication.activePopupWidget():
                popup.close()
            elif isinstance(modal := QApplication.activeModalWidget(), QDialog):
                modal.reject()
        if not front(self.window).isActiveWindow():
            focus(front(self.window))
        return front(self.window)

    def visible(self, kind, number):
        found = [w for w in self.dismiss().findChildren(kind) if w.isVisible() and w.isEnabled()]
        return found[number % len(found)] if found else None

    @rule(which=numbers)
    def press_a_key(self, which):
        key = self.keys[which % len(self.keys)]
        front = self.dismiss()
        if key not in ("Space", "Return") or not self.opens_a_file(front.focusWidget()):
            press(front, key)

    @rule(key=st.sampled_from(STEPPING), times=st.integers(1, 4), seconds=shares)
    def step_and_watch(self, key, times, seconds):
        front = self.dismiss()
        front.view.setFocus()
        press(front, *[key] * times)
        self.let_time_pass(seconds)

    @rule(seconds=st.floats(0, 3))
    def let_time_pass(self, seconds):
        if not self.window.player.still:
            self.window.player.advance(seconds)

    @rule(which=numbers)
    def choose_any_command(self, which):
        self.choose_from_a_menu(self.commands[which % len(self.commands)].name)

    @rule(name=st.sampled_from(["sums", "trail", "coordinates", "rules", "board_only", "follow"]))
    def toggle_a_view_option(self, name):
        self.choose_from_a_menu(name)

    @rule(name=st.sampled_from(["sample", "programmers", "school"]), which=numbers)
    def go_into_a_lecture(self, name, which):
        if not listed_entries(self.window):
            self.choose_from_a_menu(name)
        self.dismiss()
        if entries := listed_entries(self.window):
            go_to_entry(self.window, which % len(entries))
            Visitor.met["entries"] += 1

    @rule()
    def show_the_controls_in_full_screen(self):
        self.choose_from_a_menu("present")
        audience = self.dismiss()
        audience.reveal_touch_bar()
        if audience.touch_bar.isVisible():
            touch(audience.touch_bar.controls)

    @rule(name=st.sampled_from(["export", "worksheet"]))
    def read_a_dialogs_heading(self, name):
        self.choose_from_a_menu(name)
        opened = QApplication.activeModalWidget()
        if name == "export":
            assert opened.subject.text() == export_subject(self.window)
        elif subject := print_subject(self.window):
            assert opened.subject.text() == printed_title(subject)

    def choose_from_a_menu(self, name):
        self.dismiss()
        menu(self.window, name)

    @rule(name=st.sampled_from([*TABS, *LANGUAGES, *THEMES]))
    def change_tab_language_or_theme(self, name):
        self.choose_from_a_menu(name)

    @rule(name=st.sampled_from(["present", "present_windowed", "stop", "sample", "school"]))
    def present(self, name):
        self.choose_from_a_menu(name)

    def tap(self, widget, place, finger):
        (touch if finger else click)(widget, place)
        QApplication.processEvents()

    def tap_cell(self, view, cell, finger):
        board = view.stage.model.frame.boards[0]
        pixel = view.stage.scene.canvas.pixel(board.origin + board.geometry.centre(cell)).toPoint()
        if view.rect().contains(pixel):
            self.tap(view.viewport(), pixel, finger)

    @rule(rung=st.sampled_from([rung.name for rung in RUNGS]))
    def start_a_rung(self, rung):
        self.choose_from_a_menu(rung)

    @rule(rights=st.integers(1, 20), finger=st.booleans())
    def practise(self, rights, finger):
        """Right answers, or no round would ever end."""
        self.choose_from_a_menu("practice")
        tab = tab_of(self.window, "practice")
        for _turn in range(rights):
            if not (question := tab.is_open and tab.round.question):
                break
            view, answer = self.dismiss().view, question.answer
            if isinstance(answer, Cell):
                self.tap_cell(view, answer, finger)
            elif room := view.stage.scene.tiles().get(Tile(answer)):
                self.tap(view.viewport(), room.center().toPoint(), finger)
            settle(self.window)
            if tab.is_open:  # the tap may have hit a button over the board
                tab.ask()  # rather than wait for it

    @rule(side=st.booleans(), finger=st.booleans(), at_the_end=st.booleans())
    def take_an_offer(self, side, finger, at_the_end):
        if at_the_end:
            self.choose_from_a_menu("last")
        buttons = self.dismiss().chrome.next_buttons
        offer = buttons.side if side else buttons.main
        if offer.isVisible():
            self.tap(offer, offer.rect().center(), finger)
            Visitor.met["offers"] += 1

    @rule(
        name=st.sampled_from(["own", "puzzles"]),
        moves=st.lists(st.tuples(numbers, shares, shares, st.booleans()), min_size=1, max_size=9),
        finger=st.booleans(),
    )
    def fill_from_the_tray(self, name, moves, finger):
        self.choose_from_a_menu(name)
        for which, across, down, drags in moves:
            view = self.dismiss().view
            if rooms := list(view.stage.scene.tiles().values()):
                start = rooms[which % len(rooms)].center().toPoint()
                if drags:
                    drag(view, start, at(view, across / 2, down), finger)
                else:
                    self.tap(view.viewport(), start, finger)
                Visitor.met["tiles"] += 1

    @rule(name=st.sampled_from(["new_puzzle", "hint", "solve"]), seconds=shares)
    def work_on_a_puzzle(self, name, seconds):
        for each in "puzzles", name:
            self.choose_from_a_menu(each)
        self.let_time_pass(seconds)

    @rule(code=st.sampled_from(["", *CODE_LANGUAGES]), seconds=shares)
    def follow_the_code(self, code, seconds):
        for name in "watch", f"code_{code}", "next":
            self.choose_from_a_menu(name)
        self.let_time_pass(seconds)

    @rule(file=st.sampled_from(HOMEWORK), which=numbers, finger=st.booleans())
    def compare_with_a_method(self, file, which, finger):
        self.paste(file.read_text())
        bar = bottom_bar(self.dismiss(), "own")
        if bar.compare.isVisible():
            self.tap(bar.compare, bar.compare.rect().center(), finger)
            if methods := bar.methods.isVisible() and bar.methods.actions():
                click(
                    bar.methods, bar.methods.actionGeometry(methods[which % len(methods)]).center()
                )
                Visitor.met["comparisons"] += tab_of(self.window, "own").is_comparing

    @rule(rows=st.sampled_from([1, 2, None]), ending=st.sampled_from(ENDINGS))
    def open_a_method_or_save_it_again(self, rows, ending):
        self.dismiss()
        path = self.folder / "mine.py"

        def is_on_show():
            spec = spec_on_show(self.window)
            return spec and spec.file == path

        path.write_text(METHOD.format(rows=rows, ending=ending))
        if not is_on_show():
            open_method(self.window, path)
            path.write_text(METHOD.format(rows=rows, ending=ending) + "\n")
        if is_on_show():
            Visitor.met["reloads"] += QSignalSpy(self.window.session.changed).wait(1000)

    @rule(share=shares)
    def scrub(self, share):
        if self.dismiss() is self.window and (bar := bottom_bar(self.window, "watch")).isVisible():
            click(bar.scrubber, at(bar.scrubber, share))

    @rule(which=numbers, item=numbers)
    def use_a_picker(self, which, item):
        if (picker := self.visible(QComboBox, which)) and picker.count():
            click(picker)
            picker.view().setCurrentIndex(picker.model().index(item % picker.count(), 0))
            QTest.keyClick(picker.view(), Qt.Key.Key_Return)

    @rule(order=st.sampled_from(["2", "19", "30", "41", "102", "0", "x"]))
    def type_an_order(self, order):
        picker = top_bar(self.window).order
        if self.dismiss() is self.window and picker.isVisible():
            picker.setCurrentIndex(picker.count() - 1)
            picker.activated.emit(picker.currentIndex())
            answer(self.window, order)

    @rule(which=numbers)
    def click_a_button(self, which):
        if (button := self.visible(QAbstractButton, which)) and not self.opens_a_file(button):
            click(button, QPoint(9, button.height() // 2))

    def opens_a_file(self, button):
        tips = {action(self.window, name).toolTip() for name in LEFT_OUT}
        return button is not None and button.toolTip() in tips

    @rule(across=shares, down=shares)
    def click_the_board(self, across, down):
        viewport = self.dismiss().view.viewport()
        click(viewport, at(viewport, across / 2, down))

    @rule(start=st.tuples(shares, shares), end=st.tuples(shares, shares), drags=st.booleans())
    def touch_or_drag_anywhere(self, start, end, drags):
        view = self.dismiss().view
        if view.isVisible():
            drag(view, at(view, *start), at(view, *end)) if drags else touch(view, at(view, *start))

    @rule(across=shares, down=shares, notches=st.integers(-4, 8), pull=st.integers(-90, 90))
    def zoom_and_drag(self, across, down, notches, pull):
        front, left = self.dismiss(), Qt.MouseButton.LeftButton
        viewport = front.view.viewport()
        wheel(front, start := at(viewport, across / 2, down), notches)
        QTest.mousePress(viewport, left, pos=start)
        QTest.mouseMove(viewport, start + QPoint(pull, pull // 3))
        QTest.mouseRelease(viewport, left, pos=start + QPoint(pull, pull // 3))

    @rule(text=st.sampled_from(PASTES))
    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.choose_from_a_menu("paste")

    @rule(width=st.integers(720, 1700), height=st.integers(480, 1050))
    def resize(self, width, height):
        self.window.resize(width, height)

    @rule(form=numbers, which=numbers, turns=st.integers(0, 25), beats=st.booleans())
    def export_and_maybe_cancel(self, form, which, turns, beats):
        self.choose_from_a_menu("export")
        export = dialog(front(self.window))
        export.form.pixels.setText("240x160")
        export.form.beats.setChecked(beats)
        export.form.practice.setChecked(turns % 2)
        for picker, item in (export.form.kind, form), (export.form.choice.which, which):
            picker.setCurrentIndex(item % picker.count())
            picker.activated.emit(picker.currentIndex())
        click(export.start)
        for _turn in range(turns):
            QApplication.processEvents()
        self.dismiss()
        assert list(self.folder.rglob(".magicviz*")) == []

    @rule()
    def rest_and_look(self):
        window, player = self.window, self.window.player
        self.dismiss()
        player.timeline.record(player.timeline.last)
        player.pause() if player.playing or player.awaited else settle(window)
        audience = audience_of(window)
        for view in window.view, *([audience.view] if audience else []):
            view.notice.hide()
            if audience:
                audience.pointer.hide()
            covers = [*view.findChildren(QPushButton), *([audience.touch_bar] if audience else [])]
            covers = [each for each in covers if each.isVisible()]
            for cover in covers:
                cover.hide()
            if view.isVisible():
                assert difference(painted(view), afresh(view)) == (0, 0)
            for cover in covers:
                cover.show()
        if (bar := bottom_bar(window, "watch").scrubber).isVisible():
            # A grab has another origin, so Qt rounds a curve's edge a few levels differently.
            assert difference(painted(bar), bar.grab().toImage())[1] < 8
        Visitor.met["pictures"] += 1
        Visitor.met["ticks"] += bool(ticked_rungs(window))


@pytest.mark.slow
def test_any_order_of_actions_is_safe_and_ends_in_the_right_picture(app_font):
    size = settings(max_examples=6, stateful_step_count=100, phases=[Phase.generate])
    number = int(os.environ.get("MAGICVIZ_SEED", "0"))
    while Visitor.actions < ACTIONS:
        run_state_machine_as_test(seed(number)(lambda: Visitor()), settings=size)
        print(f"seed {number}: {Visitor.actions} actions, {dict(Visitor.met)}", flush=True)
        number += 1
    assert set(+Visitor.met) == {
        "pictures",
        "ticks",
        "offers",
        "tiles",
        "comparisons",
        "reloads",
        "presenting",
        "entries",
    }
