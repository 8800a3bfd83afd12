"""Judge a finished board by really adding it up."""

import numpy as np

from magicviz.core.geometry import Grid, Numbers


def is_magic(geometry: Grid, numbers: Numbers) -> bool:
    """Whether the board holds 1, 2, 3, … once each, and all its lines share one sum."""
    normal = np.array_equal(np.sort(numbers[numbers != 0]), np.arange(1, geometry.size + 1))
    return normal and len(set(geometry.sums(numbers))) == 1
