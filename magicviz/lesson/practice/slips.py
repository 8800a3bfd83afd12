"""Work out which mistake would lead to a wrong answer, from the rule of the walk."""

from collections.abc import Callable
from enum import Enum

from magicviz.base.i18n import N_
from magicviz.squares.cells import Cell, Move, Walk


class Slip(Enum):
    """Each value is what the learner is told. It must be true of the cell that they chose."""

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


def diagnose(walk: Walk, last: Cell, answer: Cell, taken: Callable[[Cell], bool]) -> Slip | None:
    """The slip that leads from the last number to a wrong answer, if one can be seen to."""
    order, _start, move, fallback = walk
    tried, wrapped = last.moved(move), last.moved(move).wrapped(order)
    past_rows, past_columns = tried.row != wrapped.row, tried.column != wrapped.column
    if answer == answer.wrapped(order) and taken(answer):
        return (
            Slip.WRAPPED_CORNER if answer == wrapped and past_rows and past_columns else Slip.TAKEN
        )
    suspects: list[tuple[Slip, Cell]] = []
    if taken(wrapped):
        suspects.append((Slip.FROM_BLOCKER, wrapped.moved(fallback)))
        suspects.append((Slip.WRONG_WAY, last.moved(Move(-fallback.down, -fallback.right))))
    else:
        suspects.append((Slip.NEEDLESS_FALLBACK, last.moved(fallback)))
    if all(move):
        halves = Move(move.down, 0), Move(0, move.right)
        suspects += [(Slip.HALF_MOVE, last.moved(half)) for half in halves]
    suspects += [(Slip.MIRRORED, last.moved(mirror)) for mirror in move.mirrors()]
    if past_rows != past_columns and not taken(wrapped):
        suspects.append((Slip.FORGOT_TO_WRAP, Cell(*(max(0, min(order - 1, at)) for at in tried))))
        if past_rows:
            suspects.append((Slip.WRONG_COLUMN, Cell(wrapped.row, last.column)))
        else:
            suspects.append((Slip.WRONG_ROW, Cell(last.row, wrapped.column)))
    return next((slip for slip, cell in suspects if cell == answer), None)
