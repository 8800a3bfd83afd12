"""The scene: a few layers that paint the model's frame. It knows no method."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from magicviz.stage import boards, marks
from magicviz.stage.canvas import Canvas
from magicviz.stage.layout import arrange
from magicviz.stage.model import BoardModel
from magicviz.stage.panel import paint_words
from magicviz.stage.theme import LIGHT

HINTS = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing


class _Layer(QGraphicsItem):
    """One item paints a whole layer: an item for each cell would not scale to order 1001."""

    def __init__(self, paint: Callable[[QPainter], None]) -> None:
        super().__init__()
        self._paint, self._rect = paint, QRectF()

    def set_rect(self, rect: QRectF) -> None:
        self.prepareGeometryChange()
        self._rect = rect
        self.update()

    def boundingRect(self) -> QRectF:
        return self._rect

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setRenderHints(HINTS)
        self._paint(painter)


class Scene(QGraphicsScene):
    """Scene coordinates are the picture's pixels."""

    def __init__(self, model: BoardModel, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.theme = LIGHT
        self._model, self._frame = model, model.frame
        self._cells = _Layer(self._paint_cells)
        self._under = _Layer(lambda painter: marks.paint_under(painter, self.canvas, self._frame))
        self._digits = _Layer(self._paint_digits)
        self._over = _Layer(lambda painter: marks.paint_over(painter, self.canvas, self._frame))
        self._words = _Layer(self._paint_words)
        self._board_layers = self._cells, self._under, self._digits, self._over
        for layer in (*self._board_layers, self._words):
            self.addItem(layer)
        self.resize(QSizeF(1920, 1080))
        model.frame_changed.connect(self._show_frame)

    def resize(self, size: QSizeF, board_only: bool = False) -> None:
        self.setSceneRect(0, 0, size.width(), size.height())
        self._layout = arrange(size, board_only)
        self._words.setVisible(not board_only)
        self._words.set_rect(self.sceneRect())
        self._fit()

    def keep_settled_layers(self) -> None:
        """Reuse the layers that do not move. Only for the screen: files need real shapes."""
        for layer in self._cells, self._digits, self._words:
            layer.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def _fit(self) -> None:
        self.canvas = Canvas.fitting(self.theme, self._layout.board, self._frame.extent)
        spill = 12 * self.canvas.hair
        for layer in self._board_layers:
            layer.set_rect(self._layout.board.adjusted(-spill, -spill, spill, spill))

    def _show_frame(self) -> None:
        before, self._frame = self._frame, self._model.frame
        if self._frame.extent != before.extent:
            self._fit()
        if self._frame.boards != before.boards:
            self._cells.update()
            self._digits.update()
        if self._frame.words != before.words:
            self._words.update()
        self._over.update()

    def _paint_cells(self, painter: QPainter) -> None:
        for board in self._frame.boards:
            boards.paint_cells(painter, self.canvas, board)

    def _paint_digits(self, painter: QPainter) -> None:
        for board in self._frame.boards:
            boards.paint_digits(painter, self.canvas, board)

    def _paint_words(self, painter: QPainter) -> None:
        paint_words(painter, self.theme, self._layout, self._frame.words)
