"""Work out which mistake would lead to a wrong answer, from the rule of the walk."""

from collections.abc import Callable
from enum import Enum

from magicviz.base.i18n import N_
from magicviz.squares.cells import Cell, Move, Walk


class Slip(Enum):
    """Each value is what the learner is told."""

    MIRRORED = N_("That is a mirror image of the move. From {last}, go {way}.")
    FORGOT_TO_WRAP = N_("The move leaves the board there. Wrap round to the far side.")
    WRONG_LINE = N_("You wrapped in the line of {last}. Move first, then wrap in the new line.")
    TAKEN = N_("That cell already has a number. Each cell takes only one.")
    FROM_BLOCKER = N_("You set out from the number in the way, not the last one. Go {fallback}.")
    WRONG_WAY = N_("The move is blocked, yes, but you went the opposite way. Go {fallback}.")
    WRAPPED_CORNER = N_("Off the corner, wrapping lands on a taken cell. Go {fallback}.")
    NEEDLESS_FALLBACK = N_("That is where to go when blocked, but nothing is in the way.")
    WRONG_COUNTER = N_("That is the other counter. Look at the shading.")


def diagnose(walk: Walk, last: Cell, answer: Cell, taken: Callable[[Cell], bool]) -> Slip | None:
    """The slip that leads from the last number to a wrong answer, if any does."""
    order, _start, move, fallback = walk

    def going(start: Cell, way: Move) -> Cell:
        return start.moved(way).wrapped(order)

    tried, wrapped = last.moved(move), going(last, move)
    past_rows, past_columns = tried.row != wrapped.row, tried.column != wrapped.column
    blocked, inside = taken(wrapped), answer == answer.wrapped(order)
    if blocked and past_rows and past_columns and answer in (wrapped, tried):
        return Slip.WRAPPED_CORNER if inside else None
    if inside and taken(answer):
        return Slip.TAKEN
    suspects: list[tuple[Slip, Cell]] = []
    if blocked:
        suspects.append((Slip.FROM_BLOCKER, going(wrapped, fallback)))
        suspects.append((Slip.WRONG_WAY, going(last, Move(-fallback.down, -fallback.right))))
    else:
        if tried != wrapped:
            at_edge = Cell(*(max(0, min(order - 1, line)) for line in tried))
            unmoved = Cell(
                wrapped.row if past_rows else last.row,
                wrapped.column if past_columns else last.column,
            )
            suspects += [(Slip.FORGOT_TO_WRAP, tried), (Slip.FORGOT_TO_WRAP, at_edge)]
            suspects.append((Slip.WRONG_LINE, unmoved))
        suspects.append((Slip.NEEDLESS_FALLBACK, going(last, fallback)))
    for mirror in move.mirrors():
        suspects += [(Slip.MIRRORED, going(last, mirror)), (Slip.MIRRORED, last.moved(mirror))]
    return next((slip for slip, cell in suspects if cell == answer), None)
