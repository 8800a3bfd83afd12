"""Check each thing that a user's generator yields, and make it a well-formed event."""

from dataclasses import fields
from numbers import Integral
from reprlib import repr as short_repr
from typing import Any

from magicviz.base.arrays import np
from magicviz.base.i18n import N_, printable
from magicviz.base.refusal import refused
from magicviz.squares.cells import Cell
from magicviz.timeline.events import Collide, Event, Place, Swap, Try, Wrap

LARGEST_NUMBER = 9_999_999
LONGEST_RULE = 200

# Each public event, and those of its cells that must lie on the board.
_ON_BOARD: dict[type, tuple[str, ...]] = {
    Place: ("cell",),
    Try: (),
    Wrap: ("cell",),
    Collide: (),
    Swap: ("cell", "other"),
}


def checked_event(event: Any, order: int) -> Event:
    """Return a copy of a user's event whose fields have the proper types, or refuse it."""
    kind = next((kind for kind in _ON_BOARD if isinstance(event, kind)), None)
    if kind is None:
        message = N_(
            "It yields {value}, which is no event. Yield Place, Try, Wrap, Collide or Swap."
        )
        raise refused(message, value=short_repr(event))
    values: list[object] = []
    for field in fields(kind):
        value = getattr(event, field.name)
        if field.name == "rule":
            values.append(_checked_rule(value) or field.default)
        elif field.type is int:
            values.append(_checked_number(value))
        else:
            values.append(_checked_cell(value, order, on_board=field.name in _ON_BOARD[kind]))
    copy: Event = kind(*values)
    return copy


def _is_whole(value: object) -> bool:
    """Tell whether a value is an integer, Python's or NumPy's, and not True or False."""
    return type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))


def _checked_number(value: Any) -> int:
    if not (_is_whole(value) and 0 < value <= LARGEST_NUMBER):
        message = N_("A number must be a whole number (an int) from 1 to {most:,}, not {value}.")
        raise refused(message, most=LARGEST_NUMBER, value=short_repr(value))
    return int(value)


def _checked_cell(value: Any, order: int, on_board: bool) -> Cell:
    """Make a `Cell` of a pair. One that need not be `on_board` must still be near it."""
    pair = tuple(value) if isinstance(value, tuple | list | np.ndarray) else ()
    if len(pair) != 2 or not all(map(_is_whole, pair)):
        message = N_("A cell is two whole numbers, (row, column), such as (0, 2), not {value}.")
        raise refused(message, value=short_repr(value))
    row, column = pair
    cell = Cell(int(row), int(column))
    margin = 0 if on_board else max(3, order)
    if not all(-margin <= index < order + margin for index in cell):
        message = N_(
            "The cell {cell} is off the board, whose rows and columns run from 0 to {last}."
        )
        raise refused(message, cell=short_repr(tuple(cell)), last=order - 1)
    return cell


def _checked_rule(value: object) -> str:
    """Return a rule's name, fit to print, or "" if none is given."""
    if value is None:
        return ""
    if not isinstance(value, str) or len(value) > LONGEST_RULE:
        message = N_("A rule is a name in quotes, of at most {most} letters, not {value}.")
        raise refused(message, most=LONGEST_RULE, value=short_repr(value))
    return printable(value).strip()
