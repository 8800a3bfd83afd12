"""Draw the parts of the sections. Lengths are those of a 1080p picture."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from magicviz.lesson.frame import CodeLine, Counter, Explanation, Formula, RuleLine, Tile
from magicviz.lesson.lines import signed
from magicviz.lesson.marks import Role
from magicviz.stage.shapes import draw_box, draw_role, draw_tick, faint, inset, mix, pen, square
from magicviz.stage.text import CENTRE, MONO_WIDTH, PARAGRAPH, width, write, write_code
from magicviz.stage.theme import Theme

# Boxes reach this far left of the text, so that what is in them lines up with the headline.
OUTDENT = 20
CODE_INDENT = 56


def draw_rule(painter: QPainter, row: QRectF, theme: Theme, line: RuleLine, indent: float) -> None:
    if line.active:
        draw_box(painter, row, 14, theme.cell, pen(theme.ink, 3))
    swatch, side = QPointF(26, row.center().y()), min(52, row.height() * 0.72)
    if len(line.roles) == 1:
        draw_role(painter, theme, square(swatch, side), line.roles[0])
    else:
        for role, shift in zip(line.roles, (-7, 8), strict=False):
            draw_role(
                painter, theme, square(swatch + QPointF(shift, shift * 1.4), side * 0.75), role
            )
    colour, height = theme.ink if line.active else theme.soft_ink, row.height()
    room = row.adjusted(OUTDENT + indent, 0, -16, 0)
    if line.condition:
        write(
            painter, room.adjusted(0, height * 0.09, 0, -height * 0.53), line.condition, 32, colour
        )
        room.adjust(0, height * 0.45, 0, -height * 0.07)
    if is_long(line):
        write(painter, room.adjusted(0, 9, 0, -9), line.text, 39, colour, line.active, PARAGRAPH)
    else:
        write(painter, room, line.text, 39, colour, bold=line.active)


def is_long(line: RuleLine) -> bool:
    """Whether it needs two lines."""
    return not line.condition and width(line.text, 39) > 800


def draw_formula(painter: QPainter, card: QRectF, theme: Theme, formula: Formula) -> None:
    draw_card(painter, card, theme)
    above, below = card.adjusted(24, 20, -24, -124), card.adjusted(24, 80, -24, -14)
    write(painter, above, formula.label, 38, theme.soft_ink, setting=CENTRE)
    write(painter, below, formula.text, 50, theme.ink, bold=True, setting=CENTRE)


def draw_counter(painter: QPainter, card: QRectF, theme: Theme, counter: Counter) -> None:
    outline = pen(theme.styles[Role.CURSOR].line, 7) if counter.active else pen(theme.grid, 2)
    draw_box(painter, card, 16, theme.styles[counter.role].fill, outline)
    colour = theme.ink if counter.active else theme.soft_ink
    if counter.stroke:
        _draw_stroke(painter, card, theme, counter, colour)
        return
    value, label = card.adjusted(16, 18, -16, -66), card.adjusted(16, 130, -16, -20)
    write(painter, value, counter.value, 90, colour, bold=True, setting=CENTRE)
    write(painter, label, counter.label, 36, theme.soft_ink, setting=CENTRE)


def _draw_stroke(painter: QPainter, card: QRectF, theme: Theme, key: Counter, colour: str) -> None:
    middle = card.center() + QPointF(38, 0)
    points = [middle + QPointF(move.right - 0.5, move.down - 0.5) * 100 for move in key.stroke]
    painter.setPen(pen(faint(theme.styles[Role.PLACED].line, 0.55), 12))
    painter.drawPolyline(points)
    for turn, point in enumerate(points, start=1):
        draw_box(painter, square(point, 54), 27, theme.cell, pen(theme.grid, 2))
        write(painter, square(point, 54), str(turn), 38, colour, bold=True, setting=CENTRE)
    write(painter, square(middle - QPointF(122, 0), 76), key.label, 62, colour, True, CENTRE)


def draw_chip(painter: QPainter, box: QRectF, theme: Theme, text: str, active: bool) -> None:
    look = theme.styles[Role.PLACED]
    draw_box(painter, box, 14, look.fill if active else theme.cell, pen(theme.grid, 2))
    write(painter, box, text, 48, look.digits if active else theme.ink, active, CENTRE)


def draw_rung(
    painter: QPainter, row: QRectF, theme: Theme, number: int, name: str, done: bool, next: bool
) -> None:
    look, side = theme.styles[Role.PLACED], row.height() * 0.74
    disc = square(QPointF(30, row.center().y()), side)
    edge = pen(look.line if done or next else theme.grid, 4)
    draw_box(painter, disc, side / 2, look.fill if done else theme.cell, edge)
    colour = theme.ink if done or next else theme.soft_ink
    if done:
        draw_tick(painter, disc, look.digits)
    else:
        write(painter, disc, str(number), round(side * 0.55), colour, bold=True, setting=CENTRE)
    write(painter, row.adjusted(84, 0, 0, 0), name, 44, colour, bold=next)


def draw_tile(painter: QPainter, box: QRectF, theme: Theme, tile: Tile, picked: bool) -> None:
    blue = theme.styles[Role.PLACED].line
    draw_box(
        painter,
        box,
        box.width() / 7,
        theme.cell,
        pen(blue, 7) if picked else pen(theme.soft_ink, 3),
    )
    text, pixels = "…" if tile.more else signed(tile.number), round(box.height() * 0.46)
    write(painter, inset(box, box.width() / 12), text, pixels, blue, bold=True, setting=CENTRE)


def draw_card(painter: QPainter, card: QRectF, theme: Theme) -> None:
    draw_box(painter, card, 16, theme.cell, pen(theme.grid, 2))


def draw_code_line(
    painter: QPainter, row: QRectF, theme: Theme, line: CodeLine, pixels: int
) -> None:
    if line.lit:
        wash = mix(theme.cell, theme.styles[Role.PLACED].line, 0.13)
        draw_box(
            painter, row.adjusted(0, 1, 0, -1), 8, wash, pen(theme.ink, 3) if line.current else None
        )
    if line.role:
        draw_role(
            painter,
            theme,
            square(QPointF(row.left() + 26, row.center().y()), row.height() * 0.6),
            line.role,
        )
    colour = theme.ink if line.lit else theme.soft_ink
    write_code(painter, row.adjusted(CODE_INDENT, 0, 0, 0), line.text, pixels, colour, line.lit)


def draw_variable(painter: QPainter, card: QRectF, theme: Theme, name: str, value: str) -> None:
    draw_card(painter, card, theme)
    left = (card.width() - len(name) * 30 * MONO_WIDTH) / 2
    write_code(painter, card.adjusted(left, 6, 0, -58), name, 30, theme.soft_ink, False)
    write(painter, card.adjusted(8, 42, -8, -2), value, 50, theme.ink, bold=True, setting=CENTRE)


def draw_explanation(painter: QPainter, card: QRectF, theme: Theme, said: Explanation) -> None:
    draw_card(painter, card, theme)
    write(painter, card.adjusted(28, 16, -28, 66 - card.height()), said.label, 34, theme.soft_ink)
    write(painter, card.adjusted(28, 78, -28, -14), said.text, 40, theme.ink, setting=PARAGRAPH)
