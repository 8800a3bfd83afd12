"""The bar under the frame: the play buttons, the scrubber and the speed."""

from collections.abc import Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLabel

from magicviz.base.i18n import _
from magicviz.stage.layout import TARGET
from magicviz.ui.session import Session
from magicviz.ui.tabs.scrubber import Scrubber
from magicviz.ui.tabs.tab import Bar
from magicviz.ui.widgets.controls import Picker, RoundButton, styled


class Transport(Bar):
    def __init__(self, session: Session, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._session, self._player = session, session.player
        names = "first", "previous", "play", "next", "last"
        self.buttons = {name: RoundButton(name, actions[name]) for name in names}
        self.scrubber = Scrubber(session)
        self.speed = Picker(_("Speed"))
        self._speeds: list[float] = []
        self.speed.activated.connect(self._pick_speed)
        label = styled(QLabel(_("Speed"), indent=8), "quiet")
        for widget in *self.buttons.values(), self.scrubber, label, self.speed:
            self.row.addWidget(widget)
        self._player.changed.connect(self._show_state)
        self._show_state()

    def set_scale(self, scale: float) -> None:
        for name, button in self.buttons.items():
            side = round(scale * (50 if name == "play" else TARGET))
            button.setFixedSize(side, side)
        self.scrubber.set_scale(scale)
        self.row.setSpacing(round(8 * scale))
        self.row.setContentsMargins(*(round(scale * edge) for edge in (16, 4, 16, 4)))

    def _pick_speed(self) -> None:
        self._session.speed_wanted.emit(self.speed.currentData())

    def _show_state(self) -> None:
        self.buttons["play"].show_playing(self._player.playing)
        speed, speeds = self._player.speed_in_force, self._player.speeds
        if speeds != self._speeds:
            self._speeds = speeds
            self.speed.offer([(f"{each:g}×", each) for each in speeds], speed)
        self.speed.setCurrentIndex(speeds.index(speed))
        self.scrubber.refresh()
