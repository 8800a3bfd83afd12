"""Read a square from an .xlsx workbook."""

import warnings
from contextlib import closing
from io import BytesIO
from zipfile import ZipFile

from openpyxl import load_workbook

from magicviz.base.limits import MOST_BYTES
from magicviz.base.refusal import Refusal, refused
from magicviz.squares.reading.numbers import plain
from magicviz.squares.reading.table import Square, Table, count_numbers, read_table

# A few far-flung cells make a small file with a vast grid.
_MOST_CELLS = 4_000_000


def read_workbook(data: bytes) -> Square:
    try:
        with ZipFile(BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_BYTES:
                raise refused("Unpacked, the workbook is larger than the limit, which is 32 MB.")
        sheets = _sheets(data)
    except Refusal:
        raise
    except Exception as error:  # a damaged workbook fails in any of three libraries' many ways
        raise refused("This is not a text file. Save the square as text, CSV or .xlsx.") from error
    filled = {name: table for name, table in sheets.items() if count_numbers(table)}
    if len(filled) > 1:
        names = ", ".join(repr(name) for name in filled)
        raise refused(
            "The sheets {names} all hold numbers. Keep only the one to check.", names=names
        )
    return read_table(next(iter(filled.values()), []))


def _sheets(data: bytes) -> dict[str, Table]:
    sheets: dict[str, Table] = {}
    cells = 0
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about styles and extensions, which are not read
        with closing(load_workbook(BytesIO(data), read_only=True, data_only=True)) as book:
            for sheet in book.worksheets:
                sheet.reset_dimensions()
                table = sheets[sheet.title] = []
                for row in sheet.iter_rows(values_only=True):
                    if (cells := cells + len(row) + 1) > _MOST_CELLS:
                        raise refused(
                            "The sheet is far larger than any square that can be checked."
                        )
                    table.append(
                        ["" if value is None else plain(str(value)).strip() for value in row]
                    )
    return sheets
