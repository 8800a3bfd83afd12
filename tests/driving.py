"""Work the window as a person does. Only this file knows how the window is put together."""

from dataclasses import replace
from functools import cache

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, QRect, QSizeF, Qt, QTimer, QUrl
from PySide6.QtGui import QColor, QDropEvent, QImage, QKeySequence, QMouseEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QGraphicsView,
    QLabel,
    QLineEdit,
    QListView,
    QPushButton,
)

from magicviz.base.refusal import Refusal
from magicviz.catalogue.spec import LessonSpec, choose
from magicviz.documents.method import MethodDocument
from magicviz.documents.practice import RoundDocument
from magicviz.documents.running_order import Entry, RunningOrder
from magicviz.lesson.frame import Tile
from magicviz.lesson.view_options import ViewOptions
from magicviz.stage.stage import Stage
from magicviz.ui.exporting.steps_choice import StepsChoice
from magicviz.ui.running_order import editing
from magicviz.ui.window import Window
from tests.looking import fill, spot


def new_window():
    return Window(MethodDocument(choose(3)))


def entry(document, steps=None, play=False, speed=None, ask=False, **options):
    """An entry of a running order. A spec stands for its document."""
    if isinstance(document, LessonSpec):
        document = MethodDocument(document)
    return Entry(document, steps, play, speed, ask, ViewOptions(**options))


def command_rows(window):
    return window.commands.rows


def action(window, name):
    return window.commands[name]


def menu(window, name):
    """Choose a menu's item. As for a person, nothing happens if it is greyed."""
    action(window, name).trigger()


def top_bar(window):
    return window.chrome.top_bar


def bottom_bar(window, name):
    return window.chrome.bar(name)


def side_column(window):
    return window.side


def banner(window):
    return window.chrome.banner


def blue_button(window):
    return window.chrome.next_buttons.main


def side_button(window):
    return window.chrome.next_buttons.side


def audience_of(window):
    return window.screens.audience


def front(window):
    return window.dialog_parent()


def state_of(window):
    return window.session.state


def settings_of(window):
    return window.session.settings


def tab_of(window, name):
    return window.tabs.named(name)


def lesson_on_show(window):
    return state_of(window).lesson


def spec_on_show(window):
    return state_of(window).document.picked()


def theme_on_show(window):
    return state_of(window).theme


def ticked_rungs(window):
    return state_of(window).progress.climbed


def running_order(window):
    return state_of(window).running_order


def listed_entries(window):
    return list(running_order(window).entries)


def open_lesson(window, spec):
    """As the pickers would, in one go."""
    window.tabs.open_square(spec)


def open_lecture(window, entries, path=None):
    """As if the entries had been read from a file."""
    entries = tuple(entries)
    path = path and path.absolute()
    order = RunningOrder(entries, 0 if entries else -1, path=path, saved=entries)
    editing.load(window.session, order)


def go_to_entry(window, index):
    editing.go_to_entry(window.session, index)


def open_puzzle(window, puzzle, step):
    """With a step, its solution is shown there."""
    window.tabs.puzzles.open_puzzle(puzzle, step)


def open_method(window, path):
    window.own_methods.open(path)


def bring(window, file_or_text):
    """Drop a file or a text on the window."""
    data = QMimeData()
    if isinstance(file_or_text, str):
        data.setText(file_or_text)
    else:
        data.setUrls([QUrl.fromLocalFile(file_or_text)])
    none = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *none))


def export_subject(window):
    """The heading that the export dialog would have, without the cost of opening it."""
    return StepsChoice(state_of(window), 0).subject_name


def print_subject(window):
    """Likewise for the worksheet: the method's square or the puzzle, or None."""
    try:
        return state_of(window).document.printed()
    except Refusal:
        return None


def offer_drafts(window):
    """As the program does, once its window is up."""
    window.draft.offer_one_left_behind()


def shut(window):
    """Close it, giving up whatever it would ask about."""
    open_lecture(window, [])
    if not window.close():
        window.close()


def press(window, *keys):
    for key in keys:
        QTest.keySequence(window.focusWidget() or window, QKeySequence(key))


def settle(window):
    """Let twentieths of a second pass until nothing moves. Returns how many seconds that took."""
    for tick in range(10_000):
        if window.player.still:
            return tick / 20
        window.player.advance(1 / 20)
    raise AssertionError("the window never came to rest")


def step(window, *keys):
    press(window, *keys)
    settle(window)


def click(widget, at=None):
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=at or widget.rect().center())


def pick(picker, label):
    """Open a picker, and choose the item with this label."""
    click(picker)
    index = picker.findText(label)
    assert index >= 0, f"{label} is not offered"
    picker.view().setCurrentIndex(picker.model().index(index, 0))
    QTest.keyClick(picker.view(), Qt.Key.Key_Return)
    focus(picker.window())


def hover(widget, at):
    buttons, keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    move = QMouseEvent(QEvent.Type.MouseMove, at, widget.mapToGlobal(at), buttons, buttons, keys)
    QApplication.sendEvent(widget, move)


def wheel(window, at, notches):
    buttons, keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    turn, phase = QPoint(0, 120 * notches), Qt.ScrollPhase.NoScrollPhase
    event = QWheelEvent(QPointF(at), QPointF(at), QPoint(), turn, buttons, keys, phase, False)
    QApplication.sendEvent(window.view.viewport(), event)


