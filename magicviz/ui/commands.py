"""A command, as one row. The row feeds its menu item, its keys, its buttons and the key sheet."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from magicviz.base.i18n import _

_ARROWS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}

# With Korean input on, macOS sends a letter's key, a clicker's too, as the jamo that shares it.
_JAMO = dict(
    zip(
        "QWERTYUIOPASDFGHJKLZXCVBNM",
        "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",
        strict=True,
    )
)
_JAMO |= {f"Shift+{letter}": f"Shift+{jamo}" for letter, jamo in _JAMO.items()}


class Group(Enum):
    """A part of a menu, between two lines. `menus.py` says which menu each is in."""

    EXPORT = auto()
    EDIT = auto()
    OWN_METHOD = auto()
    RUNNING_ORDER_FILE = auto()
    QUIT = auto()
    PICTURE = auto()
    ZOOM = auto()
    PREFERENCES = auto()
    PLAY = auto()
    STEP = auto()
    JUMP = auto()
    SOLVE = auto()
    LADDER = auto()
    PICK = auto()
    SPEED = auto()
    PRESENT = auto()
    SCREEN = auto()
    PRESSES = auto()
    ADD_ENTRY = auto()
    LECTURES = auto()
    HELP = auto()


class Command(NamedTuple):
    """Something that the user can ask for. `enabled` and `checked` are asked at each new state."""

    name: str
    text: str
    group: Group
    run: Callable[[], object]
    keys: tuple[str, ...] = ()
    enabled: Callable[[], bool] = lambda: True  # while it is not, its keys are free
    checked: Callable[[], bool] | None = None  # None if it has no tick
    submenu: str = ""
    repeats: bool = True  # while its key is held down


class Commands:
    """The window's commands, each with a Qt action that follows its row."""

    def __init__(self, window: QWidget) -> None:
        self._window = window
        self.rows: list[Command] = []
        self._actions: dict[str, QAction] = {}

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name]

    def add(self, rows: Iterable[Command]) -> None:
        for row in rows:
            action = QAction(self._window)
            action.setObjectName(row.name)
            aliases = [_JAMO[key] for key in row.keys if key in _JAMO]
            action.setShortcuts([QKeySequence(key) for key in (*row.keys, *aliases)])
            action.setCheckable(row.checked is not None)
            action.setAutoRepeat(row.repeats)
            action.triggered.connect(lambda _checked, row=row: self._run(row))
            self._window.addAction(action)
            self.rows.append(row)
            self._actions[row.name] = action

    def refresh(self) -> None:
        """Work out every tick, and what is greyed."""
        for row in self.rows:
            self._refresh(row)

    def translate(self) -> None:
        """Name every action in the language now set."""
        for row in self.rows:
            text = _(row.text)
            tip = text.rstrip("…")
            if row.keys:
                tip += f"  ({key_name(row.keys[0])})"
            self._actions[row.name].setText(text)
            self._actions[row.name].setToolTip(tip)

    def _run(self, row: Command) -> None:
        self._refresh(row)  # Qt has turned its tick over, which only the state may do
        row.run()

    def _refresh(self, row: Command) -> None:
        action = self._actions[row.name]
        action.setEnabled(row.enabled())
        if row.checked:
            action.setChecked(row.checked())


def key_name(key: str) -> str:
    """Name a key as it is printed on this machine's keyboard."""
    name = _native_name(key)
    last = key.rpartition("+")[2]
    if last in _ARROWS:
        return name.replace(_native_name(last), _ARROWS[last])
    return name


def _native_name(key: str) -> str:
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
