"""Set text in the bundled font, so that every machine draws the same picture."""

import os
import re
from enum import Enum, auto
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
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
    """How text is aligned in its box."""

    LEFT = auto()  # and half way down
    CENTRE = auto()  # both ways
    PARAGRAPH = auto()  # from the top left, and wrapped


LEFT = Setting.LEFT
CENTRE = Setting.CENTRE
PARAGRAPH = Setting.PARAGRAPH

# These are in font sizes.
_LINE_HEIGHT = 1.2
_ASCENT = 0.955
# Text is measured, and turned into outlines, at this many pixels, and then scaled.
_REFERENCE_SIZE = 100
# A space at which a line may break: one that is not beside a sign in a sum.
_BREAKABLE_SPACE = r"(?<![×+−÷]) (?![×+÷=↘↙]|− )"

MONO_WIDTH = 0.6  # of every letter of the monospace face, in font sizes
# Digits below this many pixels cannot be read, and are not drawn.
SMALLEST = 7


@cache
def family(*, mono: bool) -> str:
    """Load a bundled font, and return the name of its family."""
    # Above this many pixels (by default 64), Qt draws each letter's outline anew every time.
    os.environ.setdefault("QT_MAX_CACHED_GLYPH_SIZE", "400")
    for weight in ("Regular", "Bold"):
        file_name = f"JetBrainsMono-{weight}.ttf" if mono else f"Pretendard-{weight}.otf"
        path = resource(f"fonts/{file_name}")
        # Given a path, Qt on Windows cannot open one with letters that the code page lacks.
        if not path.is_file() or QFontDatabase.addApplicationFontFromData(path.read_bytes()) < 0:
            raise refused("The font {path} is missing or damaged. Install again.", path=path)
    return "JetBrains Mono" if mono else "Pretendard"


@lru_cache(256)
def font(pixels: int, bold: bool = False, mono: bool = False) -> QFont:
    """Return a bundled font, unhinted and sized in pixels, so that it scales with the picture."""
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
    """Return how wide a line of text is, in a font of so many pixels."""
    return _reference_width(text, bold) * pixels / _REFERENCE_SIZE


@lru_cache(2048)
def _reference_width(text: str, bold: bool) -> float:
    return QFontMetricsF(font(_REFERENCE_SIZE, bold)).horizontalAdvance(text)


def digit_share(digits: int) -> float:
    """Return the font size, as a share of the cell, at which a number of so many digits fits."""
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
    centred = setting is CENTRE
    wraps = setting is PARAGRAPH
    pixels, lines = _fit(text, rect.width(), rect.height(), pixels, bold, wraps)
    if isinstance(painter, Tracer):
        painter.trace(TracedText(rect, text, pixels, colour, bold, centred, wraps))
        return

    spare_height = rect.height() - len(lines) * pixels * _LINE_HEIGHT
    top = 0 if wraps else spare_height / 2
    painter.setFont(font(pixels, bold))
    painter.setPen(QColor(colour))
    for index, line in enumerate(lines):
        indent = (rect.width() - width(line, pixels, bold)) / 2 if centred else 0
        baseline = top + (index * _LINE_HEIGHT + _ASCENT) * pixels
        start = rect.topLeft() + QPointF(indent, baseline)
        if needs_outlines(painter):
            write_as_outlines(painter, start, line, pixels, bold)
        else:
            painter.drawText(start, line)


def covered_part(rect: QRectF, text: str, pixels: int, bold: bool, wraps: bool) -> QRectF:
    """Return the part of a box that `write` may cover with text that is set from the left.

    It has some to spare, for letters that reach out of their place.
    """
    size, lines = _fit(text, rect.width(), rect.height(), pixels, bold, wraps)
    part = QRectF(rect)
    part.setWidth(max(width(line, size, bold) for line in lines) + size / 2)
    if wraps:
        part.setHeight(len(lines) * size * _LINE_HEIGHT + size / 4)
    return part.intersected(rect)


def paragraph_size(rect: QRectF, text: str, pixels: int) -> int:
    """Return the font size at which `write` would set a paragraph in a box."""
    size, _lines = _fit(text, rect.width(), rect.height(), pixels, False, True)
    return size


def paragraph_fit(box: QSizeF, text: str, pixels: int, bold: bool = False) -> tuple[int, float]:
    """Return the font size at which a paragraph fits a box, and the height that it then takes."""
    size, lines = _fit(text, box.width(), box.height(), pixels, bold, True)
    return size, len(lines) * size * _LINE_HEIGHT


def write_code(
    painter: QPainter, rect: QRectF, line: str, pixels: int, colour: str, bold: bool
) -> None:
    """Write one line in the monospace font, from the left of a box and half way down it."""
    if isinstance(painter, Tracer):
        painter.trace(TracedText(rect, line, pixels, colour, bold, mono=True))
        return
    start = QPointF(rect.left(), rect.center().y() + 0.36 * pixels)
    painter.setFont(font(pixels, bold, mono=True))
    painter.setPen(QColor(colour))
    if needs_outlines(painter):
        write_as_outlines(painter, start, line, pixels, bold, mono=True)
    else:
        painter.drawText(start, line)


def needs_outlines(painter: QPainter) -> bool:
    """Return whether text must be drawn as shapes, as in an SVG, which cannot carry the font."""
    return painter.paintEngine().type() == QPaintEngine.Type.SVG


def write_as_outlines(
    painter: QPainter, start: QPointF, line: str, pixels: int, bold: bool, mono: bool = False
) -> None:
    """Draw a line of text as filled shapes.

    Each word is one shape at one size, so that a web page can share it between steps.
    """
    scale = pixels / _REFERENCE_SIZE
    for word in re.finditer(r"\S+", line):
        path = QPainterPath()
        path.setFillRule(Qt.FillRule.WindingFill)
        path.addText(0, 0, font(_REFERENCE_SIZE, bold, mono), word[0])
        before = line[: word.start()]
        offset = len(before) * MONO_WIDTH * pixels if mono else width(before, pixels, bold)
        with restoring(painter):
            painter.translate(start + QPointF(offset, 0))
            painter.scale(scale, scale)
            painter.fillPath(path, painter.pen().color())


@lru_cache(512)
def _fit(
    text: str, box_width: float, box_height: float, pixels: int, bold: bool, wraps: bool
) -> tuple[int, list[str]]:
    """Return the largest font size up to `pixels` at which a text fits a box, and its lines."""
    for size in range(max(1, pixels), 0, -1):
        lines = wrapped(text, box_width / size, bold) if wraps else text.split("\n")
        fits_down = len(lines) * size * _LINE_HEIGHT <= box_height
        if fits_down and all(width(line, size, bold) <= box_width for line in lines):
            break
    return size, lines


def wrapped(text: str, across: float, bold: bool) -> list[str]:
    """Break a text into lines that are at most `across` font sizes wide.

    It breaks only at spaces, and not inside a sum. Qt would break a Korean word anywhere.
    """
    lines: list[str] = []
    for paragraph in text.split("\n"):
        first, *words = re.split(_BREAKABLE_SPACE, paragraph)
        lines.append(first)
        for word in words:
            longer = f"{lines[-1]} {word}"
            if width(longer, 1, bold) <= across:
                lines[-1] = longer
            else:
                lines.append(word)
    return lines
