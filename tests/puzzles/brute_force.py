"""Puzzles solved by brute force, with none of the program's code."""

from itertools import permutations


def lines_of(order):
    rows = [[(r, c) for c in range(order)] for r in range(order)]
    diagonals = [(r, r) for r in range(order)], [(r, order - 1 - r) for r in range(order)]
    return [*rows, *map(list, zip(*rows, strict=True)), *diagonals]


def known_cells(rows):
    return {(r, c): n for r, row in enumerate(rows) for c, n in enumerate(row) if n is not None}


def solutions(rows, first=1):
    """Every one, as rows."""
    order = len(rows)
    numbers, lines = set(range(first, first + order**2)), lines_of(order)
    total = sum(numbers) // order

    def fill(known):
        left = numbers - set(known.values())
        states = [
            ([c for c in line if c not in known], total - sum(known.get(c, 0) for c in line))
            for line in lines
        ]
        if len(left) != order**2 - len(known) or any(needs and not gaps for gaps, needs in states):
            return
        if not left:
            yield [[known[r, c] for c in range(order)] for r in range(order)]
            return
        gaps, needs = min((state for state in states if state[0]), key=lambda state: len(state[0]))
        for some in permutations(left, len(gaps) - 1):
            yield from fill(known | dict(zip(gaps, (*some, needs - sum(some)), strict=True)))

    return list(fill(known_cells(rows)))


def falls_to_lines(order, cells):
    """Whether lines with one gap are enough, when these cells are given."""
    cells, lines = set(cells), list(map(set, lines_of(order)))
    while gaps := next((line - cells for line in lines if len(line - cells) == 1), None):
        cells |= gaps
    return len(cells) == order**2
