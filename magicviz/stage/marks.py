"""Paint a frame's marks."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from magicviz.base.arrays import np
from magicviz.base.i18n import _
from magicviz.lesson import motion
from magicviz.lesson.board import Floating
from magicviz.lesson.frame import Frame
from magicviz.lesson.marks import (
    Arrow,
    Band,
    Label,
    Mark,
    Numerals,
    Prompt,
    Ring,
    Role,
    Ruler,
    Sums,
    Tint,
    Token,
)
from magicviz.squares.geometry import Point, is_empty
from magicviz.stage import text
from magicviz.stage.boards.painting import paint_cells, paint_digits
from magicviz.stage.canvas import Canvas
from magicviz.stage.centred_text import CentredText
from magicviz.stage.margins import paint_ruler, paint_sums
from magicviz.stage.shapes import draw_box, draw_role, faint, fill_rects, pen, qpoint, square
from magicviz.stage.sprites import draw_sprites, is_bitmap
from magicviz.stage.theme import Theme

_TOKEN_SIDE = 0.9
# On a board too large for digits, a token is kept this many hairs wide, to be seen at all.
_LEAST_SIDE = 15
_ZERO = QPointF()
_MOST_PIECES = 64  # of a band, which on a zoomed board may be a hundred screens long


def paint_under(painter: QPainter, canvas: Canvas, frame: Frame) -> None:
    """The marks that lie between the cells and their digits."""
    for mark in _each(painter, frame.marks):
        match mark:
            case Tint():
                strength = 0.7 if mark.role is Role.BLOCKING else 0.11 if canvas.unit > 20 else 0.3
                wash = faint(canvas.theme.styles[mark.role].fill, strength)
                fill_rects(painter, [canvas.rect(mark.box)], wash)
            case Band() if len(mark.points) > 1:
                _band(painter, canvas, mark)
            case Ruler():
                paint_ruler(painter, canvas, mark, frame.marks)


def paint_over(painter: QPainter, canvas: Canvas, frame: Frame) -> None:
    largest = frame.boards[0].widest
    for mark in _each(painter, frame.marks):
        match mark:
            case Token():
                _token(painter, canvas, mark, canvas.digit_pixels(largest))
            case Ring():
                width = max(1.5, min(9 * canvas.line_width, canvas.unit * 0.075))
                line = pen(canvas.theme.styles[mark.role].line, width)
                rect = canvas.rect(mark.box)
                draw_box(painter, rect, rect.width() / 2 if mark.disc else width * 1.2, None, line)
            case Floating():
                paint_cells(painter, canvas, mark.board)
                paint_digits(painter, canvas, mark.board)
            case Arrow():
                _arrow(painter, canvas, mark)
            case Label() if (pixels := round(mark.size * canvas.unit)) >= text.SMALLEST:
                ink = QColor(canvas.theme.ink if mark.strong else canvas.theme.soft_ink)
                CentredText(painter, pixels, ink, mark.strong)(canvas.pixel(mark.centre), mark.text)
                if mark.struck:
                    reach = QPointF(text.width(mark.text, pixels) / 2 + pixels / 5, 0)
                    painter.setPen(pen(ink, max(0.7, pixels / 22)))
                    painter.drawLine(
                        canvas.pixel(mark.centre) - reach, canvas.pixel(mark.centre) + reach
                    )
            case Numerals() if (pixels := round(mark.size * canvas.unit)) >= text.SMALLEST:
                centred = CentredText(painter, pixels, QColor(canvas.theme.ink), bold=True)
                centres = canvas.pixels(np.array(mark.centres))
                centred.numbers(centres, range(1, len(centres) + 1))
            case Sums():
                paint_sums(painter, canvas, mark)
            case Prompt():
                _prompt(painter, canvas, mark)
    if not canvas.digit_pixels(largest):
        _overview(painter, canvas, frame)


def _each(painter: QPainter, marks: Iterable[Mark]) -> Iterable[Mark]:
    for mark in marks:
        painter.setOpacity(mark.opacity)
        yield mark
    painter.setOpacity(1)


def _band(painter: QPainter, canvas: Canvas, band: Band) -> None:
    points = list(band.points)
    if len(points) == 2 and is_bitmap(painter):
        # Qt fills a long slanting line several times as fast if it is made of short ones.
        start, end = points
        pieces = min(_MOST_PIECES, 1 + int(abs(end - start) * canvas.unit / 30))
        points = [motion.between(start, end, at / pieces) for at in range(pieces + 1)]
    wash = faint(canvas.theme.styles[band.role].line, band.strength)
    painter.setPen(pen(wash, band.width * canvas.unit))
    painter.drawPolyline([canvas.pixel(point) for point in points])


def _token(painter: QPainter, canvas: Canvas, token: Token, pixels: int) -> None:
    theme, look = canvas.theme, canvas.theme.styles[token.role]
    if look.flat and not pixels:
        return  # it would hide the cell's shade, and add nothing
    side = canvas.unit * token.size * (1 if look.flat else _TOKEN_SIDE)
    if not pixels and not token.disc and token.size <= 1:
        side = max(side, _LEAST_SIDE * canvas.line_width * token.size)
    # A small token has less padding, to keep its number readable.
    size = min(
        pixels, side * text.digit_share(len(token.text)) * motion.between(1.6, 1.1, token.size)
    )
    size = min(size, 0.86 * side / text.width(token.text or "0", 1, bold=True))
    details = theme, side, round(size) if size >= text.SMALLEST - 2 else 0
    if token.twins:
        centres = canvas.pixels(np.array([token.centre, *token.twins]))
        plain = replace(token, centre=0j, twins=(), opacity=1)
        draw_sprites(
            painter, centres[canvas.shows(centres, side)], side * 0.6, _draw, plain, *details
        )
    else:
        _draw(painter, token, *details, canvas.pixel(token.centre))


def _draw(
    painter: QPainter, token: Token, theme: Theme, side: float, pixels: int, centre: QPointF = _ZERO
) -> None:
    draw_role(painter, theme, square(centre, side), token.role, token.was, token.blend, token.disc)
    if pixels:
        colour = theme.styles[token.role if token.blend > 0.5 else token.was or token.role].digits
        CentredText(painter, pixels, QColor(colour), bold=True)(centre, token.text)


def _arrow(painter: QPainter, canvas: Canvas, arrow: Arrow) -> None:
    length = motion.length(arrow.points) * canvas.unit
    if length < 4:
        return
    width = max(min(canvas.unit * 0.05, 7.5 * canvas.line_width), 1.2, 2.5 * canvas.line_width)
    head = min(max(width * 4, 6), length * 0.7)
    shaft = motion.head(arrow.points, 1 - head * 0.9 / length)
    tip = canvas.pixel(arrow.points[-1])
    way = arrow.points[-1] - shaft[-1]
    barbs = [tip + qpoint(way / abs(way) * head * Point(-1, side)) for side in (0.5, -0.5)]
    line = [canvas.pixel(point) for point in shaft]
    colour = canvas.theme.styles[arrow.role].line
    # A pale edge keeps the arrow visible over a token of its own colour.
    for ink, extra in (canvas.theme.cell, width * 0.7), (colour, 0.0):
        stroke = pen(ink, width + extra)
        if arrow.role is Role.TENTATIVE and not extra:
            stroke.setCapStyle(Qt.PenCapStyle.FlatCap)
            stroke.setDashPattern([1.5, 0.8])
        painter.setPen(stroke)
        painter.drawPolyline(line)
        painter.setPen(pen(ink, extra + width * 0.1))
        painter.setBrush(QColor(ink))
        painter.drawConvexPolygon([tip, *barbs])


def _prompt(painter: QPainter, canvas: Canvas, prompt: Prompt) -> None:
    room, look = canvas.rect(prompt.box), canvas.theme.styles[Role.PLACED]
    pixels = round(room.height() * 0.46)
    text.write(painter, room, prompt.text, pixels, look.line, bold=True, setting=text.CENTRE)


def _overview(painter: QPainter, canvas: Canvas, frame: Frame) -> None:
    """With no digits to read, say what the shades mean, and circle the place to look at."""
    theme, line_width = canvas.theme, canvas.line_width
    if frame.focus is not None:
        circle = square(canvas.pixel(frame.focus), max(44 * line_width, canvas.unit * 1.8))
        for colour, width in (
            (theme.cell, 8 * line_width),
            (theme.styles[Role.PLACED].line, 4 * line_width),
        ):
            draw_box(painter, circle, circle.width() / 2, None, pen(colour, width))
    top = canvas.rect(frame.extent)
    board = frame.boards[0]
    if not canvas.zoomed and not board.trail and not is_empty(board.numbers):
        strip = QRectF(top.left(), top.top(), top.width(), 36 * line_width)
        note = _("Darker cells hold larger numbers")
        text.write(
            painter, strip, note, round(28 * line_width), theme.soft_ink, setting=text.CENTRE
        )
