"""Expected values that come from outside the program, and ways to look at what it shows."""

import json
from pathlib import Path

import numpy as np
from PySide6.QtGui import QImage

from magicviz.squares.cells import Cell

ROOT = Path(__file__).parent.parent
REQUIRED, PEERS = (
    json.loads((ROOT / "tests" / "data" / f"{name}.json").read_text())
    for name in ("required", "peers")
)

GREEN, RED, BROWN, YELLOW, BLUE = "#8fe0a6", "#dc372e", "#5e3613", "#ffd21f", "#2f5fd0"
SKY, PALE_YELLOW, WHITE, BACKGROUND = "#bfe4fb", "#fff0a0", "#ffffff", "#f6f7f9"


def is_magic(rows):
    """The definition, written without any of the program's code."""
    order = len(rows)
    diagonals = [[rows[i][i] for i in range(order)], [rows[i][-1 - i] for i in range(order)]]
    lines = [*rows, *zip(*rows, strict=True), *diagonals]
    numbers = sorted(number for row in rows for number in row)
    return numbers == list(range(1, order**2 + 1)) and len({sum(line) for line in lines}) == 1


def pixels(image):
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)


def opacities(image):
    image = image.convertToFormat(QImage.Format.Format_Alpha8)
    rows = np.array(image.constBits()).reshape(image.height(), image.bytesPerLine())
    return rows[:, : image.width()]


def count(image, colour):
    wanted = np.frombuffer(bytes.fromhex(colour[1:] + "ff"), np.uint32)
    return int((pixels(image).view(np.uint32) == wanted).sum())


def spot(stage, row, column, offset=0j):
    """The pixel at a cell's centre, or `offset` cells from it."""
    centre = stage.model.frame.boards[0].geometry.centre(Cell(row, column))
    return stage.scene.canvas.pixel(centre + offset).toPoint()


def fill(image, stage, row, column):
    """A cell's colour, beside its digits and clear of the arrows."""
    return image.pixelColor(spot(stage, row, column, -0.14 + 0.32j)).name()


def difference(one, other):
    """How many pixels differ, and by how much at most."""
    if one == other:
        return 0, 0
    gaps = abs(pixels(one).astype(int) - pixels(other)).max(axis=2)
    return int((gaps > 0).sum()), int(gaps.max())
