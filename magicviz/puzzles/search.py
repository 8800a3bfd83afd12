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
_MOST_EFFORT = 2_000_000
_MOST_TRIALS = 200

Filling = dict[Cell, int]
Guess = tuple[Cell, list[int]]  # a gap, and the numbers that have yet to be tried in it


class SearchResult(NamedTuple):
    """The solutions that a search has found: none, one or two."""

    fillings: list[Filling]  # whole squares
    exhaustive: bool  # there are surely no others, if there are fewer than two


# It yields the share of its effort that is spent, often enough to keep a window alive.
Search = Generator[float, None, SearchResult]


def search(knowledge: Knowledge) -> Search:
    """Try the unused numbers, always in the gap that has the fewest to choose from."""
    fillings: list[Filling] = []
    guesses: list[Guess] = []
    effort = 0
    while len(fillings) < 2 and effort < _MOST_EFFORT:
        if knowledge.complete:
            fillings.append(dict(knowledge.known))
        else:
            effort += len(knowledge.unused) + len(knowledge.gaps)
            guesses.append(_most_constrained_gap(knowledge))
        if not _try_next_number(knowledge, guesses):
            return SearchResult(fillings, exhaustive=True)
        yield effort / _MOST_EFFORT
    return SearchResult(fillings, exhaustive=False)


def _try_next_number(knowledge: Knowledge, guesses: list[Guess]) -> bool:
    """Write the next untried number, backtracking if need be. Return False if none is left."""
    while guesses:
        cell, untried = guesses[-1]
        if cell in knowledge.known:
            knowledge.erase(cell)
        if untried:
            knowledge.write(cell, untried.pop())
            return True
        guesses.pop()
    return False


def _most_constrained_gap(knowledge: Knowledge) -> Guess:
    """Pick the gap to try next, and list the numbers that may go in it.

    The last of them is tried first, and is nearest to what its lines need.
    """
    masks = _candidate_masks(knowledge)
    through = lines_through(knowledge.order)

    def freedom(cell: Cell) -> tuple[object, ...]:
        """Rank a gap: first those with no choice, and then those on the fullest lines."""
        candidates = masks[cell].bit_count()
        fewest_gaps = min(len(knowledge.gaps[line]) for line in through[cell])
        return min(candidates, 2), fewest_gaps, candidates, -len(through[cell]), cell

    cell = min(masks, key=freedom)
    needed = sum(knowledge.needs(line) for line in through[cell])
    gap_count = sum(len(knowledge.gaps[line]) for line in through[cell])
    average = needed / gap_count
    numbers = [number for number in sorted(knowledge.unused) if masks[cell] & (1 << number)]
    numbers.sort(key=lambda number: -abs(number - average))
    return cell, numbers


def _candidate_masks(knowledge: Knowledge) -> dict[Cell, int]:
    """Find, for each gap, the numbers that leave its lines able to reach the total.

    For speed, a set of numbers is an int in which bit n stands for the number n.
    """
    unused = sorted(knowledge.unused)
    largest = unused[-1]
    # Item k of each is the least, or the most, that k unused numbers can add to.
    least_sums = [0, *accumulate(unused)]
    most_sums = [0, *accumulate(reversed(unused))]
    unused_mask = sum(1 << number for number in unused)
    mirrored_mask = sum(1 << (largest - number) for number in unused)

    masks: dict[Cell, int] = {}
    for line, gaps in enumerate(knowledge.gaps):
        needs = knowledge.needs(line)
        other_gaps = max(0, len(gaps) - 1)
        low = max(0, needs - most_sums[other_gaps])
        high = min(largest, needs - least_sums[other_gaps])
        mask = 0
        if low <= high:
            mask = (2 << high) - (1 << low)  # the bits from low to high
            if other_gaps == 1:
                # Keep each number n whose partner, needs - n, is unused too.
                mask &= (mirrored_mask << needs) >> largest
        for cell in gaps:
            masks[cell] = masks.get(cell, unused_mask) & mask
    return masks


