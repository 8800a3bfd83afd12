"""Centre short texts, mostly numbers, on points."""

from collections.abc import Sequence
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QGlyphRun, QPainter, QRawFont, QStaticText

from magicviz.base.arrays import Codes, Indices, Points, Reals, np
from magicviz.lesson.lines import signed
from magicviz.stage.shapes import qpoint
from magicviz.stage.text import font, needs_outlines, outline, width

_FIGURES = " −0123456789"
_PLACES = bytes.maketrans(_FIGURES.replace("−", "-").encode(), bytes(range(len(_FIGURES))))


class CentredText:
    """Draws short texts of one size centred on points, reusing their layout."""

    def __init__(self, painter: QPainter, pixels: int, colour: QColor, bold: bool = False) -> None:
        self._painter, self._pixels, self._bold = painter, pixels, bold
        self._outlines = needs_outlines(painter)
        painter.setFont(font(pixels, bold))
        painter.setPen(colour)

    def __call__(self, centre: QPointF, text: str) -> None:
        prepared, offset, ascent = _prepared(text, self._pixels, self._bold)
        if self._outlines:
            start = centre - offset + QPointF(0, ascent)
            outline(self._painter, start, text, self._pixels, self._bold)
        else:
            self._painter.drawStaticText(centre - offset, prepared)

    def numbers(self, centres: Points, numbers: Sequence[int]) -> None:
        """Many at once. Having Qt lay out each of a thousand would take several frames."""
        if self._outlines or not numbers:
            for centre, number in zip(centres.tolist(), numbers, strict=True):
                self(qpoint(centre), signed(number))
            return
        raw, glyphs = _raw(self._pixels, self._bold)
        figures = _figures(numbers)
        advances = _kerned_advances(self._bold)[figures[:, :-1], figures[:, 1:]] * self._pixels
        ends, used = advances.cumsum(1), figures[:, :-1] > 0
        _text, middle, ascent = _prepared("0", self._pixels, self._bold)
        baselines = centres[:, None] + 1j * (ascent - middle.y())
        starts = (baselines + ends - advances - ends[:, -1:] / 2)[used]
        # Qt rounds a letter's place to a quarter dot. Aim mid-quarter, so it always rounds alike.
        quarters = 4 * self._painter.deviceTransform().m11()
        x, y = (
            (np.floor(at * quarters + 1e-6) + 0.5) / quarters for at in (starts.real, starts.imag)
        )
        run = QGlyphRun()
        run.setRawFont(raw)
        run.setGlyphIndexes(glyphs[figures[:, :-1][used]].tolist())
        run.setPositions(list(map(QPointF, x.tolist(), y.tolist())))
        self._painter.drawGlyphRun(QPointF(), run)


def _figures(numbers: Sequence[int]) -> Codes:
    """A row for each number, of places in `_FIGURES`, padded with at least one 0."""
    texts = list(map(str, numbers))
    columns = max(map(len, texts)) + 1
    codes = np.array(texts, f"S{columns}").tobytes().translate(_PLACES)
    return np.frombuffer(codes, np.uint8).reshape(-1, columns)


@lru_cache(32)
def _raw(pixels: int, bold: bool) -> tuple[QRawFont, Indices]:
    """The font, and its glyph for each of `_FIGURES`."""
    raw = QRawFont.fromFont(font(pixels, bold))
    return raw, np.array(raw.glyphIndexesForString(_FIGURES))


@cache
def _kerned_advances(bold: bool) -> Reals:
    """From each figure to each that may follow it, in font sizes."""
    figures = ["", *_FIGURES[1:]]
    return np.array([[width(a + b, 1, bold) - width(b, 1, bold) for b in figures] for a in figures])


@lru_cache(1024)
def _prepared(text: str, pixels: int, bold: bool) -> tuple[QStaticText, QPointF, float]:
    prepared = QStaticText(text)
    prepared.setTextFormat(Qt.TextFormat.PlainText)
    metrics = QFontMetricsF(font(pixels, bold))
    middle = metrics.ascent() - metrics.capHeight() / 2
    return prepared, QPointF(metrics.horizontalAdvance(text) / 2, middle), metrics.ascent()
