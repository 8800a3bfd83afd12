"""Paint a board: its cells, and separately its digits, so that tints can lie between them."""

from math import ceil, floor

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from magicviz.core.geometry import Box, Point
from magicviz.lesson.frame import Board
from magicviz.stage.canvas import Canvas
from magicviz.stage.shapes import draw_box, draw_tab, pen
from magicviz.stage.text import Stamp
from magicviz.stage.theme import faint, mix

# In pixels for each cell: below these, grid lines would grey the board and digits need no weight.
_GRID_FROM, _BOLD_FROM = 6, 100
_SHADES = 128


def paint_cells(painter: QPainter, canvas: Canvas, board: Board) -> None:
    theme, box = canvas.theme, board.geometry.box
    rows, columns = _visible(canvas, board)
    if not rows or not columns:
        return
    seen = _rect(canvas, board, Box(columns.start, rows.start, columns.stop, rows.stop))
    readable = canvas.digit_pixels(board.geometry.size)
    painter.fillRect(seen, QColor(theme.cell))
    if not readable:
        painter.drawImage(seen, _shades(canvas, board, rows, columns))
    elif board.shading:
        look = theme.looks[board.shading.role]
        for row, column in _cells(board.shading.cells, rows, columns):
            cell = _rect(canvas, board, Box(column, row, column + 1, row + 1))
            painter.fillRect(cell, QColor(look.fill))
            draw_tab(painter, cell, look.line)
    if canvas.unit >= _GRID_FROM:
        colour = faint(theme.grid, 1 if readable else 0.4)
        painter.setPen(pen(colour, max(0.7, min(2 * canvas.hair, canvas.unit * 0.02))))
        _draw_lines(painter, canvas, board, seen, list(rows), list(columns))
    if board.shading and readable:
        painter.setPen(pen(theme.soft_ink, max(1, min(3 * canvas.hair, canvas.unit * 0.035))))
        _draw_lines(
            painter, canvas, board, seen, list(board.shading.cuts), list(board.shading.cuts)
        )
    border = max(1.0, min(5 * canvas.hair, canvas.unit * 0.07), 2 * canvas.hair)
    draw_box(painter, _rect(canvas, board, box), 0, None, pen(theme.ink, border))


def paint_digits(painter: QPainter, canvas: Canvas, board: Board) -> None:
    if not (pixels := canvas.digit_pixels(board.geometry.size)):
        return
    bold = canvas.unit >= _BOLD_FROM * canvas.hair
    stamp = Stamp(painter, pixels, QColor(canvas.theme.ink), bold)
    first = canvas.pixel(board.origin + Point(0.5, 0.5))
    for row, column in _cells(board.numbers, *_visible(canvas, board)):
        stamp(first + QPointF(column, row) * canvas.unit, str(board.numbers[row, column]))


def _rect(canvas: Canvas, board: Board, box: Box) -> QRectF:
    return canvas.rect(box).translated(QPointF(board.origin.real, board.origin.imag) * canvas.unit)


def _visible(canvas: Canvas, board: Board) -> tuple[range, range]:
    seen, order = canvas.visible, board.geometry.order

    def span(low: float, high: float, origin: float) -> range:
        return range(max(0, floor(low - origin)), min(order, ceil(high - origin)))

    return (
        span(seen.top, seen.bottom, board.origin.imag),
        span(seen.left, seen.right, board.origin.real),
    )


def _cells(values: NDArray[np.generic], rows: range, columns: range) -> list[list[int]]:
    """The visible cells whose value is not zero."""
    found = np.argwhere(values[rows.start : rows.stop, columns.start : columns.stop])
    cells: list[list[int]] = (found + np.array([rows.start, columns.start])).tolist()
    return cells


def _draw_lines(
    painter: QPainter,
    canvas: Canvas,
    board: Board,
    seen: QRectF,
    rows: list[int],
    columns: list[int],
) -> None:
    corner = canvas.pixel(board.origin)
    ys = [corner.y() + row * canvas.unit for row in rows]
    xs = [corner.x() + column * canvas.unit for column in columns]
    for y in ys:
        painter.drawLine(QLineF(seen.left(), y, seen.right(), y))
    for x in xs:
        painter.drawLine(QLineF(x, seen.top(), x, seen.bottom()))


def _shades(canvas: Canvas, board: Board, rows: range, columns: range) -> QImage:
    """A pixel for each cell, darker for a larger number."""
    theme = canvas.theme
    window = slice(rows.start, rows.stop), slice(columns.start, columns.stop)
    numbers = board.numbers[window]
    # Index 0 is an empty cell, 1 an empty shaded one, and the shades follow.
    index = numbers * (_SHADES - 1) // board.geometry.size + 2
    empty = board.shading.cells[window] if board.shading else 0
    pixels = np.where(numbers, index, empty).astype(np.uint8)
    image = QImage(
        pixels.data, len(columns), len(rows), len(columns), QImage.Format.Format_Indexed8
    )
    shaded = theme.looks[board.shading.role].fill if board.shading else theme.cell
    shades = [mix(*theme.heat, shade / (_SHADES - 1)) for shade in range(_SHADES)]
    image.setColorTable([colour.rgb() for colour in (QColor(theme.cell), QColor(shaded), *shades)])
    return image.convertToFormat(QImage.Format.Format_RGB32)
