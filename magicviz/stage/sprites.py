"""Draw one small shape in many places. A bitmap gets copies of it, as it does of a letter."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPaintEngine, QPainter, QTransform

from magicviz.base.arrays import Points, np
from magicviz.stage.shapes import HINTS, restoring

# Shapes that reach further than this many device pixels are too few to be worth copying.
_FURTHEST_REACH = 128


def is_bitmap(painter: QPainter) -> bool:
    """Return whether a painter paints pixels, and not a vector format such as PDF or SVG."""
    return painter.paintEngine().type() == QPaintEngine.Type.Raster


def draw_sprites(
    painter: QPainter, places: Points, reach: float, draw: Callable[..., None], *details: Hashable
) -> None:
    """Draw one shape at each of many places.

    `draw(painter, *details)` must draw the shape about 0, 0, and no further from it than `reach`.
    """
    device = painter.deviceTransform()
    scale = round(device.m11(), 6)
    upright = not device.isRotating() and scale > 0 and scale == round(device.m22(), 6)
    with restoring(painter):
        if is_bitmap(painter) and upright and reach * scale <= _FURTHEST_REACH:
            _copy_to_each(painter, places, reach, scale, draw, details)
        else:
            _draw_at_each(painter, places, draw, details)


def _draw_at_each(
    painter: QPainter, places: Points, draw: Callable[..., None], details: tuple[Hashable, ...]
) -> None:
    world = painter.transform()
    for place in places.tolist():
        painter.setTransform(QTransform.fromTranslate(place.real, place.imag) * world)
        draw(painter, *details)


def _copy_to_each(
    painter: QPainter,
    places: Points,
    reach: float,
    scale: float,
    draw: Callable[..., None],
    details: tuple[Hashable, ...],
) -> None:
    """Copy an image of the shape to each place.

    Each lands on the nearest half of a device pixel, so four images serve for all.
    """
    device = painter.deviceTransform()
    device_places = places * device.m11() + complex(device.dx(), device.dy())
    x_halves = np.floor(2 * device_places.real + 0.501).astype(int)
    y_halves = np.floor(2 * device_places.imag + 0.501).astype(int)
    phases = (x_halves % 2 + 2 * (y_halves % 2)).tolist()
    margin = ceil(reach * scale) + 1
    images = {phase: _sprite_image(draw, details, scale, margin, phase) for phase in set(phases)}

    inverse, _invertible = device.inverted()
    painter.setTransform(inverse, combine=True)
    lefts = (x_halves // 2 - margin).tolist()
    tops = (y_halves // 2 - margin).tolist()
    for left, top, phase in zip(lefts, tops, phases, strict=True):
        painter.drawImage(left, top, images[phase])


@lru_cache(128)
def _sprite_image(
    draw: Callable[..., None], details: tuple[Hashable, ...], scale: float, margin: int, phase: int
) -> QImage:
    """Draw a shape on an image. Phase 1 moves it half a pixel right, 2 down, and 3 both ways."""
    side = 2 * margin + 1
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    halves_down, halves_right = divmod(phase, 2)
    with QPainter(image) as painter:
        painter.setRenderHints(HINTS)
        painter.translate(margin + halves_right / 2, margin + halves_down / 2)
        painter.scale(scale, scale)
        draw(painter, *details)
    return image
