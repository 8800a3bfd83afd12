"""A PNG file for each page."""

from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from PySide6.QtGui import QImage

from magicviz.export.patches import Patch, Patches
from magicviz.export.png_rows import PngRows
from magicviz.export.request import Request


def write(request: Request, folder: Path) -> Iterator[int]:
    """Write the pictures into a folder, yielding how many are done."""
    picture = request.options.picture
    painter = Patches(request)
    rows = PngRows(picture.width, picture.height, picture.transparent)
    for done, page in enumerate(request.pages):
        yield done
        for patch in painter.paint(page):
            rows.paste(patch)
        with (folder / request.file_name(page)).open("wb") as file:
            rows.save(file)


def encode(image: QImage, transparent: bool, file: BinaryIO, dpi: int = 0) -> None:
    """Write one image to a file as a PNG."""
    rows = PngRows(image.width(), image.height(), transparent)
    rows.paste(Patch(image.rect(), image))
    rows.save(file, dpi)
