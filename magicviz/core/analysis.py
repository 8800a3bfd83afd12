"""Judge a finished board by really adding it up."""

import numpy as np

from magicviz.core.geometry import Geometry, Numbers


def is_magic(geometry: Geometry, numbers: Numbers) -> bool:
    """Whether the board holds 1, 2, 3, … once each, and all its lines share one sum."""
    normal = np.array_equal(np.sort(numbers[numbers != 0]), np.arange(1, geometry.size + 1))
    return normal and len(set(geometry.sums(numbers))) == 1


def is_pandiagonal(square: Numbers) -> bool:
    """Whether the broken diagonals, which wrap round the edges, all have the top row's sum."""
    rows, columns = np.indices(square.shape)
    return all(
        bool((square[rows, (columns + slope * rows) % len(square)].sum(0) == square[0].sum()).all())
        for slope in (1, -1)
    )


def is_associative(square: Numbers) -> bool:
    """Whether all pairs of cells opposite each other through the centre share a sum."""
    pairs = square + square[::-1, ::-1]
    return bool((pairs == pairs[0, 0]).all())
