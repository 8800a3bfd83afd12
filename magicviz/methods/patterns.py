"""The shading of the methods for multiples of 4."""

from magicviz.base.arrays import np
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
