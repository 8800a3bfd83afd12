"""Swap in a translation that brackets every message, and look for text without brackets."""

import gettext
import re

import pytest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QWidget

from magicviz.core import i18n
from magicviz.lesson.board import Board
from magicviz.lesson.frame import Options
from tests.catalogue.entries import every_entry
from tests.driving import dialog, focus, offered, press


class Bracketing(gettext.NullTranslations):
    def gettext(self, message):
        return f"«{message}»"


@pytest.fixture(autouse=True)
def bracketed(monkeypatch):
    monkeypatch.setattr(i18n, "_translation", Bracketing())


def untranslated(texts):
    def outside(text):
        while (shorter := re.sub("«[^«»]*»", "", text)) != text:
            text = shorter
        return text

    texts = list(texts)
    assert any("«" in text for text in texts)
    return {text for text in texts if re.search("[a-z]{3}", outside(text))}


def strings(value):
    if type(value) is str:
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from strings(item)
    elif hasattr(value, "__dataclass_fields__") and not isinstance(value, Board):
        yield from strings(tuple(vars(value).values()))


@every_entry(3)
def test_frames(entry):
    lesson = entry.lesson()
    positions = [third / 3 for third in range(lesson.timeline.last * 3 + 1)]
    frames = tuple(lesson.frame(position, Options()) for position in positions)
    assert untranslated(strings(frames)) == set()


@pytest.mark.parametrize("line", ["square 0", "square 2", "square 4 -m x", "export 3 -o a.x"])
def test_refusals(command, line):
    assert untranslated([command(line).err]) == set()


def test_the_window_and_its_dialogs(window):
    shown = [action.text() for action in window.commands.values()]
    for key in "Ctrl+E", "G", "F1":
        press(window, key)
        opened = dialog(window)
        shown.append(opened.windowTitle())
        for widget in window.findChildren(QWidget):
            if isinstance(widget, QComboBox):
                shown += offered(widget)
            elif isinstance(widget, QLabel | QAbstractButton) and widget.objectName() != "heading":
                shown.append(widget.text())
        opened.reject()
        focus(window)
    assert untranslated(shown) == set()