# An unknown is a gap, or the total. A plain number is written as a multiple of `_ONE`.
Unknown = Cell | str
_TOTAL = "total"
_ONE = "1"
Expression = dict[Unknown, Fraction]  # a sum of unknowns, each with its coefficient
Formulas = dict[Unknown, Expression]  # some unknowns, each in terms of those that are left free


def by_algebra(knowledge: Knowledge) -> Search:
    """Solve the lines as equations, then try values for what they leave open.

    This is the search for a puzzle that may hold any numbers.
    """
    formulas = yield from _solve_equations(knowledge)
    if formulas is None:
        return SearchResult([], exhaustive=True)
    return (yield from _try_free_values(knowledge, formulas))


def _solve_equations(knowledge: Knowledge) -> Generator[float, None, Formulas | None]:
    """Eliminate an unknown with each line. Return None if the lines contradict one another."""
    formulas: Formulas = {}
    if knowledge.total is not None:
        formulas[_TOTAL] = {_ONE: Fraction(knowledge.total)}
    for line, gaps in enumerate(knowledge.gaps):
        # The line's gaps, less the total, plus its known numbers, must come to 0.
        equation: Expression = dict.fromkeys(sorted(gaps), Fraction(1))
        equation[_TOTAL] = Fraction(-1)
        equation[_ONE] = Fraction(knowledge.sums[line])
        equation = _substituted(equation, formulas)

        unknown = next((name for name in equation if name != _ONE), None)
        if unknown is not None:
            divisor = equation.pop(unknown)
            formula = {name: -coefficient / divisor for name, coefficient in equation.items()}
            solved = {unknown: formula}
            formulas = {name: _substituted(older, solved) for name, older in formulas.items()}
            formulas[unknown] = formula
        elif equation:  # only a plain number is left, and it is not 0
            return None
        yield line / len(knowledge.gaps) / 2
    return formulas


def _try_free_values(knowledge: Knowledge, formulas: Formulas) -> Search:
    """Give the free unknowns random values, until two trials give different whole numbers."""
    gaps = sorted(set().union(*knowledge.gaps))
    unknowns: list[Unknown] = [*gaps, _TOTAL]
    free = [name for name in unknowns if name not in formulas]
    trials = _MOST_TRIALS if free else 1
    rng = Random(0)
    fillings: list[Filling] = []
    for trial in range(trials):
        largest = knowledge.order**2 * (2 + trial**2 // 20)
        values = {name: Fraction(1 + int(rng.random() * largest)) for name in free}
        values[_ONE] = Fraction(1)
        for name, formula in formulas.items():
            values[name] = _evaluate(formula, values)

        filling = knowledge.known | {cell: int(values[cell]) for cell in gaps}
        all_whole = all(value.denominator == 1 for value in values.values())
        all_different = len(set(filling.values())) == len(filling)
        if all_whole and all_different and filling not in fillings:
            fillings.append(filling)
        if len(fillings) == 2:
            break
        yield 0.5 + trial / _MOST_TRIALS / 2
    return SearchResult(fillings, exhaustive=not free)


def _evaluate(expression: Expression, values: dict[Unknown, Fraction]) -> Fraction:
    terms = (coefficient * values[name] for name, coefficient in expression.items())
    return sum(terms, Fraction(0))


def _substituted(expression: Expression, formulas: Formulas) -> Expression:
    """Replace each unknown that has a formula by that formula, and drop the terms that cancel."""
    if formulas.keys().isdisjoint(expression):
        return expression
    result: Expression = {}
    for name, coefficient in expression.items():
        formula = formulas.get(name, {name: Fraction(1)})
        for other, factor in formula.items():
            result[other] = result.get(other, 0) + coefficient * factor
    return {name: coefficient for name, coefficient in result.items() if coefficient != 0}
