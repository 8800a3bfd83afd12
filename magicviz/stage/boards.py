"""Paint a board: its cells, and separately its digits, so that tints can lie between them."""

from PySide6.QtGui import QPainter

from magicviz.core.honeycomb import Honeycomb
from magicviz.lesson.board import Board
from magicviz.stage import hexagons
from magicviz.stage.canvas import Canvas
from magicviz.stage.squares import SquarePainter


def paint_cells(painter: QPainter, canvas: Canvas, board: Board) -> None:
    painter.save()
    painter.setOpacity(painter.opacity() * board.opacity)
    if isinstance(board.geometry, Honeycomb):
        hexagons.paint_cells(painter, canvas, board.geometry)
    else:
        SquarePainter(painter, canvas, board).cells()
    painter.restore()


def paint_digits(painter: QPainter, canvas: Canvas, board: Board) -> None:
    painter.save()
    painter.setOpacity(painter.opacity() * board.opacity)
    if isinstance(board.geometry, Honeycomb):
        hexagons.paint_corners(painter, canvas, board, board.geometry)
    else:
        SquarePainter(painter, canvas, board).digits()
    painter.restore()
