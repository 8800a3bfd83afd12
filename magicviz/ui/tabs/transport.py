"""The bar for a document that is played: the play buttons, the scrubber and the speed."""

from PySide6.QtWidgets import QLabel

from magicviz.base.i18n import _
from magicviz.stage.layout import TARGET
from magicviz.ui.commands import Commands
from magicviz.ui.running_order.editing import choose_speed
from magicviz.ui.session import Session
from magicviz.ui.tabs.scrubber import Scrubber
from magicviz.ui.widgets.bar import Bar
from magicviz.ui.widgets.controls import Picker, RoundButton, styled


class Transport(Bar):
    """The player's controls."""

    def __init__(self, session: Session, commands: Commands) -> None:
        super().__init__()
        self._session = session
        names = "first", "previous", "play", "next", "last"
        self.buttons = {name: RoundButton(name, commands[name]) for name in names}
        self.scrubber = Scrubber(session)
        self.speed = Picker(_("Speed"))
        self.speed.activated.connect(self._pick_speed)
        label = styled(QLabel(_("Speed"), indent=8), "quiet")
        for widget in *self.buttons.values(), self.scrubber, label, self.speed:
            self.row.addWidget(widget)
        session.player.changed.connect(self.refresh)

    def refresh(self) -> None:
        player = self._session.player
        self.buttons["play"].show_playing(player.playing)
        speeds = [(f"{speed:g}×", speed) for speed in player.speeds]
        self.speed.set_items(speeds, player.speed_in_force)
        self.scrubber.refresh()

    def set_scale(self, scale: float) -> None:
        for name, button in self.buttons.items():
            side = round(scale * (50 if name == "play" else TARGET))
            button.setFixedSize(side, side)
        self.scrubber.set_scale(scale)
        self.row.setSpacing(round(8 * scale))
        self.row.setContentsMargins(*(round(scale * edge) for edge in (16, 4, 16, 4)))

    def _pick_speed(self) -> None:
        choose_speed(self._session, self.speed.currentData())
