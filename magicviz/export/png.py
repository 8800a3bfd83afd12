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
_FAST_COMPRESSION = 1

# Values that the PNG format defines.
_BITS_PER_CHANNEL = 8
_COLOUR_TYPE_RGB = 2
_COLOUR_TYPE_RGBA = 6
_UNIT_METRE = 1

METRES_PER_INCH = 0.0254


def write(request: Request, folder: Path) -> Iterator[int]:
    """Write the pictures into a folder, yielding how many are done."""
    pages = Pages(request)
    transparent = request.options.picture.transparent

    def save(image: QImage, name: str) -> None:
        with (folder / name).open("wb") as file:
            encode(image, transparent, file)

    threads = min(_MOST_THREADS, os.cpu_count() or 1)
    with encoders(threads) as submit:
        for done, page in enumerate(request.pages):
            yield done
            submit(save, pages.image(page), request.file_name(page))


def encode(image: QImage, transparent: bool, file: BinaryIO, dpi: int = 0) -> None:
    """Write an image to a file as a PNG, with no filter on its rows.

    Pillow and Qt try PNG's filters on every row: twice the time, and no gain on flat colours.
    """
    if transparent:
        # Converting also undoes the premultiplied alpha, which would darken the edges.
        image = image.convertToFormat(QImage.Format.Format_RGBA8888)
        colour_type = _COLOUR_TYPE_RGBA
    else:
        # Qt converts it three times as fast if it knows that it is opaque.
        image.reinterpretAsFormat(QImage.Format.Format_RGB32)
        image = image.convertToFormat(QImage.Format.Format_RGB888)
        colour_type = _COLOUR_TYPE_RGB

    # The zeros choose the usual compression and filtering, and no interlacing.
    header = struct.pack(
        "!2I5B", image.width(), image.height(), _BITS_PER_CHANNEL, colour_type, 0, 0, 0
    )
    chunks = [(b"IHDR", header)]
    if dpi:
        dots_per_metre = round(dpi / METRES_PER_INCH)
        chunks.append((b"pHYs", struct.pack("!2IB", dots_per_metre, dots_per_metre, _UNIT_METRE)))
    chunks.append((b"IDAT", _compressed_rows(image)))
    chunks.append((b"IEND", b""))
    png.write_chunks(file, chunks)


def _compressed_rows(image: QImage) -> bytes:
    row_bytes = image.width() * image.depth() // 8
    padded_rows = np.asarray(image.constBits()).reshape(image.height(), -1)
    rows = padded_rows[:, :row_bytes]
    rows_at_once = _BYTES_AT_ONCE // row_bytes
    compressor = compressobj(_FAST_COMPRESSION)
    pieces = []
    for top in range(0, image.height(), rows_at_once):
        # Each row begins with the number of its filter, which is 0 for none.
        batch = np.pad(rows[top : top + rows_at_once], ((0, 0), (1, 0)))
        pieces.append(compressor.compress(batch.data))
    pieces.append(compressor.flush())
    return b"".join(pieces)
