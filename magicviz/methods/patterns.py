"""Which cells the methods for multiples of 4 shade."""

import numpy as np
from numpy.typing import NDArray

from magicviz.core.events import Pattern


def shaded(pattern: Pattern, order: int) -> NDArray[np.bool_]:
    """Blow up or repeat the two diagonals of a 4 × 4: its corners and its middle four cells."""
    line = np.arange(order)
    quarter = line % 4 if pattern is Pattern.TILED else line * 4 // order
    outer = (quarter == 0) | (quarter == 3)
    return np.asarray(np.equal.outer(outer, outer), bool)


def cuts(pattern: Pattern, order: int) -> tuple[int, ...]:
    """The grid lines that divide the pattern's blocks."""
    if pattern is Pattern.TILED:
        return tuple(range(4, order, 4))
    return order // 4, order * 3 // 4
