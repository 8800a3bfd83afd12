"""The buttons that appear at the foot of the audience's view, for a presenter with no keys."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QFrame, QHBoxLayout, QWidget

from magicviz.base.i18n import _
from magicviz.stage.layout import TARGET
from magicviz.ui.session import Session
from magicviz.ui.widgets.controls import RoundButton, action_button, styled

_SHOWN_MILLISECONDS = 4000


class TouchBar(QFrame):
    def __init__(self, parent: QWidget, session: Session, actions: Mapping[str, QAction]) -> None:
        super().__init__(parent)
        self._audience, self._actions, self._player = parent, actions, session.player
        self._round = {
            name: RoundButton(name, actions[name]) for name in ("stop", "previous", "play", "next")
        }
        self.buttons: dict[str, QAbstractButton] = {
            **self._round,
            "hint": action_button(_("Hint"), actions["hint"]),
            "solve": action_button(_("Show me how"), actions["solve"]),
            "new_puzzle": action_button(_("New puzzle"), actions["new_puzzle"]),
            "board_only": action_button(_("Board only"), actions["board_only"]),
        }
        row = QHBoxLayout(styled(self, "floating"))
        for button in self.buttons.values():
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.pressed.connect(self.reveal)
            row.addWidget(button)
        self.timer = QTimer(self, singleShot=True, interval=_SHOWN_MILLISECONDS)
        self.timer.timeout.connect(self.hide)
        self._player.changed.connect(self._show_playing)
        self.hide()

    def is_near(self, y: float) -> bool:
        return y > self._audience.height() - self._side * 1.4

    def reveal(self) -> None:
        for name, button in self.buttons.items():
            button.setVisible(self._actions[name].isEnabled())
        for button in self._round.values():
            button.setFixedSize(self._side, self._side)
        self._show_playing()
        self.adjustSize()
        room = self._audience.size() - self.size()
        self.move(6, room.height() - 6)
        self.show()
        self.raise_()
        self.timer.start()

    @property
    def _side(self) -> int:
        return max(TARGET + 8, self._audience.height() // 15)

    def _show_playing(self) -> None:
        self._round["play"].show_playing(self._player.playing)
