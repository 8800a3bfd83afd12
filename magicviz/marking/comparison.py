"""Compare a square with a method's: the first wrong number, and the slip that explains it."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from magicviz.base.i18n import N_, _
from magicviz.catalogue.spec import LessonSpec
from magicviz.lesson.building.construction import Construction
from magicviz.lesson.counting import cell_name
from magicviz.marking.programs import run, slipped_squares
from magicviz.squares.cells import Cell
from magicviz.squares.reading.block import Square

# Each slip, and what to tell the author of the program.
SLIPS = {
    "transposed": N_(
        "Rows and columns have changed places. Check a[row][col], "
        "where it is written and where it is printed."
    ),
    "from-zero": N_("The program counts from 0, so every number is one too small. Start at 1."),
    "lost-at-edge": N_(
        "The numbers stop just where the walk first leaves the board. "
        "Check that the program wraps round to the far side."
    ),
    "overwrites": N_(
        "The program never falls back, so it writes over its own numbers. "
        "Check that a cell is empty first."
    ),
    "start": N_(
        "The program starts in another cell, "
        "and follows the rule from there. Check the first row and column."
    ),
    "direction": N_(
        "The program moves along another diagonal. Up is row - 1, and left is col - 1."
    ),
    "fallback-origin": N_(
        "The fallback sets out from the cell that was tried, or comes to the same. "
        "Keep the last cell, and fall back from there."
    ),
    "fallback-direction": N_(
        "The program falls back the wrong way. Down is row + 1, and up is row - 1."
    ),
    "stops-early": N_(
        "The program is right as far as it goes, but stops too soon. Check where its loop ends."
    ),
}


class Comparison(NamedTuple):
    spec: LessonSpec
    first_wrong: int | None = None  # the smallest number that is not in its cell
    slip: str | None = None
    found: Cell | None = None  # where the square has that number
    belongs: Cell | None = None

    def whereabouts(self) -> str:
        """Where the first wrong number is, and where it should be."""
        found, belongs = (cell and cell_name(*cell) for cell in (self.found, self.belongs))
        if not belongs:
            return _("It is at {found}, but the method never places it.", found=found)
        if not found:
            return _("It is missing, and belongs at {belongs}.", belongs=belongs)
        return _("It is at {found}, but belongs at {belongs}.", found=found, belongs=belongs)


def compare(square: Square, spec: LessonSpec) -> Comparison:
    """A 0 is a number like any other, and also what a cell holds that was never written."""
    built = spec.construction()
    right = finished_square(built)
    if square == right:
        return Comparison(spec)
    pairs = [
        (want, got) for want, got in zip(chain(*right), chain(*square), strict=True) if want != got
    ]
    first = min((want for want, _got in pairs if want), default=min(got for _want, got in pairs))
    slips = (slip for slip, slipped in _slipped(square, right, built) if slipped == square)
    return Comparison(
        spec, first, next(slips, None), _find(square, first, right), _find(right, first, square)
    )


def finished_square(built: Construction) -> Square:
    """A walk is run directly, which is several times as quick as recording it."""
    walk = built.whole_walk
    rows: Square = run(walk) if walk else built.square().tolist()
    return rows


def _slipped(square: Square, right: Square, built: Construction) -> Iterator[tuple[str, Square]]:
    yield "transposed", [list(column) for column in zip(*right, strict=True)]
    yield "from-zero", [[max(0, number - 1) for number in row] for row in right]
    if walk := built.whole_walk:
        yield from slipped_squares(walk, square)
    if placed := sum(map(bool, chain(*square))):
        yield "stops-early", [[number * (number <= placed) for number in row] for row in right]
        if not built.walk:  # which may place its numbers in another order
            steps = min(placed, built.timeline.last)
            yield "stops-early", built.geometry.inside(built.timeline.numbers(steps)).tolist()


def _find(square: Square, number: int, other: Square) -> Cell | None:
    """A cell that has the number, where the other square has something else."""
    cells = (
        Cell(r, c) for r, row in enumerate(square) for c, each in enumerate(row) if each == number
    )
    return next((cell for cell in cells if other[cell.row][cell.column] != number), None)
