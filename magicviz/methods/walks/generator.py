"""Walks: each number goes one fixed move from the last, or falls back if that cell is taken."""

from array import array
from collections.abc import Iterator
from math import gcd

from magicviz.squares.cells import Cell, Move, Walk
from magicviz.timeline.events import Collide, Event, Place, Stuck, Try, Wrap

START, MOVE, BLOCKED, CORNER, STUCK = "start", "move", "blocked", "corner", "stuck"
WRAP_ROW, WRAP_COLUMN, WRAP_BOTH = "wrap-row", "wrap-column", "wrap-both"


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
            second = last.moved(fallback)
            yield Collide(cell, blocker, second)
            if (cell := second.wrapped(order)) != second:
                yield Wrap(second, cell)
            if blocker := board[cell.row][cell.column]:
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
    return any(
        walk == rule(walk.order) for rule in (siamese_up_left, siamese_up_right, siamese_down_right)
    )


def reach(walk: Walk) -> int:
    """How many numbers a walk places before it ends, without walking it.

    It fills exactly the cells that some sum of moves and fallbacks leads to. Those form a
    lattice, which holds one cell in every so many: the gcd of its generators' determinants.
    """
    order, _start, move, fallback = walk
    area = move.down * fallback.right - move.right * fallback.down
    return order**2 // gcd(area, order * gcd(order, *move, *fallback))


def falls_back_after_multiples(walk: Walk) -> bool:
    """Whether it fills the board, and is blocked just after each multiple of its order."""
    return walk.order > 1 and reach(walk) == walk.order**2 and gcd(walk.order, *walk.move) == 1


def _rule(tried: Cell, wrapped: Cell, taken: bool) -> str:
    past_rows, past_columns = tried.row != wrapped.row, tried.column != wrapped.column
    if past_rows and past_columns:
        return CORNER if taken else WRAP_BOTH
    if taken:
        return BLOCKED
    return WRAP_ROW if past_rows else WRAP_COLUMN if past_columns else MOVE
