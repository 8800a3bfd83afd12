"""Run a walk as a student's program would, with or without a slip in it."""

from collections.abc import Iterator
from itertools import islice

from magicviz.lesson.building.directions import DOWN, LEFT, RIGHT, UP
from magicviz.methods.walks.generator import reach
from magicviz.squares.cells import Cell, Move, Walk
from magicviz.squares.reading.block import Square


def run(walk: Walk, wraps: bool = True, looks: bool = True, stops: bool = True) -> Square:
    """Unless it `looks`, it never falls back. Unless it `stops`, a fallback may overwrite."""
    order, (row, column), (down, right), (back_down, back_right) = walk
    board = [[0] * order for _ in range(order)]
    board[row][column] = 1
    for number in range(2, order**2 + 1):
        to_row, to_column = (row + down) % order, (column + right) % order
        if not wraps and (to_row, to_column) != (row + down, column + right):
            break
        if looks and board[to_row][to_column]:
            to_row, to_column = (row + back_down) % order, (column + back_right) % order
            if stops and board[to_row][to_column]:
                break
        row, column = to_row, to_column
        board[row][column] = number
    return board


def slipped_squares(walk: Walk, square: Square) -> Iterator[tuple[str, Square]]:
    """Each slip, with each square that it could give. `square` only says where to start."""
    yield "lost-at-edge", run(walk, wraps=False)
    yield "overwrites", run(walk, looks=False)
    move, fallback = walk.move, walk.fallback
    ones = (Cell(at, row.index(1)) for at, row in enumerate(square) if 1 in row)
    diagonals = dict.fromkeys((*move.mirrors(), Move(1, 1), *Move(1, 1).mirrors()))
    # Falling back from the cell that was tried is the move and the fallback in one.
    from_tried = Move(move.down + fallback.down, move.right + fallback.right)
    others = dict.fromkeys((*fallback.mirrors(), *(UP, DOWN, LEFT, RIGHT)))
    for slip, walks in (
        ("start", [walk._replace(start=cell) for cell in islice(ones, 1)]),
        ("direction", [walk._replace(move=other) for other in diagonals]),
        ("fallback-origin", [walk._replace(fallback=from_tried)]),
        ("fallback-direction", [walk._replace(fallback=other) for other in others]),
    ):
        for slipped in (each for each in walks if each != walk):
            yield slip, run(slipped)
            if reach(slipped) < walk.order**2:
                yield slip, run(slipped, stops=False)
