"""Where the reasons run out: look for up to two ways to fill the rest."""

from collections.abc import Generator
from fractions import Fraction
from itertools import accumulate
from random import Random
from typing import NamedTuple

from magicviz.puzzles.puzzle import Knowledge, lines_through
from magicviz.squares.cells import Cell

# A search is bounded by the gaps that it looks at, and not by the clock, so that it ends alike on
# every machine. This many take a few seconds.
_MOST_LOOKS = 2_000_000
_MOST_TRIALS = 200

Filling = dict[Cell, int]


class Found(NamedTuple):
    fillings: list[Filling]  # whole squares
    sure: bool  # that there are no others, if there are fewer than two


# It yields the share of its effort that is spent, often enough to keep a window alive.
Search = Generator[float, None, Found]


def search(knowledge: Knowledge) -> Search:
    """Try the unused numbers, always in the gap that has the fewest to choose from."""
    fillings: list[Filling] = []
    stack: list[tuple[Cell, list[int]]] = []
    looks = 0
    while len(fillings) < 2 and looks < _MOST_LOOKS:
        if knowledge.complete:
            fillings.append(dict(knowledge.known))
        else:
            looks += len(knowledge.unused) + len(knowledge.gaps)
            stack.append(_tightest_gap(knowledge))
        while stack:
            cell, choices = stack[-1]
            if cell in knowledge.known:
                knowledge.rub_out(cell)
            if choices:
                knowledge.write(cell, choices.pop())
                break
            stack.pop()
        else:
            return Found(fillings, sure=True)
        yield looks / _MOST_LOOKS
    return Found(fillings, sure=False)


def _tightest_gap(knowledge: Knowledge) -> tuple[Cell, list[int]]:
    """With its choices. The last is tried first, and is nearest to what its lines need."""
    choices, through = _choices(knowledge), lines_through(knowledge.order)

    def slack(cell: Cell) -> tuple[object, ...]:
        count, fullest = (
            choices[cell].bit_count(),
            min(len(knowledge.gaps[n]) for n in through[cell]),
        )
        return min(count, 2), fullest, count, -len(through[cell]), cell

    lines = through[cell := min(choices, key=slack)]
    share = sum(map(knowledge.needs, lines)) / sum(len(knowledge.gaps[line]) for line in lines)
    numbers = (number for number in sorted(knowledge.unused) if choices[cell] >> number & 1)
    return cell, sorted(numbers, key=lambda number: -abs(number - share))


def _choices(knowledge: Knowledge) -> dict[Cell, int]:
    """For each gap, the numbers that leave its lines within reach, as the bits of an int."""
    unused = sorted(knowledge.unused)
    least, most = ([0, *accumulate(numbers)] for numbers in (unused, unused[::-1]))
    free, top = sum(1 << number for number in unused), unused[-1]
    mirrored = sum(1 << top - number for number in unused)
    choices: dict[Cell, int] = {}
    for line, gaps in enumerate(knowledge.gaps):
        needs, others = knowledge.needs(line), max(0, len(gaps) - 1)
        low, high = max(0, needs - most[others]), min(top, needs - least[others])
        bits = (2 << high) - (1 << low) if low <= high else 0
        if bits and others == 1:
            bits &= mirrored << needs >> top  # those whose partner is unused too
        for cell in gaps:
            choices[cell] = choices.get(cell, free) & bits
    return choices


# A sum of multiples of unknowns: cells, "total", and "1" for a plain number.
Sum = dict[Cell | str, Fraction]


def by_algebra(knowledge: Knowledge) -> Search:
    """For any numbers: solve the lines as equations, then try values for what they leave open."""
    solved: dict[Cell | str, Sum] = {}
    if knowledge.total is not None:
        solved["total"] = {"1": Fraction(knowledge.total)}
    for line, gaps in enumerate(knowledge.gaps):
        zero: Sum = dict.fromkeys(sorted(gaps), Fraction(1))
        zero |= {"total": Fraction(-1), "1": Fraction(knowledge.sums[line])}
        zero = _substituted(zero, solved)
        if unknown := next((name for name in zero if name != "1"), None):
            factor = zero.pop(unknown)
            new = {unknown: {name: -times / factor for name, times in zero.items()}}
            solved = {name: _substituted(value, new) for name, value in solved.items()} | new
        elif zero:
            return Found([], sure=True)
        yield line / len(knowledge.gaps) / 2
    cells = sorted(set().union(*knowledge.gaps))
    unknowns: list[Cell | str] = [*cells, "total"]
    free, chance = [name for name in unknowns if name not in solved], Random(0)
    fillings: list[Filling] = []
    for trial in range(_MOST_TRIALS if free else 1):
        span = knowledge.order**2 * (2 + trial**2 // 20)
        values = {name: Fraction(1 + int(chance.random() * span)) for name in free} | {
            "1": Fraction(1)
        }
        for name, value in solved.items():
            values[name] = sum(
                (times * values[other] for other, times in value.items()), Fraction()
            )
        filling = knowledge.known | {cell: int(values[cell]) for cell in cells}
        whole = all(value.denominator == 1 for value in values.values())
        if whole and len(set(filling.values())) == len(filling) and filling not in fillings:
            fillings.append(filling)
        if len(fillings) == 2:
            break
        yield 0.5 + trial / _MOST_TRIALS / 2
    return Found(fillings, sure=not free)


def _substituted(terms: Sum, values: dict[Cell | str, Sum]) -> Sum:
    if values.keys().isdisjoint(terms):
        return terms
    result: Sum = {}
    for name, times in terms.items():
        for other, factor in values.get(name, {name: Fraction(1)}).items():
            result[other] = result.get(other, 0) + times * factor
    return {name: times for name, times in result.items() if times}