def focus(window):
    """There is no window manager here to give the keyboard back."""
    window.activateWindow()
    assert QTest.qWaitForWindowActive(window)


def dialog(parent):
    QApplication.processEvents()
    return [child for child in parent.findChildren(QDialog) if child.isVisible()][-1]


def type_in(field, text):
    field.setFocus()
    field.selectAll()
    if len(text) > 40:  # such as a temporary folder's path, which a person would paste too
        field.insert(text[:-12])
        text = text[-12:]
    QTest.keyClicks(field, text)


def answer(window, text):
    question = dialog(window)
    type_in(question.field, text)
    QTest.keyClick(question.field, Qt.Key.Key_Return)
    return question


def name_file(path):
    """Answer the file dialog that is about to open."""

    def answer():
        chooser = QApplication.activeModalWidget()
        chooser.findChild(QListView, "listView").clearSelection()
        chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        chooser.accept()

    QTimer.singleShot(0, answer)


def button(parent, text):
    (found,) = (b for b in parent.findChildren(QPushButton) if b.text() == text and b.isVisible())
    return found


def texts(parent):
    QApplication.processEvents()
    return [label.text() for label in parent.findChildren(QLabel) if label.isVisible()]


def offered(picker):
    return [picker.itemText(index) for index in range(picker.count())]


def numbers(window):
    model = window.view.stage.model
    return [
        [model.data(model.index(row, column)) or 0 for column in range(model.columnCount())]
        for row in range(model.rowCount())
    ]


def headline(window):
    return window.view.stage.model.frame.words.caption.headline


def screen(window):
    QApplication.processEvents()
    return window.view.viewport().grab().toImage()


def colour(window, row, column):
    return fill(screen(window), window.view.stage, row, column)


def painted(widget):
    """What is really on the screen. `grab` would paint it all again, and hide a stale part."""
    for _ in range(3):
        QApplication.sendPostedEvents()
    if widget.devicePixelRatioF() != 1:  # which the offscreen platform cannot photograph
        return widget.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
    whole = widget.screen().grabWindow(widget.window().winId()).toImage()
    part = whole.copy(QRect(widget.mapTo(widget.window(), QPoint()), widget.size()))
    return part.convertToFormat(QImage.Format.Format_RGB32)


def second_lesson(view):
    """The view's lesson, made again from its document."""
    lesson, document = view.stage.model.lesson, view.session.state.document
    if isinstance(document, MethodDocument):
        return replace(document.spec, _cache=[]).lesson()
    if isinstance(document, RoundDocument):
        return replace(lesson, built=replace(document.spec, _cache=[]).lesson())
    return document.make_lesson() if document.is_played else lesson


def afresh(view, lesson=None):
    """The view's step, from a lesson and a stage that have never shown another.

    A large lesson is slow to record, so a test may make its `second_lesson` once, and pass it.
    """
    model, scene, state = view.stage.model, view.stage.scene, view.session.state
    stage = Stage(lesson or second_lesson(view), model.options, state.theme)
    stage.model.set_position(view.session.on_screen().position)
    size = QSizeF(view.viewport().size())
    stage.scene.resize(size, state.shows_board_only, view.devicePixelRatioF())
    stage.scene.set_foot(scene.foot)
    stage.scene.set_camera(scene.camera)
    fresh = QGraphicsView(stage.scene, frameShape=view.frameShape(), alignment=view.alignment())
    fresh.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    fresh.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    fresh.setBackgroundBrush(QColor(state.theme.background))
    fresh.resize(view.size())
    return fresh.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)


def click_cell(window, row, column):
    click(window.view.viewport(), spot(window.view.stage, row, column))


def tile(view, number):
    """The middle of a number's tile in the tray."""
    return view.stage.scene.tiles()[Tile(number)].center().toPoint()


def click_tile(view, number):
    click(view.viewport(), tile(view, number))


def drag(view, start, end, finger=False):
    if finger:
        handle = view.window().windowHandle()
        for move, at in ("press", start), ("move", (start + end) / 2), ("release", end):
            fingers = QTest.touchEvent(handle, _touch_screen())
            getattr(fingers, move)(0, view.mapTo(view.window(), at), handle).commit()
        return
    QTest.mousePress(view.viewport(), Qt.MouseButton.LeftButton, pos=start)
    for at in (start + end) / 2, end:
        QTest.mouseMove(view.viewport(), at)
    QTest.mouseRelease(view.viewport(), Qt.MouseButton.LeftButton, pos=end)


@cache
def _touch_screen():
    return QTest.createTouchDevice()


def touch(widget, at=None):
    """A finger goes down and up. The window gets no mouse event but those that Qt makes of it."""
    QApplication.processEvents()
    handle = widget.window().windowHandle()
    point = widget.mapTo(widget.window(), at or widget.rect().center())
    QTest.touchEvent(handle, _touch_screen()).press(0, point, handle).commit()
    QTest.touchEvent(handle, _touch_screen()).release(0, point, handle).commit()


def sentence(window):
    return window.view.stage.model.frame.words.caption.sentence


def status(window):
    return window.view.stage.model.frame.words.status
