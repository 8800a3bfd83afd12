"""Set a frame's words in pieces. Lengths are those of a 1080p picture; the layout scales them."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QTransform

from magicviz.lesson.frame import Tile, Words
from magicviz.stage.layout import TARGET, Layout
from magicviz.stage.shapes import inset, restoring
from magicviz.stage.text import LEFT, PARAGRAPH, covered_part, write
from magicviz.stage.theme import Theme
from magicviz.stage.words import card
from magicviz.stage.words.parts import OUTDENT, TEXT_WIDTH
from magicviz.stage.words.readable import lay_out_readably


class Piece(NamedTuple):
    """A part of the words that is painted whole: a `DrawCall` with its place in the picture.

    Equal pieces look the same, so only the others need painting again.
    """

    rect: QRectF
    draw: Callable[..., None]
    details: tuple[object, ...]
    transform: QTransform  # from the lengths of `rect` to the picture's pixels
    room: QRectF  # its bounds in the picture's pixels, with its outlines

    def paint(self, painter: QPainter) -> None:
        with restoring(painter):
            painter.setTransform(self.transform, combine=True)
            self.draw(painter, self.rect, *self.details)

    @property
    def tile(self) -> Tile | None:
        """The tile of a tray that this piece draws, if it draws one."""
        for detail in self.details:
            if isinstance(detail, Tile):
                return detail
        return None


def pieces(theme: Theme, layout: Layout, words: Words, foot: float = 0) -> list[Piece]:
    """Lay out a frame's words, and leave `foot` pixels free under the sections."""
    if words.card:
        return _title_card(theme, layout.whole, words)
    if not layout.scale:
        return []
    bottom = layout.sections_height - foot / layout.scale
    least_tile_side = TARGET / layout.scale
    placed = list(_caption(theme, words, _into_column(layout.caption, layout.scale)))
    transform = _into_column(layout.sections, layout.scale)
    for rect, draw, details in lay_out_readably(theme, words.sections, bottom, least_tile_side):
        placed.append(Piece(rect, draw, details, transform, _room(rect, transform)))
    return placed


def _into_column(corner: QPointF, scale: float) -> QTransform:
    """Return the transform into a column of the picture that has its top left at `corner`."""
    scale = _exact_in_binary(scale)
    x, y = _exact_in_binary(corner.x()), _exact_in_binary(corner.y())
    transform = QTransform(scale, 0, 0, scale, x, y)
    transform.translate(OUTDENT, 0)
    return transform


def _room(rect: QRectF, transform: QTransform) -> QRectF:
    with_outline = transform.mapRect(inset(rect, -4))
    return inset(with_outline, -2)


def _exact_in_binary(length: float) -> float:
    """Adjust a length slightly, so that it rounds alike wherever a patch of the picture begins."""
    return round(length * 2**14) / 2**14


def _caption(theme: Theme, words: Words, transform: QTransform) -> Iterator[Piece]:
    """Lay out the title, the status, the headline and its sentence.

    Most of these change at every step, so each takes no more room than its text covers.
    """
    headline, sentence = words.caption
    for top, height, text, pixels, colour, bold, setting in (
        (8, 46, words.title, 33, theme.soft_ink, True, LEFT),
        (54, 46, words.status, 33, theme.soft_ink, False, LEFT),
        (126, 88, headline, 66, theme.ink, True, LEFT),
        (224, 174, sentence, 44, theme.ink, False, PARAGRAPH),
    ):
        rect = QRectF(0, top, TEXT_WIDTH, height)
        covered = covered_part(rect, text, pixels, bold, wraps=setting is PARAGRAPH)
        details = (text, pixels, colour, bold, setting)
        yield Piece(rect, write, details, transform, _room(covered, transform))


def _title_card(theme: Theme, size: QSizeF, words: Words) -> list[Piece]:
    """Lay out a caption that fills the picture, or that shares it with an illustration."""
    scale = _exact_in_binary(min(size.width() / 1500, size.height() / 1080))
    illustration = words.illustration
    if illustration:
        column = card.column_rect(size, illustration)
        origin = column.topLeft()
        calls = card.lay_out_in_column(theme, column.size() / scale, words.caption)
    else:
        origin = QPointF(size.width() / 10, size.height() / 2)
        calls = card.lay_out_plain(theme, size.width() * 0.8 / scale, words.caption)
    transform = QTransform(scale, 0, 0, scale, round(origin.x()), round(origin.y()))
    placed = [
        Piece(rect, draw, details, transform, inset(transform.mapRect(rect), -6))
        for rect, draw, details in calls
    ]
    if illustration:
        rect = card.illustration_rect(size, illustration)
        bounds = inset(rect, -2)
        placed.append(Piece(rect, card.draw_illustration, (illustration,), QTransform(), bounds))
    return placed
