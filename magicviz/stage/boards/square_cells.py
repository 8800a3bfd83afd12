"""Paint a square board's cells: their shading, their tints and the lines between them."""

from collections.abc import Container

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from magicviz.base.arrays import Indices, distinct, np
from magicviz.lesson.board import Board
from magicviz.lesson.tints import Tints
from magicviz.stage.boards.heat_map import paint_heat_map
from magicviz.stage.boards.placement import Placement
from magicviz.stage.canvas import Canvas
from magicviz.stage.shapes import draw_box, draw_corner_tab, faint, fill_rects, pen
from magicviz.stage.sprites import draw_sprites
from magicviz.stage.theme import Style
from magicviz.stage.tints import tint_styles

# With fewer pixels than this for each cell, lines would only grey the board.
_LEAST_UNIT_FOR_LINES = 6


def paint(painter: QPainter, canvas: Canvas, board: Board) -> None:
    """Paint a board's background, its shading or heat map, its grid lines and its border."""
    placement = Placement(canvas, board)
    if placement.hidden:
        return
    theme = canvas.theme
    line_width = canvas.line_width
    unit = canvas.unit
    has_digits = canvas.digit_pixels(board.widest) > 0
    painter.setTransform(placement.transform, combine=True)

    if not board.bare:
        fill_rects(painter, [placement.exposed_rect], QColor(theme.cell))
    if not has_digits:
        paint_heat_map(painter, theme, placement, board)
    if has_digits and board.shading:
        style = theme.styles[board.shading.role]
        _fill_cells(painter, canvas, placement, placement.nonzero(board.shading.cells), style)
    if has_digits and board.tints:
        _paint_tints(painter, canvas, placement, board.tints)
    if board.bare:
        return

    if unit >= _LEAST_UNIT_FOR_LINES:
        colour = faint(theme.grid, 1 if has_digits else 0.4)
        width = max(0.7, min(2 * line_width, unit * 0.02))
        _paint_lines(painter, placement, range(1, board.geometry.order), colour, width)
    if board.shading and has_digits:
        width = max(1, min(3 * line_width, unit * 0.035))
        _paint_lines(painter, placement, set(board.shading.cuts), QColor(theme.soft_ink), width)
    if placement.exposes_an_edge:
        border_width = max(1.0, min(5 * line_width, unit * 0.07), 2 * line_width)
        draw_box(painter, placement.board_rect, 0, None, pen(theme.ink, border_width))


def _paint_lines(
    painter: QPainter, placement: Placement, lines: Container[int], colour: QColor, width: float
) -> None:
    """Paint some grid lines, both across and down. Line 0 is the board's top or left edge."""
    board = placement.exposed_rect
    # Qt fills a thin rectangle sooner than it draws a line.
    rects = []
    for row in range(placement.rows.start, placement.rows.stop + 1):
        if row - placement.rim in lines:
            top = row * placement.unit - width / 2
            rects.append(QRectF(board.left(), top, board.width(), width))
    for column in range(placement.columns.start, placement.columns.stop + 1):
        if column - placement.rim in lines:
            left = column * placement.unit - width / 2
            rects.append(QRectF(left, board.top(), width, board.height()))
    fill_rects(painter, rects, colour)


def _paint_tints(painter: QPainter, canvas: Canvas, placement: Placement, tints: Tints) -> None:
    styles = tint_styles(canvas.theme, tints.strength)
    exposed = tints.codes[placement.rows, placement.columns]
    for code in distinct(exposed[exposed > 0]):
        rows, columns = np.nonzero(exposed == code)
        cells = (rows + placement.rows.start, columns + placement.columns.start)
        _fill_cells(painter, canvas, placement, cells, styles[code])


def _fill_cells(
    painter: QPainter,
    canvas: Canvas,
    placement: Placement,
    chosen: tuple[Indices, Indices],
    style: Style,
) -> None:
    """Fill some cells, which are given by their rows and their columns."""
    theme = canvas.theme
    unit = canvas.unit
    rows, columns = chosen
    corners = np.asarray((columns + 1j * rows) * unit, complex)
    cells = [QRectF(corner.real, corner.imag, unit, unit) for corner in corners.tolist()]
    fill_rects(painter, cells, QColor(style.fill))
    # Outside the board there are no grid lines, so a shaded cell needs an edge of its own.
    if placement.rim:
        width = max(0.7, 1.5 * canvas.line_width)
        centres = np.asarray(corners + complex(unit / 2, unit / 2))
        draw_sprites(painter, centres, unit / 2 + width, _draw_cell_edge, unit, theme.grid, width)
    if style.tab:
        draw_sprites(painter, corners, unit / 4, _draw_cell_tab, unit, style.line)


def _draw_cell_edge(painter: QPainter, side: float, colour: str, width: float) -> None:
    draw_box(painter, QRectF(-side / 2, -side / 2, side, side), 0, None, pen(colour, width))


def _draw_cell_tab(painter: QPainter, side: float, colour: str) -> None:
    draw_corner_tab(painter, QRectF(0, 0, side, side), colour)
