"""The shading and the counting of the methods for multiples of 4."""

from magicviz.base.arrays import np
from magicviz.lesson.marks import Label
from magicviz.squares.geometry import Point
from magicviz.timeline.events import Shade

TILED = "tiled"
SCALED = "scaled"

# Up to this order every count stays on the board. On a larger one, only the latest few do.
_ALL_COUNTS_UP_TO = 8
_RECENT_COUNTS = 16


def shade(pattern: str, order: int) -> Shade:
    """Repeat or enlarge the two diagonals of a 4 × 4: its corners and its middle four cells."""
    # For each row or column, find the one of the 4 × 4 that it copies.
    if pattern == TILED:
        copied = np.arange(order) % 4
        cuts = tuple(range(4, order, 4))
    else:
        copied = np.arange(order) * 4 // order
        cuts = (order // 4, order * 3 // 4)
    # A cell is shaded if its row and its column are both outer ones, or both inner ones.
    is_outer = (copied == 0) | (copied == 3)
    return Shade(pattern, np.equal.outer(is_outer, is_outer), cuts)


def recent_counts(last: int, order: int) -> range:
    """Return the counts up to `last` that are drawn: all on a small board, and else a few."""
    if order <= _ALL_COUNTS_UP_TO:
        return range(1, last + 1)
    first = max(1, last + 1 - _RECENT_COUNTS)
    return range(first, last + 1)


def skipped_label(centre: Point, number: int) -> Label:
    """Return a struck-out number, which was counted at a cell and not written there."""
    text = str(number)
    size = 0.22 if number < 100 else 0.16
    bottom_right = centre + 0.33j + 0.38
    half_width = 0.3 * size * len(text)
    return Label(bottom_right - half_width, text, size, struck=True)


def pattern_fields(pattern: str) -> dict[str, str]:
    """Return the blanks that a pattern fills in its program."""
    if pattern == TILED:
        scale = " % 4"
        parameters = ["r", "c"]
    else:
        scale = " * 4 / n"
        parameters = ["r", "c", "n"]
    return {
        "misfit": "n % 4 != 0",
        "orders": "a multiple of 4",
        "where": ", ".join(parameters),
        "typed_where": ", ".join(f"int {name}" for name in parameters),
        "pattern_row": f"r{scale}",
        "pattern_col": f"c{scale}",
    }
