"""Show someone who is filling in a board where their next number will go."""

from collections.abc import Iterator

from magicviz.base.i18n import _
from magicviz.lesson.marks import Label, Mark, Ring, around
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Grid


def cursor_marks(grid: Grid, cell: Cell, is_empty: bool) -> Iterator[Mark]:
    """Yield a ring round the cell that takes the next number, and a word in it if it is empty."""
    centre = grid.centre(cell)
    yield Ring(around(centre))
    if is_empty:
        yield Label(centre, _("here"), 0.24)


def tray_label() -> str:
    """Return the words over a tray, which say that the cell is chosen before the number."""
    return _("Tap a cell first, then its number")
