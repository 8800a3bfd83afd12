"""Paint a square board's cells: their shading and the lines between them."""

from collections.abc import Container

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from magicviz.base.arrays import np
from magicviz.lesson.board import Board, Shading
from magicviz.stage.boards.placement import Placement
from magicviz.stage.boards.shades import paint_shades
from magicviz.stage.canvas import Canvas
from magicviz.stage.shapes import draw_box, draw_tab, faint, fill_rects, pen
from magicviz.stage.sprites import draw_sprites

# With fewer pixels than this for each cell, lines would only grey the board.
_LINES_FROM = 6


def paint(painter: QPainter, canvas: Canvas, board: Board) -> None:
    placement, theme, line_width, unit = (
        Placement(canvas, board),
        canvas.theme,
        canvas.line_width,
        canvas.unit,
    )
    if placement.hidden:
        return
    readable = canvas.digit_pixels(board.widest) > 0
    painter.setTransform(placement.transform, combine=True)
    if not board.bare:
        fill_rects(painter, [placement.whole], QColor(theme.cell))
    if not readable:
        paint_shades(painter, theme, placement, board)
    elif board.shading:
        _shading(painter, canvas, placement, board.shading)
    if board.bare:
        return
    if unit >= _LINES_FROM:
        colour, width = faint(theme.grid, 1 if readable else 0.4), min(2 * line_width, unit * 0.02)
        _lines(painter, placement, range(1, board.geometry.order), colour, max(0.7, width))
    if board.shading and readable:
        width = max(1, min(3 * line_width, unit * 0.035))
        _lines(painter, placement, set(board.shading.cuts), QColor(theme.soft_ink), width)
    border = max(1.0, min(5 * line_width, unit * 0.07), 2 * line_width)
    draw_box(painter, placement.whole, 0, None, pen(theme.ink, border))


def _lines(
    painter: QPainter, placement: Placement, lines: Container[int], colour: QColor, width: float
) -> None:
    whole, unit = placement.whole, placement.unit
    across, down = (
        [at * unit for at in range(span.start, span.stop + 1) if at - placement.rim in lines]
        for span in (placement.rows, placement.columns)
    )
    # Qt fills a thin rectangle sooner than it draws a line.
    rows = [QRectF(whole.left(), at - width / 2, whole.width(), width) for at in across]
    columns = [QRectF(at - width / 2, whole.top(), width, whole.height()) for at in down]
    fill_rects(painter, rows + columns, colour)


def _shading(painter: QPainter, canvas: Canvas, placement: Placement, shading: Shading) -> None:
    look, unit = canvas.theme.styles[shading.role], canvas.unit
    rows, columns = placement.where(shading.cells)
    corners = np.asarray((columns + 1j * rows) * unit, complex)
    cells = [QRectF(at.real, at.imag, unit, unit) for at in corners.tolist()]
    fill_rects(painter, cells, QColor(look.fill))
    # Outside the board there are no grid lines, so a shaded cell needs an edge of its own.
    if placement.rim:
        width = max(0.7, 1.5 * canvas.line_width)
        middles = np.asarray(corners + (1 + 1j) * unit / 2)
        draw_sprites(painter, middles, unit / 2 + width, _edge, unit, canvas.theme.grid, width)
    if look.tab:
        draw_sprites(painter, corners, unit / 4, _tab, unit, look.line)


def _edge(painter: QPainter, side: float, colour: str, width: float) -> None:
    draw_box(painter, QRectF(-side / 2, -side / 2, side, side), 0, None, pen(colour, width))


def _tab(painter: QPainter, side: float, colour: str) -> None:
    draw_tab(painter, QRectF(0, 0, side, side), colour)
