"""Pick out the rows of numbers in a table, and note what separates each from the one before."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from magicviz.base.threads import stoppable
from magicviz.squares.reading.numbers import is_number

Table = list[list[str]]
_DATE_OR_TIME = re.compile(
    r"\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]\d{4}|\d\d?:\d\d(?::\d\d)?"
)
# What people write in a cell that they have not worked out yet.
UNKNOWN = re.compile(r"[.x*□☐○㉠-㉻-]|_+|\?+|none|null|nan", re.IGNORECASE)
WORD = re.compile(r"[^\W\d_]{2}|[^\W\d_a-zA-Z]")  # one Latin letter alone may stand for a gap
_LETTER = re.compile(r"[^\W\d_]")
# Titles that are mostly digits: a date, or "3 × 3".
_TITLE = re.compile(
    r"\d+ ?(?:[x×*]|by) ?\d+(?: \D*)?|\d{4}([-./] ?)\d\d?\1\d\d?\.?|\d\d?([-./])\d\d?\2\d{4}"
)
_ARROW = re.compile(r"[-=]*[=>→|:]")  # between a row and its total
SEPARATED_BY_WORDS = 1000  # words separate two rows more than any number of blank lines


class Row(NamedTuple):
    """A line of a table that may be part of a square, and what came before it."""

    cells: list[str]
    number_count: int
    separation: int  # the blank lines before it, or SEPARATED_BY_WORDS
    empty_rows: int  # how many of those had empty cells, as ",," has
    label: str  # such as "Totals:", or a prompt, which is no longer among its cells
    line: int  # its place in the table

    def __str__(self) -> str:
        return " ".join(filter(None, (self.label, *self.cells[:40])))

    @property
    def labelled(self) -> bool:
        """Whether it begins with words."""
        if self.label:
            return True
        first_filled = next(filter(None, self.cells), "")
        return bool(WORD.match(first_filled))


def count_numbers(table: Table) -> int:
    return sum(is_number(cell) for row in stoppable(table) for cell in row)


def number_rows(table: Table) -> Iterator[Row]:
    """Yield each row that may be part of a square. Titles, notes and ruled lines are left out."""
    labels_and_cells = [_split_off_label(row) for row in stoppable(table)]
    counts = [sum(map(is_number, cells)) for _label, cells in stoppable(labels_and_cells)]
    most_numbers = max(counts, default=0)
    separation = 0
    empty_rows = 0
    for line, (label, cells) in enumerate(stoppable(labels_and_cells)):
        count = counts[line]
        filled = list(filter(None, cells))
        # A line of numbers alone has no text to search.
        text = "" if count == len(filled) else _DATE_OR_TIME.sub("date", " ".join(filled))
        is_title = _is_title(label, filled, count)
        if not is_title and _may_be_in_square(filled, text, count, most_numbers):
            yield Row(cells, count, separation, empty_rows, label, line)
            separation = 0
            empty_rows = 0
        elif is_title or _LETTER.search(text):
            separation = SEPARATED_BY_WORDS
            empty_rows = 0
        elif not filled:
            separation = min(SEPARATED_BY_WORDS, separation + 1)
            if len(cells) > 1:
                empty_rows += 1


def _is_title(label: str, filled: list[str], number_count: int) -> bool:
    """Return whether a line is a date, a size, or a label with no row of numbers after it."""
    if _TITLE.fullmatch(" ".join(filled[:9])):
        return True
    if not label:
        return False
    if number_count < 2:
        return True
    return not all(is_number(cell) or UNKNOWN.fullmatch(cell) for cell in filled)


def _may_be_in_square(filled: list[str], text: str, number_count: int, most_numbers: int) -> bool:
    """Return whether a line is like a row of a square. `most_numbers` is the most on any line."""
    has_digits = number_count > 0 or re.search(r"\d", text)
    if has_digits and not _LETTER.search(text):
        return True
    is_mostly_numbers = number_count > 1 and 2 * number_count >= len(filled)
    if is_mostly_numbers and 2 * number_count >= most_numbers:
        return True
    # Cut the wrong way, a row with one slip in it is a single cell, much like a title.
    words = len(re.findall(r"\w+", text))
    words_of_digits = len(re.findall(r"\b\d+\b", text))
    if words > 2 and 2 * words_of_digits > words:
        return True
    # A row may not have been filled in at all.
    return len(filled) >= max(2, most_numbers) and all(map(UNKNOWN.fullmatch, filled))


def unread_runs(table: Table, rows: Sequence[Row]) -> Iterator[list[str]]:
    """Yield each run of three or more lines, after the first row, that have digits yet are no rows.

    They may be a square in a form that we cannot read, or a program's crash.
    """
    row_lines = [row.line for row in rows]
    for above, below in pairwise([*row_lines, len(table)]):
        texts = (" ".join(filter(None, cells)) for cells in table[above + 1 : below])
        run = [text for text in texts if re.search(r"\d", text)]
        if len(run) >= 3:
            yield run


def _split_off_label(row: list[str]) -> tuple[str, list[str]]:
    """Return a row's label, if it has one, and the rest of its cells without any arrows."""
    if all(map(str.isdecimal, row)):
        return "", row
    length = _label_length(row)
    cells = [cell for cell in row[length:] if not _ARROW.fullmatch(cell)]
    return " ".join(row[:length]), cells


def _label_length(row: list[str]) -> int:
    """Return how many cells the longest label that the row begins with takes up, or 0.

    A label has a letter, ends with a sign such as a colon, and has two cells or more after it.
    """
    longest = min(40, len(row) - 2)
    for length in range(longest, 0, -1):
        last = row[length - 1]
        if not last.endswith((":", "?", ">", "=")) or UNKNOWN.fullmatch(last):
            continue
        if any(_LETTER.search(cell) and not UNKNOWN.fullmatch(cell) for cell in row[:length]):
            return length
    return 0
