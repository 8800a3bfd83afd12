"""The main window. It wires the parts together, and keeps the controls in step with them."""

from functools import partial
from typing import Any

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QComboBox, QMainWindow, QWidget

from magicviz.base.i18n import LANGUAGES, _, language
from magicviz.catalogue.ladder import RUNGS
from magicviz.catalogue.spec import LessonSpec, no_listing
from magicviz.lesson.frame import HitTarget
from magicviz.lesson.view_options import CODE_LANGUAGES, ViewOptions
from magicviz.squares.geometry import Point
from magicviz.stage.theme import LIGHT, THEMES, Theme
from magicviz.ui.actions import Handlers
from magicviz.ui.chrome import Chrome
from magicviz.ui.dialog_commands import DialogCommands
from magicviz.ui.exporting.outputs import Outputs
from magicviz.ui.guiding.offers import OfferButtons
from magicviz.ui.menus import fill_menus, make_actions
from magicviz.ui.own_method import OwnMethod
from magicviz.ui.presenting.navigator import Navigator
from magicviz.ui.presenting.running_order_files import RunningOrderFiles
from magicviz.ui.presenting.screens import AudienceScreens
from magicviz.ui.session import Session
from magicviz.ui.settings import FASTEST_KEPT, Settings
from magicviz.ui.tabs.switching import Tabs
from magicviz.ui.view import StageView
from magicviz.ui.widgets import dialogs, style
from magicviz.ui.widgets.given_files import brought

# The options that only some lessons offer. Each has an action of the same name.
_SWITCHES = "coordinates", "trail", "sums"


