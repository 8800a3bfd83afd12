"""Work out which mistake would lead to a wrong answer, from the rule of the walk."""

from collections.abc import Callable, Iterator
from enum import Enum

from magicviz.base.i18n import N_
from magicviz.squares.cells import Cell, Move, Walk


class Slip(Enum):
    """A known kind of mistake.

    Each value is what the learner is told. It must be true of the cell that they chose.
    """

    TAKEN = N_("{there} is already there. Each cell takes only one number.")
    WRAPPED_CORNER = N_("{there} is already there: off the corner, wrapping fails. Go {fallback}.")
    HALF_MOVE = N_("That is only {went} from {last}. The move goes {rest} as well.")
    MIRRORED = N_("That is {went} from {last}, a mirror image of the move. Go {way}.")
    FORGOT_TO_WRAP = N_("That stops at the edge. The move goes past it, and wraps round.")
    WRONG_COLUMN = N_("That is in the column of {last}. Move first, then wrap in the new column.")
    WRONG_ROW = N_("That is in the row of {last}. Move first, then wrap in the new row.")
    FROM_BLOCKER = N_("You set out from the number in the way, not the last one. Go {fallback}.")
    WRONG_WAY = N_("That is {went} from {last}. The move is blocked, yes, but go {fallback}.")
    NEEDLESS_FALLBACK = N_(
        "That is {fallback}, where to go when blocked. But nothing is in the way."
    )
    WRONG_CELL_OF_BLOCK = N_("That is the right block. Its letter says which cell comes first.")
    WRONG_COUNTER = N_("That is the other counter. Look at the shading.")


def diagnose(walk: Walk, last: Cell, answer: Cell, is_taken: Callable[[Cell], bool]) -> Slip | None:
    """Return the slip that leads from the last number's cell to a wrong answer, if any does."""
    tried = last.moved(walk.move)
    wrapped = tried.wrapped(walk.order)
    on_board = answer == answer.wrapped(walk.order)
    if on_board and is_taken(answer):
        off_corner = tried.row != wrapped.row and tried.column != wrapped.column
        if off_corner and answer == wrapped:
            return Slip.WRAPPED_CORNER
        return Slip.TAKEN
    for slip, cell in _possible_slips(walk, last, blocked=is_taken(wrapped)):
        if cell == answer:
            return slip
    return None


def _possible_slips(walk: Walk, last: Cell, blocked: bool) -> Iterator[tuple[Slip, Cell]]:
    """Yield each slip that this step allows, and the cell it leads to, in order of priority."""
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
    past_one_edge = past_rows != past_columns
    if past_one_edge and not blocked:
        edge_row = max(0, min(order - 1, tried.row))
        edge_column = max(0, min(order - 1, tried.column))
        yield Slip.FORGOT_TO_WRAP, Cell(edge_row, edge_column)
        if past_rows:
            yield Slip.WRONG_COLUMN, Cell(wrapped.row, last.column)
        else:
            yield Slip.WRONG_ROW, Cell(last.row, wrapped.column)
