"""Which cells the methods for multiples of 4 shade."""

from magicviz.base.arrays import Flags, np
from magicviz.timeline.names import Pattern

TILED = Pattern("tiled")
SCALED = Pattern("scaled")


def shaded(pattern: Pattern, order: int) -> Flags:
    """Blow up or repeat the two diagonals of a 4 × 4: its corners and its middle four cells."""
    line = np.arange(order)
    quarter = line % 4 if pattern is TILED else line * 4 // order
    outer = (quarter == 0) | (quarter == 3)
    return np.asarray(np.equal.outer(outer, outer), bool)


def cuts(pattern: Pattern, order: int) -> tuple[int, ...]:
    """The grid lines that divide the pattern's blocks."""
    if pattern is TILED:
        return tuple(range(4, order, 4))
    return order // 4, order * 3 // 4
