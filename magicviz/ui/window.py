"""The main window. It wires the parts together and owns no logic."""

from collections.abc import Callable
from dataclasses import replace
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QVBoxLayout, QWidget

from magicviz.catalogue import BUILD, Choice
from magicviz.core.geometry import Point
from magicviz.core.i18n import _
from magicviz.lesson.frame import Options
from magicviz.stage.stage import Picture, Stage
from magicviz.ui import dialogs
from magicviz.ui.actions import build_menus
from magicviz.ui.export_dialog import ExportDialog
from magicviz.ui.export_form import ExportChoices
from magicviz.ui.pickers import Pickers
from magicviz.ui.player import Player
from magicviz.ui.style import scale_for, style_sheet
from magicviz.ui.transport import Transport
from magicviz.ui.view import StageView

# The options that only some lessons offer. Each has an action of the same name.
_SWITCHES = "coordinates", "trail", "sums"
_ZOOM_KEY = 1.5


class Window(QMainWindow):
    def __init__(self, choice: Choice) -> None:
        super().__init__()
        self.commands = build_menus(self)
        self._last_export = ExportChoices()
        lesson = choice.lesson()
        self.stage = Stage(lesson, Options(), self)
        self.model = self.stage.model
        self.player = Player(lesson.timeline, self)
        self.view = StageView(self.stage)
        self.pickers = Pickers(self.commands)
        self.transport = Transport(self.player, lesson, self.commands)

        centre = QWidget()
        self.setCentralWidget(centre)
        column = QVBoxLayout(centre)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        for part in self.pickers, self.view, self.transport:
            column.addWidget(part)
        self.setMinimumSize(720, 480)
        self.resize(1280, 840)
        self._set_scale(1.0)
        self._show_choice(choice)
        self._connect()
        self.view.setFocus()
        self.pickers.lab.begin()

    def open_choice(self, choice: Choice) -> None:
        # A topic needs the finished square, which on a huge board takes some seconds.
        self.setCursor(Qt.CursorShape.WaitCursor)
        lesson = choice.lesson()
        self.unsetCursor()
        self.view.notice.hide()
        self.model.set_lesson(lesson)
        self.transport.scrubber.lesson = lesson
        self.player.load(lesson.timeline)
        self._show_choice(choice)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (scale := scale_for(self.width(), self.height())) != self._scale:
            self._set_scale(scale)
        super().resizeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.player.pause()
        for dialog in self.findChildren(ExportDialog):
            dialog.stop()
        super().closeEvent(event)

    def _connect(self) -> None:
        player, zoom, lab = self.player, self.view.zoom, self.pickers.lab
        handlers: dict[str, Callable[[], object]] = {
            "export": self._export,
            "copy": self._copy,
            "quit": self.close,
            **dict.fromkeys(("rules", *_SWITCHES), self._apply_options),
            "zoom_in": lambda: zoom.by(_ZOOM_KEY),
            "zoom_out": lambda: zoom.by(1 / _ZOOM_KEY),
            "fit": zoom.fit,
            "follow": self._apply_following,
            "pan_left": lambda: zoom.pan(-1),
            "pan_right": lambda: zoom.pan(1),
            "pan_up": lambda: zoom.pan(-1j),
            "pan_down": lambda: zoom.pan(1j),
            "detour": player.skip,
            "topics": self.pickers.open_topics,
            "next_topic": self.pickers.pick_next_topic,
            "play": player.toggle,
            "next": player.next,
            "previous": player.previous,
            "next_beat": player.next_beat,
            "previous_beat": player.previous_beat,
            "first": lambda: player.jump(0),
            "last": lambda: player.jump(player.timeline.last),
            "go_to": self._ask_for_step,
            "faster": lambda: player.change_speed(+1),
            "slower": lambda: player.change_speed(-1),
            "keys": lambda: dialogs.key_sheet(self).open(),
            "about": lambda: dialogs.about(self).open(),
        }
        for name, action in self.commands.items():
            action.triggered.connect(handlers[name])
        player.moved.connect(self._show_position)
        player.changed.connect(self._show_waiting)
        self.view.clicked.connect(self._click)
        zoom.following_changed.connect(self.commands["follow"].setChecked)
        lab.asking_changed.connect(self._show_asking)
        lab.refused.connect(self.view.notify)
        self.pickers.chosen.connect(self.open_choice)

    def _show_choice(self, choice: Choice) -> None:
        self.choice = choice
        self.pickers.show_choice(choice)
        self.setWindowTitle(f"{self.model.lesson.title} – magicviz")
        for name in _SWITCHES:
            self.commands[name].setEnabled(name in self.model.lesson.offers)
        self._apply_options()
        self._apply_following()

    def _show_position(self, position: float) -> None:
        self.model.set_position(position)
        self.pickers.show_end(position == self.player.timeline.last)
        if position:
            self.pickers.lab.ask(None)

    def _show_asking(self) -> None:
        self.view.picking = self.pickers.lab.asking is not None
        if self.view.picking:
            if self.choice.topic is not BUILD:
                self.open_choice(self.choice.with_topic(BUILD.name))
            self.player.jump(0)
        self._apply_options()

    def _click(self, point: Point) -> None:
        if self.view.picking:
            self.pickers.lab.click(point)
        elif (step := self.model.lesson.step_at(self.model.frame, point)) is not None:
            self.player.jump(step)

    def _set_scale(self, scale: float) -> None:
        self._scale = scale
        self.setStyleSheet(style_sheet(scale))
        self.pickers.set_scale(scale)
        self.transport.set_scale(scale)

    def _file_options(self) -> Options:
        return replace(self.model.options, prompt="", picking=False)

    def _apply_options(self) -> None:
        switches = {name: self.commands[name].isChecked() for name in ("rules", *_SWITCHES)}
        prompt = self.pickers.lab.prompt or _("Press → to begin")
        self.model.set_options(Options(prompt=prompt, picking=self.view.picking, **switches))

    def _apply_following(self) -> None:
        self.view.zoom.follow(self.commands["follow"].isChecked())

    def _show_waiting(self) -> None:
        if step := self.player.awaited:
            done = self.player.timeline.recorded / step
            self.view.notify(_("Working out step {step}… {done:.0%}", step=step, done=done), 0.3)

    def _ask_for_step(self) -> None:
        self.player.pause()
        lesson = self.model.lesson
        question = _("Which step, from 0 to {last}?", last=lesson.timeline.last)
        current = str(ceil(self.player.position))
        dialogs.Question(
            self,
            _("Go to a step"),
            question,
            current,
            lambda text: self.player.jump(lesson.read_step(text)),
        ).open()

    def _export(self) -> None:
        self.player.pause()
        name = f"magicviz-{self.choice.name}"
        lesson, position = self.model.lesson, self.player.position
        dialog = ExportDialog(self, lesson, self._file_options(), position, name, self._last_export)
        dialog.form.edited.connect(lambda: self._remember(dialog.form.choices()))
        dialog.exported.connect(lambda summary: self.view.notify(summary, 6))
        dialog.open()

    def _remember(self, choices: ExportChoices) -> None:
        self._last_export = choices

    def _copy(self) -> None:
        image = Stage(self.model.lesson, self._file_options()).render(
            self.player.position, Picture()
        )
        QApplication.clipboard().setImage(image)
        self.view.notify(_("Copied this frame"))
