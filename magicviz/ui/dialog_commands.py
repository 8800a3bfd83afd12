"""The commands that only open a small dialog. Those that are seldom seen load when asked for."""

from math import ceil

from magicviz.base.i18n import _
from magicviz.ui.actions import Handlers
from magicviz.ui.presenting.navigator import Navigator
from magicviz.ui.session import Session
from magicviz.ui.tabs.switching import Tabs
from magicviz.ui.widgets.dialogs import TextQuestion


class DialogCommands:
    def __init__(self, session: Session, tabs: Tabs, navigator: Navigator) -> None:
        self._session, self._tabs, self._navigator = session, tabs, navigator

    def handlers(self) -> Handlers:
        return {
            "go_to": self._ask_for_step,
            "keys": self._show_keys,
            "about": self._show_about,
            "add_title_card": self._add_title_card,
        }

    def _ask_for_step(self) -> None:
        lesson, player = self._session.lesson, self._session.player
        player.pause()
        TextQuestion(
            self._session.front(),
            _("Go to a step"),
            _("Which step, from 0 to {last}?", last=lesson.timeline.last),
            str(ceil(player.position)),
            lambda text: self._tabs.current.go_to(lesson.read_step(text)),
        ).open()

    def _show_keys(self) -> None:
        from magicviz.ui.help_dialogs import key_sheet

        key_sheet(self._session.front()).open()

    def _show_about(self) -> None:
        from magicviz.ui.help_dialogs import about

        about(self._session.front()).open()

    def _add_title_card(self) -> None:
        from magicviz.ui.presenting.card_dialog import CardDialog

        CardDialog(self._session.front(), self._navigator).open()
