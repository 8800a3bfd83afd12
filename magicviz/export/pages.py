"""Paint a page of one still, or of several in a grid, on whatever a format paints on."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QPainter

from magicviz.export.request import Request
from magicviz.lesson.frame import RuleLine, RuleList
from magicviz.lesson.lesson import Still
from magicviz.stage.layout import COLUMN
from magicviz.stage.picture import Picture
from magicviz.stage.shapes import HINTS, draw_box, pen, restoring
from magicviz.stage.stage import Stage, blank_image, frame_of
from magicviz.stage.theme import Theme
from magicviz.stage.words.parts import OUTDENT, draw_rule

_RULE_HEIGHT = 100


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
        rules = () if self._picture.board_only else _rule_lines(page[0], self._theme)
        foot, listed = self._paint_rules(painter, rules), {page[0].lesson}
        for still, rect in zip(page, self._grid(tile, self.rect.height() - foot), strict=False):
            # The rules of a second lesson on the sheet are in its first panel.
            options = still.options._replace(
                rules=still.options.rules and still.lesson not in listed
            )
            listed.add(still.lesson)
            self._paint_still(painter, still._replace(options=options), tile, rect)
            draw_box(painter, rect, 0, None, pen(self._theme.grid, self.rect.width() / 1500))

    def image(self, page: Sequence[Still], scale: float = 1.0) -> QImage:
        image = blank_image(*(max(1, round(side * scale)) for side in self._picture[:2]))
        with QPainter(image) as painter:
            painter.scale(image.width() / self.rect.width(), image.height() / self.rect.height())
            self.paint(painter, page)
        return image

    def spoken(self) -> tuple[str, str]:
        """Of the still that was painted last."""
        return self._stage.model.frame.words.spoken()

    def _paint_still(self, painter: QPainter, still: Still, picture: Picture, rect: QRectF) -> None:
        self._stage.show(still.lesson, still.position, still.options)
        self._stage.paint(painter, picture, rect)

    def _paint_rules(self, painter: QPainter, lines: Sequence[RuleLine]) -> float:
        """Along the foot of the sheet. Return the height that they take."""
        columns = 3 if self.rect.width() > self.rect.height() else 2
        rows = ceil(len(lines) / columns)
        scale = min(
            self.rect.width() / (columns + 0.5) / COLUMN,
            self.rect.height() / 5 / _RULE_HEIGHT / max(1, rows),
        )
        height = (rows + 0.25) * _RULE_HEIGHT * scale * bool(lines)
        for index, line in enumerate(lines):
            with restoring(painter):
                painter.setRenderHints(HINTS)
                painter.translate(self.rect.center().x(), self.rect.height() - height)
                painter.scale(scale, scale)
                painter.translate(
                    (index // rows - columns / 2) * COLUMN + OUTDENT, index % rows * _RULE_HEIGHT
                )
                row = QRectF(-OUTDENT, 0, COLUMN, _RULE_HEIGHT)
                draw_rule(painter, row, self._theme, line._replace(active=False), 80)
        return height

    def _grid(self, tile: Picture, height: float) -> list[QRectF]:
        """Use as many columns as make the tiles largest."""
        gap = min(self.rect.width(), self.rect.height()) / (30 + 2 * self._per_page)

        def scale(columns: int) -> float:
            across = (self.rect.width() - gap) / columns - gap
            down = (height - gap) / ceil(self._per_page / columns) - gap
            return min(across / tile.width, down / tile.height)

        columns = max(range(1, self._per_page + 1), key=scale)
        size = QSizeF(tile.width, tile.height) * scale(columns)
        across, down = size.width() + gap, size.height() + gap
        left = (self.rect.width() - columns * across + gap) / 2
        top = (height - ceil(self._per_page / columns) * down + gap) / 2
        cells = (divmod(index, columns) for index in range(self._per_page))
        return [
            QRectF(left + c * across, top + r * down, size.width(), size.height()) for r, c in cells
        ]


def _rule_lines(still: Still, theme: Theme) -> Sequence[RuleLine]:
    sections = frame_of(still, theme).words.sections
    return next((each.lines for each in sections if isinstance(each, RuleList)), ())
