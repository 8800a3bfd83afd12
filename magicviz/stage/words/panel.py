"""Set a frame's words in pieces. Lengths are those of a 1080p picture; the layout scales them."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter, QTransform

from magicviz.lesson.frame import (
    Caption,
    Chips,
    Code,
    Counters,
    Explanation,
    Formula,
    Notes,
    RuleList,
    Rungs,
    Section,
    Tile,
    Tray,
    Words,
    Workings,
)
from magicviz.lesson.marks import Role
from magicviz.stage.layout import COLUMN, SECTIONS_HEIGHT, TARGET, Layout
from magicviz.stage.shapes import draw_box, inset, restoring
from magicviz.stage.text import MONO_WIDTH, PARAGRAPH, width, write
from magicviz.stage.theme import Theme
from magicviz.stage.words.parts import (
    CODE_INDENT,
    OUTDENT,
    draw_card,
    draw_chip,
    draw_code_line,
    draw_counter,
    draw_explanation,
    draw_formula,
    draw_rule,
    draw_rung,
    draw_tile,
    draw_variable,
    is_long,
)

_TEXT = COLUMN - OUTDENT - 8
_CARD_HEIGHT, _WORKING_HEIGHT, _CARD_GAP, _TILE_GAP = 200, 84, 24, 14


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

    @property
    def tile(self) -> Tile | None:
        return next((detail for detail in self.details if isinstance(detail, Tile)), None)


Unplaced = tuple[QRectF, Callable[..., None], tuple[object, ...]]
_paragraph = partial(write, setting=PARAGRAPH)


def pieces(theme: Theme, layout: Layout, words: Words, foot: float = 0) -> list[Piece]:
    """`foot` is how many pixels to leave free under the sections."""
    if words.card:
        return _card(theme, layout.whole, words.caption)
    if not layout.scale:
        return []
    placed, bottom = [], SECTIONS_HEIGHT - foot / layout.scale
    for corner, parts in (
        (layout.caption, _caption(theme, words)),
        (layout.sections, _sections(theme, words.sections, bottom, TARGET / layout.scale)),
    ):
        # Lengths that are exact in binary round alike, wherever a patch of the picture begins.
        scale, x, y = (round(v * 2**14) / 2**14 for v in (layout.scale, corner.x(), corner.y()))
        place = QTransform(scale, 0, 0, scale, x, y)
        place.translate(OUTDENT, 0)
        for rect, draw, details in parts:
            room = inset(place.mapRect(inset(rect, -4)), -2)
            placed.append(Piece(rect, draw, details, place, room))
    return placed


def _card(theme: Theme, size: QSizeF, caption: Caption) -> list[Piece]:
    scale = round(min(size.width() / 1500, size.height() / 1080) * 2**14) / 2**14
    place, across = (
        QTransform(scale, 0, 0, scale, round(size.width() / 10), round(size.height() / 2)),
        size.width() * 0.8 / scale,
    )
    height = 130 if width(caption.headline, 104, bold=True) <= across else 260
    top = -height - 70 * min(4, caption.sentence.count("\n") + bool(caption.sentence)) + 60
    parts: list[Unplaced] = [
        (QRectF(0, top - 50, 140, 14), draw_box, (7, theme.styles[Role.PLACED].line, None)),
        (QRectF(0, top, across, height), _paragraph, (caption.headline, 104, theme.ink, True)),
        (
            QRectF(0, top + height + 40, across, 420 - top - height),
            _paragraph,
            (caption.sentence, 56, theme.soft_ink),
        ),
    ]
    return [Piece(*part, place, inset(place.mapRect(part[0]), -6)) for part in parts]


def _caption(theme: Theme, words: Words) -> Iterator[Unplaced]:
    yield QRectF(0, 8, _TEXT, 46), write, (words.title, 33, theme.soft_ink, True)
    yield QRectF(0, 54, _TEXT, 46), write, (words.status, 33, theme.soft_ink)
    yield QRectF(0, 126, _TEXT, 88), write, (words.caption.headline, 66, theme.ink, True)
    yield QRectF(0, 224, _TEXT, 174), _paragraph, (words.caption.sentence, 44, theme.ink)


def _sections(
    theme: Theme, sections: tuple[Section, ...], bottom: float, target: float
) -> Iterator[Unplaced]:
    """Lists are squeezed to fit above `bottom`. A tile is at least `target` wide."""
    top, needed = 8.0, sum(sum(_heights(section)) for section in sections)
    # Cards sit at the foot, so that they hold still whatever stands above them.
    card = QRectF(-OUTDENT, bottom - _CARD_HEIGHT - 20, COLUMN, _CARD_HEIGHT)
    carded = any(isinstance(section, Formula | Counters) for section in sections)
    carded &= bottom == SECTIONS_HEIGHT or card.top() > 0.85 * needed
    squeeze = min(1, ((card.top() - 8 if carded else bottom) - top) / (needed or 1))
    for section in sections:
        rows = []
        for height in _heights(section):
            rows.append(QRectF(0, top, _TEXT, height * squeeze))
            top = rows[-1].bottom()
        match section:
            case RuleList():
                indent = 80.0 * any(line.roles for line in section.lines)
                for row, line in zip(rows, section.lines, strict=True):
                    yield row.adjusted(-OUTDENT, 0, 8, 0), draw_rule, (theme, line, indent)
                top += 30 * isinstance(sections[-1], Notes)
            case Workings():
                indent = min(_TEXT * 0.7, max(width(label, 38) for label, _ in section.lines) + 56)
                for row, (label, working) in zip(rows, section.lines, strict=True):
                    yield (
                        row.adjusted(0, 0, indent - _TEXT - 16, 0),
                        write,
                        (label, 38, theme.soft_ink),
                    )
                    yield row.adjusted(indent, 0, 0, 0), write, (working, 46, theme.ink, True)
            case Notes():
                for row, sentence in zip(rows, section.sentences, strict=False):
                    yield (
                        row.adjusted(0, 0, 0, -22 * squeeze),
                        _paragraph,
                        (sentence, 36, theme.soft_ink),
                    )
            case Chips():
                for index, chip in enumerate(section.chips):
                    left = index % 2 * (_TEXT + 16) / 2
                    box = rows[index // 2].adjusted(left, 8, left - (_TEXT + 16) / 2, -8)
                    yield box, draw_chip, (theme, *chip)
            case Rungs():
                for row, rung in zip(rows, section.rungs, strict=True):
                    yield row, draw_rung, (theme, *rung, rung[0] == section.next)
            case Code():
                yield from _code(
                    theme,
                    section,
                    QRectF(-OUTDENT, 0, COLUMN, bottom + 24 * (bottom == SECTIONS_HEIGHT)),
                )
            case Explanation():
                yield rows[0].adjusted(-OUTDENT, 0, 8, -24), draw_explanation, (theme, section)
            case Tray():
                for part in _tray(
                    theme, section, QRectF(0, top, COLUMN, bottom - top + 30), target
                ):
                    top = part[0].bottom() + 24
                    yield part
                squeeze = min(squeeze, max(0.01, bottom - top) / (needed or 1))
            case Formula() if carded:
                yield card, draw_formula, (theme, section)
            case Counters() if carded:
                each = (card.width() + _CARD_GAP) / len(section.counters)
                first = QRectF(card.left(), card.top(), each - _CARD_GAP, card.height())
                for index, counter in enumerate(section.counters):
                    yield first.translated(index * each, 0), draw_counter, (theme, counter)


def _heights(section: Section) -> Sequence[float]:
    """Those of its rows, before any squeezing."""
    match section:
        case RuleList():
            return [114 if line.condition or is_long(line) else 75 for line in section.lines]
        case Workings():
            return [_WORKING_HEIGHT] * len(section.lines)
        case Notes():
            return [66 if width(text, 36) < _TEXT else 110 for text in section.sentences[:5]]
        case Chips():
            return [104] * ceil(len(section.chips) / 2)
        case Explanation():
            return [280]
        case Rungs():
            return [_WORKING_HEIGHT] * len(section.rungs)
    return []


def _code(theme: Theme, code: Code, room: QRectF) -> Iterator[Unplaced]:
    box, each = room.adjusted(0, 0, 0, -116), (COLUMN + 10) / len(code.variables)
    pitch, longest = (
        (box.height() - 16) / len(code.lines),
        max(len(line.text) for line in code.lines),
    )
    pixels = int(min(38, pitch * 0.8, (COLUMN - CODE_INDENT - 24) / MONO_WIDTH / longest))
    yield box, draw_card, (theme,)
    for index, line in enumerate(code.lines):
        row = QRectF(box.left() + 8, box.top() + 8 + index * pitch, COLUMN - 16, pitch)
        yield row, draw_code_line, (theme, line, pixels)
    for index, variable in enumerate(code.variables):
        card = QRectF(box.left() + index * each, box.bottom() + 10, each - 10, 106)
        yield card, draw_variable, (theme, *variable)


def _tray(theme: Theme, tray: Tray, room: QRectF, target: float) -> Iterator[Unplaced]:
    yield QRectF(0, room.top() + 8, _TEXT, 50), write, (tray.label, 36, theme.soft_ink)
    room = room.adjusted(0, 70 if tray.label else 30, -OUTDENT, 0)
    for side in (max(target, each) for each in (130, 110, 96, 80)):
        pitch = side + _TILE_GAP
        across, down = (
            max(1, int((edge + _TILE_GAP) / pitch)) for edge in (room.width(), room.height())
        )
        if across * down >= len(tray.every):
            break
    tiles = list(map(Tile, sorted(tray.numbers)))
    if len(tiles) > across * down:
        *shown, following = tray.numbers[: across * down]
        tiles = [*map(Tile, shown), Tile(following, more=True)]
    for turn, tile in enumerate(tiles):
        index = (
            tray.every.index(tile.number)
            if tray.fixed and across * down >= len(tray.every)
            else turn
        )
        box = QRectF(index % across * pitch, room.top() + index // across * pitch, side, side)
        yield box, draw_tile, (theme, tile, tile.number == tray.picked)
