"""Where a square board lies in the picture, and which of its cells need painting."""

from math import ceil, floor

from PySide6.QtCore import QRectF
from PySide6.QtGui import QTransform

from magicviz.base.arrays import Indices, Objects, Points, np
from magicviz.lesson.board import Board
from magicviz.stage.canvas import Canvas
from magicviz.stage.shapes import inset


class Placement:
    """In the board's own pixels, 0, 0 is the top left of its array, rim included."""

    def __init__(self, canvas: Canvas, board: Board, spill: int = 0) -> None:
        """Cells within `spill` of those that are exposed count too."""
        side, order, unit = board.geometry.shape[0], board.geometry.order, canvas.unit
        self.unit, self.rim = unit, (side - order) // 2
        self.whole = QRectF(self.rim * unit, self.rim * unit, order * unit, order * unit)
        middle, half = canvas.pixel(board.origin + board.geometry.box.centre), side * unit / 2
        self.transform = QTransform().translate(middle.x(), middle.y()).rotate(-board.turn)
        self.transform.scale(board.squash.real, board.squash.imag).translate(-half, -half)
        exposed = self.transform.inverted()[0].mapRect(canvas.exposed)
        exposed = inset(exposed, -2 - 3 * canvas.line_width - spill * unit)
        self.rows, self.columns = (
            slice(min(side, max(0, floor(low / unit))), max(0, min(side, ceil(high / unit))))
            for low, high in ((exposed.top(), exposed.bottom()), (exposed.left(), exposed.right()))
        )
        self.hidden = any(span.start >= span.stop for span in (self.rows, self.columns))

    def where(self, values: Objects) -> tuple[Indices, Indices]:
        """The rows and the columns of the exposed cells whose value is not zero."""
        rows, columns = np.nonzero(values[self.rows, self.columns])
        return rows + self.rows.start, columns + self.columns.start

    def centres(self, rows: Indices, columns: Indices) -> Points:
        """In the picture's pixels, so that what is drawn there stays upright."""
        place = self.transform
        across, down = complex(place.m11(), place.m12()), complex(place.m21(), place.m22())
        offsets = ((columns + 0.5) * across + (rows + 0.5) * down) * self.unit
        return np.asarray(offsets + complex(place.dx(), place.dy()))
