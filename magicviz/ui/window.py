"""The main window. It wires the parts together, and keeps the controls in step with them."""

from pathlib import Path
from typing import Any

from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from magicviz.base.i18n import LANGUAGES, _, language
from magicviz.catalogue import BUILD, LessonSpec
from magicviz.lesson.frame import Options
from magicviz.squares.geometry import Point
from magicviz.stage.theme import LIGHT, THEMES, Theme
from magicviz.timeline.timeline import Timeline
from magicviz.ui.actions import fill_menus, make_actions
from magicviz.ui.chrome import Chrome
from magicviz.ui.exporting.outputs import Outputs
from magicviz.ui.handlers import SWITCHES, handlers
from magicviz.ui.presenting.navigator import Navigator
from magicviz.ui.presenting.running_order_files import RunningOrderFiles
from magicviz.ui.presenting.screens import AudienceScreens
from magicviz.ui.session import Session
from magicviz.ui.settings import FASTEST_KEPT, Settings
from magicviz.ui.tabs.my_square import brought
from magicviz.ui.tabs.switching import OWN, PRACTICE, WATCH, Tabs
from magicviz.ui.view import StageView
from magicviz.ui.widgets import dialogs, style
from magicviz.ui.widgets.waiting import work_out


class Window(QMainWindow):
    def __init__(
        self, spec: LessonSpec, settings: Settings | None = None, theme: Theme = LIGHT
    ) -> None:
        super().__init__()
        self.settings = settings or Settings()
        style.apply_theme(theme)
        self.commands = make_actions(self)
        self.session = Session(spec, theme, self._work_out, self)
        self.player, self.navigator = self.session.player, Navigator(self.session)
        self.player.set_speed(self.settings.speed)
        self.tabs = Tabs(self.session, self.commands)
        self.commands["reduced_motion"].setChecked(self.settings.reduced_motion)
        self.view = StageView(self.session)
        self.screens = AudienceScreens(self, self.view, self.session, self.navigator)
        self.running_order_files = RunningOrderFiles(self.session, self.navigator, self.front)
        self.outputs = Outputs(self.session, self.navigator, self.settings, self.front)
        self._scale = 1.0
        self.setAcceptDrops(True)
        self.setMinimumSize(720, 480)
        self.resize(1280, 840)
        self.setStyleSheet(style.style_sheet(self._scale))  # now, or every control is styled twice
        self._build_chrome()

        for name, handler in handlers(self).items():
            self.commands[name].triggered.connect(handler)
        self.session.opened.connect(self._show_spec)
        self.session.opened.connect(self._watch_entry)
        self.player.moved.connect(self._show_position)
        self.player.changed.connect(self._show_waiting)
        self.navigator.changed.connect(self._show_presenting)
        self.screens.changed.connect(self._show_presenting)
        self.screens.began.connect(self._begin_presenting)
        self.outputs.done.connect(self.view.notify)
        self.view.key_pressed.connect(self.tabs.key)
        self.tabs.changed.connect(self._show_tab)
        self.tabs.editor.refused.connect(self._show_refusal)
        self.view.clicked.connect(self._click)
        self.view.zoom.following_changed.connect(self.commands["follow"].setChecked)
        self.chrome.pickers.lab.begin()

    def front(self) -> QWidget:
        """The window that the user is looking at, which dialogs must open over."""
        covered = self.screens.audience and not self.screens.has_presenter_view
        return (covered and self.screens.audience) or self

    def set_theme(self, theme: Theme) -> None:
        self.settings.theme = theme.name
        style.apply_theme(theme)
        self.session.restyle(theme)
        self._restyle()

    def set_language(self, code: str) -> None:
        self.settings.language = code
        style.install_language(code)
        self.session.restyle(self.session.theme)
        self._build_chrome()

    def apply_options(self) -> None:
        reduced = self.commands["reduced_motion"].isChecked()
        self.session.reduced_motion = self.settings.reduced_motion = reduced
        switches: dict[str, Any] = {
            name: self.commands[name].isChecked() for name in ("rules", *SWITCHES)
        }
        prompt = self.chrome.pickers.lab.prompt or _("Press → to begin")
        self.session.view(
            Options(prompt=prompt, picking=self.chrome.pickers.lab.asking is not None, **switches)
        )
        self.chrome.show_table(self.commands["table"].isChecked())
        self.navigator.ask_first = self.commands["ask_first"].isChecked()
        self.navigator.by_beats = self.commands["by_beats"].isChecked()

    def bring(self, source: Path | str | None) -> None:
        """Check a square that was opened, pasted or dropped."""
        if source is not None:
            self.tabs.open(OWN)
            self.tabs.editor.load(source)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(brought(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        self.bring(brought(event.mimeData()))

    def wind_down(self) -> None:
        """Stop whatever is running, and note what is to be remembered."""
        self.outputs.stopping.emit()
        self.screens.stop()
        self.player.pause()
        self.settings.width, self.settings.height = self.width(), self.height()
        self.settings.speed = min(self.player.speed, FASTEST_KEPT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (scale := style.scale_for(self.width(), self.height())) != self._scale:
            self._scale = scale
            self._restyle()
        self.chrome.set_scale(scale)
        super().resizeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.wind_down()
        if self.navigator.running_order.unsaved:
            event.ignore()
            self.running_order_files.unless_unsaved(self.close)

    def _build_chrome(self) -> None:
        fill_menus(self, self.commands)
        self.chrome = Chrome(
            self.view, self.session, self.navigator, self.tabs, self.commands, self.screens.clock
        )
        self.setCentralWidget(self.chrome)
        pickers = self.chrome.pickers
        pickers.chosen.connect(self.session.open)
        pickers.lab.asking_changed.connect(self._show_asking)
        pickers.lab.refused.connect(self.view.notify)
        self._restyle()
        self._show_spec()
        self._show_position(self.player.position)
        self._show_presenting()
        self.tabs.refresh()
        self._show_tab()

    def _restyle(self) -> None:
        if (sheet := style.style_sheet(self._scale)) != self.styleSheet():
            self.setStyleSheet(sheet)
        self.chrome.set_scale(self._scale)
        self._show_presenting()
        for name in *THEMES, *LANGUAGES:
            self.commands[name].setChecked(name in (self.session.theme.name, language()))

    def _show_spec(self) -> None:
        self.chrome.pickers.show_spec(self.session.spec)
        self._show_title()
        for name in SWITCHES:
            self.commands[name].setEnabled(name in self.session.lesson.offers)
        self.apply_options()
        self.view.zoom.follow(self.commands["follow"].isChecked())

    def _watch_entry(self) -> None:
        if self.session.entry:
            self.tabs.open(WATCH)

    def _show_position(self, position: float) -> None:
        self.chrome.pickers.show_end(position == self.player.timeline.last)
        if position:
            self.chrome.pickers.lab.ask(None)

    def _show_asking(self) -> None:
        if self.chrome.pickers.lab.asking:
            self.tabs.open(WATCH)
            if self.session.spec.topic is not BUILD:
                self.session.open(self.session.spec.with_topic(BUILD.name))
            self.player.jump(0)
        self.apply_options()

    def _begin_presenting(self) -> None:
        self.tabs.open(WATCH)
        self.chrome.pickers.lab.ask(None)

    def _show_presenting(self) -> None:
        if (audience := self.screens.audience) is not None:
            if audience.styleSheet() != self.styleSheet():
                audience.setStyleSheet(self.styleSheet())
            audience.setWindowTitle(_("magicviz: audience view"))
        for name in "stop", "blank":
            self.commands[name].setEnabled(audience is not None)
        # The other tabs need their bars, which the audience's view may be covering.
        covered = self.front() is not self
        if covered and self.tabs.current != WATCH:
            self.tabs.open(WATCH)
        for name in PRACTICE, OWN, "paste", "open_square":
            self.commands[name].setEnabled(not covered)
        self.commands["swap"].setEnabled(self.screens.can_swap)
        self.commands["save_running_order"].setEnabled(bool(self.navigator.running_order.entries))
        self.chrome.set_presenting(self.screens.has_presenter_view)

    def _show_tab(self) -> None:
        if self.tabs.current != WATCH:
            self.chrome.pickers.lab.ask(None)
        self._show_title()
        self.chrome.show_tab(self.tabs.current)
        self.view.setAccessibleName(_("The board"))
        self.view.setFocus()

    def _show_title(self) -> None:
        title = _("My square") if self.tabs.current == OWN else self.session.lesson.title
        self.setWindowTitle(f"{title} – magicviz")

    def _show_refusal(self, cause: str) -> None:
        dialogs.tell(self, _("The square could not be read"), cause)

    def _show_waiting(self) -> None:
        if step := self.player.awaited:
            done = self.player.timeline.recorded / step
            self.view.notify(_("Working out step {step}… {done:.0%}", step=step, done=done), 0.3)

    def _work_out(self, timeline: Timeline, step: int) -> bool:
        return work_out(self.front(), timeline, step)

    def _click(self, point: Point) -> None:
        if self.tabs.current != WATCH:
            self.tabs.click(point)
        elif self.chrome.pickers.lab.asking:
            self.chrome.pickers.lab.click(point)
        elif (step := self.session.lesson.step_at(self.view.stage.model.frame, point)) is not None:
            self.player.jump(step)
