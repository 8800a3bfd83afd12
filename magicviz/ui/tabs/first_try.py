"""Let me try first: the empty 3 × 3 and its tray, shown under the Watch tab."""

from collections.abc import Callable

from PySide6.QtGui import QKeyEvent

from magicviz.base.i18n import _
from magicviz.documents.first_try import FirstTryDocument
from magicviz.lesson.first_try import FirstTry
from magicviz.squares.editor import SquareEditor
from magicviz.ui.commands import Commands
from magicviz.ui.guiding.ladder import Ladder
from magicviz.ui.guiding.next_buttons import NextAction, NextActions
from magicviz.ui.session import Session
from magicviz.ui.state import FIRST_TRY
from magicviz.ui.tabs.filling import FillingTab
from magicviz.ui.widgets.bar import Bar
from magicviz.ui.widgets.controls import action_button, plain_button


class FirstTryTab(FillingTab):
    """Has a board of its own, so that My square is left as it was. It has no tab button."""

    name = FIRST_TRY

    def __init__(
        self, session: Session, commands: Commands, ladder: Ladder, show_rules: Callable[[], None]
    ) -> None:
        super().__init__(session, commands, ladder)
        self._show_rules = show_rules
        self._editor = SquareEditor()
        self._picture = FirstTry(self._editor.cells)

    @property
    def editor(self) -> SquareEditor:
        return self._editor

    def show_board(self) -> None:
        self._picture = FirstTry(self.editor.cells)
        self.session.show(self.name, FirstTryDocument(self._picture, self.editor.cursor))

    def key(self, event: QKeyEvent) -> None:
        """Take no digit that is not in the tray."""
        text = event.text()
        placed = {str(number) for row in self.editor.cells for number in row}
        if text not in ("0", "-") and text not in placed:
            super().key(event)

    def next_actions(self) -> NextActions:
        text = _("Now see the rules  →") if self._picture.is_magic else _("Show me the rules  →")
        return NextActions(NextAction(text, self._show_rules))


class FirstTryBar(Bar):
    """Two ways to take numbers back."""

    def __init__(self, tab: FirstTryTab) -> None:
        super().__init__()
        undo = action_button(_("Undo"), tab.all_commands["undo"])
        clear = plain_button(_("Clear"), lambda: tab.edit(tab.editor.clear))
        self.fill([undo, clear])
        self.row.addStretch()
