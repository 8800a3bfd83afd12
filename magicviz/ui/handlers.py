"""What each action in the table does."""

from collections.abc import Callable
from math import ceil
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication, QMenu

from magicviz.base.i18n import LANGUAGES, _
from magicviz.stage.theme import THEMES
from magicviz.ui.help_dialogs import about, key_sheet
from magicviz.ui.presenting.audience import Audience
from magicviz.ui.tabs.my_square import brought
from magicviz.ui.tabs.switching import TABS
from magicviz.ui.widgets import dialogs
from magicviz.ui.widgets.fields import chosen_path, file_dialog

if TYPE_CHECKING:
    from magicviz.ui.window import Window

# The options that only some lessons offer. Each has an action of the same name.
SWITCHES = "coordinates", "trail", "sums"
_ZOOM_KEY = 1.5

Handler = Callable[[], object]


def handlers(window: "Window") -> dict[str, Handler]:
    player, navigator, screens = window.player, window.navigator, window.screens
    zoom, files, tabs = window.view.zoom, window.running_order_files, window.tabs

    def theme(name: str) -> Handler:
        return lambda: window.set_theme(THEMES[name])

    def language(code: str) -> Handler:
        return lambda: window.set_language(code)

    def tab(name: str) -> Handler:
        return lambda: tabs.open(name)

    def checked(name: str) -> bool:
        return window.commands[name].isChecked()

    moves = {
        "play": navigator.toggle,
        "next": navigator.next,
        "previous": navigator.previous,
        "next_beat": player.next_beat,
        "previous_beat": player.previous_beat,
        "detour": player.skip,
        "first": navigator.first,
        "last": navigator.last,
    }
    return {
        **{name: tab(name) for name in TABS},
        "hint": tabs.practice.hint,
        "undo": tabs.editor.undo,
        "redo": tabs.editor.redo,
        "open_square": lambda: window.bring(chosen_path(file_dialog(window, _("Open a square…")))),
        "paste": lambda: window.bring(brought(QApplication.clipboard().mimeData())),
        "export": window.outputs.export,
        "worksheet": window.outputs.worksheet,
        "copy": window.outputs.copy,
        "open_running_order": lambda: files.open(),
        "save_running_order": lambda: files.save(),
        "quit": window.close,
        **dict.fromkeys(
            ("rules", "reduced_motion", "table", "ask_first", "by_beats", *SWITCHES),
            window.apply_options,
        ),
        "zoom_in": lambda: zoom.by(_ZOOM_KEY),
        "zoom_out": lambda: zoom.by(1 / _ZOOM_KEY),
        "fit": zoom.fit,
        "follow": lambda: zoom.follow(checked("follow")),
        "pan_left": lambda: zoom.pan(-1),
        "pan_right": lambda: zoom.pan(1),
        "pan_up": lambda: zoom.pan(-1j),
        "pan_down": lambda: zoom.pan(1j),
        **{name: theme(name) for name in THEMES},
        **{code: language(code) for code in LANGUAGES},
        **{name: navigator.unless_blank(move) for name, move in moves.items()},
        "go_to": lambda: _ask_for_step(window),
        "sizes": lambda: _choose(window, Audience.sizes, window.chrome.pickers.order.showPopup),
        "methods": lambda: _choose(
            window, Audience.methods, window.chrome.pickers.method.showPopup
        ),
        "topics": lambda: _choose(window, Audience.topics, window.chrome.pickers.open_topics),
        "next_topic": lambda: window.chrome.pickers.pick_next_topic(),
        "faster": lambda: player.change_speed(+1),
        "slower": lambda: player.change_speed(-1),
        "present": lambda: screens.start(),
        "present_windowed": lambda: screens.start(windowed=True),
        "stop": screens.stop,
        "blank": lambda: navigator.set_blank(not navigator.blank),
        "swap": screens.swap,
        "pointer": lambda: screens.set_large_pointer(checked("pointer")),
        "add_to_running_order": lambda: navigator.running_order.add(navigator.ask_first),
        "keys": lambda: key_sheet(window.front()).open(),
        "sample": lambda: files.open_sample(),
        "about": lambda: about(window.front()).open(),
    }


def _choose(window: "Window", menu: Callable[[Audience], QMenu], picker: Handler) -> None:
    """While the audience's view covers the pickers, a menu stands in for them."""
    if isinstance(front := window.front(), Audience):
        front.pop_up(menu(front))
    else:
        picker()


def _ask_for_step(window: "Window") -> None:
    window.player.pause()
    lesson, current = window.session.lesson, str(ceil(window.player.position))
    dialogs.TextQuestion(
        window.front(),
        _("Go to a step"),
        _("Which step, from 0 to {last}?", last=lesson.timeline.last),
        current,
        lambda text: window.tabs.go_to(lesson.read_step(text)),
    ).open()
