"""The scene's items. Each paints a whole layer: an item for each cell would not scale."""

import sys
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap, QRegion, QTransform
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from magicviz.stage.shapes import HINTS

# It must paint all that touches the rectangle, and may paint more.
Paint = Callable[[QPainter, QRectF], None]

# Past this many pieces, one pass over all of them is quicker than a pass for each.
_MOST_PIECES = 12
_EDGE = 6


class Layer(QGraphicsItem):
    def __init__(self, paint: Paint) -> None:
        super().__init__()
        self._paint, self._rect, self._clipped = paint, QRectF(), False
        self.fault: BaseException | None = None  # from painting a file, for its writer to raise

    def set_rect(self, rect: QRectF, clipped: bool = False) -> None:
        self.prepareGeometryChange()
        self._rect, self._clipped = rect, clipped
        self.invalidate()

    def invalidate(self, part: QRectF | None = None) -> None:
        """Say that a part, or all of it, has changed."""
        self.update(self._rect if part is None else part)

    def slide(self, by: QPointF) -> None:
        """Say that all of it has moved, and is otherwise the same."""
        self.invalidate()

    def boundingRect(self) -> QRectF:
        return self._rect

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        """An exception that passed through Qt's painting would crash the process."""
        try:
            self._draw(painter, widget)
        except BaseException as error:
            if widget is None:
                self.fault = error
            else:
                sys.excepthook(type(error), error, error.__traceback__)

    def _draw(self, painter: QPainter, widget: QWidget | None) -> None:
        painter.setRenderHints(HINTS)
        if self._clipped:
            painter.setClipRect(self._rect, Qt.ClipOperation.IntersectClip)
        self._paint(painter, self._rect)


class KeptLayer(Layer):
    """On a screen it keeps its picture, and paints only what has changed or slid into view.

    Qt's own item cache repaints everything after a diagonal move, and is too small for 1080p.
    """

    def __init__(self, paint: Paint, room: Callable[[QRectF], QRectF] = QRectF) -> None:
        """`room` says how far the shapes that touch a part reach, if they must be painted whole."""
        super().__init__(paint)
        self._room = room
        self._picture = QPixmap()
        self._valid = QRegion()  # the part of the picture that is up to date, in its own dots

    def invalidate(self, part: QRectF | None = None) -> None:
        self._valid = QRegion() if part is None else self._valid.subtracted(self._dots(part))
        super().invalidate(part)

    def slide(self, by: QPointF) -> None:
        dots = by * self._picture.devicePixelRatio()
        whole = dots.toPoint()
        if (dots - whole).manhattanLength() > 1e-6:
            self.invalidate()
            return
        self._valid = self._valid.translated(whole).intersected(self._picture.rect())
        self._picture.scroll(whole.x(), whole.y(), self._picture.rect())
        self.update()

    def _draw(self, painter: QPainter, widget: QWidget | None) -> None:
        if widget is None:  # a file, which is painted once and may need real shapes
            super()._draw(painter, widget)
            return
        density = widget.devicePixelRatioF()
        place = self._place(density)
        if (place.size(), density) != (self._picture.size(), self._picture.devicePixelRatio()):
            self._picture, self._valid = QPixmap(place.size()), QRegion()
            self._picture.setDevicePixelRatio(density)
            self._picture.fill(Qt.GlobalColor.transparent)
        stale = QRegion(self._picture.rect()).subtracted(self._valid)
        pieces = stale if stale.rectCount() <= _MOST_PIECES else QRegion(stale.boundingRect())
        for piece in pieces:  # type: ignore[attr-defined]
            self._repaint(piece, place, density)
        self._valid = QRegion(self._picture.rect())
        painter.drawPixmap(QPointF(place.topLeft()) / density, self._picture)

    def _repaint(self, piece: QRect, place: QRect, density: float) -> None:
        """Qt shades a shape a little differently where it is cut off, so paint past the edge."""
        wanted = piece.translated(place.topLeft())
        part = QTransform.fromScale(1 / density, 1 / density).mapRect(QRectF(wanted))
        dots = self._place(density, self._room(part)).adjusted(-_EDGE, -_EDGE, _EDGE, _EDGE)
        patch = QImage(dots.size(), QImage.Format.Format_ARGB32_Premultiplied)
        patch.fill(Qt.GlobalColor.transparent)
        with QPainter(patch) as painter:
            painter.setTransform(QTransform(density, 0, 0, density, -dots.x(), -dots.y()))
            painter.setRenderHints(HINTS)
            self._paint(painter, part)
        with QPainter(self._picture) as painter:
            painter.scale(1 / density, 1 / density)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            painter.drawImage(piece.topLeft(), patch, wanted.translated(-dots.topLeft()))

    def _place(self, density: float, part: QRectF | None = None) -> QRect:
        rect = self._rect if part is None else part
        return QTransform.fromScale(density, density).mapRect(rect).toAlignedRect()

    def _dots(self, part: QRectF) -> QRect:
        density = self._picture.devicePixelRatio()
        return self._place(density, part).translated(-self._place(density).topLeft())
