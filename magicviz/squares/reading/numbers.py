"""Read the whole numbers in a square's cells, however they are spelled."""

import re
from decimal import Decimal
from itertools import islice

from magicviz.base.i18n import N_
from magicviz.base.limits import MOST_DIGITS
from magicviz.base.refusal import Refusal, refused

# Unicode's own NFKC is too eager: it would turn 5² into 52.
_TO_ASCII = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},  # full-width characters
    **dict.fromkeys(map(ord, "\u2212\u2013\u2012\u2011"), "-"),  # minus signs and dashes
    **dict.fromkeys(map(ord, "\u00a0\u2009\u202f\u3000"), " "),  # other spaces
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\x1a"), None),  # invisible characters
    **dict.fromkeys(map(ord, "\u2502\u2503\u2551"), "|"),  # box-drawing bars
    ord("\u3001"): ",",  # the ideographic comma
}
# A number with marks between its thousands: 1,234.5 or 1 234,5 or 1.234.567 or 1.234,5.
_GROUPED = (
    r"[1-9]\d{0,2}(?:(?:,\d{3})+(?:\.\d*)?|(?:[ '’_]\d{3})+(?:[.,]\d*)?"
    r"|(?:\.\d{3}){2,}|(?:\.\d{3})+,\d*)"
)
# A number without them: 1234 or 12.5 or 12,5 or 1e3.
_UNGROUPED = r"\d+(?:\.\d*|,\d+)?(?:[eE][+-]?\d{1,3})?"
_NUMBER = re.compile(rf"(?P<sign>[+-]?)(?:(?P<grouped>{_GROUPED})|(?P<ungrouped>{_UNGROUPED}))")
_THREE_AFTER_ONE_MARK = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")

_NOT_WHOLE = N_("Row {row}, column {column} is {cell!r}, which is not a whole number.")
_AMBIGUOUS = N_(
    "Row {row}, column {column} is {cell!r}, which could be a decimal or thousands. "
    "Write it without the mark."
)


def plain(text: str) -> str:
    """Turn full-width characters, and the many minus signs and spaces, into ASCII's."""
    if text.isascii() and "\x1a" not in text:
        return text
    return text.translate(_TO_ASCII)


def is_number(cell: str) -> bool:
    return cell.isdecimal() or _NUMBER.fullmatch(cell) is not None


def has_more_numbers(text: str, most: int) -> bool:
    """Return whether a text has more than so many numbers, however it is cut into cells.

    This takes a fraction of the time and memory of cutting it.
    """
    if len(text) <= 2 * most:  # each number takes a digit and a separator
        return False
    further_numbers = islice(_NUMBER.finditer(text), most, None)
    return next(further_numbers, None) is not None


def read_numbers(cells: list[list[str]]) -> list[list[int]]:
    """Read each cell as a whole number. Refuse the first that is none, by its row and column."""
    ambiguous_mark = _ambiguous_mark(cells)
    rows = []
    for row, line in enumerate(cells, start=1):
        numbers = []
        for column, cell in enumerate(line, start=1):
            if cell.isdecimal() and len(cell) <= MOST_DIGITS:
                numbers.append(int(cell))
            else:
                numbers.append(_read_number(cell, row, column, ambiguous_mark))
        rows.append(numbers)
    return rows


def _ambiguous_mark(cells: list[list[str]]) -> str:
    """Return the mark, if any, that in these cells could begin either decimals or thousands.

    4.000 is four where every cell is written so. Beside plain numbers it may be four thousand.
    """
    if all(re.search(r"^[^,]*,000$", cell) for row in cells for cell in row):
        return ","
    if all(re.search(r"\.\d{3}$", cell) for row in cells for cell in row):
        return ""
    return "."


def _read_number(cell: str, row: int, column: int, ambiguous_mark: str) -> int:
    """Read a cell that is more than plain digits."""

    def refusal(message: str) -> Refusal:
        return refused(message, row=row, column=column, cell=cell[:24])

    if not cell:
        raise refusal(N_("Row {row}, column {column} is empty."))
    match = _NUMBER.fullmatch(cell)
    if not match:
        raise refusal(_NOT_WHOLE)
    if ambiguous_mark and ambiguous_mark in cell and _THREE_AFTER_ONE_MARK.fullmatch(cell):
        raise refusal(_AMBIGUOUS)
    value = _decimal_value(match)
    if value != value.to_integral_value():
        raise refusal(_NOT_WHOLE)
    if value.copy_abs() >= 10**MOST_DIGITS:
        raise refusal(N_("Row {row}, column {column} is past the limit, which is 18 digits."))
    return int(value)


def _decimal_value(match: re.Match[str]) -> Decimal:
    """Return the value of a match of `_NUMBER`."""
    digits = match["ungrouped"]
    if digits is None:
        marks = re.sub(r"\d", "", match["grouped"])
        thousands_mark = marks[0]
        digits = match["grouped"].replace(thousands_mark, "")
        digits = re.sub(r"[ '’_]", "", digits)
    return Decimal(match["sign"] + digits.replace(",", "."))
