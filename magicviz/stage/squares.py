"""Paint a square board. Only the cells in view are touched, whatever its order."""

from math import ceil, floor

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from magicviz.lesson.board import Board, Shading, Trail
from magicviz.lesson.marks import Role
from magicviz.stage.canvas import Canvas
from magicviz.stage.shapes import draw_box, draw_role, draw_tab, faint, mix, pen, square
from magicviz.stage.text import SMALLEST, Stamp

# With fewer pixels than this for each cell, lines would only grey the board.
_LINES_FROM = 6
_SHADES = 128
_TRAIL_SIDE = 0.74
_LETTER_ROLES = {"L": Role.PLAIN, "U": Role.DIAGONAL, "X": Role.COUNTING}


class SquarePainter:
    """Works in the board's own pixels: 0, 0 is the top left of its array, rim included."""

    def __init__(self, painter: QPainter, canvas: Canvas, board: Board) -> None:
        self._painter, self._canvas, self._board = painter, canvas, board
        self._theme, self._unit = canvas.theme, canvas.unit
        self._pixels = canvas.digit_pixels(board.widest)
        side, order = board.geometry.shape[0], board.geometry.order
        self._rim = (side - order) // 2
        middle, half = canvas.pixel(board.origin + board.geometry.box.centre), side * self._unit / 2
        self._place = QTransform().translate(middle.x(), middle.y()).rotate(-board.turn)
        self._place.scale(board.squash.real, board.squash.imag).translate(-half, -half)
        seen = self._place.inverted()[0].mapRect(canvas.area)
        self._rows, self._columns = (
            slice(
                min(side, max(0, floor(low / self._unit))),
                max(0, min(side, ceil(high / self._unit))),
            )
            for low, high in ((seen.top(), seen.bottom()), (seen.left(), seen.right()))
        )

    def cells(self) -> None:
        painter, board, hair = self._painter, self._board, self._canvas.hair
        if not board.numbers[self._rows, self._columns].size:
            return
        painter.setTransform(self._place, combine=True)
        whole = self._rect(self._rim, self._rim, board.geometry.order)
        if not board.bare:
            painter.fillRect(whole, QColor(self._theme.cell))
        if not self._pixels:
            self._shades()
        elif board.shading:
            self._shading(board.shading)
        if board.bare:
            return
        if self._unit >= _LINES_FROM:
            colour = faint(self._theme.grid, 1 if self._pixels else 0.4)
            painter.setPen(pen(colour, max(0.7, min(2 * hair, self._unit * 0.02))))
            self._lines(whole, range(1, board.geometry.order))
        if board.shading and self._pixels:
            painter.setPen(pen(self._theme.soft_ink, max(1, min(3 * hair, self._unit * 0.035))))
            self._lines(whole, board.shading.cuts)
        border = max(1.0, min(5 * hair, self._unit * 0.07), 2 * hair)
        draw_box(painter, whole, 0, None, pen(self._theme.ink, border))

    def digits(self) -> None:
        board = self._board
        # A board seen edge on has no room for digits.
        room = min(abs(board.squash.real), abs(board.squash.imag))
        pixels = round(self._pixels * room * (_TRAIL_SIDE + 0.1 if board.trail else 1))
        if not self._pixels or pixels < SMALLEST - 2:
            return
        if board.shading and board.shading.letters:
            self._letters(board.shading.letters)
        if board.trail:
            self._trail(board.trail, pixels)
            return
        stamp = Stamp(self._painter, pixels, QColor(self._theme.ink), self._canvas.bold)
        for row, column in self._where(board.numbers):
            number = int(board.numbers[row, column])
            stamp(self._centre(row, column), str(board.value(number)))

    def _rect(self, row: int, column: int, cells: int = 1) -> QRectF:
        return QRectF(column * self._unit, row * self._unit, cells * self._unit, cells * self._unit)

    def _centre(self, row: float, column: float) -> QPointF:
        """In the picture's pixels, so that what is drawn there stays upright."""
        return self._place.map(QPointF(column + 0.5, row + 0.5) * self._unit)

    def _where(self, values: NDArray[np.generic]) -> list[list[int]]:
        """The cells in view whose value is not zero."""
        found = np.argwhere(values[self._rows, self._columns])
        cells: list[list[int]] = (
            found + np.array([self._rows.start, self._columns.start])
        ).tolist()
        return cells

    def _lines(self, whole: QRectF, lines: range | tuple[int, ...]) -> None:
        for line in (line + self._rim for line in lines):
            at = line * self._unit
            if self._rows.start <= line <= self._rows.stop:
                self._painter.drawLine(QLineF(whole.left(), at, whole.right(), at))
            if self._columns.start <= line <= self._columns.stop:
                self._painter.drawLine(QLineF(at, whole.top(), at, whole.bottom()))

    def _shading(self, shading: Shading) -> None:
        look = self._theme.looks[shading.role]
        # Outside the board there are no grid lines, so a shaded cell needs an edge of its own.
        edge = pen(self._theme.grid, max(0.7, 1.5 * self._canvas.hair)) if self._rim else None
        for row, column in self._where(shading.cells):
            draw_box(self._painter, self._rect(row, column), 0, look.fill, edge)
            draw_tab(self._painter, self._rect(row, column), look.line)

    def _shades(self) -> None:
        """A pixel for each cell: darker for a larger number, or the colour of its rule."""
        theme, board, window = self._theme, self._board, (self._rows, self._columns)
        numbers = board.numbers[window]
        if board.trail:
            index = board.trail.roles[numbers] + 1
            shades = [QColor(theme.looks[role].fill) for role in Role]
        else:
            index = (numbers * (_SHADES - 1) // board.largest + 2).astype(np.uint8)
            shades = [mix(*theme.heat, shade / (_SHADES - 1)) for shade in range(_SHADES)]
        # Index 0 is an empty cell, 1 an empty shaded one, and the shades follow.
        empty = board.shading.cells[window] if board.shading else 0
        pixels = np.ascontiguousarray(np.where(numbers, index, empty), np.uint8)
        height, width = pixels.shape
        image = QImage(pixels.data, width, height, width, QImage.Format.Format_Indexed8)
        shaded = QColor(theme.looks[board.shading.role].fill if board.shading else theme.cell)
        image.setColorTable([0, *(colour.rgba() for colour in (shaded, *shades))])
        corner = self._rect(self._rows.start, self._columns.start).topLeft()
        target = QRectF(corner, corner + QPointF(width, height) * self._unit)
        self._painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, self._unit < 2)
        self._painter.drawImage(
            target, image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
        )

    def _letters(self, letters: tuple[str, ...]) -> None:
        side, edge = self._unit * 0.5, pen(self._theme.soft_ink, max(0.7, self._unit * 0.015))
        for row in range(self._rows.start // 2, ceil(self._rows.stop / 2)):
            for column in range(self._columns.start // 2, ceil(self._columns.stop / 2)):
                letter, centre = letters[row][column], self._centre(2 * row + 0.5, 2 * column + 0.5)
                self._stroke(2 * row, 2 * column)
                fill = self._theme.looks[_LETTER_ROLES[letter]].fill
                draw_box(self._painter, square(centre, side), side / 2, fill, edge)
                ink = QColor(self._theme.soft_ink)
                Stamp(self._painter, round(side * 0.66), ink, bold=True)(centre, letter)

    def _stroke(self, row: int, column: int) -> None:
        """Join the numbers of a full block, from the smallest to the largest."""
        block = self._board.numbers[row : row + 2, column : column + 2]
        if block.all():
            cells = (divmod(slot, 2) for slot in np.argsort(block, axis=None).tolist())
            self._painter.setPen(
                pen(faint(self._theme.looks[Role.PLACED].line, 0.14), self._unit * 0.12)
            )
            self._painter.drawPolyline(
                [self._centre(row + down, column + right) for down, right in cells]
            )

    def _trail(self, trail: Trail, pixels: int) -> None:
        """Each cell draws its half of the way in and the way out, so a wrap shows at both edges."""
        painter, looks, numbers = self._painter, self._theme.looks, self._board.numbers
        cells = [(self._centre(*cell), int(numbers[tuple(cell)])) for cell in self._where(numbers)]
        for centre, number in cells:
            for arrival, half in (number, -0.5), (number + 1, 0.5):
                if 1 < arrival < len(trail.roles):
                    role = Role(trail.roles[arrival])
                    way = trail.ways[role] * self._unit * half
                    way *= 1.35 if role is Role.WRAPPED and abs(trail.ways[role]) < 2 else 1
                    painter.setPen(pen(looks[role].line, max(1, self._unit * 0.06)))
                    # From the token's edge, since the tokens of a faint board hide nothing.
                    edge = way / max(abs(way.real), abs(way.imag)) * self._unit * 0.26
                    painter.drawLine(*(centre + QPointF(at.real, at.imag) for at in (edge, way)))
        for centre, number in cells:
            role = Role(trail.roles[number])
            draw_role(painter, self._theme, square(centre, self._unit * _TRAIL_SIDE), role)
            ink = looks[role].digits if self._board.opacity == 1 else self._theme.ink
            Stamp(painter, pixels, QColor(ink), bold=True)(centre, str(number))
