"""Paint a board: its cells, and separately its digits, so that tints can lie between them."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from magicviz.lesson.board import Board
from magicviz.lesson.frame import Frame
from magicviz.stage.boards import hexagons, square_cells, square_digits
from magicviz.stage.canvas import Canvas
from magicviz.stage.shapes import inset, restoring


def paint_all_cells(painter: QPainter, canvas: Canvas, frame: Frame) -> None:
    for board in reversed(_exposed(canvas, frame)):  # where edges meet, the first is on top
        paint_cells(painter, canvas, board)


def paint_all_digits(painter: QPainter, canvas: Canvas, frame: Frame) -> None:
    for board in _exposed(canvas, frame):
        paint_digits(painter, canvas, board)


def paint_cells(painter: QPainter, canvas: Canvas, board: Board) -> None:
    with _prepared(painter, canvas, board) as clipped:
        paint = square_cells.paint if board.geometry.is_square else hexagons.paint_cells
        paint(painter, clipped, board)


def paint_digits(painter: QPainter, canvas: Canvas, board: Board) -> None:
    with _prepared(painter, canvas, board) as clipped:
        paint = square_digits.paint if board.geometry.is_square else hexagons.paint_corners
        paint(painter, clipped, board)


def is_shaded(canvas: Canvas, board: Board) -> bool:
    """Whether its numbers are painted with its cells, as shades, and not with its digits."""
    return board.geometry.is_square and not canvas.digit_pixels(board.widest)


def room_of_board(canvas: Canvas, board: Board) -> QRectF:
    return inset(canvas.rect(board.room), -3 - 3 * canvas.line_width)


def _exposed(canvas: Canvas, frame: Frame) -> list[Board]:
    return [b for b in frame.boards if room_of_board(canvas, b).intersects(canvas.exposed)]


@contextmanager
def _prepared(painter: QPainter, canvas: Canvas, board: Board) -> Iterator[Canvas]:
    with restoring(painter):
        painter.setOpacity(painter.opacity() * board.opacity)
        if board.clip:
            clip = canvas.rect(board.clip)
            painter.setClipRect(clip, Qt.ClipOperation.IntersectClip)
            canvas = canvas._replace(exposed=canvas.exposed.intersected(clip))
        yield canvas
