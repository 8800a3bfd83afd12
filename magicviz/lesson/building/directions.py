"""Put a move into words."""

from typing import NamedTuple

from magicviz.base.i18n import N_, _
from magicviz.squares.cells import Move, Walk

UP = Move(-1, 0)
DOWN = Move(1, 0)
LEFT = Move(0, -1)
RIGHT = Move(0, 1)

_COUNTED = {
    UP: N_("{count} up"),
    DOWN: N_("{count} down"),
    LEFT: N_("{count} left"),
    RIGHT: N_("{count} right"),
}
_COUNT_WORDS = {1: N_("one"), 2: N_("two")}
_DIAGONALS = {
    Move(-1, -1): N_("up and left"),
    Move(-1, 1): N_("up and right"),
    Move(1, -1): N_("down and left"),
    Move(1, 1): N_("down and right"),
}


class _FallbackWords(NamedTuple):
    """A fallback, as a phrase for a caption and as a line of the rule list."""

    phrase: str
    rule: str


_FALLBACKS = {
    DOWN: _FallbackWords(N_("directly below {last}"), N_("Go below the last number")),
    UP: _FallbackWords(N_("directly above {last}"), N_("Go above the last number")),
}
_ANY_FALLBACK = _FallbackWords(N_("{way} from {last}"), N_("Go {way} from the last number"))


def vertical(move: Move) -> Move:
    """Return UP if the move goes up at all, and otherwise DOWN."""
    return UP if move.down < 0 else DOWN


def sideways(move: Move) -> Move:
    """Return LEFT if the move goes left at all, and otherwise RIGHT."""
    return LEFT if move.right < 0 else RIGHT


def describe_move(move: Move) -> str:
    """Describe a move with its counts, such as "two up and one right"."""
    parts = []
    if move.down:
        parts.append(_counted(vertical(move), abs(move.down)))
    if move.right:
        parts.append(_counted(sideways(move), abs(move.right)))
    if len(parts) == 1:
        return parts[0]
    return _("{first} and {second}", first=parts[0], second=parts[1])


def describe_briefly(move: Move) -> str:
    """Describe a move without the counts that go without saying, such as "up and left"."""
    if move in _DIAGONALS:
        return _(_DIAGONALS[move])
    return describe_move(move)


def fallback_from(walk: Walk, last: object) -> str:
    """Say where a walk falls back to from its last number, such as "directly below 3"."""
    words = _FALLBACKS.get(walk.fallback, _ANY_FALLBACK)
    return _(words.phrase, last=last, way=describe_move(walk.fallback))


def fallback_rule(walk: Walk) -> str:
    """Give a walk's fallback as a rule, such as "Go below the last number"."""
    words = _FALLBACKS.get(walk.fallback, _ANY_FALLBACK)
    return _(words.rule, way=describe_move(walk.fallback))


def _counted(direction: Move, cells: int) -> str:
    """Return a phrase such as "two up" or "3 left"."""
    count = _(_COUNT_WORDS[cells]) if cells in _COUNT_WORDS else cells
    return _(_COUNTED[direction], count=count)
