"""The shading and the counting of the methods for multiples of 4."""

from magicviz.base.arrays import np
from magicviz.lesson.marks import Label
from magicviz.squares.geometry import Point
from magicviz.timeline.events import Shade

TILED, SCALED = "tiled", "scaled"


def shade(pattern: str, order: int) -> Shade:
    """Repeat or enlarge the two diagonals of a 4 × 4: its corners and its middle four cells."""
    if pattern == TILED:
        quarter, cuts = np.arange(order) % 4, tuple(range(4, order, 4))
    else:
        quarter, cuts = np.arange(order) * 4 // order, (order // 4, order * 3 // 4)
    outer = (quarter == 0) | (quarter == 3)
    return Shade(pattern, np.equal.outer(outer, outer), cuts)


def recent_counts(last: int, order: int) -> range:
    """The counts up to `last` that are drawn on the board: all on a small one, else a few."""
    return range(1 if order <= 8 else max(1, last - 15), last + 1)


def skipped(centre: Point, number: int) -> Label:
    """A number that was counted at a cell and not written there."""
    size = 0.22 if number < 100 else 0.16
    return Label(
        centre + 0.33j + 0.38 - 0.3 * size * len(str(number)), str(number), size, struck=True
    )


def pattern_fields(pattern: str) -> dict[str, str]:
    """The blanks that a pattern fills in its program."""
    scale, where = (" % 4", "rc") if pattern == TILED else (" * 4 / n", "rcn")
    return {
        "misfit": "n % 4 != 0",
        "orders": "a multiple of 4",
        "where": ", ".join(where),
        "typed_where": ", ".join(f"int {name}" for name in where),
        "pattern_row": f"r{scale}",
        "pattern_col": f"c{scale}",
    }
