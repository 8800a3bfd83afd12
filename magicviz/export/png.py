"""A PNG file for each page."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import png
from PySide6.QtGui import QImage

from magicviz.export.encoding import encoders
from magicviz.export.pages import Pages
from magicviz.export.request import Request

# The same deflate as zlib's, in a fifth of the time. It is not built for every processor.
with suppress(ImportError):
    from isal import isal_zlib

    png.zlib = isal_zlib

# More would only wait for the painting, each with a picture in memory.
_MOST_THREADS = 3
# Bytes to compress in one call, during which the other threads are free to run.
_AT_ONCE = 2**23


def write(request: Request, folder: Path) -> Iterator[int]:
    pages, transparent = Pages(request), request.options.picture.transparent

    def save(image: QImage, name: str) -> None:
        with (folder / name).open("wb") as file:
            encode(image, transparent, file)

    with encoders(min(_MOST_THREADS, os.cpu_count() or 1)) as hand_over:
        for done, page in enumerate(request.pages):
            yield done
            hand_over(save, pages.image(page), request.file_name(page))


def encode(image: QImage, transparent: bool, file: BinaryIO) -> None:
    """Pillow and Qt try PNG's filters on every row: twice the time, and no gain on flat colours."""
    # Converting also undoes the premultiplied alpha, which would darken the edges.
    image = image.convertToFormat(
        QImage.Format.Format_RGBA8888 if transparent else QImage.Format.Format_RGB888
    )
    data, used = image.constBits(), image.width() * image.depth() // 8
    rows = (data[start : start + used] for start in range(0, len(data), image.bytesPerLine()))
    writer = png.Writer(
        image.width(),
        image.height(),
        greyscale=False,
        alpha=transparent,
        compression=1,
        chunk_limit=_AT_ONCE,
    )
    writer.write_packed(file, rows)
