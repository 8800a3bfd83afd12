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

LARGEST_NUMBER, LONGEST_RULE = 9_999_999, 200
# Each public event, and those of its cells that must lie on the board.
_ON_BOARD: dict[type, tuple[str, ...]] = {
    Place: ("cell",),
    Try: (),
    Wrap: ("cell",),
    Collide: (),
    Swap: ("cell", "other"),
}


def checked(event: Any, order: int) -> Event:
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
            values.append(field.default if value is None else _rule(value) or field.default)
        elif field.type is int:
            values.append(_number(value))
        else:
            values.append(_cell(value, order, on_board=field.name in _ON_BOARD[kind]))
    made: Event = kind(*values)
    return made


def _is_whole(value: object) -> bool:
    return type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))


def _number(value: Any) -> int:
    if not (_is_whole(value) and 0 < value <= LARGEST_NUMBER):
        message = N_("A number must be a whole number (an int) from 1 to {most:,}, not {value}.")
        raise refused(message, most=LARGEST_NUMBER, value=short_repr(value))
    return int(value)


def _cell(value: Any, order: int, on_board: bool) -> Cell:
    pair = tuple(value) if isinstance(value, tuple | list | np.ndarray) else ()
    if len(pair) != 2 or not all(map(_is_whole, pair)):
        message = N_("A cell is two whole numbers, (row, column), such as (0, 2), not {value}.")
        raise refused(message, value=short_repr(value))
    cell, reach = Cell(*map(int, pair)), 0 if on_board else max(3, order)
    if not all(-reach <= line < order + reach for line in cell):
        message = N_(
            "The cell {cell} is off the board, whose rows and columns run from 0 to {last}."
        )
        raise refused(message, cell=short_repr(tuple(cell)), last=order - 1)
    return cell


def _rule(value: object) -> str:
    if not isinstance(value, str) or len(value) > LONGEST_RULE:
        message = N_("A rule is a name in quotes, of at most {most} letters, not {value}.")
        raise refused(message, most=LONGEST_RULE, value=short_repr(value))
    return printable(value).strip()
