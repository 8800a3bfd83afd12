"""Set text in the bundled font, so that every machine draws the same picture."""

from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetricsF, QPainter, QStaticText

from magicviz.core.i18n import _
from magicviz.core.refusal import Refusal
from magicviz.core.resources import resource

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
PARAGRAPH = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap

# Digits below this many pixels cannot be read, and are not drawn.
SMALLEST = 7


@cache
def family() -> str:
    for weight in ("Regular", "Bold"):
        path = resource(f"fonts/Pretendard-{weight}.otf")
        if QFontDatabase.addApplicationFont(str(path)) < 0:
            raise Refusal(_("The font {path} is missing or damaged. Install again.", path=path))
    return "Pretendard"


@lru_cache(256)
def font(pixels: int, bold: bool = False) -> QFont:
    """Unhinted and sized in pixels, so that text scales exactly with the picture."""
    result = QFont(family())
    result.setPixelSize(max(1, pixels))
    result.setBold(bold)
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    result.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return result


def width(text: str, pixels: float, bold: bool = False) -> float:
    return QFontMetricsF(font(100, bold)).horizontalAdvance(text) * pixels / 100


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
    flags: int = LEFT,
) -> None:
    """Write text in a box, smaller if it would not fit."""
    painter.setFont(font(_fitted(text, rect.width(), rect.height(), pixels, bold, flags), bold))
    painter.setPen(QColor(colour))
    painter.drawText(rect, flags | Qt.TextFlag.TextDontClip, text)


class Stamp:
    """Draws short texts of one size centred on points, reusing their layout."""

    def __init__(self, painter: QPainter, pixels: int, colour: QColor, bold: bool = False) -> None:
        self._painter, self._pixels, self._bold = painter, pixels, bold
        painter.setFont(font(pixels, bold))
        painter.setPen(colour)

    def __call__(self, centre: QPointF, text: str) -> None:
        prepared, offset = _prepared(text, self._pixels, self._bold)
        self._painter.drawStaticText(centre - offset, prepared)


@lru_cache(4096)
def _prepared(text: str, pixels: int, bold: bool) -> tuple[QStaticText, QPointF]:
    prepared = QStaticText(text)
    prepared.setTextFormat(Qt.TextFormat.PlainText)
    metrics = QFontMetricsF(font(pixels, bold))
    middle = metrics.ascent() - metrics.capHeight() / 2
    return prepared, QPointF(metrics.horizontalAdvance(text) / 2, middle)


@lru_cache(512)
def _fitted(text: str, across: float, down: float, pixels: int, bold: bool, flags: int) -> int:
    for size in range(pixels, 1, -1):
        used = QFontMetricsF(font(size, bold)).boundingRect(QRectF(0, 0, across, down), flags, text)
        if used.width() <= across and used.height() <= down:
            return size
    return 1
