"""Solve a puzzle to the end: by reasons, by a search where they run out, or not at all."""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from magicviz.puzzles.puzzle import Knowledge, Puzzle
from magicviz.puzzles.search import by_algebra, search
from magicviz.puzzles.solver import Contradiction, Deduce, contradictions, note, reasons
from magicviz.squares.cells import Cell
from magicviz.timeline.events import Check, Event

SEARCH = "search"


@dataclass(frozen=True, slots=True)
class Several(Event):
    """One solution has been written in. Another has `other` in `cell`."""

    cell: Cell
    other: int
    rule: str = "several"


@dataclass(frozen=True, slots=True)
class GiveUp(Event):
    """The search could not tell how many solutions there are."""

    rule: str = "unknown"


class Solution(NamedTuple):
    puzzle: Puzzle
    start: Mapping[Cell, int]  # the clues, and any numbers that had been found already
    steps: Sequence[Deduce | Check | Contradiction | Several | GiveUp]
    solutions: int | None  # 2 for several, and None if that could not be told
    square: Mapping[Cell, int] | None  # a solution, if one was found
    total: int | None


def solving(
    puzzle: Puzzle, start: Mapping[Cell, int] | None = None
) -> Generator[float, None, Solution]:
    """While it searches, it yields the share of its effort that is spent."""
    start = start or puzzle.clues
    knowledge = Knowledge(puzzle, start, puzzle.total)
    steps: list[Deduce] = []
    square = None

    def ending(
        last: Check | Contradiction | Several | GiveUp,
        count: int | None,
        square: Mapping[Cell, int] | None = None,
    ) -> Solution:
        total = sum(square.values()) // puzzle.order if square else None
        total = next((n for n in (total, knowledge.total) if n is not None), puzzle.known_total)
        return Solution(puzzle, start, [*steps, last], count, square, total)

    while True:
        for reason in reasons(knowledge):
            yield 0
            if broken := next(contradictions(knowledge), None):
                return ending(broken, 0)
            steps.append(reason)
        if broken := next(contradictions(knowledge, stuck=True), None):
            return ending(broken, 0)
        if knowledge.complete:
            return ending(Check(), 1, knowledge.known)
        if square is None:
            scratch = Knowledge(puzzle, knowledge.known, knowledge.total)
            fillings, sure = yield from (search if puzzle.numbers else by_algebra)(scratch)
            if len(fillings) == 2:
                one, other = fillings
                cell = min(cell for cell in one if one[cell] != other[cell])
                return ending(Several(cell, other[cell]), 2, one)
            if not sure:
                return ending(GiveUp(), None, *fillings)
            if not fillings:
                return ending(Contradiction(SEARCH), 0)
            (square,) = fillings
        _fewest, cell = min((len(gaps), min(gaps)) for gaps in knowledge.gaps if gaps)
        steps.append(Deduce(SEARCH, square[cell], cell))
        note(knowledge, steps[-1])


def solve(puzzle: Puzzle, start: Mapping[Cell, int] | None = None) -> Solution:
    work = solving(puzzle, start)
    try:
        while True:
            next(work)
    except StopIteration as stop:
        solution: Solution = stop.value
        return solution
