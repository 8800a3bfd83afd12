"""Paint a board: its cells, and separately its digits, so that tints can lie between them."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from magicviz.core.honeycomb import Honeycomb
from magicviz.lesson.board import Board
from magicviz.stage import hexagons
from magicviz.stage.canvas import Canvas
from magicviz.stage.squares import SquarePainter


def paint_cells(painter: QPainter, canvas: Canvas, board: Board) -> None:
    with _prepared(painter, canvas, board):
        if isinstance(board.geometry, Honeycomb):
            hexagons.paint_cells(painter, canvas, board.geometry)
        else:
            SquarePainter(painter, canvas, board).cells()


def paint_digits(painter: QPainter, canvas: Canvas, board: Board) -> None:
    with _prepared(painter, canvas, board):
        if isinstance(board.geometry, Honeycomb):
            hexagons.paint_corners(painter, canvas, board, board.geometry)
        else:
            SquarePainter(painter, canvas, board).digits()


@contextmanager
def _prepared(painter: QPainter, canvas: Canvas, board: Board) -> Iterator[None]:
    painter.save()
    painter.setOpacity(painter.opacity() * board.opacity)
    if board.clip:
        painter.setClipRect(canvas.rect(board.clip), Qt.ClipOperation.IntersectClip)
    yield
    painter.restore()
