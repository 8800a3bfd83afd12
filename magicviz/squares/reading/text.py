"""Cut text into rows and cells. Each usual way is tried, until one gives a square."""

import csv
import json
import re
from collections.abc import Iterator
from contextlib import suppress

from magicviz.base.i18n import N_
from magicviz.base.limits import MAX_ORDER
from magicviz.base.refusal import Refusal, refused
from magicviz.squares.reading.numbers import has_more_numbers, plain
from magicviz.squares.reading.table import Square, Table, count_numbers, read_table

# Markup around the numbers, and what stands in its place.
_MARKUP = [
    (r"\x1b\[[\d;]*m", ""),  # a terminal's colours
    (r"\[(?:,\d+|\d+,)\]", ""),  # R's labels
    (r"(?m)^(?:In|Out) ?\[\d+\]:", ""),  # a notebook's prompts
    (r"\\(?:begin|end)(?:\{[^{}\n]*\})+|\\(?:hline|(?:top|mid|bottom)rule)|\$", ""),  # LaTeX
    (r"\\\\", "\n"),
    (r"(?m)^[-:+ ]*\|[-:+| ]*$", ""),  # the rule under a Markdown header
    (r"(?<=\w)(?:\[\d*\])+ *=", ""),  # the size of an array in C or Java
    (r"\*\*", ""),  # bold, in Markdown
    (r"(?m)^(?:[^\W\d]+ ?)?\d{1,4}[^\W\d]?[:)][ \t](?=[-\d \t,]+$)", ""),  # "Row 1: "
    (r"\(([-\d.,;\s]+[,\s][-\d.]+,?)\)", r"[\1]"),
]
_MOST_NUMBERS = (MAX_ORDER + 5) ** 2  # with room for labels and titles
_NESTED = re.compile(r"[\[{]\s*[\[{]")
_INNERMOST = re.compile(r"[\[{][^\[\]{}]*[\]}]")


def read_text(text: str) -> Square:
    """If no way works, the complaint is that of the way which found the most numbers."""
    text, found, complaint = plain(text), -1, Refusal()
    if has_more_numbers(text, _MOST_NUMBERS):
        message = N_("There are too many numbers. The largest square is {limit} × {limit}.")
        raise refused(message, limit=MAX_ORDER)
    for table in _tables(text):
        try:
            return read_table(table)
        except Refusal as refusal:
            if (count := count_numbers(table)) > found:
                found, complaint = count, refusal
    raise complaint


def _tables(text: str) -> Iterator[Table]:
    if (table := _json(text)) is not None:
        yield table
        return
    if "matrix(c(" in text.replace(" ", "") and not re.search(r"byrow *= *T", text):
        raise refused("R fills this matrix column by column. Paste what R prints for it instead.")
    text = "\n".join(text.splitlines())
    for pattern, replacement in _MARKUP:
        text = re.sub(pattern, replacement, text)
    if _NESTED.search(text):  # NumPy wraps a long row over several lines
        text = _INNERMOST.sub(lambda row: row[0].replace("\n", " "), text)
    text = re.sub(r"[\[\]{}]", "\n", text)
    # A slash parts rows only in a square written on one line. Elsewhere it makes a fraction.
    longest = max(text.splitlines(), key=len, default="")
    slashed = text.replace("/", "\n") if 2 * len(longest) > len(text) else text
    for variant in dict.fromkeys((text, text.replace(";", "\n"), slashed)):
        lines = variant.splitlines()
        for delimiter in "\t|&;,":
            if delimiter in variant:
                yield [_fields(line, delimiter) for line in lines]
        yield [line.split() for line in lines]
        if len(variant.strip().splitlines()) > 1:
            # A square typed by hand may change its separator from row to row.
            yield [re.findall(r"[^\s,;|]+", line) for line in lines]


def _fields(line: str, delimiter: str) -> list[str]:
    cells = line.split(delimiter)
    if '"' in line:
        with suppress(csv.Error):
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip() for cell in cells]


def _json(text: str) -> Table | None:
    """A list of rows, alone or under the key "square"."""
    try:
        value = json.loads(text, parse_int=str, parse_float=str)
    except (ValueError, RecursionError):
        return None
    rows = value.get("square") if isinstance(value, dict) else value
    if isinstance(rows, list) and all(isinstance(row, list) for row in rows):
        return [["" if cell is None else str(cell) for cell in row] for row in rows]
    if isinstance(value, dict):
        raise refused('In JSON, give a list of rows, alone or under the key "square".')
    return None
