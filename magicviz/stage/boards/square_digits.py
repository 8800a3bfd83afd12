"""Paint what stands in a square board's cells: its numbers, its letters or its trail."""

from itertools import compress

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from magicviz.base.arrays import Numbers, Points, np
from magicviz.lesson.board import Board, Shading, Trail
from magicviz.lesson.marks import Role
from magicviz.stage.boards.placement import Placement
from magicviz.stage.canvas import Canvas
from magicviz.stage.centred_text import CentredText
from magicviz.stage.shapes import draw_box, draw_role, faint, pen, qpoint, square
from magicviz.stage.sprites import draw_sprites
from magicviz.stage.text import SMALLEST
from magicviz.stage.theme import Theme

_TRAIL_SIDE = 0.66
_BLOCK = (-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5)  # its cells, from its middle


def paint(painter: QPainter, canvas: Canvas, board: Board) -> None:
    # A board seen edge on has no room for digits.
    room = min(abs(board.squash.real), abs(board.squash.imag))
    pixels = canvas.digit_pixels(board.widest)
    pixels = round(pixels * room * (_TRAIL_SIDE + 0.16 if board.trail else 1))
    placement = Placement(canvas, board, board.spill)
    if pixels < SMALLEST - 2 or placement.hidden:
        return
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
            ink = canvas.theme.styles[role].digits if board.opacity == 1 else canvas.theme.ink
            centred = CentredText(painter, pixels, QColor(ink), bold=True)
            centred.numbers(centres[these], numbers[these].tolist())
    else:
        values = list(map(board.value, numbers.tolist())) if board.values else numbers.tolist()
        if board.clues is None:
            CentredText(painter, pixels, QColor(canvas.theme.ink), canvas.bold).numbers(
                centres, values
            )
            return
        given = np.array([cell in board.clues for cell in zip(*cells, strict=True)], bool)
        answer = canvas.theme.styles[Role.PLACED].line
        for these, ink, bold in (given, canvas.theme.ink, True), (~given, answer, False):
            centred = CentredText(painter, pixels, QColor(ink), bold)
            centred.numbers(centres[these], list(compress(values, these)))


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
        painter.setPen(pen(faint(theme.styles[Role.PLACED].line, 0.14), unit * 0.12))
        painter.drawPolyline([QPointF(*_BLOCK[cell]) * unit for cell in stroke])
    fill, edge = (theme.styles[role].fill, pen(theme.soft_ink, max(0.7, unit * 0.015)))
    draw_box(painter, square(QPointF(), unit / 2), unit / 4, fill, edge)
    CentredText(painter, round(unit * 0.33), QColor(theme.soft_ink), bold=True)(QPointF(), letter)


def _ways(
    painter: QPainter, canvas: Canvas, trail: Trail, centres: Points, numbers: Numbers
) -> None:
    """Each cell draws its half of the way in and the way out, so a wrap shows at both edges."""
    unit, width = canvas.unit, max(1, canvas.unit * 0.04)
    for arrivals, half in (numbers, -0.5), (numbers + 1, 0.5):
        roles = trail.roles.take(arrivals, mode="clip")
        roles *= (arrivals > 1) & (arrivals < len(trail.roles))
        for role, move in trail.ways.items():
            these, leaves = roles == role.value, role is Role.WRAPPED and abs(move) < 2
            way = move * half * (1.3 if leaves else 1)
            way *= unit * min(1, trail.reach / abs(way))
            edge = way / max(abs(way.real), abs(way.imag)) * unit * _TRAIL_SIDE / 2
            stretch, colour = (way - edge) * half, canvas.theme.styles[role].line
            barb = unit * 0.17 * (half < 0 or leaves)
            middles, reach = centres[these] + (edge + way) / 2, abs(stretch) + width + barb
            draw_sprites(painter, middles, reach, _way, stretch, colour, width, barb)
            # Where the path leaves the board, it names the number to pick it up at.
            if leaves and half > 0 and (pixels := round(unit * 0.24)) >= SMALLEST:
                named = CentredText(painter, pixels, QColor(colour), bold=True)
                named.numbers(centres[these] + way * 1.25, arrivals[these].tolist())


def _way(painter: QPainter, stretch: complex, colour: str, width: float, barb: float) -> None:
    """A line from -stretch to stretch, with an arrowhead `barb` long."""
    back = -stretch / abs(stretch) * barb
    ends = -stretch, stretch + back / 2, *(stretch + back * complex(1, y) for y in (0.5, -0.5))
    start, neck, *barbs, tip = (qpoint(at) for at in (*ends, stretch))
    painter.setPen(pen(colour, width))
    painter.drawLine(start, neck)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawConvexPolygon([tip, *barbs])


def _token(painter: QPainter, theme: Theme, side: float, role: Role) -> None:
    draw_role(painter, theme, square(QPointF(), side), role)
