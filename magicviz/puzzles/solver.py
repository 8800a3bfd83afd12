"""Solve a puzzle as a person would: one cell at a time, by the simplest reason there is."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from magicviz.puzzles.puzzle import Knowledge
from magicviz.squares.cells import Cell
from magicviz.timeline.events import Event

TOTAL, LINE, CENTRE, FAR_PAIR, CROSS = "total", "line", "centre", "far-pair", "cross"

_MIDDLE = Cell(1, 1)
_CORNERS = Cell(0, 0), Cell(0, 2), Cell(2, 0), Cell(2, 2)
# In a 3 × 3: a rule, a cell, and two cells that its number is half way between.
_HALF_WAYS = [
    *(
        (CENTRE, _MIDDLE, Cell(r, c), Cell(2 - r, 2 - c))
        for r, c in ((1, 0), (0, 1), (0, 0), (0, 2))
    ),
    *((FAR_PAIR, Cell(r, c), Cell(1, 2 - c), Cell(2 - r, 1)) for r, c in _CORNERS),
]


@dataclass(frozen=True, slots=True)
class Deduce(Event):
    """`number` goes in `cell` or, with no cell, is the total. The `lines` and `cells` show why."""

    rule: str
    number: int
    cell: Cell | None = None
    lines: tuple[int, ...] = ()
    cells: tuple[Cell, ...] = ()  # of three, the first is half way between the others


@dataclass(frozen=True, slots=True)
class Contradiction(Event):
    """These lines or cells show that there is no solution."""

    cause: str
    lines: tuple[int, ...] = ()
    cells: tuple[Cell, ...] = ()
    rule: str = "contradiction"


def reasons(knowledge: Knowledge, only_lines: bool = False) -> Iterator[Deduce]:
    """Each is noted once it has been yielded. They may run out, or lead to a contradiction."""
    finders = (_line,) if only_lines else (_total, _line, _third, _half_way, _cross)
    while reason := next((found for find in finders for found in find(knowledge)), None):
        yield reason
        note(knowledge, reason)


def note(knowledge: Knowledge, reason: Deduce) -> None:
    if reason.cell is None:
        knowledge.total = reason.number
    else:
        knowledge.write(reason.cell, reason.number)


def _total(knowledge: Knowledge) -> Iterator[Deduce]:
    if knowledge.total is not None:
        return
    shared = sum(knowledge.numbers) // knowledge.order if knowledge.numbers else None
    for line in knowledge.lines_with(gaps=0):
        if shared in (None, knowledge.sums[line]):
            yield Deduce(TOTAL, knowledge.sums[line], lines=(line,))
    if shared is not None:
        yield Deduce(TOTAL, shared)


def _line(knowledge: Knowledge) -> Iterator[Deduce]:
    for line in knowledge.lines_with(gaps=1) if knowledge.total is not None else ():
        yield Deduce(LINE, knowledge.needs(line), min(knowledge.gaps[line]), lines=(line,))


def _third(knowledge: Knowledge) -> Iterator[Deduce]:
    middle, total = knowledge.known.get(_MIDDLE), knowledge.total
    if knowledge.order == 3 and middle is None and total is not None and total % 3 == 0:
        yield Deduce(CENTRE, total // 3, _MIDDLE)
    if knowledge.order == 3 and middle is not None and total is None:
        yield Deduce(CENTRE, 3 * middle, cells=(_MIDDLE,))


def _half_way(knowledge: Knowledge) -> Iterator[Deduce]:
    for rule, *cells in _HALF_WAYS if knowledge.order == 3 else ():
        match [knowledge.known.get(cell) for cell in cells]:
            case None, int(one), int(other) if (one + other) % 2 == 0:
                yield Deduce(rule, (one + other) // 2, cells[0], cells=tuple(cells))
            case (int(half), int(one), None) | (int(half), None, int(one)):
                gap = next(cell for cell in cells if cell not in knowledge.known)
                yield Deduce(rule, 2 * half - one, gap, cells=tuple(cells))


def _cross(knowledge: Knowledge) -> Iterator[Deduce]:
    """The crossing with the fewest pairs to try comes first."""
    lines = knowledge.lines_with(gaps=2) if knowledge.numbers else ()
    suit = {line: knowledge.in_pairs(line) for line in lines}
    for one, other in sorted(combinations(suit, 2), key=lambda two: sum(len(suit[n]) for n in two)):
        shared, both = knowledge.gaps[one] & knowledge.gaps[other], suit[one] & suit[other]
        if shared and len(both) == 1:
            yield Deduce(CROSS, min(both), min(shared), lines=(one, other))


def contradictions(knowledge: Knowledge, stuck: bool = False) -> Iterator[Contradiction]:
    """What is plainly wrong. Once the reasons are `stuck`, also what has stopped them."""
    known, numbers, total = knowledge.known, knowledge.numbers, knowledge.total
    counts = Counter(known.values())
    for cell, number in known.items():
        if counts[number] > 1:
            yield Contradiction("twice", cells=tuple(c for c in known if known[c] == number))
        elif numbers and number not in numbers:
            yield Contradiction("stray", cells=(cell,))
    for line in knowledge.lines_with(gaps=0):
        if total not in (None, knowledge.sums[line]):
            yield Contradiction("sum", lines=(line,))
    if not stuck:
        return
    if knowledge.order == 3 and total is not None and total % 3:
        yield Contradiction("third", cells=(_MIDDLE,))
    for _rule, half, one, other in _HALF_WAYS if knowledge.order == 3 else ():
        if one in known and other in known and (known[one] + known[other]) % 2:
            yield Contradiction("half", cells=(half, one, other))
    for line in knowledge.lines_with(gaps=2) if numbers else ():
        if not knowledge.in_pairs(line):
            yield Contradiction("pair", lines=(line,))
