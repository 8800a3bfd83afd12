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
    """Where a frame is painted, how large, and in which colours."""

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
        """Whether the digits are large enough to be set in bold. Small ones read better without."""
        return self.unit >= 100 * self.line_width

    @property
    def line_width(self) -> float:
        """The width of a fine line: about a pixel in a 1080p picture."""
        return min(self.area.width(), self.area.height()) / USUAL_SIDE

    @property
    def overhang(self) -> float:
        """How far beyond the area the outline of a token at the frame's very edge reaches."""
        return 12 * self.line_width

    def pixel(self, point: Point) -> QPointF:
        """Map a point of the frame to the picture."""
        return qpoint(self.origin + point * self.unit)

    def pixels(self, points: Points) -> Points:
        """Map an array of points of the frame to the picture."""
        return self.origin + points * self.unit

    def point(self, pixel: QPointF) -> Point:
        """Map a pixel of the picture back to the frame."""
        return (Point(pixel.x(), pixel.y()) - self.origin) / self.unit

    def rect(self, box: Box) -> QRectF:
        """Map a box in the frame to the picture."""
        top_left = self.pixel(Point(box.left, box.top))
        bottom_right = self.pixel(Point(box.right, box.bottom))
        return QRectF(top_left, bottom_right)

    def shows(self, pixels: Points, reach: float) -> Flags:
        """Return, for each pixel, whether something that reaches so far from it may be exposed."""
        middle = self.exposed.center()
        margin = reach + 2
        near_in_x = abs(pixels.real - middle.x()) < self.exposed.width() / 2 + margin
        near_in_y = abs(pixels.imag - middle.y()) < self.exposed.height() / 2 + margin
        return near_in_x & near_in_y

    def digit_pixels(self, largest: int) -> int:
        """Return the font size for a board of numbers up to `largest`; 0 if too small to read."""
        pixels = round(self.unit * digit_share(len(str(largest))))
        least_readable = max(SMALLEST, min(9 * self.line_width, 12))
        return pixels if pixels >= least_readable else 0
