"""Paint what runs along a board's edges: line sums, and row and column numbers."""

from collections.abc import Sequence
from itertools import cycle
from math import ceil

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from magicviz.core.geometry import Point
from magicviz.lesson.marks import Arrow, Mark, Role, Ruler, Sums, Token
from magicviz.stage import text
from magicviz.stage.canvas import Canvas
from magicviz.stage.shapes import draw_box, mix, pen

# A pill's height and padding, and the least gap between two pills, in font sizes.
_HEIGHT, _PADDING, _GAP = 1.65, 0.9, 0.25


def paint_sums(painter: QPainter, canvas: Canvas, sums: Sums) -> None:
    theme, room = canvas.theme, sums.room * canvas.unit
    across = (
        text.width(
            "0" * max(2, *(len(str(total or 0)) for total in (sums.target, *sums.totals))),
            1,
            bold=True,
        )
        + _PADDING
    )
    # One size serves every side: as large as fits under a column, but never unreadably small.
    pixels = max(canvas.unit / (across + _GAP), 18 * canvas.hair, text.SMALLEST)
    pixels = min(pixels, room * 0.86 / across, room * 0.24)
    if pixels < text.SMALLEST - 2:
        return
    pill = QRectF(
        0, 0, pixels * max(across, min(2.7, canvas.unit / pixels - _GAP)), pixels * _HEIGHT
    )
    pitch = ((pill.width() if sums.along.real else pill.height()) + pixels * _GAP) / canvas.unit
    # Under narrow columns the pills take turns on two lines, and only then are some left out.
    depths = (0.28, 0.75) if sums.along.real and pitch > 1.001 else (0.53,)
    stride = ceil(pitch / len(depths) - 0.001)
    shown = range(stride // 2, len(sums.totals), stride) if sums.along else [0]
    # The diagonals' sums stand in the corners, and the outermost columns must not reach them.
    overhang = pill.width() / canvas.unit - 0.53 * sums.room - 0.5
    if len(depths) > 1:
        shown = [index for index in shown if overhang < index < len(sums.totals) - 1 - overhang]
    fine = max(0.8, pixels * 0.06)
    room_for_errors = (
        len(depths) == 1 and canvas.unit > 3.2 * pixels and pixels > 1.6 * text.SMALLEST
    )
    for index, depth in zip(shown, cycle(depths)):
        edge = sums.start + sums.along * index
        pill.moveCenter(canvas.pixel(edge + sums.outward * sums.room * depth))
        total = sums.totals[index]
        if (total is None and not sums.blank) or not canvas.area.intersects(pill):
            continue
        if sums.along or sums.running:
            painter.setPen(pen(theme.soft_ink, fine))
            stem = QLineF(canvas.pixel(edge + sums.outward * 0.05), pill.center())
            stem.setLength(stem.length() - (pill.height() if sums.along.real else pill.width()) / 2)
            painter.drawLine(stem)
        missed = total != sums.target and not sums.running
        picked = total == sums.target if sums.running else sums.role is not Role.PLAIN
        fill = mix(theme.cell, theme.looks[Role.PLACED].line, 0.17 if picked else 0)
        miss = theme.looks[Role.MISS]
        draw_box(
            painter, pill, pill.height() / 2, miss.fill if missed else fill, pen(theme.ink, fine)
        )
        ink = QColor(miss.digits if missed else theme.ink)
        if total is not None:
            text.Stamp(painter, round(pixels), ink, bold=True)(pill.center(), str(total))
        if total is not None and missed and room_for_errors:
            below = pill.center() + QPointF(0, pixels * 1.3)
            error = f"{total - sums.target:+}".replace("-", "−")
            text.Stamp(painter, round(pixels * 0.66), QColor(miss.line), bold=True)(below, error)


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
