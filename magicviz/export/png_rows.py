"""One picture in the PNG format, which can be patched and saved again and again."""

import struct
from math import ceil
from typing import BinaryIO, NamedTuple

import png
from PySide6.QtGui import QImage

from magicviz.base.arrays import np
from magicviz.export.patches import Patch

# The same deflate as zlib's, in a fifth of the time. It is not built for every processor.
# Now and then it packs the same pixels into other bytes, so compare pictures and not files.
try:
    from isal.isal_zlib import Z_SYNC_FLUSH, adler32, compressobj
except ImportError:
    from zlib import Z_SYNC_FLUSH, adler32, compressobj  # type: ignore[assignment]

METRES_PER_INCH = 0.0254

_FAST_COMPRESSION = 2
# Of a band before it is compressed: 70 rows at 1080p. Smaller bands would make the file larger.
_BAND_BYTES = 400_000

# Values that the PNG format defines.
_BITS_PER_CHANNEL = 8
_COLOUR_TYPE_RGB = 2
_COLOUR_TYPE_RGBA = 6
_UNIT_METRE = 1

# Values that the zlib format defines (RFC 1950 and 1951).
_STREAM_HEADER = b"\x78\x01"
_EMPTY_LAST_BLOCK = b"\x03\x00"
_ADLER_MODULUS = 65521
_NO_HEADER = -15  # as `wbits`, this asks for the blocks alone


class PngRows:
    """A picture as the rows that a PNG compresses, with no filter on them.

    Pillow and Qt try PNG's filters on every row: twice the time, and no gain on flat colours.
    The rows are compressed in bands, so a band that no patch has touched is not compressed again.
    """

    def __init__(self, width: int, height: int, transparent: bool) -> None:
        self._transparent = transparent
        self._channels = 4 if transparent else 3
        # Each row begins with the number of its filter, which is 0 for none.
        row_bytes = 1 + width * self._channels
        self._rows = np.zeros((height, row_bytes), np.uint8)
        self._band_height = ceil(_BAND_BYTES / row_bytes)
        self._bands: dict[int, _Band] = {}  # those that are up to date, counted from the top
        colour_type = _COLOUR_TYPE_RGBA if transparent else _COLOUR_TYPE_RGB
        # The zeros choose the usual compression and filtering, and no interlacing.
        self._header = struct.pack("!2I5B", width, height, _BITS_PER_CHANNEL, colour_type, 0, 0, 0)

    def paste(self, patch: Patch) -> None:
        image = patch.image
        if self._transparent:
            # Converting also undoes the premultiplied alpha, which would darken the edges.
            image = image.convertToFormat(QImage.Format.Format_RGBA8888)
        else:
            # Qt converts it three times as fast if it knows that it is opaque.
            image.reinterpretAsFormat(QImage.Format.Format_RGB32)
            image = image.convertToFormat(QImage.Format.Format_RGB888)
        padded_rows = np.asarray(image.constBits()).reshape(image.height(), -1)
        start = 1 + patch.rect.left() * self._channels
        length = image.width() * self._channels
        self._rows[patch.rows, start : start + length] = padded_rows[:, :length]

        first_band = patch.rect.top() // self._band_height
        last_band = patch.rect.bottom() // self._band_height
        for number in range(first_band, last_band + 1):
            self._bands.pop(number, None)

    def save(self, file: BinaryIO, dpi: int = 0) -> None:
        chunks = [(b"IHDR", self._header)]
        if dpi:
            per_metre = round(dpi / METRES_PER_INCH)
            chunks.append((b"pHYs", struct.pack("!2IB", per_metre, per_metre, _UNIT_METRE)))
        chunks.append((b"IDAT", _zlib_stream(self._all_bands())))
        chunks.append((b"IEND", b""))
        png.write_chunks(file, chunks)

    def _all_bands(self) -> list["_Band"]:
        """Return the bands from the top down, and compress those that are out of date."""
        bands = []
        for number, top in enumerate(range(0, len(self._rows), self._band_height)):
            if number not in self._bands:
                rows = self._rows[top : top + self._band_height]
                self._bands[number] = _compressed(rows.data)
            bands.append(self._bands[number])
        return bands


class _Band(NamedTuple):
    """Some rows that were compressed by themselves."""

    blocks: bytes
    checksum: int  # the Adler-32 of the rows
    length: int  # of the rows, in bytes


def _compressed(rows: memoryview) -> _Band:
    compressor = compressobj(_FAST_COMPRESSION, wbits=_NO_HEADER)
    # This kind of flush ends on a whole byte and marks no block as the last, so more can follow.
    blocks = compressor.compress(rows) + compressor.flush(Z_SYNC_FLUSH)
    return _Band(blocks, adler32(rows), rows.nbytes)


def _zlib_stream(bands: list[_Band]) -> bytes:
    blocks = [band.blocks for band in bands]
    checksum = struct.pack("!I", _joint_checksum(bands))
    return b"".join([_STREAM_HEADER, *blocks, _EMPTY_LAST_BLOCK, checksum])


def _joint_checksum(bands: list[_Band]) -> int:
    """Return the Adler-32 of all the bands' rows, from that of each band.

    Its low half is 1 plus the sum of the bytes. Its high half adds up the low half after each byte.
    """
    low = 1
    high = 0
    for band in bands:
        band_high, band_low = divmod(band.checksum, 2**16)
        high += band_high + band.length * (low - 1)
        low += band_low - 1
    return (high % _ADLER_MODULUS) * 2**16 + low % _ADLER_MODULUS
