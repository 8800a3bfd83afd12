"""Walks: each number goes one fixed move from the last, or falls back if that cell is taken."""

from array import array
from collections.abc import Iterator
from math import gcd

from magicviz.squares.cells import Cell, Move, Walk
from magicviz.timeline.events import Collide, Event, Place, Stuck, Try, Wrap

START = "start"
MOVE = "move"
WRAP_ROW = "wrap-row"  # past the top or the bottom
WRAP_COLUMN = "wrap-column"  # past the left or the right
WRAP_BOTH = "wrap-both"
BLOCKED = "blocked"
CORNER = "corner"  # past two edges, and blocked
STUCK = "stuck"

DETOUR_BEAT = 1  # of a step: the one after the try, at which a wrap or a collision shows


def follow(walk: Walk) -> Iterator[Event]:
    """Try the move; wrap round if it leaves the board; fall back if the cell is taken."""
    order, last, move, fallback = walk
    board = [array("i", [0]) * order for _ in range(order)]
    board[last.row][last.column] = 1
    yield Place(1, last, START)
    for number in range(2, order**2 + 1):
        tried = last.moved(move)
        cell = tried.wrapped(order)
        blocker = board[cell.row][cell.column]
        rule = _rule(tried, cell, taken=bool(blocker))
        yield Try(number, last, tried)
        if cell != tried and rule != CORNER:
            yield Wrap(tried, cell)
        if blocker:
            second_try = last.moved(fallback)
            yield Collide(cell, blocker, second_try)
            cell = second_try.wrapped(order)
            if cell != second_try:
                yield Wrap(second_try, cell)
            blocker = board[cell.row][cell.column]
            if blocker:
                yield Stuck(cell, blocker)
                return
        yield Place(number, cell, rule)
        board[cell.row][cell.column] = number
        last = cell


def siamese_up_left(order: int) -> Walk:
    return Walk(order, start=Cell(0, order // 2), move=Move(-1, -1), fallback=Move(1, 0))


def siamese_up_right(order: int) -> Walk:
    return Walk(order, start=Cell(0, order // 2), move=Move(-1, 1), fallback=Move(1, 0))


def siamese_down_right(order: int) -> Walk:
    return Walk(order, start=Cell(order - 1, order // 2), move=Move(1, 1), fallback=Move(-1, 0))


def knight(order: int) -> Walk:
    return Walk(order, start=Cell(0, order // 2), move=Move(-2, 1), fallback=Move(1, 0))


def is_siamese(walk: Walk) -> bool:
    """Say whether a walk has the start, the move and the fallback of one of the Siamese three."""
    order = walk.order
    return walk in (siamese_up_left(order), siamese_up_right(order), siamese_down_right(order))


def reach(walk: Walk) -> int:
    """Return how many numbers a walk places before it ends, without walking it.

    It fills exactly the cells that some sum of moves and fallbacks leads to. Those form a
    lattice, which holds one cell in every so many: the gcd of its generators' determinants.
    """
    order, _start, move, fallback = walk
    area = move.down * fallback.right - move.right * fallback.down
    cells_per_number = gcd(area, order * gcd(order, *move, *fallback))
    return order**2 // cells_per_number


def falls_back_after_multiples(walk: Walk) -> bool:
    """Say whether a walk fills the board, and is blocked just after each multiple of its order."""
    return walk.order > 1 and reach(walk) == walk.order**2 and gcd(walk.order, *walk.move) == 1


def first_blocked(walk: Walk) -> int:
    """Return the first number that a walk's move cannot place, as it leads back to the start."""
    return walk.order // gcd(walk.order, *walk.move) + 1


def first_wrapped(walk: Walk, rule: str) -> int:
    """Return the first number that a walk's move takes past an edge, for WRAP_ROW or WRAP_COLUMN.

    It is 0 if the move never heads for such an edge.
    """
    if rule == WRAP_ROW:
        start, stride = walk.start.row, walk.move.down
    else:
        start, stride = walk.start.column, walk.move.right
    if stride == 0:
        return 0
    cells_to_edge = start if stride < 0 else walk.order - 1 - start
    last_on_board = 1 + cells_to_edge // abs(stride)
    return last_on_board + 1


def _rule(tried: Cell, wrapped: Cell, taken: bool) -> str:
    """Return the rule of a step, from the cell that it tried and where that is on the board."""
    past_rows = tried.row != wrapped.row
    past_columns = tried.column != wrapped.column
    if past_rows and past_columns:
        return CORNER if taken else WRAP_BOTH
    if taken:
        return BLOCKED
    if past_rows:
        return WRAP_ROW
    if past_columns:
        return WRAP_COLUMN
    return MOVE
