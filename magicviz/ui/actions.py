"""The one table of actions. It feeds the menus, the buttons' tooltips and the key sheet."""

from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow

from magicviz.core.i18n import N_, _

_ARROWS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}


class Entry(NamedTuple):
    name: str
    text: str
    keys: tuple[str, ...] = ()
    checked: bool | None = None  # None if it is not a switch


# Each menu is a list of groups, with a line between them.
MENUS = {
    N_("&File"): [
        [
            Entry("export", N_("Export pictures…"), ("Ctrl+E",)),
            Entry("copy", N_("Copy this frame"), ("Ctrl+C",)),
        ],
        [Entry("quit", N_("Quit"), ("Ctrl+Q",))],
    ],
    N_("&View"): [
        [
            Entry("rules", N_("Rule list"), checked=True),
            Entry("coordinates", N_("Row and column numbers"), checked=False),
            Entry("trail", N_("Rule colours and path"), checked=False),
            Entry("sums", N_("Running sums"), checked=False),
        ],
        [
            Entry("zoom_in", N_("Zoom in"), ("Ctrl++", "Ctrl+=")),
            Entry("zoom_out", N_("Zoom out"), ("Ctrl+-",)),
            Entry("fit", N_("Fit the board"), ("Ctrl+0",)),
            Entry("follow", N_("Follow the current cell"), ("F",), checked=False),
        ],
        [
            Entry("pan_left", N_("Pan left"), ("Ctrl+Left",)),
            Entry("pan_right", N_("Pan right"), ("Ctrl+Right",)),
            Entry("pan_up", N_("Pan up"), ("Ctrl+Up",)),
            Entry("pan_down", N_("Pan down"), ("Ctrl+Down",)),
        ],
    ],
    N_("&Go"): [
        [Entry("play", N_("Play or pause"), ("Space",))],
        [
            Entry("next", N_("Next step"), ("Right", "Down", "PgDown")),
            Entry("previous", N_("Previous step"), ("Left", "Up", "PgUp")),
            Entry("next_beat", N_("Next beat"), ("Shift+Right",)),
            Entry("previous_beat", N_("Previous beat"), ("Shift+Left",)),
        ],
        [
            Entry("detour", N_("Skip the plain steps"), ("S",)),
            Entry("first", N_("First step"), ("Home",)),
            Entry("last", N_("Last step"), ("End",)),
            Entry("go_to", N_("Go to a step…"), ("G",)),
        ],
        [
            Entry("topics", N_("Choose a topic"), ("T",)),
            Entry("next_topic", N_("Next topic"), ("N",)),
        ],
        [Entry("faster", N_("Faster"), ("+", "=")), Entry("slower", N_("Slower"), ("-",))],
    ],
    N_("&Help"): [
        [Entry("keys", N_("Keys"), ("F1",)), Entry("about", N_("About magicviz"))],
    ],
}


def entries() -> list[Entry]:
    """Every entry, those for moving about first."""
    menus = sorted(MENUS, key=lambda title: title != "&Go")
    return [entry for title in menus for group in MENUS[title] for entry in group]


def key_name(key: str) -> str:
    """A key as it is printed on this machine's keyboard."""
    name = QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
    last = key.rpartition("+")[2]
    return name.replace(last, _ARROWS[last]) if last in _ARROWS else name


def build_menus(window: QMainWindow) -> dict[str, QAction]:
    actions = {}
    for title, groups in MENUS.items():
        menu = window.menuBar().addMenu(_(title))
        for group in groups:
            menu.addSeparator()
            for entry in group:
                actions[entry.name] = _action(entry, window)
                menu.addAction(actions[entry.name])
    return actions


def _action(entry: Entry, window: QMainWindow) -> QAction:
    action = QAction(_(entry.text), window)
    action.setShortcuts([QKeySequence(key) for key in entry.keys])
    action.setCheckable(entry.checked is not None)
    action.setChecked(bool(entry.checked))
    if entry.keys:
        action.setToolTip(f"{_(entry.text).rstrip('…')}  ({key_name(entry.keys[0])})")
    window.addAction(action)
    return action
