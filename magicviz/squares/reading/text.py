"""Cut text into rows and cells. Each usual way is tried, until one gives a square."""

import csv
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from magicviz.base.limits import MAX_ORDER, MOST_DIGITS
from magicviz.base.refusal import Refusal, refused
from magicviz.squares.reading.block import Gaps, Reading, Square, read_grid
from magicviz.squares.reading.gaps import MOST_CLUES, unless_gaps
from magicviz.squares.reading.numbers import has_more_numbers, plain
from magicviz.squares.reading.rows import Table, count_numbers
from magicviz.squares.reading.squares import read_table
from magicviz.squares.tally import Tally

# Markup around the numbers, and what stands in its place. A pattern that begins by looking behind
# is tried at every character, so each looks behind only once it has found its first sign.
_MARKUP = [
    (r"\x1b\[[\d;]*m", ""),  # a terminal's colours
    (r"(?:np|numpy)\.(?:u?int|float)\d+\(([^()]*)\)", r"\1"),  # NumPy's numbers, in a list
    (r"\[(?:,\d+|\d+,)\]", ""),  # R's labels
    (r"(?m)^(?:In|Out) ?\[\d+\]:", ""),  # a notebook's prompts
    (r"\\(?:text|math)\w*\{([^{}\n]*)\}", r"\1"),  # LaTeX, in these three
    (r"\\(?:hline|(?:top|mid|bottom)rule)|\$", ""),
    (r"\\(?:begin|end)(?:\{[^{}\n]*\})+|\\[\\\[\]()]|\\[a-z]+", "\n"),
    (r"([:?>=])(?<=[^\W\d].)(?=-?\d)", r"\1 "),  # a prompt that runs into a number
    (r"(?m)^(?=.*-)[-:+ ]*\|[-:+| ]*$", ""),  # the rule under a Markdown header
    (r"\[(?<=\w.)\d*\](?:\[\d*\])* *=", ""),  # the size of an array in C or Java
    (r"\*\*", ""),  # bold, in Markdown
    (r"(?m)^(?:[^\W\d]+ ?)?\d{1,4}[^\W\d]?[:)][ \t](?=[-\d \t,]+$)", ""),  # "Row 1: "
    (r"\(([-\d.,;\s]+[,\s][-\d.]+,?)\)", r"[\1]"),
]
_MOST_NUMBERS = (MAX_ORDER + 5) ** 2  # with room for labels and titles
_DIGITLESS, _KEPT, _KEPT_LINES = re.compile(r"\D(?<!\D\D)\D{99,}"), 8000, 20
_NESTED = re.compile(r"[\[{]\s*[\[{]")
_INNERMOST = re.compile(r"[\[{][^\[\]{}]*[\]}]")


def read_text(text: str) -> list[Reading]:
    if square := _bare_square(text):
        return [Reading(square)]
    text = _DIGITLESS.sub(_shortened, plain(text).replace("\r\n", "\n").replace("\r", "\n"))
    if has_more_numbers(text, _MOST_NUMBERS):
        raise refused(
            "There are too many numbers. The largest square is {limit} × {limit}.", limit=MAX_ORDER
        )
    if (grids := _json(text)) is not None:
        return [Reading(read_grid(rows)) for rows in grids]
    small = not has_more_numbers(text, MOST_CLUES)
    return unless_gaps(partial(_read_any_way, text), _tables(text) if small else ())


def _bare_square(text: str) -> Square | None:
    """A large grid of exactly 1 to n², which can have no labels or totals.

    Cutting it into a table would give the same, in four times the time and memory.
    """
    order = text.count("\n") + (not text.endswith("\n"))
    if not MOST_CLUES < order**2 <= MAX_ORDER**2:
        return None
    square = []
    for line in text.splitlines():
        cells = line.split("," if "," in line else None, order)
        if len(cells) != order or not "".join(cells).isdecimal() or not all(cells):
            return None
        if max(map(len, cells)) > MOST_DIGITS:
            return None
        square.append(list(map(int, cells)))
    return square if len(square) == order and not len(Tally(square).missing()) else None


def _read_any_way(text: str) -> list[Reading]:
    """If no way works, the complaint is that of the way which found the most numbers."""
    found, complaint = -1, Refusal()
    for table in _tables(text):
        try:
            return read_table(table)
        except Gaps:
            raise
        except Refusal as refusal:
            if (count := count_numbers(table)) > found:
                found, complaint = count, refusal
    raise complaint


def _shortened(stretch: re.Match[str]) -> str:
    """A long stretch with no digit keeps only its ends, so that memory follows the numbers."""
    lines = (
        stretch[0][:_KEPT].split("\n", _KEPT_LINES),
        stretch[0][-_KEPT:].rsplit("\n", _KEPT_LINES),
    )
    if len(stretch[0]) <= 2 * _KEPT and stretch[0].count("\n") <= 2 * _KEPT_LINES:
        return stretch[0]
    return "\n".join(lines[0][:_KEPT_LINES] + lines[1][-_KEPT_LINES:])


def _tables(text: str) -> Iterator[Table]:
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


def _json(text: str) -> list[Table] | None:
    """A list of rows, alone or under the key "square"; or a list of those. A null is a gap."""
    try:
        value = json.loads(text, parse_int=str, parse_float=str)
    except (ValueError, RecursionError):
        return None
    rows = value.get("puzzle", value.get("square")) if isinstance(value, dict) else value
    for grids in rows, [rows]:
        if isinstance(grids, list) and grids and all(map(_is_grid, grids)):
            return [
                [["" if cell is None else str(cell) for cell in row] for row in grid]
                for grid in grids
            ]
    if isinstance(value, dict):
        raise refused('In JSON, give a list of rows, alone or under the key "square".')
    if isinstance(rows, list) and "null" in text:
        raise refused("The rows are not all as long as there are rows, and some cells are null.")
    return None


def _is_grid(rows: object) -> bool:
    return (
        isinstance(rows, list)
        and bool(rows)
        and all(
            isinstance(row, list)
            and len(row) == len(rows)
            and not any(isinstance(cell, list) for cell in row)
            for row in rows
        )
    )
