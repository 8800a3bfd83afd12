"""Read a square from an .xlsx workbook."""

import warnings
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from io import BytesIO
from zipfile import ZipFile

from openpyxl import load_workbook

from magicviz.base.limits import MOST_BYTES
from magicviz.base.refusal import Refusal, refused
from magicviz.squares.reading.block import Reading
from magicviz.squares.reading.gaps import MOST_CLUES, unless_gaps
from magicviz.squares.reading.numbers import plain
from magicviz.squares.reading.rows import Table, count_numbers
from magicviz.squares.reading.squares import read_table

# A few far-flung cells make a small file with a vast grid.
_MOST_CELLS = 4_000_000


def read_workbook(data: bytes) -> list[Reading]:
    try:
        with ZipFile(BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_BYTES:
                raise refused("Unpacked, the workbook is larger than the limit, which is 32 MB.")
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which are not read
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
    table = next(iter(filled.values()), [])
    width = max(map(len, table), default=0)
    padded = ([*row, *[""] * (width - len(row))] for row in table)
    small = width * len(table) <= 10 * MOST_CLUES
    return unless_gaps(partial(read_table, table), [list(padded)] if small else ())


def _sheets(data: bytes) -> dict[str, Table]:
    sheets: dict[str, Table] = {}
    for (name, saved), (_name, written) in zip(_rows(data, True), _rows(data, False), strict=True):
        if any(a is None and b is not None for a, b in zip(saved, written, strict=True)):
            raise refused(
                "The sheet {name!r} has formulas with no saved values. "
                "Open the workbook, and save it again.",
                name=name,
            )
        sheets.setdefault(name, []).append(list(map(_text, saved)))
    return sheets


def _rows(data: bytes, saved_values: bool) -> Iterator[tuple[str, tuple[object, ...]]]:
    """Each row of each sheet that is not hidden, with the sheet's name."""
    cells = 0
    with closing(load_workbook(BytesIO(data), read_only=True, data_only=saved_values)) as book:
        for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
            sheet.reset_dimensions()
            for row in sheet.iter_rows():
                if (cells := cells + len(row) + 1) > _MOST_CELLS:
                    raise refused("The sheet is far larger than any square that can be checked.")
                # A formula that gave an empty text has been saved, though it has no value.
                yield (
                    sheet.title,
                    tuple(
                        "" if cell.data_type == "str" and cell.value is None else cell.value
                        for cell in row
                    ),
                )


def _text(value: object) -> str:
    """A spreadsheet shows 15 digits. Beyond those lies only rounding error."""
    text = f"{value:.15g}" if isinstance(value, float) and not value.is_integer() else str(value)
    return "" if value is None else plain(text).strip()
