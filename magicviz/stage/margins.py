"""Paint what runs along a board's edges: line sums, and row and column numbers."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from magicviz.core.geometry import Point
from magicviz.lesson.marks import Arrow, Mark, Role, Ruler, Sums, Token
from magicviz.stage import text
from magicviz.stage.canvas import Canvas
from magicviz.stage.shapes import draw_box, pen
from magicviz.stage.theme import mix

# A pill's height and padding, and the least gap between two pills, in font sizes.
_HEIGHT, _PADDING, _GAP = 1.65, 0.9, 0.25


def paint_sums(painter: QPainter, canvas: Canvas, sums: Sums) -> None:
    theme, look = canvas.theme, canvas.theme.looks[sums.role]
    digits = max(2, len(str(max(sums.totals))))
    across = text.width("0" * digits, 1, bold=True) + _PADDING
    room = sums.room * canvas.unit
    # One size serves every side: as large as fits under a column, but never unreadably small.
    pixels = max(canvas.unit / (across + _GAP), 15 * canvas.hair, text.SMALLEST)
    pixels = min(pixels, room * 0.86 / across, room * 0.24)
    if pixels < text.SMALLEST - 2:
        return
    width, height = (
        pixels * max(across, min(across + 0.4, canvas.unit / pixels - _GAP)),
        pixels * _HEIGHT,
    )
    width = min(width, room * 0.86)
    pitch = (width if sums.along.real else height) + pixels * _GAP
    stride = ceil(pitch / canvas.unit - 1e-6)
    line = pen(theme.soft_ink, max(0.8, pixels * 0.06))
    fill = theme.cell if sums.role is Role.PLAIN else mix(theme.cell, look.line, 0.17)
    for index in range(stride // 2, len(sums.totals), stride) if sums.along else [0]:
        edge = sums.start + sums.along * index
        centre = canvas.pixel(edge + sums.outward * sums.room * 0.53)
        if not canvas.area.contains(centre):
            continue
        if sums.along:
            painter.setPen(line)
            painter.drawLine(QLineF(canvas.pixel(edge + sums.outward * 0.05), centre))
        pill = QRectF(centre - QPointF(width, height) / 2, centre + QPointF(width, height) / 2)
        draw_box(painter, pill, height / 2, fill, pen(theme.ink, line.widthF()))
        stamp = text.Stamp(painter, round(pixels), QColor(theme.ink), bold=True)
        stamp(centre, str(sums.totals[index]))


def paint_ruler(painter: QPainter, canvas: Canvas, ruler: Ruler, marks: Sequence[Mark]) -> None:
    pixels = max(min(canvas.unit * 0.32, 32 * canvas.hair), 16 * canvas.hair, text.SMALLEST)
    widest = text.width("0" * len(str(ruler.order)), pixels)
    least = (widest + pixels * 0.5) / canvas.unit
    stride = next(n for n in (1, 2, 5, 10, 20, 50, 100, 200, 500, 2000) if n >= min(least, 2000))
    above, beside = pixels * 0.9 / canvas.unit, (widest / 2 + pixels * 0.5) / canvas.unit
    # A number gives way to any token or arrow that would run into it.
    reach = pixels * 1.1 / canvas.unit
    obstacles = [(mark.centre, 0.62) for mark in marks if isinstance(mark, Token)]
    obstacles += [(p, reach) for mark in marks if isinstance(mark, Arrow) for p in mark.points]
    stamp = text.Stamp(painter, round(pixels), QColor(canvas.theme.soft_ink))
    for number in range(stride, ruler.order + 1, stride):
        for centre in Point(number - 0.5, -above), Point(-beside, number - 0.5):
            if all(abs(centre - point) > radius for point, radius in obstacles):
                stamp(canvas.pixel(centre), str(number))
