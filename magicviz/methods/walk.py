"""Walks: each number goes one fixed move from the last, or falls back if that cell is taken."""

from array import array
from collections.abc import Iterator
from typing import NamedTuple

from magicviz.core.events import Cell, Collide, Event, Move, Place, Rule, Try, Wrap


class Walk(NamedTuple):
    """The rule of a walk on a board of some order."""

    order: int
    start: Cell
    move: Move
    fallback: Move


def siamese_up_left(order: int) -> Walk:
    return Walk(order, start=Cell(0, order // 2), move=Move(-1, -1), fallback=Move(1, 0))


def siamese_up_right(order: int) -> Walk:
    return Walk(order, start=Cell(0, order // 2), move=Move(-1, 1), fallback=Move(1, 0))


def siamese_down_right(order: int) -> Walk:
    return Walk(order, start=Cell(order - 1, order // 2), move=Move(1, 1), fallback=Move(-1, 0))


def follow(walk: Walk) -> Iterator[Event]:
    """Try the move; wrap round if it leaves the board; fall back if the cell is taken."""
    order, last, move, fallback = walk
    board = [array("i", [0]) * order for _ in range(order)]
    board[last.row][last.column] = 1
    yield Place(1, last, Rule.START)
    for number in range(2, order**2 + 1):
        tried = last.moved(move)
        cell = tried.wrapped(order)
        blocker = board[cell.row][cell.column]
        rule = _rule(tried, cell, taken=bool(blocker))
        yield Try(number, last, tried)
        if cell != tried and rule is not Rule.CORNER:
            yield Wrap(tried, cell)
        if blocker:
            yield Collide(cell, blocker, last.moved(fallback))
            cell = last.moved(fallback)
        yield Place(number, cell, rule)
        board[cell.row][cell.column] = number
        last = cell


def _rule(tried: Cell, wrapped: Cell, taken: bool) -> Rule:
    past_rows, past_columns = tried.row != wrapped.row, tried.column != wrapped.column
    if taken:
        return Rule.CORNER if past_rows and past_columns else Rule.BLOCKED
    return Rule.WRAP_ROW if past_rows else Rule.WRAP_COLUMN if past_columns else Rule.MOVE
