"""Work out which mistake would lead to a wrong answer, from the rule of the walk."""

from collections.abc import Callable, Iterator
from enum import Enum

from magicviz.base.i18n import N_
from magicviz.squares.cells import Cell, Move, Walk


class Slip(Enum):
    """A known kind of mistake.

    Each value says why the chosen cell is wrong. It must be true of that cell, and must not say
    where to go: that is the advice's job, which a round from memory leaves out at first.
    """

    TAKEN = N_("{there} is already there. Each cell takes only one number.")
    WRAPPED_CORNER = N_("You wrapped both ways, but {there} is already there.")
    HALF_WRAPPED_CORNER = N_("You wrapped at one edge, but the move is past two edges at once.")
    HALF_MOVE = N_("That is only {went} from {last}, which is half of the move.")
    MIRRORED = N_("That is {went} from {last}, but the move goes another way.")
    FORGOT_TO_WRAP = N_("That stops at the edge, but the move goes past it.")
    WRONG_COLUMN = N_("You wrapped, but stayed in the column that holds {last}.")
    WRONG_ROW = N_("You wrapped, but stayed in the row that holds {last}.")
    FROM_BLOCKER = N_("You set out from the number in the way, not the last one.")
    WRONG_WAY = N_("The move is blocked, yes, but that is {went} from {last}.")
    NEEDLESS_FALLBACK = N_(
        "That is {fallback}, where to go when blocked. But nothing is in the way."
    )
    WRONG_CELL_OF_BLOCK = N_("That is the right block. Its letter says which cell comes first.")
    WRONG_COUNTER = N_("That is the other counter. Look at the shading.")


def diagnose(walk: Walk, last: Cell, answer: Cell, is_taken: Callable[[Cell], bool]) -> Slip | None:
    """Return the slip that leads from the last number's cell to a wrong answer, if any does."""
    wrapped = last.moved(walk.move).wrapped(walk.order)
    on_board = answer == answer.wrapped(walk.order)
    # A learner who has wrapped is told so, even if the cell that they came to is taken.
    slips = list(_slips_in_wrapping(walk, last, blocked=is_taken(wrapped)))
    if on_board and is_taken(answer):
        slips.append((Slip.TAKEN, answer))
    else:
        slips = [*_slips_in_moving(walk, last, blocked=is_taken(wrapped)), *slips]
    return next((slip for slip, cell in slips if cell == answer), None)


def _slips_in_moving(walk: Walk, last: Cell, blocked: bool) -> Iterator[tuple[Slip, Cell]]:
    """Yield each slip that the move allows, and the cell it leads to, in order of priority."""
    order, _start, move, fallback = walk
    tried = last.moved(move)
    wrapped = tried.wrapped(order)

    if blocked:
        yield Slip.FROM_BLOCKER, wrapped.moved(fallback)
        yield Slip.WRONG_WAY, last.moved(Move(-fallback.down, -fallback.right))
    else:
        yield Slip.NEEDLESS_FALLBACK, last.moved(fallback)
    if move.down and move.right:
        yield Slip.HALF_MOVE, last.moved(Move(move.down, 0))
        yield Slip.HALF_MOVE, last.moved(Move(0, move.right))
    for mirror in move.mirrors():
        yield Slip.MIRRORED, last.moved(mirror)

    past_rows = tried.row != wrapped.row
    past_columns = tried.column != wrapped.column
    if past_rows != past_columns and not blocked:
        edge_row = max(0, min(order - 1, tried.row))
        edge_column = max(0, min(order - 1, tried.column))
        yield Slip.FORGOT_TO_WRAP, Cell(edge_row, edge_column)


def _slips_in_wrapping(walk: Walk, last: Cell, blocked: bool) -> Iterator[tuple[Slip, Cell]]:
    """Yield each slip of someone who does wrap, and the cell that it leads to."""
    tried = last.moved(walk.move)
    wrapped = tried.wrapped(walk.order)
    past_rows = tried.row != wrapped.row
    past_columns = tried.column != wrapped.column
    down_the_column = Cell(wrapped.row, last.column)
    along_the_row = Cell(last.row, wrapped.column)
    if past_rows and past_columns:
        if blocked:
            yield Slip.WRAPPED_CORNER, wrapped
        yield Slip.HALF_WRAPPED_CORNER, down_the_column
        yield Slip.HALF_WRAPPED_CORNER, along_the_row
    elif past_rows and walk.move.right:
        yield Slip.WRONG_COLUMN, down_the_column
    elif past_columns and walk.move.down:
        yield Slip.WRONG_ROW, along_the_row
