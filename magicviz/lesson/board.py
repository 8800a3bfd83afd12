"""A board as a frame shows it: its numbers, and how it is shaded and placed."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from math import ceil

from magicviz.base.arrays import Codes, Flags, Numbers, np
from magicviz.lesson.marks import Mark, Role
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Box, Geometry, Grid, Point, changed_span, frozen

_LONGEST_TRAIL = 16


@dataclass(frozen=True, eq=False)
class Shading:
    """A role's colour behind some cells, heavier lines between blocks, and letters on them."""

    role: Role
    cells: Flags
    cuts: tuple[int, ...] = ()
    letters: tuple[str, ...] = ()  # a letter for each 2 × 2 block, row by row
    letter_roles: Mapping[str, Role] = field(default_factory=dict)


@dataclass(frozen=True)
class Trail:
    """How every number so far arrived."""

    ways: dict[Role, Point]  # the move that each role stands for
    roles: Codes = field(compare=False)  # by number, the value of its role

    @property
    def reach(self) -> int:
        """Each number draws half of its way in and of its way out, but no more cells than this."""
        return min(_LONGEST_TRAIL, ceil(max(map(abs, self.ways.values())) / 2))


@dataclass(frozen=True, eq=False)
class Board:
    geometry: Geometry
    written: Numbers | None  # None before the first number
    shading: Shading | None = None
    origin: Point = 0j  # where its top left lies in the frame
    trail: Trail | None = None
    opacity: float = 1.0
    clip: Box | None = None  # only this part of the frame is drawn
    bare: bool = False  # only the shaded cells and the numbers, with no board beneath them
    turn: float = 0.0  # degrees anticlockwise about its centre; digits stay upright
    squash: Point = 1 + 1j  # its width and height, as shares; -1 is flipped
    values: Sequence[int] | None = None  # what the numbers 1, 2, … stand for, if not for themselves
    highest: int = 0  # a number that it will hold, if that is more than it has cells
    clues: frozenset[Cell] | None = None  # in a puzzle, the numbers that stand out from the answers

    @cached_property
    def numbers(self) -> Numbers:
        return (
            frozen(np.zeros(self.geometry.shape, np.int32))
            if self.written is None
            else self.written
        )

    @property
    def largest(self) -> int:
        return len(self.values) if self.values else max(self.highest, self.geometry.size)

    @property
    def widest(self) -> int:
        """The number that takes the most room to write."""
        ends = (self.values[0], self.values[-1]) if self.values else ()
        return max((*ends, self.largest), key=lambda number: len(str(number)))

    def value(self, number: int) -> int:
        return self.values[number - 1] if self.values else number

    @property
    def spill(self) -> int:
        """How many cells away a cell's number may change the picture."""
        if self.trail:
            return self.trail.reach
        return int(bool(self.shading and self.shading.letters))

    @property
    def room(self) -> Box:
        """The part of the frame outside which it draws nothing but the edge of its outline."""
        box = self.geometry.box.moved(self.origin)
        size = Point(box.width * abs(self.squash.real), box.height * abs(self.squash.imag))
        half = abs(size) * (1 + 1j) / 2 if self.turn else size / 2
        beyond = self.geometry.rim + self.spill + (0.05 if self.geometry.is_square else 0.55)
        return Box(-half.real, -half.imag, half.real, half.imag).moved(box.centre).grown(beyond)

    def is_like(self, other: "Board") -> bool:
        """Whether the two differ in nothing but their numbers, and which cells are shaded."""
        return _alike(self, other, "written", "shading") and (
            _alike(self.shading, other.shading, "cells")
            if self.shading and other.shading
            else self.shading is other.shading
        )

    def changed_cells(self, before: "Board") -> tuple[Cell, Cell] | None:
        """The corners of the part of its array that differs from another board's."""
        return (
            None if self.written is before.written else changed_span(before.numbers, self.numbers)
        )

    def changes(self, before: "Board") -> Iterator[Box]:
        """Parts of the frame outside which its numbers look the same as a like board's."""
        spans = [self.changed_cells(before)]
        if spans[0] and self.trail and before.trail:
            # The number at which the shorter trail ends gains or loses its way out.
            last = min(len(self.trail.roles), len(before.trail.roles)) - 1
            end = Cell(*divmod(int((self.numbers == last).argmax()), self.numbers.shape[1]))
            spans.append((end, end))
        return map(self._box, filter(None, spans))

    def reshaded(self, before: "Board") -> Box | None:
        """The part of the frame in which its shading differs from a like board's."""
        if not self.shading or not before.shading or self.shading is before.shading:
            return None
        span = changed_span(before.shading.cells, self.shading.cells)
        return span and self._box(span)

    def _box(self, span: tuple[Cell, Cell]) -> Box:
        first, final = self.geometry.centres(*np.array(span).T).tolist()
        box = Box(first.real, first.imag, final.real, final.imag)
        return box.moved(self.origin).grown(0.55 + self.spill)


def _alike(one: Board | Shading, other: Board | Shading, *apart_from: str) -> bool:
    names = (each.name for each in fields(one) if each.name not in apart_from)
    return all(getattr(one, name) == getattr(other, name) for name in names)


@dataclass(frozen=True)
class Floating(Mark):
    """A board in motion, which passes over the frame's own boards."""

    board: Board


def board_of(
    cells: Sequence[Sequence[int | None]],
    values: Iterable[int] = (),
    clues: Iterable[Cell] | None = None,
) -> Board:
    """It holds each number's rank among these and any more `values`, since one may be 0 or vast."""
    ranked = tuple(sorted({*values, *(n for row in cells for n in row if n is not None)}))
    rank = {None: 0} | {value: index for index, value in enumerate(ranked, start=1)}
    ranks = np.array([[rank[number] for number in row] for row in cells], np.int32)
    return Board(
        Grid(len(cells)),
        frozen(ranks),
        values=ranked,
        clues=None if clues is None else frozenset(clues),
    )
