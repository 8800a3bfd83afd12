"""The scene: a few layers that paint the model's frame. It knows no method."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product, zip_longest

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QPainter, QRegion
from PySide6.QtWidgets import QGraphicsScene

from magicviz.lesson.board import Board
from magicviz.lesson.frame import Frame, HitTarget, Tile
from magicviz.stage import marks
from magicviz.stage.boards.painting import (
    is_shaded,
    paint_all_cells,
    paint_all_digits,
    room_of_board,
)
from magicviz.stage.camera import Camera
from magicviz.stage.canvas import Canvas
from magicviz.stage.changes import changed_part
from magicviz.stage.layers import CachedLayer, Layer, Paint
from magicviz.stage.layout import arrange
from magicviz.stage.model import BoardModel
from magicviz.stage.shapes import inset
from magicviz.stage.theme import Theme
from magicviz.stage.words import panel


class Scene(QGraphicsScene):
    """Scene coordinates are the picture's pixels."""

    camera_moved = Signal(Camera)

    def __init__(self, model: BoardModel, theme: Theme, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.theme, self.camera = theme, Camera()
        self._model, self._frame = model, model.frame
        self._cells = CachedLayer(self._on_canvas(paint_all_cells))
        self._under = Layer(self._on_canvas(marks.paint_under))
        self._digits = CachedLayer(self._on_canvas(paint_all_digits))
        self._over = Layer(self._on_canvas(marks.paint_over))
        self._words = Layer(self._paint_words)
        self._pieces: list[panel.Piece] = []
        self.foot = 0.0
        self._board_layers = self._cells, self._under, self._digits, self._over
        for layer in (*self._board_layers, self._words):
            self.addItem(layer)
        self.canvas = self.camera.canvas(self.theme, QRectF(0, 0, 1, 1), self._frame)
        self.resize(QSizeF(1920, 1080))
        model.frame_changed.connect(self._show_frame)

    def resize(self, size: QSizeF, board_only: bool = False, density: float = 1) -> None:
        """`density` is how many dots the screen has to a pixel."""
        self.setSceneRect(0, 0, size.width(), size.height())
        self.layout, self._density = arrange(size, board_only), density
        self._words.invalidate()
        self._set_words()
        self._aim()

    def paint(self, painter: QPainter, target: QRectF) -> None:
        self.render(painter, target, aspectRatioMode=Qt.AspectRatioMode.IgnoreAspectRatio)
        for layer in (*self._board_layers, self._words):
            fault, layer.fault = layer.fault, None
            if fault:
                raise fault

    def expose(self, region: QRegion | None) -> None:
        """Say that a view is about to paint only this. None is all."""
        for layer in (*self._board_layers, self._words):
            layer.exposed = region

    def set_theme(self, theme: Theme) -> None:
        if theme is not self.theme:
            self.theme = theme
            self._set_words()
            self._aim()

    def set_camera(self, camera: Camera) -> None:
        self.camera = camera
        self.camera_moved.emit(camera)
        self._aim()

    def set_foot(self, pixels: float) -> None:
        """Keep so much free under the words, for the window to put buttons in."""
        if pixels != self.foot:
            self.foot = pixels
            self._set_words()

    def tiles(self) -> dict[Tile, QRectF]:
        return {tile: piece.room for piece in self._pieces if (tile := piece.tile)}

    def target_at(self, pixel: QPointF) -> HitTarget:
        if self.canvas.area.contains(pixel):
            return self.canvas.point(pixel)
        return next((tile for tile, room in self.tiles().items() if room.contains(pixel)), None)

    def _aim(self) -> None:
        before = self.canvas
        canvas = self.camera.canvas(self.theme, self.layout.board, self._frame, self._density)
        if canvas == before:
            return
        self.canvas = canvas
        spill = 0 if canvas.zoomed else canvas.spill
        only_moved = canvas == before._replace(origin=canvas.origin)
        for layer in self._board_layers:
            if only_moved:
                layer.slide(canvas.pixel(0) - before.pixel(0))
            else:
                layer.set_rect(inset(canvas.area, -spill), canvas.zoomed)

    def _show_frame(self) -> None:
        before, frame = self._frame, self._model.frame
        self._frame = frame
        if frame.extent != before.extent:
            self.camera = Camera(follows=self.camera.follows)
        self._aim()
        known = self._invalidate_boards(before.boards, frame.boards)
        if not (part := changed_part(self.canvas, before, frame, known)).isEmpty():
            self._over.invalidate(part)
        if frame.words != before.words:
            self._set_words()

    def _invalidate_boards(self, before: Sequence[Board], after: Sequence[Board]) -> QRectF:
        """Return the part that has changed."""
        whole = QRectF()
        for old, new in zip_longest(before, after):
            for layer, part in self._changes(old, new):
                layer.invalidate(part := part.intersected(layer.boundingRect()))
                whole = whole.united(part)
        return whole

    def _changes(self, old: Board | None, new: Board | None) -> Iterator[tuple[Layer, QRectF]]:
        both = self._cells, self._digits
        if not (old and new and old.is_like(new)):
            yield from product(both, (room_of_board(self.canvas, b) for b in (old, new) if b))
            return
        own = self._cells if is_shaded(self.canvas, new) else self._digits
        changes = [(own, box) for box in new.changes(old)]
        if reshaded := new.reshaded(old):  # a tortoise's corners are with its digits
            changes += product(both, [reshaded])
        yield from ((layer, inset(self.canvas.rect(box), -3)) for layer, box in changes)

    def _set_words(self) -> None:
        rect = self.sceneRect() if self._frame.words.card else self.layout.words
        if rect != self._words.boundingRect():
            self._words.set_rect(rect)
        before, self._pieces = (
            self._pieces,
            panel.pieces(self.theme, self.layout, self._frame.words, self.foot),
        )
        for pair in zip_longest(before, self._pieces):
            for piece in filter(None, pair) if pair[0] != pair[1] else ():
                self._words.invalidate(piece.room)

    def _on_canvas(self, paint: Callable[[QPainter, Canvas, Frame], None]) -> Paint:
        def on_canvas(painter: QPainter, part: QRegion) -> None:
            paint(painter, self.canvas._replace(exposed=QRectF(part.boundingRect())), self._frame)

        return on_canvas

    def _paint_words(self, painter: QPainter, part: QRegion) -> None:
        for piece in self._pieces:
            if part.intersects(piece.room.toAlignedRect()):
                piece.paint(painter)
