"""Read what is brought to My square: squares, a square with gaps, or one row. No Qt."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from magicviz.base.i18n import _, printable
from magicviz.base.limits import MOST_DIGITS
from magicviz.base.refusal import Refusal
from magicviz.methods.orders import require_order
from magicviz.squares.editor import Cells
from magicviz.squares.reading.block import Gaps
from magicviz.squares.reading.files import read_file, read_pasted
from magicviz.squares.reading.numbers import plain, read_numbers


class Brought(NamedTuple):
    squares: list[tuple[str, Cells]]  # each with its name
    total: int | None  # that came with the first
    notice: str


def read_brought(source: Path | str) -> Brought:
    """From a file, or from pasted text."""
    name = printable(source.name) if isinstance(source, Path) else ""
    try:
        readings = read_file(source) if isinstance(source, Path) else read_pasted(source)
    except Gaps as gaps:
        require_order(len(gaps.cells))
        first = _("There are several. This is the first.") if gaps.several else ""
        notice = first or _("It has gaps. Fill them in, or choose Solve.")
        return Brought([(name, gaps.numbers())], gaps.total, notice)
    require_order(max(len(reading.square) for reading in readings))
    squares = [tuple(map(tuple, reading.square)) for reading in readings]
    names, notice, count = [name], "", len(readings)
    if count > 1:
        names = [f"{name} #{at}/{count}".strip() for at in range(1, count + 1)]
        notice = _("There are {count} squares. Choose one below.", count=count)
    elif ignored := readings[0].ignored:
        notice = _("Ignored: {things}", things="; ".join(ignored))
    return Brought(list(zip(names, squares, strict=True)), readings[0].total, notice)


def read_row(text: str, order: int) -> list[int] | None:
    """The numbers of a line that holds one, or as many as a row does."""
    line = plain(text).strip().strip("[]|")
    if "\n" not in line and len(line) < 2 * MOST_DIGITS * order:
        for separator in r"[\s;|]+|, ", r"[\s;|,]+":
            with suppress(Refusal):
                (numbers,) = read_numbers([re.split(separator, line.strip())])
                if len(numbers) in (1, order):
                    return numbers
    return None
