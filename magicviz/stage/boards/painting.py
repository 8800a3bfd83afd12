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
    for board in reversed(_exposed_boards(canvas, frame)):  # where edges meet, the first is on top
        paint_cells(painter, canvas, board)


def paint_all_digits(painter: QPainter, canvas: Canvas, frame: Frame) -> None:
    for board in _exposed_boards(canvas, frame):
        paint_digits(painter, canvas, board)


def paint_cells(painter: QPainter, canvas: Canvas, board: Board) -> None:
    with _faded_and_clipped(painter, canvas, board) as clipped:
        if board.geometry.is_square:
            square_cells.paint(painter, clipped, board)
        else:
            hexagons.paint_cells(painter, clipped, board)


def paint_digits(painter: QPainter, canvas: Canvas, board: Board) -> None:
    with _faded_and_clipped(painter, canvas, board) as clipped:
        if board.geometry.is_square:
            square_digits.paint(painter, clipped, board)
        else:
            hexagons.paint_corners(painter, clipped, board)


def is_square_heat_map(canvas: Canvas, board: Board) -> bool:
    """Return whether a board's numbers are painted by `paint_cells`, and not by `paint_digits`."""
    return board.geometry.is_square and not canvas.digit_pixels(board.widest)


def board_bounds(canvas: Canvas, board: Board) -> QRectF:
    """Return the pixels outside which a board paints nothing."""
    return inset(canvas.rect(board.room), -3 - 3 * canvas.line_width)


def _exposed_boards(canvas: Canvas, frame: Frame) -> list[Board]:
    exposed = canvas.exposed
    return [board for board in frame.boards if board_bounds(canvas, board).intersects(exposed)]


@contextmanager
def _faded_and_clipped(painter: QPainter, canvas: Canvas, board: Board) -> Iterator[Canvas]:
    """Give the painter a board's opacity and clip, and yield a canvas that exposes no more."""
    with restoring(painter):
        painter.setOpacity(painter.opacity() * board.opacity)
        if board.clip:
            clip = canvas.rect(board.clip)
            painter.setClipRect(clip, Qt.ClipOperation.IntersectClip)
            canvas = canvas._replace(exposed=canvas.exposed.intersected(clip))
        yield canvas
