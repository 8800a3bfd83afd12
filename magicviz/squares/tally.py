"""Count and add up someone's own numbers, quickly enough to redo at every key on order 1001."""

from array import array
from collections.abc import Sequence
from itertools import chain

from magicviz.base.arrays import Objects, np
from magicviz.squares.geometry import frozen


class Tally:
    """The cells may be empty, and their numbers 0, negative or vast."""

    def __init__(self, cells: Sequence[Sequence[int | None]]) -> None:
        self.order, rows = len(cells), list(cells)
        self.filled = np.ones((self.order, self.order), bool)
        for at, row in enumerate(cells):
            if not all(row):
                self.filled[at], rows[at] = [n is not None for n in row], [n or 0 for n in row]
        try:
            flat = np.fromiter(chain.from_iterable(rows), np.int64, self.order**2)
            self.numbers: Objects = flat.reshape(self.order, self.order)
        except OverflowError:
            self.numbers = np.array(rows, object)
        least, most = int(self.numbers.min()), int(self.numbers.max())
        if least >= 0 and most <= 2 * self.numbers.size:  # counting is then quicker than sorting
            counts = np.bincount(self.numbers[self.filled], minlength=1)
            self._values, self._counts = np.flatnonzero(counts), counts[counts > 0]
            ranks = np.cumsum(counts > 0, dtype=np.intp)[self.numbers]
        else:
            self._values, self._counts = np.unique(self.numbers[self.filled], return_counts=True)
            ranks = self._values.searchsorted(self.numbers, "right")
        # For each cell, 0 if it is empty, and otherwise its number's place in `values`, from 1.
        self.ranks = frozen(ranks.astype(np.int32) * self.filled)
        self._in_range = (self._values > 0) & (self._values <= self.order**2)
        # Ten 18-digit numbers would silently overflow NumPy's integers, so use Python's.
        if max(-least, most) * (self.order + 4) >= 2**63:
            self.numbers = self.numbers.astype(object)

    @property
    def values(self) -> Sequence[int]:
        """Each number once, from the smallest. A list of a million would take 40 MB."""
        return array("q", self._values.astype(np.int64, copy=False).tobytes())

    def sums(self) -> list[int]:
        return _along_lines(self.numbers)

    def counts(self) -> list[int]:
        """How many cells of each line are filled."""
        return _along_lines(self.filled.astype(np.int32))

    def repeated(self) -> Objects:
        return self._values[self._counts > 1]

    def strays(self) -> Objects:
        """The numbers that are not from 1 to n²."""
        return self._values[~self._in_range]

    def missing(self) -> Objects:
        unused = np.ones(self.order**2 + 1, bool)
        unused[0] = unused[self._values[self._in_range].astype(np.intp, copy=False)] = False
        return np.flatnonzero(unused)

    def wrong_cells(self, any_numbers: bool) -> Objects:
        """The row and column of each number that is repeated, or that may not be used."""
        wrong = (self._counts > 1) | ~(self._in_range | any_numbers)
        return np.argwhere(np.append(False, wrong)[self.ranks])


def _along_lines(cells: Objects) -> list[int]:
    """In the order of `Grid.sums`."""
    diagonals = int(cells.trace()), int(cells[:, ::-1].trace())
    return [*cells.sum(1).tolist(), *cells.sum(0).tolist(), *diagonals]
