"""The Watch tab: step through a lesson, or let it play."""

from collections.abc import Mapping

from PySide6.QtGui import QAction

from magicviz.base.i18n import N_
from magicviz.squares.geometry import Point
from magicviz.ui.tabs.tab import Bar, Tab
from magicviz.ui.tabs.transport import Transport


class Watch(Tab):
    name, title = "watch", N_("Watch")
    uses = (
        *("play", "next", "previous", "next_beat", "previous_beat", "detour", "first", "last"),
        *("go_to", "faster", "slower", "sizes", "methods", "topics", "next_topic"),
        *("ask_first", "by_beats", "add_to_running_order", "worksheet"),
    )
    presents = True

    def make_bar(self, actions: Mapping[str, QAction]) -> Bar:
        return Transport(self.session, actions)

    def click(self, point: Point) -> None:
        """A number leads to the step that placed it."""
        lesson, position, options, _name = self.shown()
        if (step := lesson.step_at(lesson.frame(position, options), point)) is not None:
            self.go_to(step)


TAB = Watch
