"""Paint a frame's words. Lengths here are those of a 1080p picture; the layout scales them."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from magicviz.lesson.frame import (
    Block,
    Counters,
    Formula,
    Notes,
    RuleLine,
    RuleList,
    Words,
    Workings,
)
from magicviz.lesson.marks import Role
from magicviz.stage.layout import BLOCKS_HEIGHT, COLUMN, Layout
from magicviz.stage.shapes import draw_box, draw_role, pen, square
from magicviz.stage.text import CENTRE, PARAGRAPH, width, write
from magicviz.stage.theme import Theme

# Boxes reach this far left of the text, so that what is in them lines up with the headline.
_OUTDENT = 20
_TEXT = COLUMN - _OUTDENT - 8
_CARD_HEIGHT, _WORKING_HEIGHT = 200, 84


def paint_words(painter: QPainter, theme: Theme, layout: Layout, words: Words) -> None:
    painter.save()
    _enter(painter, layout.caption, layout.scale)
    headline, sentence = words.caption
    write(painter, QRectF(0, 8, _TEXT, 46), words.title, 33, theme.soft_ink, bold=True)
    write(painter, QRectF(0, 54, _TEXT, 46), words.status, 33, theme.soft_ink)
    write(painter, QRectF(0, 126, _TEXT, 88), headline, 66, theme.ink, bold=True)
    write(painter, QRectF(0, 224, _TEXT, 174), sentence, 44, theme.ink, flags=PARAGRAPH)
    painter.restore()

    painter.save()
    _enter(painter, layout.blocks, layout.scale)
    top = 8.0
    for block in words.blocks:
        # Cards sit at the foot, so that they hold still whatever stands above them.
        if isinstance(block, Counters | Formula):
            top = BLOCKS_HEIGHT - _CARD_HEIGHT - 20
        top = _block(painter, theme, block, top)
    painter.restore()


def _enter(painter: QPainter, corner: QPointF, scale: float) -> None:
    painter.translate(corner)
    painter.scale(scale, scale)
    painter.translate(_OUTDENT, 0)


def _block(painter: QPainter, theme: Theme, block: Block, top: float) -> float:
    """Paint a block, and return where the next may start."""
    card = QRectF(-_OUTDENT, top, COLUMN, _CARD_HEIGHT)
    match block:
        case RuleList():
            for line in block.lines:
                top = _rule(painter, theme, line, top)
        case Workings():
            height = min(_WORKING_HEIGHT, (BLOCKS_HEIGHT - top) / len(block.lines))
            indent = max(width(label, 38) for label, _sum in block.lines) + 56
            for label, working in block.lines:
                write(painter, QRectF(0, top, indent, height), label, 38, theme.soft_ink)
                room = QRectF(indent, top, _TEXT - indent, height)
                write(painter, room, working, 46, theme.ink, bold=True)
                top += height
        case Notes():
            for sentence in block.sentences[:5]:
                rows = 1 if width(sentence, 36) < _TEXT else 2
                write(
                    painter,
                    QRectF(0, top, _TEXT, 44 * rows),
                    sentence,
                    36,
                    theme.soft_ink,
                    flags=PARAGRAPH,
                )
                top += 44 * rows + 22
        case Formula():
            draw_box(painter, card, 16, theme.cell, pen(theme.grid, 2))
            above, below = card.adjusted(24, 24, -24, -120), card.adjusted(24, 88, -24, -28)
            write(painter, above, block.label, 38, theme.soft_ink, flags=CENTRE)
            write(painter, below, block.text, 50, theme.ink, bold=True, flags=CENTRE)
        case Counters():
            _counters(painter, theme, block, card)
    return top


def _rule(painter: QPainter, theme: Theme, line: RuleLine, top: float) -> float:
    row = QRectF(-_OUTDENT, top, COLUMN, 114 if line.condition else 75)
    if line.active:
        draw_box(painter, row, 14, theme.cell, pen(theme.ink, 3))
    swatch = QPointF(26, row.center().y())
    if len(line.roles) == 1:
        draw_role(painter, theme, square(swatch, 52), line.roles[0])
    else:
        for role, shift in zip(line.roles, (-7, 8), strict=False):
            draw_role(painter, theme, square(swatch + QPointF(shift, shift * 1.4), 39), role)
    colour = theme.ink if line.active else theme.soft_ink
    room = QRectF(80, top, _TEXT - 88, row.height())
    if line.condition:
        write(painter, room.adjusted(0, 10, 0, -60), line.condition, 32, colour)
        room.adjust(0, 52, 0, -8)
    write(painter, room, line.text, 39, colour, bold=line.active)
    return row.bottom()


def _counters(painter: QPainter, theme: Theme, block: Counters, room: QRectF) -> None:
    gap = 24
    each = (room.width() + gap) / len(block.counters)
    for index, counter in enumerate(block.counters):
        card = QRectF(room.left() + index * each, room.top(), each - gap, room.height())
        outline = pen(theme.looks[Role.CURSOR].line, 7) if counter.active else pen(theme.grid, 2)
        draw_box(painter, card, 16, theme.looks[counter.role].fill, outline)
        colour = theme.ink if counter.active else theme.soft_ink
        value, label = card.adjusted(16, 18, -16, -66), card.adjusted(16, 130, -16, -20)
        write(painter, value, counter.value, 90, colour, bold=True, flags=CENTRE)
        write(painter, label, counter.label, 36, theme.soft_ink, flags=CENTRE)
