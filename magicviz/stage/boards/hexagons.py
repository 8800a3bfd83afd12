"""Paint the tortoise's board: hexagons, and a round cell at each corner."""

from typing import cast

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from magicviz.base.arrays import np
from magicviz.lesson.board import Board
from magicviz.squares.honeycomb import Honeycomb
from magicviz.stage.boards.shades import heat, shade_of
from magicviz.stage.canvas import Canvas
from magicviz.stage.centred_text import CentredText
from magicviz.stage.shapes import draw_box, pen, qpoint, square
from magicviz.stage.sprites import draw_sprites

_SHADES = 32


def paint_cells(painter: QPainter, canvas: Canvas, board: Board) -> None:
    comb = cast(Honeycomb, board.geometry)
    rings = comb.centres(*comb.rings)
    corners = tuple(((rings[0] - rings[0].mean()) * canvas.unit).tolist())
    width = max(0.6, min(4 * canvas.line_width, canvas.unit * 0.05))
    middles, reach = canvas.pixels(rings.mean(1)), abs(corners[0]) + width
    middles = middles[canvas.shows(middles, reach)]
    draw_sprites(
        painter, middles, reach, _hexagon, corners, canvas.theme.cell, canvas.theme.ink, width
    )


def paint_corners(painter: QPainter, canvas: Canvas, board: Board) -> None:
    comb = cast(Honeycomb, board.geometry)
    theme, pixels = canvas.theme, canvas.digit_pixels(board.largest)
    width = max(0.5, min(2.5 * canvas.line_width, canvas.unit * 0.03))
    centres, reach = canvas.pixels(comb.centres(*comb.indices)), canvas.unit / 2 + width
    shown = canvas.shows(centres, reach)
    cells, centres = tuple(comb.indices[:, shown]), centres[shown]
    numbers = board.numbers[cells]
    # From 1 up, a shade; 0 is a plain cell, and -1 a shaded one.
    kinds = shade_of(numbers * (not pixels), board.largest, _SHADES).astype(int)
    fills = {0: theme.cell}
    if board.shading:
        kinds[board.shading.cells[cells] & (kinds == 0)] = -1
        fills[-1] = theme.styles[board.shading.role].fill
    for kind in np.unique(kinds).tolist():
        details = canvas.unit, fills.get(kind) or heat(theme, kind, _SHADES).name()
        draw_sprites(painter, centres[kinds == kind], reach, _disc, *details, theme.soft_ink, width)
    if pixels:
        centred = CentredText(painter, pixels, QColor(theme.ink), canvas.bold)
        centred.numbers(centres[numbers > 0], numbers[numbers > 0].tolist())


def _hexagon(
    painter: QPainter, corners: tuple[complex, ...], fill: str, ink: str, width: float
) -> None:
    painter.setPen(pen(ink, width))
    painter.setBrush(QColor(fill))
    painter.drawConvexPolygon([qpoint(corner) for corner in corners])


def _disc(painter: QPainter, side: float, fill: str, ink: str, width: float) -> None:
    draw_box(painter, square(QPointF(), side), side / 2, fill, pen(ink, width))
