"""An action, as data. The same item feeds a menu, its button's tooltip and the key sheet."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QKeySequence

_ARROWS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}

Handlers = dict[str, Callable[[], object]]  # what each action does, by its name


class MenuItem(NamedTuple):
    name: str
    text: str
    keys: tuple[str, ...] = ()
    checked: bool | None = None  # None if it is not a switch
    submenu: str = ""


def key_name(key: str) -> str:
    """A key as it is printed on this machine's keyboard."""
    name = QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
    last = key.rpartition("+")[2]
    native = QKeySequence(last).toString(QKeySequence.SequenceFormat.NativeText)
    return name.replace(native, _ARROWS[last]) if last in _ARROWS else name
