"""A PNG file for each page."""

import os
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import png
from PySide6.QtGui import QImage

from magicviz.base.arrays import np
from magicviz.export.encoding import encoders
from magicviz.export.pages import Pages
from magicviz.export.request import Request

# The same deflate as zlib's, in a fifth of the time. It is not built for every processor.
try:
    from isal.isal_zlib import compressobj
except ImportError:
    from zlib import compressobj  # type: ignore[assignment]

# More would only wait for the painting, each with a picture in memory.
_MOST_THREADS = 3
# To compress in one call, during which the other threads are free to run. It holds a 1080p picture.
_BYTES_AT_ONCE = 8_400_000
_RGB, _RGBA = 2, 6  # PNG's colour types


def write(request: Request, folder: Path) -> Iterator[int]:
    pages, transparent = Pages(request), request.options.picture.transparent

    def save(image: QImage, name: str) -> None:
        with (folder / name).open("wb") as file:
            encode(image, transparent, file)

    with encoders(min(_MOST_THREADS, os.cpu_count() or 1)) as hand_over:
        for done, page in enumerate(request.pages):
            yield done
            hand_over(save, pages.image(page), request.file_name(page))


def encode(image: QImage, transparent: bool, file: BinaryIO, dpi: int = 0) -> None:
    """Pillow and Qt try PNG's filters on every row: twice the time, and no gain on flat colours."""
    if not transparent:  # Qt converts it three times as fast if it knows that it is opaque
        image.reinterpretAsFormat(QImage.Format.Format_RGB32)
    # Converting also undoes the premultiplied alpha, which would darken the edges.
    image = image.convertToFormat(
        QImage.Format.Format_RGBA8888 if transparent else QImage.Format.Format_RGB888
    )
    width, height = image.width(), image.height()
    rows = np.asarray(image.constBits()).reshape(height, -1)[:, : width * image.depth() // 8]
    deflate, data, at_once = compressobj(1), [], _BYTES_AT_ONCE // rows.shape[1]
    for top in range(0, height, at_once):
        # Each row begins with the number of its filter, which is 0 for none.
        data.append(deflate.compress(np.pad(rows[top : top + at_once], ((0, 0), (1, 0))).data))
    header = struct.pack("!2I5B", width, height, 8, _RGBA if transparent else _RGB, 0, 0, 0)
    density = (
        [(b"pHYs", struct.pack("!2IB", *[round(dpi / 0.0254)] * 2, 1))] if dpi else []
    )  # by the metre
    chunks = (
        (b"IHDR", header),
        *density,
        (b"IDAT", b"".join([*data, deflate.flush()])),
        (b"IEND", b""),
    )
    png.write_chunks(file, chunks)
