"""Judge a finished board by really adding it up."""

from magicviz.base.arrays import Numbers, np
from magicviz.squares.board_cache import per_board
from magicviz.squares.geometry import Geometry

_CACHED = 30_000  # numbers: a part of this size stays in the processor's cache


@per_board
def is_magic(geometry: Geometry, numbers: Numbers) -> bool:
    """Whether the board holds 1, 2, 3, … once each, and all its lines share one sum."""
    present = np.zeros(geometry.size + 2, bool)
    for part in np.array_split(geometry.inside(numbers), 1 + geometry.size // _CACHED):
        present[part.clip(0, geometry.size + 1).astype(np.intp)] = True
    return bool(present[1:-1].all()) and len(set(geometry.sums(numbers))) == 1


@per_board
def is_layered(geometry: Geometry, numbers: Numbers) -> bool:
    """Whether, with each number as order × a + b + 1, both a and b are evenly spread.

    Each must take every value once in every row and column, and have that sum on both diagonals.
    """
    values = np.arange(geometry.order)
    return all(
        (np.sort(layer) == values).all()
        and (np.sort(layer.T) == values).all()
        and layer.trace() == layer[::-1].trace() == values.sum()
        for layer in np.divmod(geometry.inside(numbers) - 1, geometry.order)
    )


def is_pandiagonal(square: Numbers) -> bool:
    """Whether the broken diagonals, which wrap round the edges, all have the top row's sum."""
    order, rows = len(square), np.arange(len(square))
    if square[rows, rows - 1].sum() != square[0].sum():  # most squares fail at the first
        return False
    rotations = np.lib.stride_tricks.sliding_window_view(np.hstack([square, square]), order, axis=1)
    return all(
        bool((rotations[rows, shifts].sum(0) == square[0].sum()).all())
        for shifts in (rows, order - rows)
    )


def is_associative(square: Numbers) -> bool:
    """Whether all pairs of cells opposite each other through the centre share a sum."""
    pairs = square + square[::-1, ::-1]
    return bool((pairs == pairs[0, 0]).all())
