"""A PNG is put together from bands that were compressed apart. Any reader must take it as one."""

import io
import random
import zlib

import numpy as np
import png
import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QImage

from magicviz.export import png_rows
from magicviz.export.patches import Patch
from magicviz.export.png_rows import PngRows


def patch_of(pixels, rect):
    part = pixels[rect.top() : rect.bottom() + 1, rect.left() : rect.right() + 1].copy()
    image = QImage(part.data, rect.width(), rect.height(), QImage.Format.Format_RGBA8888)
    return Patch(rect, image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))


def saved_pixels(rows, height):
    """Read the file with zlib itself, which refuses a wrong checksum or a stream with no end."""
    file = io.BytesIO()
    rows.save(file)
    chunks = dict(png.Reader(bytes=file.getvalue()).chunks())
    return np.frombuffer(zlib.decompress(chunks[b"IDAT"]), np.uint8).reshape(height, -1)[:, 1:]


@pytest.mark.parametrize("library", ["the quickest", "zlib"])
@pytest.mark.parametrize("transparent", [False, True])
@pytest.mark.parametrize(("width", "height"), [(1, 1), (33, 20), (7001, 45)])
def test_each_save_holds_every_patch_so_far(monkeypatch, width, height, transparent, library):
    if library == "zlib":
        for name in "compressobj", "adler32", "Z_SYNC_FLUSH":
            monkeypatch.setattr(png_rows, name, getattr(zlib, name))
    chance = random.Random(height)
    noise = np.random.default_rng(height)
    pixels = np.full((height, width, 4), 255, np.uint8)
    rows = PngRows(width, height, transparent)
    rows.paste(patch_of(pixels, QRect(0, 0, width, height)))
    for top in range(height):
        bottom = min(top + chance.choice([0, 0, 1, 30]), height - 1)
        left = max(0, width - chance.randrange(1, 40))
        part = pixels[top : bottom + 1, left:, :3]
        part[:] = noise.integers(256, size=part.shape)
        rows.paste(patch_of(pixels, QRect(left, top, width - left, bottom + 1 - top)))
        wanted = pixels[..., : 4 if transparent else 3].reshape(height, -1)
        assert np.array_equal(saved_pixels(rows, height), wanted)
