"""Map a frame's units, where 1 is a cell, to the pixels of the board's area."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from magicviz.base.arrays import Flags, Points
from magicviz.squares.geometry import Box, Point
from magicviz.stage.shapes import qpoint
from magicviz.stage.text import SMALLEST, digit_share
from magicviz.stage.theme import Theme

USUAL_SIDE = 950  # of the board's area in a 1080p frame, where a fine line is one pixel


class Canvas(NamedTuple):
    theme: Theme
    area: QRectF
    origin: complex  # the pixel, as x + yj, of the frame's point 0
    unit: float  # pixels for each cell
    zoomed: bool
    exposed: QRectF  # what lies wholly outside this need not be painted

    @property
    def centre(self) -> Point:
        """The point of the frame that lies in the middle of the area."""
        return self.point(self.area.center())

    @property
    def bold(self) -> bool:
        """Large digits are set in bold; small ones read better without."""
        return self.unit >= 100 * self.line_width

    @property
    def line_width(self) -> float:
        """The width of a fine line: about a pixel in a 1080p picture."""
        return min(self.area.width(), self.area.height()) / USUAL_SIDE

    @property
    def spill(self) -> float:
        """A token at the very edge of the frame has its outline this far beyond the area."""
        return 12 * self.line_width

    def pixel(self, point: Point) -> QPointF:
        return qpoint(self.origin + point * self.unit)

    def pixels(self, points: Points) -> Points:
        return self.origin + points * self.unit

    def point(self, pixel: QPointF) -> Point:
        return (Point(pixel.x(), pixel.y()) - self.origin) / self.unit

    def rect(self, box: Box) -> QRectF:
        return QRectF(
            self.pixel(Point(box.left, box.top)), self.pixel(Point(box.right, box.bottom))
        )

    def shows(self, pixels: Points, reach: float) -> Flags:
        """For each pixel, whether something that reaches so far from it may need painting."""
        middle, reach = self.exposed.center(), reach + 2
        across = abs(pixels.real - middle.x()) < self.exposed.width() / 2 + reach
        return across & (abs(pixels.imag - middle.y()) < self.exposed.height() / 2 + reach)

    def digit_pixels(self, largest: int) -> int:
        """The font size for a board of numbers up to `largest`; 0 if too small to read."""
        pixels = round(self.unit * digit_share(len(str(largest))))
        return pixels if pixels >= max(SMALLEST, min(9 * self.line_width, 12)) else 0
