"""The scene: a few layers that paint the model's frame. It knows no method."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from magicviz.stage import boards, marks
from magicviz.stage.camera import Camera
from magicviz.stage.layout import arrange
from magicviz.stage.model import BoardModel
from magicviz.stage.panel import paint_words
from magicviz.stage.theme import Theme

HINTS = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing


class _Layer(QGraphicsItem):
    """One item paints a whole layer: an item for each cell would not scale to order 1001."""

    def __init__(self, paint: Callable[[QPainter], None]) -> None:
        super().__init__()
        self._paint, self._rect, self._clipped = paint, QRectF(), False

    def set_rect(self, rect: QRectF, clipped: bool = False) -> None:
        self.prepareGeometryChange()
        self._rect, self._clipped = rect, clipped
        self.update()

    def boundingRect(self) -> QRectF:
        return self._rect

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setRenderHints(HINTS)
        if self._clipped:
            painter.setClipRect(self._rect, Qt.ClipOperation.IntersectClip)
        self._paint(painter)


class Scene(QGraphicsScene):
    """Scene coordinates are the picture's pixels."""

    camera_moved = Signal(Camera)

    def __init__(self, model: BoardModel, theme: Theme, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.theme, self.camera = theme, Camera()
        self._model, self._frame = model, model.frame
        self._cells = _Layer(self._paint_cells)
        self._under = _Layer(lambda painter: marks.paint_under(painter, self.canvas, self._frame))
        self._digits = _Layer(self._paint_digits)
        self._over = _Layer(lambda painter: marks.paint_over(painter, self.canvas, self._frame))
        self._words = _Layer(self._paint_words)
        self._board_layers = self._cells, self._under, self._digits, self._over
        for layer in (*self._board_layers, self._words):
            self.addItem(layer)
        self.canvas = self.camera.canvas(self.theme, QRectF(0, 0, 1, 1), self._frame)
        self.resize(QSizeF(1920, 1080))
        model.frame_changed.connect(self._show_frame)

    def resize(self, size: QSizeF, board_only: bool = False) -> None:
        self.setSceneRect(0, 0, size.width(), size.height())
        self._layout = arrange(size, board_only)
        self._words.setVisible(not board_only)
        self._words.set_rect(self.sceneRect())
        self._aim()

    def keep_settled_layers(self) -> None:
        """Reuse the layers that do not move. Only for the screen: files need real shapes."""
        for layer in self._cells, self._digits, self._words:
            layer.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def set_theme(self, theme: Theme) -> None:
        if theme is not self.theme:
            self.theme = theme
            self._words.update()
            self._aim()

    def set_camera(self, camera: Camera) -> None:
        self.camera = camera
        self.camera_moved.emit(camera)
        self._aim()

    def _aim(self) -> None:
        canvas = self.camera.canvas(self.theme, self._layout.board, self._frame)
        if canvas == self.canvas:
            return
        self.canvas = canvas
        # A token at the very edge of the frame has its outline just beyond it.
        spill = 0 if canvas.zoomed else 12 * canvas.hair
        for layer in self._board_layers:
            layer.set_rect(canvas.area.adjusted(-spill, -spill, spill, spill), canvas.zoomed)

    def _show_frame(self) -> None:
        before, self._frame = self._frame, self._model.frame
        if self._frame.extent != before.extent:
            self.camera = Camera(follows=self.camera.follows)
        self._aim()
        if self._frame.boards != before.boards:
            self._cells.update()
            self._digits.update()
        if self._frame.words != before.words:
            self._words.update()
        self._over.update()

    def _paint_cells(self, painter: QPainter) -> None:
        for board in reversed(self._frame.boards):  # where edges meet, the first is on top
            boards.paint_cells(painter, self.canvas, board)

    def _paint_digits(self, painter: QPainter) -> None:
        for board in self._frame.boards:
            boards.paint_digits(painter, self.canvas, board)

    def _paint_words(self, painter: QPainter) -> None:
        paint_words(painter, self.theme, self._layout, self._frame.words)
