"""Dress the widgets in the theme, whatever colours the desktop has."""

import re
from string import Template

from PySide6.QtGui import QColor, QFont, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from magicviz.core.resources import resource
from magicviz.lesson.marks import Role
from magicviz.stage.text import family
from magicviz.stage.theme import LIGHT, mix

ACCENT = LIGHT.looks[Role.PLACED].fill
WASH = mix(LIGHT.cell, ACCENT, 0.12).name()


def dress(application: QApplication) -> None:
    application.setStyle("Fusion")
    # This constructor derives every role, so none is left over from a dark desktop.
    palette = QPalette(QColor(LIGHT.background), QColor(LIGHT.cell))
    role = QPalette.ColorRole
    for text in role.WindowText, role.Text, role.ButtonText:
        palette.setColor(text, QColor(LIGHT.ink))
        palette.setColor(QPalette.ColorGroup.Disabled, text, QColor(LIGHT.grid))
    palette.setColor(role.Highlight, QColor(ACCENT))
    palette.setColor(role.HighlightedText, QColor(LIGHT.cell))
    application.setPalette(palette)
    font = QFont(family())
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    application.setFont(font)
    application.setWindowIcon(QIcon(str(resource("icon.svg"))))


def scale_for(width: int, height: int) -> float:
    """The controls grow with a large window, in quarter steps, to stay in proportion."""
    return max(1.0, int(min(width / 1280, height / 800) * 4) / 4)


def style_sheet(scale: float) -> str:
    sheet = resource("window.qss").read_text(encoding="utf-8")
    sheet = re.sub(r"(\d+)px", lambda length: f"{round(int(length[1]) * scale)}px", sheet)
    chevron = resource("chevron.svg").as_posix()
    return Template(sheet).safe_substitute(vars(LIGHT), accent=ACCENT, wash=WASH, chevron=chevron)
