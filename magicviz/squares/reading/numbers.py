"""Read the whole numbers in a square's cells, however they are spelled."""

import re
from decimal import Decimal
from itertools import islice

from magicviz.base.i18n import N_
from magicviz.base.limits import MOST_DIGITS
from magicviz.base.refusal import refused

# Unicode's own NFKC is too eager: it would turn 5² into 52.
_PLAIN = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, "\u2212\u2013\u2012\u2011"), "-"),
    **dict.fromkeys(map(ord, "\u00a0\u2009\u202f\u3000"), " "),
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\x1a"), None),
    **dict.fromkeys(map(ord, "\u2502\u2503\u2551"), "|"),
    ord("\u3001"): ",",
}
_GROUPED = (
    r"[1-9]\d{0,2}(?:(?:,\d{3})+(?:\.\d*)?|(?:[ '’_]\d{3})+(?:[.,]\d*)?"
    r"|(?:\.\d{3}){2,}|(?:\.\d{3})+,\d*)"
)
_UNGROUPED = r"\d+(?:\.\d*|,\d+)?(?:[eE][+-]?\d{1,3})?"
_NUMBER = re.compile(rf"(?P<sign>[+-]?)(?:(?P<grouped>{_GROUPED})|(?P<ungrouped>{_UNGROUPED}))")
_THREE_AFTER_ONE_MARK = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")


def plain(text: str) -> str:
    """Turn full-width characters, and the many minus signs and spaces, into ASCII's."""
    return text if text.isascii() and "\x1a" not in text else text.translate(_PLAIN)


def is_number(cell: str) -> bool:
    return cell.isdecimal() or _NUMBER.fullmatch(cell) is not None


def has_more_numbers(text: str, most: int) -> bool:
    """However it is cut into cells. This takes a fraction of the time and memory of cutting it."""
    return len(text) > 2 * most and any(islice(_NUMBER.finditer(text), most, None))


def read_numbers(cells: list[list[str]]) -> list[list[int]]:
    # 4.000 is four where every cell is written so. Beside plain numbers it may be four thousand.
    all_decimals = all(re.search(r"\.\d{3}$", cell) for row in cells for cell in row)
    all_thousands = all(re.search(r"^[^,]*,000$", cell) for row in cells for cell in row)
    return [
        [
            int(cell)
            if cell.isdecimal() and len(cell) <= MOST_DIGITS
            else _read(cell, row, column, "," if all_thousands else "" if all_decimals else ".")
            for column, cell in enumerate(line, start=1)
        ]
        for row, line in enumerate(cells, start=1)
    ]


def _read(cell: str, row: int, column: int, doubtful_mark: str) -> int:
    match = _NUMBER.fullmatch(cell)
    if not cell:
        message = N_("Row {row}, column {column} is empty.")
    elif not match:
        message = N_("Row {row}, column {column} is {cell!r}, which is not a whole number.")
    elif doubtful_mark and doubtful_mark in cell and _THREE_AFTER_ONE_MARK.fullmatch(cell):
        message = N_(
            "Row {row}, column {column} is {cell!r}, which could be a decimal or thousands. "
            "Write it without the mark."
        )
    elif (value := _value(match)) != value.to_integral_value():
        message = N_("Row {row}, column {column} is {cell!r}, which is not a whole number.")
    elif value.copy_abs() >= 10**MOST_DIGITS:
        message = N_("Row {row}, column {column} is past the limit, which is 18 digits.")
    else:
        return int(value)
    raise refused(message, row=row, column=column, cell=cell[:24])


def _value(match: re.Match[str]) -> Decimal:
    digits = match["ungrouped"]
    if digits is None:
        separator = re.sub(r"\d", "", match["grouped"])[0]
        digits = re.sub(r"[ '’_]", "", match["grouped"].replace(separator, ""))
    return Decimal(match["sign"] + digits.replace(",", "."))
