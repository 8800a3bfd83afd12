"""The menus: every action of the window, with its text and its keys."""

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from magicviz.base.i18n import LANGUAGES, N_, Verbatim, _
from magicviz.catalogue.ladder import RUNGS
from magicviz.lesson.view_options import CODE_LANGUAGES
from magicviz.stage.theme import THEMES
from magicviz.ui.actions import MenuItem, key_name
from magicviz.ui.tabs.switching import TABS

# The running orders in resources/lectures.
SAMPLES = {
    "sample": N_("A twenty-minute lecture"),
    "programmers": N_("A lecture for programmers"),
    "school": N_("A 45-minute school lesson"),
}

# With Korean input on, macOS sends a letter's key, a clicker's too, as the jamo that shares it.
_JAMO = dict(
    zip(
        "QWERTYUIOPASDFGHJKLZXCVBNM",
        "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",
        strict=True,
    )
)
_JAMO |= {f"Shift+{letter}": f"Shift+{jamo}" for letter, jamo in _JAMO.items()}


def _from_tabs(menu: str) -> list[list[MenuItem]]:
    return [tab.menu_items[menu] for tab in TABS if menu in tab.menu_items]


# Each menu is a list of groups, with a line between them.
MENUS = {
    N_("&File"): [
        [
            MenuItem("export", N_("Export…"), ("Ctrl+E",)),
            MenuItem("worksheet", N_("Worksheet…")),
            MenuItem("class_set", N_("Class set of puzzles…")),
            MenuItem("copy", N_("Copy this frame"), ("Ctrl+C",)),
        ],
        *_from_tabs("&File"),
        [MenuItem("open_method", N_("Open a method…"))],
        [
            MenuItem("open_running_order", N_("Open a running order…"), ("Ctrl+O",)),
            MenuItem("save_running_order", N_("Save the running order"), ("Ctrl+S",)),
            MenuItem("save_running_order_as", N_("Save the running order as…")),
            MenuItem("close_running_order", N_("Close the running order")),
        ],
        [MenuItem("quit", N_("Quit"), ("Ctrl+Q",))],
    ],
    N_("&View"): [
        [
            *(
                MenuItem(tab.name, tab.title, (f"Ctrl+{number}",), False, N_("Tab"))
                for number, tab in enumerate(TABS, start=1)
            ),
            MenuItem("board_only", N_("Board only"), ("W",), checked=False),
            MenuItem("rules", N_("Rule list"), checked=True),
            MenuItem("coordinates", N_("Row and column numbers"), checked=False),
            MenuItem("trail", N_("Rule colours and path"), checked=False),
            MenuItem("sums", N_("Running sums"), checked=False),
            MenuItem("code_", N_("No code"), (), True, N_("Code")),
            *(
                MenuItem(f"code_{name}", Verbatim(title), (), False, N_("Code"))
                for name, title in CODE_LANGUAGES.items()
            ),
        ],
        [
            MenuItem("zoom_in", N_("Zoom in"), ("Ctrl++", "Ctrl+=")),
            MenuItem("zoom_out", N_("Zoom out"), ("Ctrl+-",)),
            MenuItem("fit", N_("Fit the board"), ("Ctrl+0",)),
            MenuItem("follow", N_("Follow the current cell"), ("F",), checked=False),
            MenuItem("pan_left", N_("Pan left"), ("Ctrl+Left",), submenu=N_("Pan")),
            MenuItem("pan_right", N_("Pan right"), ("Ctrl+Right",), submenu=N_("Pan")),
            MenuItem("pan_up", N_("Pan up"), ("Ctrl+Up",), submenu=N_("Pan")),
            MenuItem("pan_down", N_("Pan down"), ("Ctrl+Down",), submenu=N_("Pan")),
        ],
        [
            MenuItem("reduced_motion", N_("Reduce motion"), (), False, N_("Accessibility")),
            MenuItem("table", N_("Board as a table"), (), False, N_("Accessibility")),
            *(
                MenuItem(name, theme.title, (), False, N_("Theme"))
                for name, theme in THEMES.items()
            ),
            *(MenuItem(code, name, (), False, N_("Language")) for code, name in LANGUAGES.items()),
        ],
    ],
    N_("&Go"): [
        [MenuItem("play", N_("Play or pause"), ("Space",))],
        [
            MenuItem("next", N_("Next step"), ("Right", "Down", "PgDown")),
            MenuItem("previous", N_("Previous step"), ("Left", "Up", "PgUp")),
            MenuItem("next_beat", N_("Next beat"), ("Shift+Right",)),
            MenuItem("previous_beat", N_("Previous beat"), ("Shift+Left",)),
        ],
        [
            MenuItem("detour", N_("Skip the plain steps"), ("S",)),
            MenuItem("first", N_("First step"), ("Home",)),
            MenuItem("last", N_("Last step"), ("End",)),
            MenuItem("go_to", N_("Go to a step…"), ("G",)),
        ],
        *_from_tabs("&Go"),
        [
            *(MenuItem(rung.name, rung.title, (), False, N_("Ladder")) for rung in RUNGS),
            MenuItem(
                "clear_ladder", N_("Clear the ticks for the next pupil…"), submenu=N_("Ladder")
            ),
        ],
        [
            MenuItem("sizes", N_("Choose a size"), ("O",)),
            MenuItem("methods", N_("Choose a method"), ("M",)),
            MenuItem("topics", N_("Choose a topic"), ("T",)),
            MenuItem("next_topic", N_("Next topic"), ("N",)),
        ],
        [MenuItem("faster", N_("Faster"), ("+", "=")), MenuItem("slower", N_("Slower"), ("-",))],
    ],
    N_("&Present"): [
        [
            MenuItem("present", N_("Start presenting"), ("F5", "Shift+F5")),
            MenuItem("present_windowed", N_("Present in a window")),
            MenuItem("stop", N_("Stop presenting"), ("Esc",)),
        ],
        [
            MenuItem("blank", N_("Blank the screen"), ("B", ".")),
            MenuItem("swap", N_("Swap the screens"), ("X",)),
            MenuItem("pointer", N_("Large pointer"), ("L",), checked=False),
        ],
        [
            MenuItem("ask_first", N_("Ask first"), ("A",), checked=False),
            MenuItem("by_beats", N_("One beat for each press"), checked=False),
        ],
        [
            MenuItem("add_to_running_order", N_("Add this to the running order"), ("Ctrl+D",)),
            MenuItem("add_title_card", N_("Add a title card…")),
        ],
        [MenuItem(name, title) for name, title in SAMPLES.items()],
    ],
    N_("&Help"): [
        [MenuItem("keys", N_("Keys"), ("F1",))],
        [MenuItem("about", N_("About magicviz"))],
    ],
}


