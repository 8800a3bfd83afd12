"""A painter that lists the boxes and texts which it is given, for a format that has its own."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPen


class TracedBox(NamedTuple):
    rect: QRectF
    radius: float
    fill: QColor | None
    outline: QPen | None


class TracedText(NamedTuple):
    rect: QRectF
    text: str
    pixels: float
    colour: str
    bold: bool
    centred: bool = False
    wraps: bool = False
    mono: bool = False


class Tracer(QPainter):
    """Lengths are listed in the picture's pixels."""

    def __init__(self) -> None:
        self._nothing = QImage(1, 1, QImage.Format.Format_RGB32)
        super().__init__(self._nothing)
        self.traced: list[TracedBox | TracedText] = []

    def trace(self, shape: TracedBox | TracedText) -> None:
        scale, rect = self.transform().m11(), self.transform().mapRect(shape.rect)
        if isinstance(shape, TracedText):
            self.traced.append(shape._replace(rect=rect, pixels=shape.pixels * scale))
            return
        if outline := shape.outline and QPen(shape.outline):
            outline.setWidthF(outline.widthF() * scale)
        self.traced.append(TracedBox(rect, shape.radius * scale, shape.fill, outline))
