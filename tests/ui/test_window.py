import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QPoint, QRect, QStandardPaths
from PySide6.QtGui import QColor, QKeySequence, QPalette
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QPushButton

from magicviz.ui.widgets.given_files import file_dialog
from magicviz.ui.widgets.style import apply_font
from tests.driving import (
    answer,
    bottom_bar,
    command_rows,
    dialog,
    menu,
    numbers,
    pick,
    press,
    screen,
    step,
    texts,
    top_bar,
)
from tests.looking import GREEN, count, pixels


def test_changing_the_order_keeps_a_method_that_fits_and_otherwise_picks_one(window):
    pickers = top_bar(window)
    pick(pickers.method, "Siamese walk, up and right")
    pick(pickers.order, "5 × 5")
    press(window, "End")
    assert numbers(window)[0] == [17, 24, 1, 8, 15]
    pick(pickers.order, "8 × 8")
    assert pickers.method.currentText() == "Diagonals first"
    assert numbers(window) == [[0] * 8] * 8


def test_options_show_only_where_they_apply_and_are_kept(window):
    corner = top_bar(window).options["corner"]
    pick(top_bar(window).order, "8 × 8")
    assert not corner.isVisible()
    pick(top_bar(window).method, "Scaled pattern")
    pick(corner, "From the bottom right")
    pick(top_bar(window).method, "Tiled pattern")
    pick(top_bar(window).order, "4 × 4")
    press(window, "End")
    assert numbers(window)[0] == [16, 2, 3, 13]


def test_picking_what_is_already_shown_keeps_the_place(window):
    step(window, "Right", "Right")
    pick(top_bar(window).order, "3 × 3")
    assert window.player.position == 2


@pytest.mark.parametrize(
    ("typed", "said"),
    [("0", "too small"), ("three", "whole number"), ("1002", "limit")],
)
def test_a_bad_order_is_explained_and_loses_nothing(window, typed, said):
    step(window, "Right")
    pick(top_bar(window).order, "Other…")
    assert said in answer(window, typed).problem.text()
    assert (top_bar(window).order.currentText(), window.player.position) == ("3 × 3", 1)
    answer(window, "21")
    assert (top_bar(window).order.currentText(), window.view.stage.model.rowCount()) == (
        "21 × 21",
        21,
    )


def test_the_rule_list_can_be_hidden(window):
    step(window, "Right")
    assert count(screen(window), GREEN) > 0
    menu(window, "rules")
    assert count(screen(window), GREEN) == 0


def test_copy_gives_the_picture_that_export_writes(window, command):
    press(window, "Ctrl+C")
    command("export 3 -o zero.png --steps 0")
    with Image.open("zero.png") as file:
        assert pixels(QApplication.clipboard().image())[..., :3].tobytes() == file.tobytes()
    assert window.view.notice.text() == "Copied this frame"
    QApplication.clipboard().clear()


def test_the_key_sheet_and_tooltips_name_the_keys(window):
    press(window, "F1")
    sheet = texts(dialog(window))
    assert dialog(window).height() < window.screen().size().height() - 30  # for its title bar
    assert sheet[sheet.index("Next step") - 1].split()[:2] == ["→", "↓"]
    assert bottom_bar(window, "watch").buttons["previous"].toolTip() == "Previous step  (←)"
    assert not window.windowIcon().pixmap(32).isNull()


def test_every_key_is_one_that_qt_knows_and_has_one_meaning(window):
    keys = [key for row in command_rows(window) for key in row.keys]
    assert [QKeySequence(key).toString() for key in keys] == keys
    assert len(set(keys)) == len(keys)


@pytest.mark.parametrize("size", [(800, 600), (3840, 2160)])
def test_no_control_is_squeezed(window, size):
    pick(top_bar(window).order, "16 × 16")
    pick(top_bar(window).method, "Scaled pattern")
    press(window, "N", "End")
    window.resize(*size)
    screen(window)
    controls = [*window.findChildren(QComboBox), *window.findChildren(QPushButton)]
    for picker in top_bar(window).method, top_bar(window).topic:
        controls.remove(picker)  # these are as wide as their own label, and not the longest
        assert (
            picker.width() > picker.fontMetrics().horizontalAdvance(picker.currentText()[:9]) + 35
        )
    assert [c for c in controls if c.isVisible() and c.width() < c.sizeHint().width()] == []
    assert window.height() * 0.58 < window.view.height() < window.height() * 0.88


def test_a_dark_desktop_leaves_the_dialogs_readable(window, qapp):
    qapp.setPalette(QPalette(QColor("#202020"), QColor("#101010")))
    apply_font(qapp)
    press(window, "Ctrl+E")
    form = dialog(window).form
    for widget in (
        form.board_only,
        form.destination.field,
        top_bar(window).method,
        window.menuBar(),
    ):
        area = QRect(widget.mapTo(widget.window(), QPoint()), widget.size())
        shades = pixels(widget.window().grab(area).toImage())[..., 1]
        assert np.median(shades) > 240
        assert shades.min() < 90


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("keys", [[], ["End"], ["Ctrl+2"], ["Ctrl+3"], ["Ctrl+4"]], ids=str)
def test_in_the_smallest_window_every_target_is_whole_and_large_enough(window, language, keys):
    menu(window, language)
    window.resize(720, 480)
    press(window, *keys)
    screen(window)
    controls = [*window.findChildren(QComboBox), *window.findChildren(QAbstractButton)]
    boxes = [
        QRect(each.mapTo(window, QPoint()), each.size()) for each in controls if each.isVisible()
    ]
    boxes += [
        box.toRect().translated(window.view.pos())
        for box in window.view.stage.scene.tiles().values()
    ]
    assert window.size().toTuple() == (720, 480)
    assert top_bar(window).end.isVisible()
    assert [box for box in boxes if min(box.size().toTuple()) < 44] == []
    assert [box for box in boxes if not window.rect().contains(box)] == []


def test_after_a_double_click_files_are_looked_for_in_documents(window, monkeypatch, tmp_path):
    monkeypatch.setattr("sys.frozen", True, raising=False)
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda _kind: str(tmp_path))
    chooser = file_dialog(window, "Save", save_as="lecture.toml")
    assert chooser.selectedFiles() == [(tmp_path / "lecture.toml").as_posix()]
