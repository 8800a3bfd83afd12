"""Pick out the rows of numbers in a table, and note what parts each from the one before."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from magicviz.squares.reading.numbers import is_number

Table = list[list[str]]
_WHEN = re.compile(r"\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]\d{4}|\d\d?:\d\d(?::\d\d)?")
# What people write in a cell that they have not worked out yet.
UNKNOWN = re.compile(r"[.x*□☐○㉠-㉻-]|_+|\?+|none|null|nan", re.IGNORECASE)
WORD = re.compile(r"[^\W\d_]{2}|[^\W\d_a-zA-Z]")  # one Latin letter alone may stand for a gap
_LETTER = re.compile(r"[^\W\d_]")
# Titles that are mostly digits: a date, or "3 × 3".
_TITLE = re.compile(
    r"\d+ ?(?:[x×*]|by) ?\d+(?: \D*)?|\d{4}([-./] ?)\d\d?\1\d\d?\.?|\d\d?([-./])\d\d?\2\d{4}"
)
_POINTER = re.compile(r"[-=]*[=>→|:]")  # between a row and its total
FIRMEST = 1000  # words part two rows more firmly than any number of blank lines


class Row(NamedTuple):
    cells: list[str]
    width: int  # how many numbers it has
    gap: int  # the blank lines before it, or FIRMEST
    blanks: int  # how many of those had empty cells, as ",," has
    label: str  # such as "Totals:", or a prompt, which is no longer among its cells
    line: int  # its place in the table

    def __str__(self) -> str:
        return " ".join(filter(None, (self.label, *self.cells[:40])))

    @property
    def labelled(self) -> bool:
        """Whether it begins with words."""
        return bool(self.label or WORD.match(next(filter(None, self.cells), "")))


def count_numbers(table: Table) -> int:
    return sum(is_number(cell) for row in table for cell in row)


def number_rows(table: Table) -> Iterator[Row]:
    """Titles, notes and rules are left out. A row that may be part of a square stays."""
    labelled = [_without_label(row) for row in table]
    counts = [sum(map(is_number, row)) for _label, row in labelled]
    width, gap, blanks = max(counts, default=0), 0, 0
    for line, ((label, row), count) in enumerate(zip(labelled, counts, strict=True)):
        filled = list(filter(None, row))
        text = "" if count == len(filled) else _WHEN.sub("date", " ".join(filled))
        wordless = bool(count or re.search(r"\d", text)) and not _LETTER.search(text)
        mostly_numbers = count > 1 and 2 * count >= width and 2 * count > len(filled) - 1
        # Cut the wrong way, a row with one slip in it is a single cell, much like a title.
        mostly_digits = 2 * len(re.findall(r"\b\d+\b", text)) > len(re.findall(r"\w+", text)) > 2
        unfinished = len(filled) >= max(2, width) and all(map(UNKNOWN.fullmatch, filled))
        title = _TITLE.fullmatch(" ".join(filled[:9])) or (
            label and (count < 2 or not all(is_number(c) or UNKNOWN.fullmatch(c) for c in filled))
        )
        if (unfinished or wordless or mostly_numbers or mostly_digits) and not title:
            yield Row(row, count, gap, blanks, label, line)
            gap = blanks = 0
        elif title or _LETTER.search(text):
            gap, blanks = FIRMEST, 0
        elif not filled:
            gap, blanks = min(FIRMEST, gap + 1), blanks + (len(row) > 1)


def unread_runs(table: Table, rows: Sequence[Row]) -> Iterator[list[str]]:
    """After the first row: three or more lines together that have digits, yet are no rows.

    They may be a square in a form that we cannot read, or a program's crash.
    """
    for above, end in pairwise((*(row.line for row in rows), len(table))):
        texts = (" ".join(filter(None, cells)) for cells in table[above + 1 : end])
        if len(run := [text for text in texts if re.search(r"\d", text)]) >= 3:
            yield run


def _without_label(row: list[str]) -> tuple[str, list[str]]:
    """A label has a letter, and ends with a sign such as a colon."""
    if all(map(str.isdecimal, row)):
        return "", row
    ends = [at for at, cell in enumerate(row[:40], start=1) if cell.endswith((":", "?", ">", "="))]
    end = next((at for at in reversed(ends) if _is_label(row[:at], row[at:])), 0)
    return " ".join(row[:end]), [cell for cell in row[end:] if not _POINTER.fullmatch(cell)]


def _is_label(cells: list[str], rest: list[str]) -> bool:
    worded = any(_LETTER.search(cell) and not UNKNOWN.fullmatch(cell) for cell in cells)
    return worded and len(rest) > 1 and not UNKNOWN.fullmatch(cells[-1])