def entries() -> list[MenuItem]:
    """Every entry, those for moving about first."""
    menus = sorted(MENUS, key=lambda title: title != "&Go")
    return [entry for title in menus for group in MENUS[title] for entry in group]


def make_actions(window: QMainWindow) -> dict[str, QAction]:
    actions = {}
    for entry in entries():
        action = actions[entry.name] = QAction(window)
        aliases = (_JAMO[key] for key in entry.keys if key in _JAMO)
        action.setShortcuts([QKeySequence(key) for key in (*entry.keys, *aliases)])
        action.setCheckable(entry.checked is not None)
        action.setChecked(bool(entry.checked))
        action.setAutoRepeat(entry.name not in ("add_to_running_order", "new_puzzle", "hint"))
        window.addAction(action)
    return actions


def fill_menus(window: QMainWindow, actions: dict[str, QAction]) -> None:
    """Write the menus and the actions' names afresh, in the language now set."""
    bar = window.menuBar()
    for old in bar.findChildren(QMenu):
        if old.menuAction() in bar.actions():
            old.deleteLater()
    bar.clear()
    for title, groups in MENUS.items():
        menu, submenus = bar.addMenu(_(title)), dict[str, QMenu]()
        for group in groups:
            menu.addSeparator()
            for entry in group:
                action, keys = actions[entry.name], [f"({key_name(key)})" for key in entry.keys[:1]]
                action.setText(_(entry.text))
                action.setToolTip("  ".join([_(entry.text).rstrip("…"), *keys]))
                if entry.submenu and entry.submenu not in submenus:
                    submenus[entry.submenu] = menu.addMenu(_(entry.submenu))
                submenus.get(entry.submenu, menu).addAction(action)
