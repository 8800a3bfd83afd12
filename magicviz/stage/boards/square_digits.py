"""Paint what stands in a square board's cells: its numbers, its letters or its trail."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from magicviz.base.arrays import Numbers, Points, np
from magicviz.lesson.board import Board, Shading, Trail
from magicviz.lesson.marks import Role
from magicviz.stage.boards.placement import Placement
from magicviz.stage.canvas import Canvas
from magicviz.stage.centred_text import CentredText
from magicviz.stage.shapes import draw_box, draw_role, faint, pen, square
from magicviz.stage.sprites import draw_sprites
from magicviz.stage.text import SMALLEST
from magicviz.stage.theme import Theme

_TRAIL_SIDE = 0.74
_BLOCK = (-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5)  # its cells, from its middle


def paint(painter: QPainter, canvas: Canvas, board: Board) -> None:
    # A board seen edge on has no room for digits.
    room = min(abs(board.squash.real), abs(board.squash.imag))
    pixels = canvas.digit_pixels(board.widest)
    pixels = round(pixels * room * (_TRAIL_SIDE + 0.1 if board.trail else 1))
    if pixels < SMALLEST - 2:
        return
    placement = Placement(canvas, board, board.spill)
    if board.shading and board.shading.letters:
        _letters(painter, canvas, placement, board.numbers, board.shading)
    if board.written is None:
        return
    cells = placement.where(board.numbers)
    centres, numbers = placement.centres(*cells), board.numbers[cells]
    if board.trail:
        _ways(painter, canvas, board.trail, centres, numbers)
        roles, side = board.trail.roles[numbers], canvas.unit * _TRAIL_SIDE
        for role in map(Role, np.unique(roles).tolist()):
            these = roles == role.value
            draw_sprites(painter, centres[these], side * 0.55, _token, canvas.theme, side, role)
            ink = canvas.theme.looks[role].digits if board.opacity == 1 else canvas.theme.ink
            centred = CentredText(painter, pixels, QColor(ink), bold=True)
            centred.numbers(centres[these], numbers[these].tolist())
    else:
        values = list(map(board.value, numbers.tolist())) if board.values else numbers.tolist()
        CentredText(painter, pixels, QColor(canvas.theme.ink), canvas.bold).numbers(centres, values)


def _letters(
    painter: QPainter, canvas: Canvas, placement: Placement, numbers: Numbers, shading: Shading
) -> None:
    """Each block has its letter, and once it is full, a stroke from its least to its greatest."""
    rows, columns = (
        slice(s.start // 2, -(-s.stop // 2)) for s in (placement.rows, placement.columns)
    )
    down, across = (each.ravel() for each in np.mgrid[rows, columns])
    middles = placement.centres(2 * down, 2 * across) + (1 + 1j) * canvas.unit / 2
    blocks = np.stack([numbers[2 * down + r, 2 * across + c] for r in (0, 1) for c in (0, 1)], 1)
    orders = (blocks.argsort(1) * blocks.all(1, keepdims=True)).tolist()
    kinds: dict[tuple[str, tuple[int, ...]], list[int]] = {}
    for index, letter in enumerate("".join(row[columns] for row in shading.letters[rows])):
        kinds.setdefault((letter, tuple(orders[index])), []).append(index)
    for kind, these in kinds.items():
        draw_sprites(
            painter,
            middles[these],
            canvas.unit * 0.6,
            _letter,
            canvas.theme,
            canvas.unit,
            shading.letter_roles[kind[0]],
            *kind,
        )


def _letter(
    painter: QPainter, theme: Theme, unit: float, role: Role, letter: str, stroke: tuple[int, ...]
) -> None:
    if any(stroke):
        painter.setPen(pen(faint(theme.looks[Role.PLACED].line, 0.14), unit * 0.12))
        painter.drawPolyline([QPointF(*_BLOCK[cell]) * unit for cell in stroke])
    fill, edge = (theme.looks[role].fill, pen(theme.soft_ink, max(0.7, unit * 0.015)))
    draw_box(painter, square(QPointF(), unit / 2), unit / 4, fill, edge)
    CentredText(painter, round(unit * 0.33), QColor(theme.soft_ink), bold=True)(QPointF(), letter)


def _ways(
    painter: QPainter, canvas: Canvas, trail: Trail, centres: Points, numbers: Numbers
) -> None:
    """Each cell draws its half of the way in and the way out, so a wrap shows at both edges."""
    width = max(1, canvas.unit * 0.06)
    for arrivals, half in (numbers, -0.5), (numbers + 1, 0.5):
        roles = trail.roles.take(arrivals, mode="clip")
        roles *= (arrivals > 1) & (arrivals < len(trail.roles))
        for role, move in trail.ways.items():
            way = move * half * (1.35 if role is Role.WRAPPED and abs(move) < 2 else 1)
            way *= canvas.unit * min(1, trail.reach / abs(way))
            # From the token's edge, since the tokens of a faint board hide nothing.
            edge = way / max(abs(way.real), abs(way.imag)) * canvas.unit * 0.26
            middles, stretch = centres[roles == role.value] + (edge + way) / 2, (way - edge) / 2
            colour = canvas.theme.looks[role].line
            draw_sprites(painter, middles, abs(stretch) + width, _way, stretch, colour, width)


def _way(painter: QPainter, stretch: complex, colour: str, width: float) -> None:
    painter.setPen(pen(colour, width))
    painter.drawLine(QPointF(-stretch.real, -stretch.imag), QPointF(stretch.real, stretch.imag))


def _token(painter: QPainter, theme: Theme, side: float, role: Role) -> None:
    draw_role(painter, theme, square(QPointF(), side), role)