class Window(QMainWindow):
    def __init__(
        self, spec: LessonSpec, settings: Settings | None = None, theme: Theme = LIGHT
    ) -> None:
        super().__init__()
        self.settings = settings or Settings()
        style.apply_theme(theme)
        self.commands = make_actions(self)
        self.session = Session(spec, theme, self.front, self)
        self.player, self.navigator = self.session.player, Navigator(self.session)
        self.player.set_speed(self.settings.speed)
        self.tabs = Tabs(self.session, self.commands)
        self.commands["reduced_motion"].setChecked(self.settings.reduced_motion)
        self.view = StageView(self.session)
        self.screens = AudienceScreens(self, self.view, self.session, self.navigator, self.commands)
        self.offers = OfferButtons(self.view, self.view.stage.scene)
        self.running_order_files = RunningOrderFiles(self.session, self.navigator)
        self.outputs = Outputs(self.session, self.tabs, self.navigator.running_order, self.settings)
        self.own_method = OwnMethod(self.session)
        self._scale, self._code = 1.0, ""
        self.setAcceptDrops(True)
        self.setMinimumSize(720, 480)
        self.resize(1280, 840)
        self.setStyleSheet(style.style_sheet(self._scale))  # now, or every control is styled twice
        self._build_chrome()

        for part in (
            self,
            self.tabs,
            self.navigator,
            self.screens,
            self.view.zoom,
            self.outputs,
            self.running_order_files,
            self.own_method,
            self.session.ladder,
            DialogCommands(self.session, self.tabs, self.navigator),
        ):
            for name, handler in part.handlers().items():
                self.commands[name].triggered.connect(lambda _checked, run=handler: run())
        self.commands["follow"].triggered.connect(self.view.zoom.follow)
        self.commands["pointer"].triggered.connect(self.screens.set_large_pointer)
        self.session.refused.connect(self._show_refusal)
        self.session.opened.connect(self._show_spec)
        self.session.cancelled.connect(self._show_spec)
        self.session.entry_opening.connect(self.tabs.open_first)
        self.player.moved.connect(self._show_position)
        self.player.changed.connect(self._show_waiting)
        self.player.changed.connect(self._show_offers)
        self.navigator.changed.connect(self._show_presenting)
        self.screens.changed.connect(self._show_presenting)
        self.screens.began.connect(self._begin_presenting)
        self.outputs.done.connect(self.view.notify)
        self.session.noticed.connect(self.view.notify)
        self.own_method.opened.connect(self._show_own_method)
        self.own_method.reloaded.connect(self.view.notify)
        self.own_method.problem_changed.connect(self._show_problem)
        self.view.key_pressed.connect(self._key)
        self.view.dropped.connect(self._drop)
        self.view.laid_out.connect(self._show_offers)
        self.view.stage.scene.camera_moved.connect(
            self._show_offers, Qt.ConnectionType.QueuedConnection
        )
        self.session.ladder.changed.connect(self._show_rungs)
        self.tabs.changed.connect(self._show_tab)
        self.view.clicked.connect(self._click)
        self.view.zoom.following_changed.connect(self.commands["follow"].setChecked)
        self.chrome.pickers.board_options.begin()

    def handlers(self) -> Handlers:
        options = (
            "rules",
            "board_only",
            "reduced_motion",
            "table",
            "ask_first",
            "by_beats",
            *_SWITCHES,
        )
        return {
            **dict.fromkeys(options, self.apply_options),
            **{name: partial(self.set_theme, theme) for name, theme in THEMES.items()},
            **{code: partial(self.set_language, code) for code in LANGUAGES},
            **{f"code_{name}": partial(self.set_code, name) for name in ("", *CODE_LANGUAGES)},
            "sizes": lambda: self._pick("sizes", self.chrome.pickers.order),
            "methods": lambda: self._pick("methods", self.chrome.pickers.method),
            "topics": lambda: self._pick("topics", self.chrome.pickers.topic),
            "next_topic": lambda: self.chrome.pickers.pick_next_topic(),
            "add_to_running_order": lambda: self.navigator.running_order.add(
                self.tabs.current.subject(), self.navigator.ask_first
            ),
            "paste": lambda: self._take(QApplication.clipboard().mimeData()),
            "quit": self.close,
        }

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

    def set_code(self, code: str, quietly: bool = False) -> None:
        self._code = code
        for name in "", *CODE_LANGUAGES:
            self.commands[f"code_{name}"].setChecked(name == code)
        self.apply_options()
        if code and not quietly and "code" not in self.session.lesson.supported_options:
            dialogs.tell(self.front(), _("Code"), str(no_listing()))

    def apply_options(self) -> None:
        reduced = self.commands["reduced_motion"].isChecked()
        self.session.reduced_motion = self.settings.reduced_motion = reduced
        switches: dict[str, Any] = {
            name: self.commands[name].isChecked() for name in ("rules", *_SWITCHES)
        }
        asking = self.chrome.pickers.board_options.asking
        board_only, guiding = self.commands["board_only"], self.screens.audience is None
        self.session.board_only = board_only.isEnabled() and board_only.isChecked()
        prompt = _(asking.prompt) if asking else ""
        self.session.view(
            ViewOptions(
                prompt=prompt, picking=bool(asking), guiding=guiding, code=self._code, **switches
            )
        )
        self.chrome.show_table(self.commands["table"].isChecked())
        self.navigator.ask_first = self.commands["ask_first"].isChecked()
        self.navigator.by_beats = self.commands["by_beats"].isChecked()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(brought(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        self._take(event.mimeData())

    def wind_down(self) -> None:
        """Stop whatever is running, and note what is to be remembered."""
        self.outputs.stopping.emit()
        self.screens.stop()
        self.player.pause()
        for tab in self.tabs.all.values():
            tab.close()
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
            self.running_order_files.unless_unsaved(self._close_anyway)

    def _close_anyway(self) -> None:
        self.navigator.load([], None)
        self.close()

    def _build_chrome(self) -> None:
        fill_menus(self, self.commands)
        self.chrome = Chrome(
            self.view, self.session, self.navigator, self.tabs, self.commands, self.screens.clock
        )
        self.setCentralWidget(self.chrome)
        pickers = self.chrome.pickers
        pickers.chosen.connect(self._open)
        for picker in pickers.order, pickers.method:
            picker.activated.connect(self._leave_card)
        pickers.file_chosen.connect(self.own_method.open)
        pickers.board_options.asking_changed.connect(self._show_asking)
        pickers.board_options.refused.connect(self.view.notify)
        self._restyle()
        self._show_spec()
        self._show_position(self.player.position)
        self._show_presenting()
        self._show_problem()
        self._show_rungs()
        self.tabs.current.enter()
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
        for name in _SWITCHES:
            self.commands[name].setEnabled(name in self.session.lesson.supported_options)
        self.apply_options()
        self.view.zoom.follow(self.commands["follow"].isChecked())

    def _show_title(self) -> None:
        self.setWindowTitle(f"{self.tabs.current.window_title()} – magicviz")

    def _show_position(self, position: float) -> None:
        if position == self.player.timeline.last:
            self.chrome.pickers.show_topics()
        if position:
            self.chrome.pickers.board_options.ask(None)

    def _show_asking(self) -> None:
        if self.chrome.pickers.board_options.asking:
            self.tabs.open_first()
            if not self.session.spec.topic.builds:
                self.session.open(self.session.spec.with_topic("build"))
            self.player.jump(0)
        self.apply_options()

    def _begin_presenting(self) -> None:
        assert self.screens.audience is not None
        view = self.screens.audience.view
        self.screens.audience.chosen.connect(self._open)
        view.clicked.connect(self._tap)
        view.dropped.connect(self._drop)
        view.key_pressed.connect(self._key)
        self.chrome.pickers.board_options.ask(None)

    def _show_presenting(self) -> None:
        if (audience := self.screens.audience) is not None:
            if audience.styleSheet() != self.styleSheet():
                audience.setStyleSheet(self.styleSheet())
            audience.setWindowTitle(_("magicviz: audience view"))
        self.navigator.presenting = audience is not None
        for name in "stop", "blank":
            self.commands[name].setEnabled(audience is not None)
        self.apply_options()
        self.commands["swap"].setEnabled(self.screens.can_swap)
        for name in "save_running_order", "save_running_order_as":
            self.commands[name].setEnabled(bool(self.navigator.running_order.entries))
        self.chrome.set_presenting(self.screens.has_presenter_view)

    def _show_tab(self) -> None:
        if self.tabs.current is not self.tabs.first:
            self.chrome.pickers.board_options.ask(None)
        self._show_title()
        self.chrome.show_tab(self.tabs.current)
        self.apply_options()
        self.view.setAccessibleName(_("The board"))
        self.view.setFocus()

    def _show_waiting(self) -> None:
        if step := self.player.awaited:
            done = self.player.timeline.recorded / step
            self.view.notify(_("Working out step {step}… {done:.0%}", step=step, done=done), 0.3)

    def _show_refusal(self, cause: str) -> None:
        self._show_spec()  # the pickers name what is still on show
        dialogs.tell(self.front(), _("That cannot be built"), cause)

    def _show_own_method(self) -> None:
        if "methods" not in self.tabs.current.uses:
            self.tabs.open_first()

    def _show_problem(self) -> None:
        self.chrome.problem.setText(self.own_method.problem)
        self.chrome.problem.setVisible(bool(self.own_method.problem))

    def _show_rungs(self) -> None:
        for rung in RUNGS:
            self.commands[rung.name].setChecked(rung in self.session.ladder.climbed)

    def _show_offers(self) -> None:
        offers = self.tabs.current.offers(self.commands) if self.session.options.guiding else None
        self.offers.show(offers, self.view.stage.model.frame)

    def _open(self, spec: LessonSpec) -> None:
        if not spec.topic.builds:
            self.tabs.open_first()
        self.session.open(spec)

    def _take(self, data: QMimeData | None) -> None:
        """A file or a text, pasted or dropped."""
        if (given := brought(data)) is not None and not self.running_order_files.take(given):
            any(tab.take(given) for tab in self.tabs.all.values())

    def _leave_card(self) -> None:
        """While a title card or a puzzle is on show, the pickers name the lesson behind it."""
        if self.session.lent:
            self.session.open(self.session.spec)

    def _key(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or self.offers.main.isHidden():
            self.tabs.current.key(event)
        elif not event.isAutoRepeat():
            self.offers.press_main()

    def _click(self, target: HitTarget, double: bool) -> None:
        board_options, tab = self.chrome.pickers.board_options, self.tabs.current
        if not board_options.asking:
            tab.click_again(target) if double else tab.click(target)
        elif isinstance(target, Point) and not double:
            board_options.click(board_options.asking, target)

    def _tap(self, target: HitTarget, double: bool) -> None:
        """On the audience's view, a tap goes on wherever there is a next step."""
        action = self.commands["next"]
        action.trigger() if action.isEnabled() else self._click(target, double)

    def _drop(self, source: HitTarget, target: HitTarget) -> None:
        self.tabs.current.drop(source, target)

    def _pick(self, menu: str, picker: QComboBox) -> None:
        """While the audience's view covers the pickers, a menu stands in for them."""
        if (audience := self.screens.audience) and self.front() is audience:
            audience.pop_up(getattr(audience, menu)())
        else:
            picker.showPopup()
