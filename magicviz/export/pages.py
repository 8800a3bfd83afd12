"""Paint a page of one still, or of several in a grid, on whatever a format paints on."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QPainter

from magicviz.export.request import Request
from magicviz.lesson.lesson import Still
from magicviz.stage.picture import Picture
from magicviz.stage.shapes import draw_box, pen
from magicviz.stage.stage import Stage, blank_image


class Pages:
    def __init__(self, request: Request) -> None:
        self._picture, self._theme = request.options.picture, request.options.theme
        self._per_page = request.options.per_page or 1
        self._stage = Stage(request.parts[0].lesson, request.parts[0].options, self._theme)
        self.rect = QRectF(0, 0, self._picture.width, self._picture.height)

    def paint(self, painter: QPainter, page: Sequence[Still]) -> None:
        if self._per_page == 1:
            self._paint_still(painter, page[0], self._picture, self.rect)
            return
        if not self._picture.transparent:
            painter.fillRect(self.rect, QColor(self._theme.cell))
        tile = self._picture._replace(width=1080 if self._picture.board_only else 1920, height=1080)
        for still, rect in zip(page, self._grid(tile), strict=False):
            self._paint_still(painter, still, tile, rect)
            draw_box(painter, rect, 0, None, pen(self._theme.grid, self.rect.width() / 1500))

    def image(self, page: Sequence[Still], scale: float = 1.0) -> QImage:
        image = blank_image(*(max(1, round(side * scale)) for side in self._picture[:2]))
        with QPainter(image) as painter:
            painter.scale(image.width() / self.rect.width(), image.height() / self.rect.height())
            self.paint(painter, page)
        return image

    def spoken(self) -> tuple[str, str]:
        """The heading and the caption of the still that was painted last."""
        words = self._stage.model.frame.words
        return f"{words.title}  ·  {words.status}", str(words.caption)

    def _paint_still(self, painter: QPainter, still: Still, picture: Picture, rect: QRectF) -> None:
        self._stage.show(still.lesson, still.position, still.options)
        self._stage.paint(painter, picture, rect)

    def _grid(self, tile: Picture) -> list[QRectF]:
        """Use as many columns as make the tiles largest."""
        gap = min(self.rect.width(), self.rect.height()) / (30 + 2 * self._per_page)

        def scale(columns: int) -> float:
            across = (self.rect.width() - gap) / columns - gap
            down = (self.rect.height() - gap) / ceil(self._per_page / columns) - gap
            return min(across / tile.width, down / tile.height)

        columns = max(range(1, self._per_page + 1), key=scale)
        size = QSizeF(tile.width, tile.height) * scale(columns)
        across, down = size.width() + gap, size.height() + gap
        left = (self.rect.width() - columns * across + gap) / 2
        top = (self.rect.height() - ceil(self._per_page / columns) * down + gap) / 2
        cells = (divmod(index, columns) for index in range(self._per_page))
        return [
            QRectF(left + c * across, top + r * down, size.width(), size.height()) for r, c in cells
        ]
