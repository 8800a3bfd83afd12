"""Zoom and pan: which part of a frame fills the board's area."""

from math import floor
from typing import NamedTuple

from PySide6.QtCore import QRectF

from magicviz.lesson.frame import Frame
from magicviz.squares.geometry import Point
from magicviz.stage.canvas import Canvas
from magicviz.stage.theme import Theme

# Zooming stops with this many cells in view. That is all of the 3 × 3, so it never zooms.
_CLOSEST = 5
_FINENESS = 2**16


class Camera(NamedTuple):
    zoom: float = 1.0
    centre: Point | None = None  # None for the middle of the frame
    follows: bool = False  # centre on the frame's focus instead; show all of an overall step

    def canvas(self, theme: Theme, area: QRectF, frame: Frame, density: float = 1) -> Canvas:
        """However it was dragged, the view stays on the frame.

        It moves by whole dots, of which the screen has `density` to a pixel. With a unit that is
        exact in binary, what has been painted can then be slid along, and is not a shade off.
        """
        extent, zoom = frame.extent, 1 if self.follows and frame.overall else self.zoom
        unit = zoom * min(area.width() / extent.width, area.height() / extent.height)
        unit = max(1, floor(unit * _FINENESS)) / _FINENESS
        wanted = frame.focus if self.follows and frame.focus is not None else self.centre
        offset = 0j if wanted is None else wanted - extent.centre
        slack = (
            max(0, extent.width - area.width() / unit) / 2,
            max(0, extent.height - area.height() / unit) / 2,
        )
        x, y = (
            max(-most, min(most, at))
            for at, most in zip((offset.real, offset.imag), slack, strict=True)
        )
        middle = Point(area.center().x(), area.center().y())
        dots = (middle - (extent.centre + Point(x, y)) * unit) * density
        origin = Point(round(dots.real), round(dots.imag)) / density
        return Canvas(theme, area, origin, unit, zoomed=zoom > 1, exposed=area)

    def zoomed(self, factor: float, canvas: Canvas, frame: Frame, about: Point) -> "Camera":
        """Zoom so that the point `about` stays where it is on the screen."""
        closest = max(1, max(frame.extent.width, frame.extent.height) / _CLOSEST)
        zoom = max(1, min(closest, round(self.zoom * factor, 6)))
        return self._replace(zoom=zoom, centre=about + (canvas.centre - about) * self.zoom / zoom)
