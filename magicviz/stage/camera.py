"""Zoom and pan: which part of a frame fills the board's area."""

from math import floor
from typing import NamedTuple

from PySide6.QtCore import QRectF

from magicviz.lesson.frame import Frame
from magicviz.squares.geometry import Point
from magicviz.stage.canvas import Canvas
from magicviz.stage.theme import Theme

# Zooming stops with this many cells in view. That is all of the 3 × 3, so it never zooms.
_FEWEST_CELLS_IN_VIEW = 5
# A cell's size in pixels is a whole number of these parts of a pixel, and so is exact in binary.
_PARTS_OF_A_PIXEL = 2**16


class Camera(NamedTuple):
    """How far a view is zoomed in, and on which point."""

    zoom: float = 1.0
    centre: Point | None = None  # None for the middle of the frame
    follows: bool = False  # centre on the frame's focus instead; show all of an overall step

    def canvas(self, theme: Theme, area: QRectF, frame: Frame, pixel_ratio: float = 1) -> Canvas:
        """Make the canvas that shows a frame in an area.

        However it was dragged, the view stays on the frame. It moves by whole device pixels, of
        which there are `pixel_ratio` to a pixel. With a unit that is exact in binary, what has
        been painted can then be slid along, and still match a fresh picture exactly.
        """
        extent = frame.extent
        zoom = 1 if self.follows and frame.overall else self.zoom
        unit = zoom * min(area.width() / extent.width, area.height() / extent.height)
        unit = max(1, floor(unit * _PARTS_OF_A_PIXEL)) / _PARTS_OF_A_PIXEL

        wanted = self._wanted_offset(frame)
        slack_x = max(0, extent.width - area.width() / unit) / 2
        slack_y = max(0, extent.height - area.height() / unit) / 2
        offset = Point(_clamped(wanted.real, slack_x), _clamped(wanted.imag, slack_y))

        middle = Point(area.center().x(), area.center().y())
        device_origin = (middle - (extent.centre + offset) * unit) * pixel_ratio
        origin = Point(round(device_origin.real), round(device_origin.imag)) / pixel_ratio
        return Canvas(theme, area, origin, unit, zoomed=zoom > 1, exposed=area)

    def zoomed(self, factor: float, canvas: Canvas, frame: Frame, about: Point) -> "Camera":
        """Zoom so that the point `about` stays where it is on the screen."""
        longer_side = max(frame.extent.width, frame.extent.height)
        most_zoom = max(1, longer_side / _FEWEST_CELLS_IN_VIEW)
        zoom = max(1, min(most_zoom, round(self.zoom * factor, 6)))
        centre = about + (canvas.centre - about) * self.zoom / zoom
        return self._replace(zoom=zoom, centre=centre)

    def _wanted_offset(self, frame: Frame) -> Point:
        """Return how far from the middle of the frame the camera would like to be centred."""
        if self.follows and frame.focus is not None:
            return frame.focus - frame.extent.centre
        if self.centre is not None:
            return self.centre - frame.extent.centre
        return 0j


def _clamped(value: float, limit: float) -> float:
    return max(-limit, min(limit, value))
