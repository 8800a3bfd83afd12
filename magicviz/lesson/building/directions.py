"""Put a move into words."""

from magicviz.base.i18n import N_, _
from magicviz.squares.cells import Move, Walk

UP, DOWN, LEFT, RIGHT = Move(-1, 0), Move(1, 0), Move(0, -1), Move(0, 1)

_COUNTED = {
    UP: N_("{count} up"),
    DOWN: N_("{count} down"),
    LEFT: N_("{count} left"),
    RIGHT: N_("{count} right"),
}
_DIAGONALS = {
    Move(-1, -1): N_("up and left"),
    Move(-1, 1): N_("up and right"),
    Move(1, -1): N_("down and left"),
    Move(1, 1): N_("down and right"),
}


def vertical(move: Move) -> Move:
    return UP if move.down < 0 else DOWN


def sideways(move: Move) -> Move:
    return LEFT if move.right < 0 else RIGHT


def counted(move: Move) -> str:
    """Such as "two up and one right"."""
    parts = [
        _(_COUNTED[direction], count={1: _("one"), 2: _("two")}.get(abs(cells), abs(cells)))
        for direction, cells in ((vertical(move), move.down), (sideways(move), move.right))
        if cells
    ]
    return (
        parts[0] if len(parts) == 1 else _("{first} and {second}", first=parts[0], second=parts[1])
    )


def briefly(move: Move) -> str:
    """Such as "up and left", where the counts go without saying."""
    return _(_DIAGONALS[move]) if move in _DIAGONALS else counted(move)


_FALLBACKS = {
    DOWN: (N_("directly below {last}"), N_("Go below the last number")),
    UP: (N_("directly above {last}"), N_("Go above the last number")),
}
_ANY_FALLBACK = N_("{way} from {last}"), N_("Go {way} from the last number")


def fallback_from(walk: Walk, last: object) -> str:
    """Such as "directly below 3"."""
    return _(_FALLBACKS.get(walk.fallback, _ANY_FALLBACK)[0], last=last, way=counted(walk.fallback))


def fallback_rule(walk: Walk) -> str:
    return _(_FALLBACKS.get(walk.fallback, _ANY_FALLBACK)[1], way=counted(walk.fallback))
