"""Where a square board lies in the picture, and which of its cells need painting."""

from math import ceil, floor

from PySide6.QtCore import QRectF
from PySide6.QtGui import QTransform

from magicviz.base.arrays import Indices, Objects, Points, np
from magicviz.lesson.board import Board
from magicviz.stage.canvas import Canvas
from magicviz.stage.shapes import inset


class Placement:
    """The transform from a square board's own pixels to the picture's, and its exposed cells.

    In the board's own pixels, 0, 0 is the top left of its array, rim included. Cells within
    `extra_cells` of those that are exposed count as exposed too.
    """

    def __init__(self, canvas: Canvas, board: Board, extra_cells: int = 0) -> None:
        side = board.geometry.shape[0]
        order = board.geometry.order
        unit = canvas.unit
        self.unit = unit
        self.rim = (side - order) // 2
        self.board_rect = QRectF(self.rim * unit, self.rim * unit, order * unit, order * unit)

        # The board is squashed and turned about its middle.
        middle = canvas.pixel(board.origin + board.geometry.box.centre)
        half = side * unit / 2
        self.transform = QTransform()
        self.transform.translate(middle.x(), middle.y())
        self.transform.rotate(-board.turn)
        self.transform.scale(board.squash.real, board.squash.imag)
        self.transform.translate(-half, -half)

        to_board, _invertible = self.transform.inverted()
        exposed = to_board.mapRect(canvas.exposed)
        exposed = inset(exposed, -2 - 3 * canvas.line_width - extra_cells * unit)
        self.rows = _cells_between(exposed.top(), exposed.bottom(), unit, side)
        self.columns = _cells_between(exposed.left(), exposed.right(), unit, side)
        self.hidden = self.rows.start >= self.rows.stop or self.columns.start >= self.columns.stop

    @property
    def exposed_rect(self) -> QRectF:
        """The part of the board, without its rim, that the exposed cells cover."""
        left = self.columns.start * self.unit
        top = self.rows.start * self.unit
        right = self.columns.stop * self.unit
        bottom = self.rows.stop * self.unit
        return QRectF(left, top, right - left, bottom - top).intersected(self.board_rect)

    @property
    def exposes_an_edge(self) -> bool:
        """Whether any exposed cell is on the board's edge, or beyond it."""
        inner = inset(self.board_rect, self.unit / 2)
        return not inner.contains(self.exposed_rect)

    def nonzero(self, values: Objects) -> tuple[Indices, Indices]:
        """Return the rows and the columns of the exposed cells whose value is not zero."""
        rows, columns = np.nonzero(values[self.rows, self.columns])
        return rows + self.rows.start, columns + self.columns.start

    def centres(self, rows: Indices, columns: Indices) -> Points:
        """Return cells' centres in the picture's pixels, so that what is drawn there is upright."""
        transform = self.transform
        across = complex(transform.m11(), transform.m12())
        down = complex(transform.m21(), transform.m22())
        top_left = complex(transform.dx(), transform.dy())
        offsets = ((columns + 0.5) * across + (rows + 0.5) * down) * self.unit
        return np.asarray(offsets + top_left)


def _cells_between(low: float, high: float, unit: float, side: int) -> slice:
    """Return the rows, or the columns, that lie at least partly between two pixels."""
    start = min(side, max(0, floor(low / unit)))
    stop = min(side, max(0, ceil(high / unit)))
    return slice(start, stop)
