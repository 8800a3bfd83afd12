"""Paint the tortoise's board: hexagons, and a round cell at each corner."""

from PySide6.QtGui import QColor, QPainter

from magicviz.core.honeycomb import Honeycomb
from magicviz.lesson.board import Board
from magicviz.stage.canvas import Canvas
from magicviz.stage.shapes import draw_box, mix, pen, square
from magicviz.stage.text import Stamp


def paint_cells(painter: QPainter, canvas: Canvas, comb: Honeycomb) -> None:
    painter.setPen(pen(canvas.theme.ink, max(0.6, min(4 * canvas.hair, canvas.unit * 0.05))))
    painter.setBrush(QColor(canvas.theme.cell))
    for corners in comb.hexagons.values():
        painter.drawConvexPolygon([canvas.pixel(comb.centre(corner)) for corner in corners])


def paint_corners(painter: QPainter, canvas: Canvas, board: Board, comb: Honeycomb) -> None:
    theme, pixels = canvas.theme, canvas.digit_pixels(board.largest)
    outline = pen(theme.soft_ink, max(0.5, min(2.5 * canvas.hair, canvas.unit * 0.03)))
    for cell in comb.cells:
        disc, number = (
            square(canvas.pixel(comb.centre(cell)), canvas.unit),
            int(board.numbers[cell]),
        )
        if not canvas.area.intersects(disc):
            continue
        fill = QColor(theme.cell)
        if number and not pixels:
            fill = mix(*theme.heat, number / board.largest)
        elif board.shading and board.shading.cells[cell]:
            fill = QColor(theme.looks[board.shading.role].fill)
        draw_box(painter, disc, canvas.unit / 2, fill, outline)
        if number and pixels:
            Stamp(painter, pixels, QColor(theme.ink), canvas.bold)(disc.center(), str(number))
