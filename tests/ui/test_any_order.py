"""Work the real window in any order, and in the middle of animations.

For a long run: MAGICVIZ_ACTIONS=50000 python3 run.py test -k any_order -s -n0
"""

import os
import shutil
import sys
from collections import Counter
from pathlib import Path
from tempfile import mkdtemp

from hypothesis import Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QSignalSpy, QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QDialog, QPushButton

from magicviz.base.i18n import LANGUAGES
from magicviz.catalogue.ladder import RUNGS
from magicviz.lesson.frame import Tile
from magicviz.lesson.view_options import CODE_LANGUAGES
from magicviz.squares.cells import Cell
from magicviz.stage.theme import THEMES
from magicviz.ui.menus import entries
from magicviz.ui.tabs.switching import TABS
from magicviz.ui.widgets.style import install_language
from tests.driving import (
    action,
    afresh,
    answer,
    audience_of,
    blue_button,
    bottom_bar,
    click,
    dialog,
    drag,
    focus,
    front,
    menu,
    new_window,
    open_lecture,
    painted,
    press,
    settle,
    side_button,
    spec_on_show,
    ticked_rungs,
    top_bar,
    touch,
    wheel,
)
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
ENTRIES = [entry for entry in entries() if entry.name not in LEFT_OUT]
KEYS = [key for entry in ENTRIES for key in entry.keys] + [*"1579-,", "Return", "Del", "Tab"]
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


class Visitor(RuleBasedStateMachine):
    """What is drawn never depends on the window, so a seed always gives the same actions."""

    actions, met = 0, Counter()

    def __init__(self):
        super().__init__()
        self.folder, self.faults, self.hook = Path(mkdtemp()), [], sys.excepthook
        sys.excepthook = lambda _kind, error, _trace: self.faults.append(error)
        install_language("en")
        self.window = new_window()
        self.window.settings.export_place = str(self.folder)
        self.window.resize(900, 600)
        self.window.show()
        focus(self.window)

    def teardown(self):
        open_lecture(self.window, [])
        self.window.close()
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

    def dismiss(self):
        """Close whatever would stop a person from reaching the window, and return the window."""
        for _ in range(9):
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

    @rule(key=st.sampled_from(KEYS))
    def press_a_key(self, key):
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

    @rule(name=st.sampled_from([entry.name for entry in ENTRIES]))
    def choose_from_a_menu(self, name):
        self.dismiss()
        menu(self.window, name)

    @rule(name=st.sampled_from([*(tab.name for tab in TABS), *LANGUAGES, *THEMES]))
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
        tab = self.window.tabs.current
        for _ in range(rights):
            if not (question := tab.round and tab.round.question):
                break
            view, answer = self.dismiss().view, question.answer
            if isinstance(answer, Cell):
                self.tap_cell(view, answer, finger)
            elif room := view.stage.scene.tiles().get(Tile(answer)):
                self.tap(view.viewport(), room.center().toPoint(), finger)
            settle(self.window)
            tab.ask()  # rather than wait for it

    @rule(side=st.booleans(), finger=st.booleans(), at_the_end=st.booleans())
    def take_an_offer(self, side, finger, at_the_end):
        if at_the_end:
            self.choose_from_a_menu("last")
        offer = side_button(self.window) if side else blue_button(self.window)
        if self.dismiss() is self.window and offer.isVisible():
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
        bar = bottom_bar(self.window, "own")
        if self.dismiss() is self.window and bar.compare.isVisible():
            self.tap(bar.compare, bar.compare.rect().center(), finger)
            if methods := bar.methods.isVisible() and bar.methods.actions():
                click(
                    bar.methods, bar.methods.actionGeometry(methods[which % len(methods)]).center()
                )
                Visitor.met["comparisons"] += bool(self.window.tabs.current.comparison)

    @rule(rows=st.sampled_from([1, 2, None]), ending=st.sampled_from(ENDINGS))
    def open_a_method_or_save_it_again(self, rows, ending):
        self.dismiss()
        path, own = self.folder / "mine.py", self.window.own_method
        path.write_text(METHOD.format(rows=rows, ending=ending))
        if spec_on_show(self.window).file != path:
            own.open(path)
            path.write_text(METHOD.format(rows=rows, ending=ending) + "\n")
        if spec_on_show(self.window).file == path:
            said = QSignalSpy(own.problem_changed)
            Visitor.met["reloads"] += said.wait(1000)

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
        for picker, item in (export.form.kind, form), (export.form.which, which):
            picker.setCurrentIndex(item % picker.count())
            picker.activated.emit(picker.currentIndex())
        click(export.start)
        for _ in range(turns):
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


def test_any_order_of_actions_is_safe_and_ends_in_the_right_picture(app_font):
    size = settings(max_examples=6, stateful_step_count=100, phases=[Phase.generate])
    number = int(os.environ.get("MAGICVIZ_SEED", "0"))
    while Visitor.actions < ACTIONS:
        run_state_machine_as_test(seed(number)(lambda: Visitor()), settings=size)
        print(f"seed {number}: {Visitor.actions} actions, {dict(Visitor.met)}", flush=True)
        number += 1
    assert set(+Visitor.met) == {"pictures", "ticks", "offers", "tiles", "comparisons", "reloads"}
