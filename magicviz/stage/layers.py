"""The scene's items. Each paints a whole layer: an item for each cell would not scale."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QRegion, QTransform
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from magicviz.stage.shapes import HINTS

# It must paint all that touches the rectangle, and may paint more.
Paint = Callable[[QPainter, QRectF], None]

# Past this many pieces, one pass over all of them is quicker than a pass for each.
_MOST_PIECES = 12


class Layer(QGraphicsItem):
    def __init__(self, paint: Paint) -> None:
        super().__init__()
        self._paint, self._rect, self._clipped = paint, QRectF(), False

    def set_rect(self, rect: QRectF, clipped: bool = False) -> None:
        self.prepareGeometryChange()
        self._rect, self._clipped = rect, clipped
        self.spoil()

    def spoil(self, part: QRectF | None = None) -> None:
        """Say that a part, or all of it, has changed."""
        self.update(self._rect if part is None else part)

    def slide(self, by: QPointF) -> None:
        """Say that all of it has moved, and is otherwise the same."""
        self.spoil()

    def boundingRect(self) -> QRectF:
        return self._rect

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setRenderHints(HINTS)
        if self._clipped:
            painter.setClipRect(self._rect, Qt.ClipOperation.IntersectClip)
        self._paint(painter, self._rect)


class KeptLayer(Layer):
    """On a screen it keeps its picture, and paints only what has changed or slid into view.

    Qt's own item cache repaints everything after a diagonal move, and is too small for 1080p.
    """

    def __init__(self, paint: Paint) -> None:
        super().__init__(paint)
        self._picture = QPixmap()
        self._sound = QRegion()  # the part of the picture that is up to date, in its own dots

    def spoil(self, part: QRectF | None = None) -> None:
        self._sound = QRegion() if part is None else self._sound.subtracted(self._dots(part))
        super().spoil(part)

    def slide(self, by: QPointF) -> None:
        dots = by * self._picture.devicePixelRatio()
        whole = dots.toPoint()
        if (dots - whole).manhattanLength() > 1e-6:
            self.spoil()
            return
        self._sound = self._sound.translated(whole).intersected(self._picture.rect())
        self._picture.scroll(whole.x(), whole.y(), self._picture.rect())
        self.update()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if widget is None:  # a file, which is painted once and may need real shapes
            super().paint(painter, option)
            return
        density = widget.devicePixelRatioF()
        place = self._place(density)
        if (place.size(), density) != (self._picture.size(), self._picture.devicePixelRatio()):
            self._picture, self._sound = QPixmap(place.size()), QRegion()
            self._picture.setDevicePixelRatio(density)
            self._picture.fill(Qt.GlobalColor.transparent)
        stale = QRegion(self._picture.rect()).subtracted(self._sound)
        corner = QPointF(place.topLeft()) / density
        pieces = stale if stale.rectCount() <= _MOST_PIECES else QRegion(stale.boundingRect())
        for piece in pieces:  # type: ignore[attr-defined]
            self._mend(piece, corner, density)
        self._sound = QRegion(self._picture.rect())
        painter.drawPixmap(corner, self._picture)

    def _mend(self, piece: QRect, corner: QPointF, density: float) -> None:
        with QPainter(self._picture) as painter:
            painter.scale(1 / density, 1 / density)
            painter.setClipRect(piece)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            painter.fillRect(piece, Qt.GlobalColor.transparent)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            part = painter.transform().mapRect(QRectF(piece)).translated(corner)
            painter.setTransform(QTransform.fromTranslate(-corner.x(), -corner.y()))
            painter.setRenderHints(HINTS)
            self._paint(painter, part)

    def _place(self, density: float, part: QRectF | None = None) -> QRect:
        rect = self._rect if part is None else part
        return QTransform.fromScale(density, density).mapRect(rect).toAlignedRect()

    def _dots(self, part: QRectF) -> QRect:
        density = self._picture.devicePixelRatio()
        return self._place(density, part).translated(-self._place(density).topLeft())
