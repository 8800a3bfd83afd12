"""The scene's items. Each paints a whole layer: an item for each cell would not scale."""

import sys
from collections.abc import Callable

from PySide6.QtCore import QMargins, QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QRegion, QTransform
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from magicviz.stage.shapes import HINTS

# It must paint all that touches the region, and may paint more.
Paint = Callable[[QPainter, QRegion], None]

# Past this many pieces, one pass over all of them is quicker than a pass for each.
_MOST_PIECES = 12
# Qt shades a shape a little differently where a picture's edge cuts it off, so paint past that.
_MARGIN, _INNER = QMargins(6, 6, 6, 6), QPoint(6, 6)


class Layer(QGraphicsItem):
    def __init__(self, paint: Paint) -> None:
        super().__init__()
        self._paint, self._rect, self._clipped = paint, QRectF(), False
        self.exposed: QRegion | None = None  # what a view is painting, if not all
        self.fault: BaseException | None = None  # from painting a file, for its writer to raise

    def set_rect(self, rect: QRectF, clipped: bool = False) -> None:
        self.prepareGeometryChange()
        self._rect, self._clipped = rect, clipped
        self.invalidate()

    def invalidate(self, part: QRectF | None = None) -> None:
        """Say that a part, or all of it, has changed."""
        # The item's own `update` would join all the parts into one rectangle.
        self.scene().update(self._rect if part is None else part)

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
        whole = QRegion(self._rect.toAlignedRect())
        self._paint(painter, whole if self.exposed is None else whole.intersected(self.exposed))


class CachedLayer(Layer):
    """On a screen it keeps its picture, and paints only what has changed or slid into view.

    Qt's own item cache repaints everything after a diagonal move, and is too small for 1080p.
    Places are in the screen's dots, counted from the scene's corner.
    """

    def __init__(self, paint: Paint) -> None:
        super().__init__(paint)
        self._picture, self._density = QPixmap(), 1.0
        self._place = QRect()  # of what is shown; the picture has a margin round that
        self._valid = QRegion()  # the part of it that is up to date

    def invalidate(self, part: QRectF | None = None) -> None:
        self._valid = QRegion() if part is None else self._valid.subtracted(self._dots(part))
        super().invalidate(part)

    def slide(self, by: QPointF) -> None:
        dots = by * self._density
        whole = dots.toPoint()
        if (dots - whole).manhattanLength() > 1e-6:
            self.invalidate()
            return
        self._valid = self._valid.translated(whole).intersected(self._place)
        self._picture.scroll(whole.x(), whole.y(), self._picture.rect())
        self.update()

    def _draw(self, painter: QPainter, widget: QWidget | None) -> None:
        if widget is None:  # a file, which is painted once and may need real shapes
            super()._draw(painter, widget)
            return
        before = self._density, self._place
        self._density = widget.devicePixelRatioF()
        self._place = place = self._dots(self._rect)
        if (self._density, place) != before:
            self._picture, self._valid = QPixmap(place.size().grownBy(_MARGIN)), QRegion()
        stale = QRegion(place).subtracted(self._valid)
        pieces = _pieces(stale)
        if len(pieces) > _MOST_PIECES:
            pieces = [stale.boundingRect()]
        if 2 * sum(map(_area, pieces)) > _area(place):
            self._paint_on(self._picture, place)
        else:
            for piece in pieces:
                self._patch(piece)
        self._valid = QRegion(place)
        painter.scale(1 / self._density, 1 / self._density)  # so that it is copied dot for dot
        painter.drawPixmap(place.topLeft(), self._picture, QRect(_INNER, place.size()))

    def _patch(self, piece: QRect) -> None:
        patch = QPixmap(piece.size().grownBy(_MARGIN))
        self._paint_on(patch, piece)
        with QPainter(self._picture) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            corner = piece.topLeft() - self._place.topLeft() + _INNER
            painter.drawPixmap(corner, patch, QRect(_INNER, piece.size()))

    def _paint_on(self, picture: QPixmap, piece: QRect) -> None:
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.translate(_INNER - piece.topLeft())
            painter.scale(self._density, self._density)
            painter.setRenderHints(HINTS)
            self._paint(painter, QRegion(self._pixels(piece).toAlignedRect()))

    def _dots(self, pixels: QRectF) -> QRect:
        return QTransform.fromScale(self._density, self._density).mapRect(pixels).toAlignedRect()

    def _pixels(self, dots: QRect) -> QRectF:
        return QTransform.fromScale(1 / self._density, 1 / self._density).mapRect(QRectF(dots))


def _pieces(region: QRegion) -> list[QRect]:
    """Qt cuts a region into strips wherever any part of it begins or ends. Join them again."""
    pieces: dict[tuple[int, int, int], QRect] = {}  # by left, right and bottom
    for strip in list(region):  # type: ignore[call-overload]
        above = pieces.pop((strip.left(), strip.right(), strip.top() - 1), QRect())
        pieces[strip.left(), strip.right(), strip.bottom()] = strip.united(above)
    return list(pieces.values())


def _area(rect: QRect) -> int:
    return rect.width() * rect.height()
