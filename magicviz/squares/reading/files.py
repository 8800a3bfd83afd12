"""Tell what kind of file some bytes are, and read the square in them."""

import re
from pathlib import Path
from typing import BinaryIO

from magicviz.base.decoding import decode
from magicviz.base.files import unreadable
from magicviz.base.i18n import _
from magicviz.base.limits import MOST_BYTES
from magicviz.base.refusal import Refusal
from magicviz.squares.reading.table import Square
from magicviz.squares.reading.text import read_text

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")


def read_file(path: Path) -> Square:
    try:
        with path.open("rb") as file:
            return read_square(file)
    except OSError as error:
        raise unreadable(path, error) from error


def read_square(file: BinaryIO) -> Square:
    data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise Refusal(_("The file is larger than the limit, which is 32 MB."))
    if data.startswith(b"PK\x03\x04"):
        from magicviz.squares.reading.workbook import read_workbook

        return read_workbook(data)
    text = decode(data)
    if _CONTROL.search(text):
        raise Refusal(_("This is not a text file. Save the square as text, CSV or .xlsx."))
    return read_text(text)
