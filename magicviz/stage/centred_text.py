"""Centre short texts, mostly numbers, on points."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QGlyphRun, QPainter, QRawFont, QStaticText

from magicviz.base.arrays import Codes, Indices, Points, Reals, np
from magicviz.lesson.lines import signed
from magicviz.stage.shapes import qpoint
from magicviz.stage.text import font, needs_outlines, width, write_as_outlines

# All that a number is written with. The first stands for padding.
_CHARACTERS = " −0123456789"
# For `bytes.translate`: from each character as Python writes it, to its index in the above.
_TO_INDICES = bytes.maketrans(b" -0123456789", bytes(range(len(_CHARACTERS))))


class CentredText:
    """A pen for short texts of one size, which centres them on points and reuses their layout.

    It sets the painter's font and colour when it is made.
    """

    def __init__(self, painter: QPainter, pixels: int, colour: QColor, bold: bool = False) -> None:
        self._painter = painter
        self._pixels = pixels
        self._bold = bold
        self._as_outlines = needs_outlines(painter)
        painter.setFont(font(pixels, bold))
        painter.setPen(colour)

    def __call__(self, centre: QPointF, text: str) -> None:
        """Draw one text."""
        layout = _text_layout(text, self._pixels, self._bold)
        top_left = centre - layout.middle
        if self._as_outlines:
            baseline = top_left + QPointF(0, layout.ascent)
            write_as_outlines(self._painter, baseline, text, self._pixels, self._bold)
        else:
            self._painter.drawStaticText(top_left, layout.static_text)

    def numbers(self, centres: Points, numbers: Sequence[int]) -> None:
        """Draw many numbers. Having Qt lay out each of a thousand would take several frames."""
        if self._as_outlines or not numbers:
            for centre, number in zip(centres.tolist(), numbers, strict=True):
                self(qpoint(centre), signed(number))
            return

        # These arrays have a row for each number, and a column for each character.
        padded = _character_indices(numbers)
        characters = padded[:, :-1]
        following = padded[:, 1:]
        advances = _kerned_advances(self._bold)[characters, following] * self._pixels
        ends = advances.cumsum(axis=1)
        widths = ends[:, -1:]
        zero = _text_layout("0", self._pixels, self._bold)
        baselines = centres[:, None] + 1j * (zero.ascent - zero.middle.y())
        starts = baselines + ends - advances - widths / 2

        is_drawn = characters > 0
        self._draw_glyphs(characters[is_drawn], starts[is_drawn])

    def _draw_glyphs(self, characters: Codes, starts: Points) -> None:
        """Draw some of the `_CHARACTERS`, given by index, each from its point on the baseline."""
        # Qt rounds a glyph's place to a quarter of a device pixel. Aim for the middle of a
        # quarter, so that it always rounds alike.
        quarters = 4 * self._painter.deviceTransform().m11()
        x = (np.floor(starts.real * quarters + 1e-6) + 0.5) / quarters
        y = (np.floor(starts.imag * quarters + 1e-6) + 0.5) / quarters
        raw_font, glyphs = _raw_font_and_glyphs(self._pixels, self._bold)
        run = QGlyphRun()
        run.setRawFont(raw_font)
        run.setGlyphIndexes(glyphs[characters].tolist())
        run.setPositions(list(map(QPointF, x.tolist(), y.tolist())))
        self._painter.drawGlyphRun(QPointF(), run)


def _character_indices(numbers: Sequence[int]) -> Codes:
    """Return a row for each number, of indices in `_CHARACTERS`, padded with at least one 0."""
    texts = list(map(str, numbers))
    columns = max(map(len, texts)) + 1
    padded_bytes = np.array(texts, f"S{columns}").tobytes()
    indices = np.frombuffer(padded_bytes.translate(_TO_INDICES), np.uint8)
    return indices.reshape(-1, columns)


@lru_cache(32)
def _raw_font_and_glyphs(pixels: int, bold: bool) -> tuple[QRawFont, Indices]:
    """Return the font, and its glyph for each of `_CHARACTERS`."""
    raw_font = QRawFont.fromFont(font(pixels, bold))
    return raw_font, np.array(raw_font.glyphIndexesForString(_CHARACTERS))


@cache
def _kerned_advances(bold: bool) -> Reals:
    """Return the distance, in font sizes, from each character to each that may follow it."""
    characters = ["", *_CHARACTERS[1:]]  # padding has no width
    rows = []
    for first in characters:
        rows.append([width(first + then, 1, bold) - width(then, 1, bold) for then in characters])
    return np.array(rows)


class _TextLayout(NamedTuple):
    """A text that Qt has laid out, and the measurements that centre it."""

    static_text: QStaticText
    middle: QPointF  # from its top left to half way along, and half way up a capital letter
    ascent: float


@lru_cache(1024)
def _text_layout(text: str, pixels: int, bold: bool) -> _TextLayout:
    static_text = QStaticText(text)
    static_text.setTextFormat(Qt.TextFormat.PlainText)
    metrics = QFontMetricsF(font(pixels, bold))
    x = metrics.horizontalAdvance(text) / 2
    y = metrics.ascent() - metrics.capHeight() / 2
    return _TextLayout(static_text, QPointF(x, y), metrics.ascent())
