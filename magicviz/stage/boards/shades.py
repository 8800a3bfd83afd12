"""Paint a square board that is too large for digits: a larger number is a darker cell."""

from functools import cache
from itertools import product
from math import hypot

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from magicviz.base.arrays import Codes, Numbers, np
from magicviz.lesson.board import Board
from magicviz.lesson.marks import Role
from magicviz.stage.boards.placement import Placement
from magicviz.stage.shapes import mix, restoring
from magicviz.stage.sprites import is_bitmap
from magicviz.stage.theme import Theme

SHADES = 128
# Cells too small to have dots of their own are blended, in tiles of so many a side.
_TILE = 256


def shade_of(numbers: Numbers, largest: int, shades: int = SHADES) -> Codes:
    """0 for an empty cell, and from 1 to `shades` for the others."""
    return ((numbers * shades + (largest - 1)) // largest).astype(np.uint8)


def heat(theme: Theme, shade: int, shades: int = SHADES) -> QColor:
    return mix(*theme.heat, (shade - 1) / (shades - 1))


def paint_shades(painter: QPainter, theme: Theme, placement: Placement, board: Board) -> None:
    """It is made of whole dots, in the same way whichever part of it is exposed."""
    device, side = painter.deviceTransform(), len(board.numbers)
    shifts = device.dy(), device.dx()
    # A board that is flipping passes through no width at all.
    scales = [
        max(1e-3, hypot(device.m21(), device.m22())),
        max(1e-3, hypot(device.m11(), device.m12())),
    ]
    blended = placement.unit * max(scales) < 2
    spans = [[placement.rows], [placement.columns]]
    if blended and not board.bare:  # a bare board is in motion, and is painted whole
        tile = _TILE if is_bitmap(painter) else side  # a file's viewer would show seams
        spans = [
            [slice(at, min(side, at + tile)) for at in range(s.start // tile * tile, s.stop, tile)]
            for s in (placement.rows, placement.columns)
        ]
    with restoring(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for window in product(*spans):
            down, across = (
                np.floor(
                    np.arange(span.start, span.stop + 1) * placement.unit * scale + shift + 0.501
                )
                for span, scale, shift in zip(window, scales, shifts, strict=True)
            )
            shades = _shades(board, window)
            if not blended:
                shades = shades.repeat(np.diff(across).astype(int), 1).repeat(
                    np.diff(down).astype(int), 0
                )
            size = QSize(int(across[-1] - across[0]), int(down[-1] - down[0]))
            if size.isEmpty() or not shades.any():
                continue
            image = _coloured(
                shades, _colours(theme, bool(board.trail), board.shading and board.shading.role)
            )
            image = image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
            (top, bottom), (left, right) = (
                ((edges[[0, -1]] - shift) / scale).tolist()
                for edges, scale, shift in zip((down, across), scales, shifts, strict=True)
            )
            painter.drawImage(QRectF(left, top, right - left, bottom - top), image)


def _shades(board: Board, window: tuple[slice, ...]) -> Codes:
    """For each cell, its place among the `_colours`."""
    numbers = board.numbers[window]
    if board.trail:
        shades = board.trail.roles[numbers] * (numbers > 0)
    else:
        shades = shade_of(numbers, board.largest)
    if board.shading:
        shades += (board.shading.cells[window] & (shades == 0)) * np.uint8(SHADES + 1)
    return np.ascontiguousarray(shades)


def _coloured(shades: Codes, colours: list[int]) -> QImage:
    height, width = shades.shape
    image = QImage(shades.data, width, height, width, QImage.Format.Format_Indexed8)
    image.setColorTable(colours)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


@cache
def _colours(theme: Theme, by_rule: bool, shading: Role | None) -> list[int]:
    """0 is an empty cell, then come the shades or the roles, and last is an empty shaded cell."""
    colours = [heat(theme, shade) for shade in range(1, SHADES + 1)]
    if by_rule:
        colours[: len(Role)] = [QColor(theme.styles[role].fill) for role in Role]
    colours.append(QColor(theme.styles[shading or Role.PLAIN].fill))
    return [0, *(colour.rgba() for colour in colours)]
