"""Draw one small shape in many places. A bitmap gets copies of it, as it does of a letter."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPaintEngine, QPainter, QTransform

from magicviz.base.arrays import Points, np
from magicviz.stage.shapes import HINTS, restoring

# Shapes that reach further than this many dots are too few to be worth copying.
_FURTHEST = 128


def is_bitmap(painter: QPainter) -> bool:
    return painter.paintEngine().type() == QPaintEngine.Type.Raster


def draw_sprites(
    painter: QPainter, places: Points, reach: float, draw: Callable[..., None], *details: Hashable
) -> None:
    """`draw(painter, *details)` draws the shape about 0, 0, and no further from it than `reach`."""
    device = painter.deviceTransform()
    scale = round(device.m11(), 6)
    upright = not device.isRotating() and 0 < scale == round(device.m22(), 6)
    with restoring(painter):
        if is_bitmap(painter) and upright and reach * scale <= _FURTHEST:
            margin = ceil(reach * scale) + 1
            dots = places * device.m11() + complex(device.dx(), device.dy())
            # Each lands on the nearest half dot, so four copies serve for all.
            x, y = (np.floor(2 * part + 0.501).astype(int) for part in (dots.real, dots.imag))
            phases = (x % 2 + 2 * (y % 2)).tolist()
            copies = {phase: _copy(draw, details, scale, margin, phase) for phase in set(phases)}
            painter.setTransform(device.inverted()[0], combine=True)
            corners = (x // 2 - margin).tolist(), (y // 2 - margin).tolist()
            for left, top, phase in zip(*corners, phases, strict=True):
                painter.drawImage(left, top, copies[phase])
        else:
            world = painter.transform()
            for place in places.tolist():
                painter.setTransform(QTransform.fromTranslate(place.real, place.imag) * world)
                draw(painter, *details)


@lru_cache(128)
def _copy(
    draw: Callable[..., None], details: tuple[Hashable, ...], scale: float, margin: int, phase: int
) -> QImage:
    image = QImage(2 * margin + 1, 2 * margin + 1, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHints(HINTS)
        painter.translate(margin + phase % 2 / 2, margin + phase // 2 / 2)
        painter.scale(scale, scale)
        draw(painter, *details)
    return image
