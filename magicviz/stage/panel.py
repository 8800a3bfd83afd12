"""Set a frame's words in pieces. Lengths are those of a 1080p picture; the layout scales them."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QTransform

from magicviz.lesson.frame import (
    Counter,
    Counters,
    Formula,
    Notes,
    RuleLine,
    RuleList,
    Section,
    Words,
    Workings,
)
from magicviz.lesson.marks import Role
from magicviz.stage.layout import COLUMN, SECTIONS_HEIGHT, Layout
from magicviz.stage.shapes import draw_box, draw_role, inset, pen, restoring, square
from magicviz.stage.text import CENTRE, PARAGRAPH, width, write
from magicviz.stage.theme import Theme

# Boxes reach this far left of the text, so that what is in them lines up with the headline.
_OUTDENT = 20
_TEXT = COLUMN - _OUTDENT - 8
_CARD_HEIGHT, _WORKING_HEIGHT, _CARD_GAP = 200, 84, 24


class Piece(NamedTuple):
    """Equal pieces look the same, so only the others need painting again."""

    rect: QRectF
    draw: Callable[..., None]  # takes the painter, the rect, then the details
    details: tuple[object, ...]
    place: QTransform
    room: QRectF  # in the picture's pixels, with its outlines

    def paint(self, painter: QPainter) -> None:
        with restoring(painter):
            painter.setTransform(self.place, combine=True)
            self.draw(painter, self.rect, *self.details)


Unplaced = tuple[QRectF, Callable[..., None], tuple[object, ...]]
_paragraph = partial(write, setting=PARAGRAPH)


def pieces(theme: Theme, layout: Layout, words: Words) -> list[Piece]:
    placed = []
    for corner, parts in (
        (layout.caption, _caption(theme, words)),
        (layout.sections, _sections(theme, words.sections)),
    ):
        # Lengths that are exact in binary round alike, wherever a patch of the picture begins.
        scale, x, y = (round(v * 2**14) / 2**14 for v in (layout.scale, corner.x(), corner.y()))
        place = QTransform(scale, 0, 0, scale, x, y)
        place.translate(_OUTDENT, 0)
        for rect, draw, details in parts:
            room = inset(place.mapRect(inset(rect, -4)), -2)
            placed.append(Piece(rect, draw, details, place, room))
    return placed if layout.scale else []


def _caption(theme: Theme, words: Words) -> Iterator[Unplaced]:
    yield QRectF(0, 8, _TEXT, 46), write, (words.title, 33, theme.soft_ink, True)
    yield QRectF(0, 54, _TEXT, 46), write, (words.status, 33, theme.soft_ink)
    yield QRectF(0, 126, _TEXT, 88), write, (words.caption.headline, 66, theme.ink, True)
    yield QRectF(0, 224, _TEXT, 174), _paragraph, (words.caption.sentence, 44, theme.ink)


def _sections(theme: Theme, sections: tuple[Section, ...]) -> Iterator[Unplaced]:
    top = 8.0
    # Cards sit at the foot, so that they hold still whatever stands above them.
    card = QRectF(-_OUTDENT, SECTIONS_HEIGHT - _CARD_HEIGHT - 20, COLUMN, _CARD_HEIGHT)
    for section in sections:
        match section:
            case RuleList():
                for line in section.lines:
                    row = QRectF(-_OUTDENT, top, COLUMN, 114 if line.condition else 75)
                    yield row, _rule, (theme, line)
                    top = row.bottom()
            case Workings():
                height = min(_WORKING_HEIGHT, (SECTIONS_HEIGHT - top) / len(section.lines))
                indent = max(width(label, 38) for label, _sum in section.lines) + 56
                for label, working in section.lines:
                    yield QRectF(0, top, indent, height), write, (label, 38, theme.soft_ink)
                    room = QRectF(indent, top, _TEXT - indent, height)
                    yield room, write, (working, 46, theme.ink, True)
                    top += height
            case Notes():
                for sentence in section.sentences[:5]:
                    room = QRectF(0, top, _TEXT, 44 if width(sentence, 36) < _TEXT else 88)
                    yield room, _paragraph, (sentence, 36, theme.soft_ink)
                    top = room.bottom() + 22
            case Formula():
                yield card, _formula, (theme, section)
            case Counters():
                each = (card.width() + _CARD_GAP) / len(section.counters)
                first = QRectF(card.left(), card.top(), each - _CARD_GAP, card.height())
                for index, counter in enumerate(section.counters):
                    yield first.translated(index * each, 0), _counter, (theme, counter)


def _rule(painter: QPainter, row: QRectF, theme: Theme, line: RuleLine) -> None:
    if line.active:
        draw_box(painter, row, 14, theme.cell, pen(theme.ink, 3))
    swatch = QPointF(26, row.center().y())
    if len(line.roles) == 1:
        draw_role(painter, theme, square(swatch, 52), line.roles[0])
    else:
        for role, shift in zip(line.roles, (-7, 8), strict=False):
            draw_role(painter, theme, square(swatch + QPointF(shift, shift * 1.4), 39), role)
    colour = theme.ink if line.active else theme.soft_ink
    room = QRectF(80, row.top(), _TEXT - 88, row.height())
    if line.condition:
        write(painter, room.adjusted(0, 10, 0, -60), line.condition, 32, colour)
        room.adjust(0, 52, 0, -8)
    write(painter, room, line.text, 39, colour, bold=line.active)


def _formula(painter: QPainter, card: QRectF, theme: Theme, formula: Formula) -> None:
    draw_box(painter, card, 16, theme.cell, pen(theme.grid, 2))
    above, below = card.adjusted(24, 24, -24, -120), card.adjusted(24, 88, -24, -28)
    write(painter, above, formula.label, 38, theme.soft_ink, setting=CENTRE)
    write(painter, below, formula.text, 50, theme.ink, bold=True, setting=CENTRE)


def _counter(painter: QPainter, card: QRectF, theme: Theme, counter: Counter) -> None:
    outline = pen(theme.looks[Role.CURSOR].line, 7) if counter.active else pen(theme.grid, 2)
    draw_box(painter, card, 16, theme.looks[counter.role].fill, outline)
    colour = theme.ink if counter.active else theme.soft_ink
    value, label = card.adjusted(16, 18, -16, -66), card.adjusted(16, 130, -16, -20)
    write(painter, value, counter.value, 90, colour, bold=True, setting=CENTRE)
    write(painter, label, counter.label, 36, theme.soft_ink, setting=CENTRE)
