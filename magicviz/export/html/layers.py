"""The pictures of a round's questions, cut into layers so that each is drawn and held only once."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPicture

from magicviz.export.html.drawings import Drawings
from magicviz.lesson.frame import Frame
from magicviz.lesson.marks import Mark
from magicviz.stage.boards.painting import paint_all_cells, paint_all_digits
from magicviz.stage.canvas import Canvas
from magicviz.stage.marks import paint_over, paint_under
from magicviz.stage.shapes import HINTS, inset

Painting = Callable[[QPainter, Canvas, Frame], None]

_FINGER_PIXELS = 44
_LOW_SCREEN_PIXELS = 340  # the height of a phone on its side
_MOST_TRIMMED = 0.4  # of a cell, from a place above the board


class Layers:
    """The layers of a round's pictures, as SVG, and the part of the frame that they paint on."""

    def __init__(self, drawings: Drawings, opening: Frame) -> None:
        self.canvas = drawings.canvas(opening)
        self._drawings = drawings
        self._board = self.canvas.rect(opening.boards[0].geometry.box)
        self._whole = drawings.view_box(opening)
        self._painted = QRectF(self._board)
        self._marks: dict[tuple[Mark, ...], tuple[str, str]] = {}

    def boards(self, frame: Frame) -> tuple[str, str]:
        """Return a frame's cells, and its digits."""
        self._measure(paint_all_cells, frame)
        return self._draw(paint_all_cells, frame), self._draw(paint_all_digits, frame)

    def marks(self, frame: Frame) -> tuple[str, str]:
        """Return a frame's marks: those under the digits, and those over them."""
        if frame.marks not in self._marks:
            self._measure(paint_under, frame)
            self._measure(paint_over, frame)
            self._marks[frame.marks] = self._draw(paint_under, frame), self._draw(paint_over, frame)
        return self._marks[frame.marks]

    def view_box(self) -> QRectF:
        """Return the part that the layers so far need. It leaves out the margin for the sums.

        A place above the board is made a little thinner, if the cells then stay a finger wide.
        """
        view = inset(self._painted, -self.canvas.unit / 40).intersected(self._whole)
        excess = view.height() - self.canvas.unit * _LOW_SCREEN_PIXELS / (_FINGER_PIXELS + 0.1)
        is_place_above = self._board.top() - view.top() > self.canvas.unit / 2
        if is_place_above and 0 < excess < _MOST_TRIMMED * self.canvas.unit:
            view.setTop(view.top() + excess)
        return view

    def _draw(self, painting: Painting, frame: Frame) -> str:
        return self._drawings.draw_layer(partial(self._paint, painting, frame), self._whole)

    def _measure(self, painting: Painting, frame: Frame) -> None:
        picture = QPicture()
        with QPainter(picture) as painter:
            self._paint(painting, frame, painter)
        self._painted = self._painted.united(QRectF(picture.boundingRect()))

    def _paint(self, painting: Painting, frame: Frame, painter: QPainter) -> None:
        painter.setRenderHints(HINTS)
        painting(painter, self.canvas, frame)
