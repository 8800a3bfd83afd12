"""Paint what runs along a board's edges: line sums, and row and column numbers."""

from collections.abc import Sequence
from itertools import compress
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from magicviz.base.arrays import Indices, Reals, np
from magicviz.lesson.marks import Arrow, Mark, Role, Ruler, Sums, Token
from magicviz.stage import text
from magicviz.stage.canvas import Canvas
from magicviz.stage.centred_text import CentredText
from magicviz.stage.shapes import draw_box, draw_lines, mix, pen
from magicviz.stage.sprites import draw_sprites

# A pill's height and padding, and the least gap between two pills, in font sizes.
_HEIGHT, _PADDING, _GAP = 1.65, 0.9, 0.25


def paint_sums(painter: QPainter, canvas: Canvas, sums: Sums) -> None:
    theme, room = canvas.theme, sums.room * canvas.unit
    known = [total for total in {sums.target, *sums.totals} if total is not None]
    digits = max(2, *(len(str(end(known))) for end in (min, max)))
    across = text.width("0" * digits, 1, bold=True) + _PADDING
    # One size serves every side: as large as fits under a column, but never unreadably small.
    pixels = max(canvas.unit / (across + _GAP), 18 * canvas.line_width, text.SMALLEST)
    pixels = min(pixels, room * 0.86 / across, room * 0.27)
    if pixels < text.SMALLEST - 2:
        return
    width = pixels * max(across, min(2.7, canvas.unit / pixels - _GAP))
    height = pixels * _HEIGHT
    lines, depths = _spread(sums, width / canvas.unit, height / canvas.unit, pixels / canvas.unit)
    edges = canvas.pixels(sums.start + sums.along * lines)
    centres = edges + sums.outward * room * depths
    shown = canvas.shows(centres, max(width, 2 * height))
    shown &= np.array([sums.blank or sums.totals[line] is not None for line in lines], bool)
    if not shown.any():
        return
    totals = [sums.totals[line] for line in lines[shown]]
    edges, centres, fine = edges[shown], centres[shown], max(0.8, pixels * 0.06)
    ends = centres - sums.outward / abs(sums.outward) * (height if sums.along.real else width) / 2
    draw_lines(painter, edges + sums.outward * 0.05 * canvas.unit, ends, theme.soft_ink, fine)
    miss, hits = theme.styles[Role.MISS], np.array([t == sums.target for t in totals], bool)
    for hit, these in (True, hits), (False, ~hits):
        if not these.any():
            continue
        missed, picked = (
            not (hit or sums.running),
            hit if sums.running else sums.role is not Role.PLAIN,
        )
        fill = mix(theme.cell, theme.styles[Role.PLACED].line, 0.17 if picked else 0).name()
        details = width, height, miss.fill if missed else fill, theme.ink, fine
        draw_sprites(painter, centres[these], width / 2 + fine, _pill, *details)
        numbers = [total for total in compress(totals, these) if total is not None]
        if not numbers:
            continue
        ink = QColor(miss.digits if missed else theme.ink)
        CentredText(painter, round(pixels), ink, bold=True).numbers(centres[these], numbers)
        if missed and len(set(depths)) == 1 and canvas.unit > 3.2 * pixels > 5.1 * text.SMALLEST:
            centred = CentredText(painter, round(pixels * 0.66), QColor(miss.line), bold=True)
            for centre, total in zip(centres[these], numbers, strict=True):
                error = f"{total - sums.target:+}".replace("-", "−")
                centred(QPointF(centre.real, centre.imag + pixels * 1.3), error)


def _spread(sums: Sums, width: float, height: float, em: float) -> tuple[Indices, Reals]:
    """The lines whose pills have room, and how deep in the margin each stands. In cells."""
    pitch, count = (width if sums.along.real else height) + em * _GAP, len(sums.totals)
    # Under narrow columns the pills take turns on two lines, and only then are some left out.
    depths = (0.28, 0.75) if sums.along.real and pitch > 1.001 else (0.53,)
    stride = ceil(pitch / len(depths) - 0.001) if sums.along else 1
    lines = np.arange(stride // 2, count, stride)
    if len(depths) > 1:
        # The diagonals' sums stand in the corners, and the outermost columns must not reach them.
        overhang = width - 0.53 * sums.room - 0.5
        lines = lines[(overhang < lines) & (lines < count - 1 - overhang)]
    return lines, np.resize(depths, len(lines))


def _pill(painter: QPainter, width: float, height: float, fill: str, ink: str, fine: float) -> None:
    draw_box(
        painter, QRectF(-width / 2, -height / 2, width, height), height / 2, fill, pen(ink, fine)
    )


def paint_ruler(painter: QPainter, canvas: Canvas, ruler: Ruler, marks: Sequence[Mark]) -> None:
    pixels = max(
        min(canvas.unit * 0.32, 40 * canvas.line_width), 16 * canvas.line_width, text.SMALLEST
    )
    widest = text.width("0" * len(str(ruler.order)), pixels)
    least = (widest + pixels * 0.5) / canvas.unit
    stride = next(n for n in (1, 2, 5, 10, 20, 50, 100, 200, 500, 2000) if n >= min(least, 2000))
    above, beside = pixels * 0.9 / canvas.unit, (widest / 2 + pixels * 0.5) / canvas.unit
    # A number moves further out if a token or an arrow would run into it.
    reach = pixels * 0.8 / canvas.unit
    obstacles = [(mark.centre, 0.62 * mark.size) for mark in marks if isinstance(mark, Token)]
    obstacles += [(p, reach) for mark in marks if isinstance(mark, Arrow) for p in mark.points]
    numbers = np.arange(stride * ruler.first, ruler.order + ruler.first, stride)
    middles = numbers - ruler.first + 0.5
    centres = np.concatenate([middles - 1j * above, 1j * middles - beside])
    points, radii = np.array(obstacles, complex).reshape(-1, 2).T
    hidden = (abs(centres[:, None] - points) < radii.real).any(1)
    centres += hidden * np.repeat([1j * ruler.outer.imag, ruler.outer.real], len(numbers))
    shown = canvas.shows(canvas.pixels(centres), widest)
    centred = CentredText(painter, round(pixels), QColor(canvas.theme.soft_ink))
    centred.numbers(canvas.pixels(centres[shown]), np.tile(numbers, 2)[shown].tolist())
