"""Map a frame's units, where 1 is a cell, to the pixels of the board's area."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF

from magicviz.core.geometry import Box, Point
from magicviz.stage.text import SMALLEST, digit_share
from magicviz.stage.theme import Theme


@dataclass(frozen=True)
class Canvas:
    theme: Theme
    area: QRectF
    centre: Point  # the point of the frame that lies in the middle of the area
    unit: float  # pixels for each cell
    zoomed: bool

    @property
    def bold(self) -> bool:
        """Large digits are set in bold; small ones read better without."""
        return self.unit >= 100 * self.hair

    @property
    def hair(self) -> float:
        """The width of a fine line: about a pixel in a 1080p picture."""
        return min(self.area.width(), self.area.height()) / 950

    def pixel(self, point: Point) -> QPointF:
        offset = (point - self.centre) * self.unit
        return self.area.center() + QPointF(offset.real, offset.imag)

    def point(self, pixel: QPointF) -> Point:
        offset = pixel - self.area.center()
        return self.centre + Point(offset.x(), offset.y()) / self.unit

    def rect(self, box: Box) -> QRectF:
        return QRectF(
            self.pixel(Point(box.left, box.top)), self.pixel(Point(box.right, box.bottom))
        )

    def digit_pixels(self, largest: int) -> int:
        """The font size for a board of numbers up to `largest`; 0 if too small to read."""
        pixels = round(self.unit * digit_share(len(str(largest))))
        return pixels if pixels >= max(SMALLEST, min(9 * self.hair, 12)) else 0
