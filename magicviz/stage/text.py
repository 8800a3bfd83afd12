"""Set text in the bundled font, so that every machine draws the same picture."""

import os
import re
from enum import Enum, auto
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QPaintEngine,
    QPainter,
    QPainterPath,
)

from magicviz.base.refusal import refused
from magicviz.base.resources import resource
from magicviz.stage.shapes import restoring
from magicviz.stage.tracing import TracedText, Tracer


class Setting(Enum):
    LEFT = auto()
    CENTRE = auto()
    PARAGRAPH = auto()


LEFT, CENTRE, PARAGRAPH = Setting
# The font's line height and ascent, in font sizes.
_LINE, _ASCENT = 1.2, 0.955

MONO_WIDTH = 0.6  # of every letter of the monospace face, in font sizes
# Digits below this many pixels cannot be read, and are not drawn.
SMALLEST = 7


@cache
def family(*, mono: bool) -> str:
    # Above this many pixels (by default 64), Qt draws each letter's outline anew every time.
    os.environ.setdefault("QT_MAX_CACHED_GLYPH_SIZE", "400")
    for weight in ("Regular", "Bold"):
        path = resource(
            f"fonts/JetBrainsMono-{weight}.ttf" if mono else f"fonts/Pretendard-{weight}.otf"
        )
        # Given a path, Qt on Windows cannot open one with letters that the code page lacks.
        if not path.is_file() or QFontDatabase.addApplicationFontFromData(path.read_bytes()) < 0:
            raise refused("The font {path} is missing or damaged. Install again.", path=path)
    return "JetBrains Mono" if mono else "Pretendard"


@lru_cache(256)
def font(pixels: int, bold: bool = False, mono: bool = False) -> QFont:
    """Unhinted and sized in pixels, so that text scales exactly with the picture."""
    result = QFont(family(mono=mono))
    # With these on, != is drawn as one sign, and a PDF's + and − are copied as other signs.
    for feature in "calt", "clig":
        result.setFeature(QFont.Tag(feature), 0)
    result.setPixelSize(max(1, pixels))
    result.setBold(bold)
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    result.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return result


def width(text: str, pixels: float, bold: bool = False) -> float:
    return _advance(text, bold) * pixels / 100


@lru_cache(2048)
def _advance(text: str, bold: bool) -> float:
    return QFontMetricsF(font(100, bold)).horizontalAdvance(text)


def digit_share(digits: int) -> float:
    """The font size, as a share of the cell, at which a number of so many digits fits."""
    return min(0.48 - 0.025 * digits, 1.16 / max(1, digits))


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    pixels: int,
    colour: str,
    bold: bool = False,
    setting: Setting = LEFT,
) -> None:
    """Write text in a box, smaller if it would not fit."""
    pixels, lines = _fitted(text, rect.width(), rect.height(), pixels, bold, setting is PARAGRAPH)
    if isinstance(painter, Tracer):
        painter.trace(
            TracedText(rect, text, pixels, colour, bold, setting is CENTRE, setting is PARAGRAPH)
        )
        return
    spare = 0 if setting is PARAGRAPH else rect.height() - len(lines) * pixels * _LINE
    painter.setFont(font(pixels, bold))
    painter.setPen(QColor(colour))
    for index, line in enumerate(lines):
        indent = (rect.width() - width(line, pixels, bold)) / 2 if setting is CENTRE else 0
        start = rect.topLeft() + QPointF(indent, spare / 2 + (index * _LINE + _ASCENT) * pixels)
        if needs_outlines(painter):
            outline(painter, start, line, pixels, bold)
        else:
            painter.drawText(start, line)


def write_code(
    painter: QPainter, rect: QRectF, line: str, pixels: int, colour: str, bold: bool
) -> None:
    if isinstance(painter, Tracer):
        painter.trace(TracedText(rect, line, pixels, colour, bold, mono=True))
        return
    start = QPointF(rect.left(), rect.center().y() + 0.36 * pixels)
    painter.setFont(font(pixels, bold, mono=True))
    painter.setPen(QColor(colour))
    if needs_outlines(painter):
        outline(painter, start, line, pixels, bold, mono=True)
    else:
        painter.drawText(start, line)


def needs_outlines(painter: QPainter) -> bool:
    """An SVG cannot carry the font, so its text is drawn as shapes."""
    return painter.paintEngine().type() == QPaintEngine.Type.SVG


def outline(
    painter: QPainter, start: QPointF, line: str, pixels: int, bold: bool, mono: bool = False
) -> None:
    """Each word is one shape at one size, so that a web page can share it between steps."""
    for word in re.finditer(r"\S+", line):
        path = QPainterPath()
        path.setFillRule(Qt.FillRule.WindingFill)
        path.addText(0, 0, font(100, bold, mono), word[0])
        before = (
            word.start() * MONO_WIDTH * pixels
            if mono
            else width(line[: word.start()], pixels, bold)
        )
        with restoring(painter):
            painter.translate(start + QPointF(before, 0))
            painter.scale(pixels / 100, pixels / 100)
            painter.fillPath(path, painter.pen().color())


@lru_cache(512)
def _fitted(
    text: str, across: float, down: float, pixels: int, bold: bool, wrap: bool
) -> tuple[int, list[str]]:
    for size in range(max(1, pixels), 0, -1):
        lines = wrapped(text, across / size, bold) if wrap else text.split("\n")
        if len(lines) * size * _LINE <= down and all(width(x, size, bold) <= across for x in lines):
            break
    return size, lines


def wrapped(text: str, across: float, bold: bool) -> list[str]:
    """Break only at spaces, and not inside a sum. Qt would break a Korean word anywhere."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        first, *words = re.split(r"(?<![×+−÷]) (?![×+÷=↘↙]|− )", paragraph)
        lines.append(first)
        for word in words:
            if width(f"{lines[-1]} {word}", 1, bold) <= across:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return lines
