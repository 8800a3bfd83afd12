"""The main window. It makes the features, lists their commands, and asks before work is lost."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QPushButton, QWidget

from magicviz.base.i18n import N_, _, language
from magicviz.documents.document import Document
from magicviz.stage.theme import LIGHT, Theme
from magicviz.ui.chrome import Chrome, Parts
from magicviz.ui.commands import Command, Commands, Group
from magicviz.ui.exporting.outputs import Outputs
from magicviz.ui.help import help_commands
from magicviz.ui.menus import fill_menus
from magicviz.ui.navigator import Navigator
from magicviz.ui.own_methods import OwnMethods
from magicviz.ui.presenting.screens import AudienceScreens
from magicviz.ui.running_order.draft import Draft
from magicviz.ui.running_order.editing import editing_commands
from magicviz.ui.running_order.files import RunningOrderFiles
from magicviz.ui.session import Session
from magicviz.ui.settings import Settings
from magicviz.ui.state import WATCH_TAB, Page, Presenting, State
from magicviz.ui.tabs.switching import Tabs
from magicviz.ui.top_bar import has_other_topics
from magicviz.ui.view import StageView
from magicviz.ui.view_menu import ViewMenu
from magicviz.ui.widgets import style
from magicviz.ui.widgets.controls import action_button, discard
from magicviz.ui.widgets.dialogs import Dialog, mention
from magicviz.ui.widgets.given_files import file_or_text

if TYPE_CHECKING:
    from magicviz.ui.side import SideColumn


class Window(QMainWindow):
    """The menus, over a view with its controls."""

    def __init__(
        self, document: Document, settings: Settings | None = None, theme: Theme = LIGHT
    ) -> None:
        super().__init__()
        settings = settings or Settings()
        style.apply_theme(theme)
        self._scale = 1.0
        self._styled_for = theme, self._scale
        self._language = ""  # of the menus
        self._tab = WATCH_TAB
        self._side: SideColumn | None = None
        self.setAcceptDrops(True)
        self.setMinimumSize(720, 480)
        self.resize(1280, 840)
        self.setStyleSheet(style.style_sheet(self._scale))  # now, or every control is styled twice

        page = Page(document, document.lesson())
        state = State(WATCH_TAB, page, theme, language(), reduced_motion=settings.reduced_motion)
        self.session = Session(state, settings, self.dialog_parent, self)
        self.player = self.session.player
        self.commands = Commands(self)
        self.navigator = Navigator(self.session)
        self.tabs = Tabs(self.session, self.commands)
        self.own_methods = OwnMethods(self.session, self.tabs)
        self.running_order_files = RunningOrderFiles(self.session)
        self.draft = Draft(self.session, self.running_order_files)
        self.outputs = Outputs(self.session, self.tabs)
        self.view = StageView(self.session)
        parts = Parts(self.session, self.tabs, self.commands, self.own_methods)
        self.screens = AudienceScreens(self, self.view, parts, self.navigator)
        self._add_commands()
        self.tabs.watch.begin_clicks()

        # The menus come first, since the bars' buttons take their tips from the commands.
        self.session.changed.connect(self._refresh)
        self.view.stage.model.frame_changed.connect(self._show_title)
        self.session.store.failed.connect(self._mention_what_is_not_kept)
        self._refresh()
        self.chrome = Chrome(self, parts, self.view, self._make_present_button)
        self.setCentralWidget(self.chrome)
        self.view.setFocus()

    @property
    def side(self) -> "SideColumn":
        """The column beside the view, which is built when it is first needed."""
        if self._side is None:
            from magicviz.ui.side import SideColumn

            model = self.view.stage.model
            clock = self.screens.clock
            self._side = SideColumn(self.session, self.navigator, self.commands, model, clock)
            self.chrome.add_beside_view(self._side)
        return self._side

    def dialog_parent(self) -> QWidget:
        """The window that the user is looking at, which dialogs must open over."""
        if self.session.state.presenting is Presenting.OVER_THE_WINDOW and self.screens.audience:
            return self.screens.audience
        return self

    def take(self, data: QMimeData | None) -> None:
        """Open a file or a text that was pasted or dropped."""
        given = file_or_text(data)
        if given is not None:
            self.open_given(given)

    def open_given(self, given: Path | str) -> None:
        """Open a file or a text as a running order if it is one, and otherwise in My square."""
        if not self.running_order_files.take(given):
            self.tabs.my_square.take(given)

    def wind_down(self) -> None:
        """Stop whatever is running, and write all that is to be kept."""
        self._close_dialogs()
        self.screens.stop()
        self.player.pause()
        settings = self.session.settings
        settings.width, settings.height = self.width(), self.height()
        self.session.keep_settings()
        self.session.store.write()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(file_or_text(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        self.take(event.mimeData())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._scale = style.scale_for(self.width(), self.height())
        self._restyle()
        self.chrome.set_scale(self._scale)
        if self._side:
            self._side.refresh(self._scale)
        super().resizeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        store = self.session.store
        store.write()
        causes = store.take_untold()
        self.wind_down()
        store.take_untold()  # that the window's size cannot be kept is no loss
        if causes:
            event.ignore()
            self._ask_to_quit_anyway(causes)
        elif self.session.state.running_order.unsaved:
            event.ignore()
            self.running_order_files.unless_unsaved(self._close_running_order_and_quit)

    def _add_commands(self) -> None:
        session = self.session
        for rows in (
            self.outputs.commands(),
            self._file_commands(),
            self.navigator.commands(),
            self._picker_commands(),
            self.tabs.commands(),
            self.own_methods.commands(),
            self.running_order_files.commands(),
            editing_commands(session),
            ViewMenu(session, self.tabs).commands(),
            self.view.zoom.commands(),
            self.screens.commands(),
            help_commands(session, self.commands),
        ):
            self.commands.add(rows)

    def _file_commands(self) -> list[Command]:
        def open_square() -> None:
            self.tabs.my_square.choose()

        def paste() -> None:
            self.take(QApplication.clipboard().mimeData())

        return [
            Command("open_square", N_("Open a square…"), Group.EDIT, open_square),
            Command("paste", N_("Paste a square"), Group.EDIT, paste, keys=("Ctrl+V",)),
            Command("quit", N_("Quit"), Group.QUIT, self.close, keys=("Ctrl+Q",)),
        ]

    def _picker_commands(self) -> list[Command]:
        def has_a_size() -> bool:
            return self.session.state.document.picked() is not None

        def has_methods() -> bool:
            return self.tabs.current.takes_squares

        def has_topics() -> bool:
            spec = self.session.state.document.picked()
            return spec is not None and has_other_topics(spec)

        return [
            Command(name, text, Group.PICK, partial(self._open_picker, name), (key,), enabled)
            for name, text, key, enabled in (
                ("sizes", N_("Choose a size"), "O", has_a_size),
                ("methods", N_("Choose a method"), "M", has_methods),
                ("topics", N_("Choose a topic"), "T", has_topics),
            )
        ]

    def _open_picker(self, command: str) -> None:
        audience = self.screens.audience
        if audience is self.dialog_parent():
            audience.open_picker(command)
        else:
            self.chrome.top_bar.by_command[command].showPopup()

    def _make_present_button(self) -> QPushButton:
        button = action_button(_("Present"), self.commands["present"])
        button.clicked.connect(self.screens.show_the_way_out)  # to someone who uses a pointer
        return button

    def _refresh(self) -> None:
        state = self.session.state
        if state.language != self._language:
            self._language = state.language
            self.commands.translate()
            fill_menus(self.menuBar(), self.commands)
            self._discard_side()
        if state.tab != self._tab:
            self._tab = state.tab
            self.view.setFocus()
        self.commands.refresh()
        self._show_title()
        self._restyle()
        if self._side or state.has_side_column:
            self.side.refresh(self._scale)
        self._mention_what_is_not_kept()

    def _show_title(self) -> None:
        self.setWindowTitle(f"{self.view.stage.model.frame.words.title} – magicviz")

    def _discard_side(self) -> None:
        if self._side:
            discard(self._side)
            self._side = None

    def _restyle(self) -> None:
        styled_for = self.session.state.theme, self._scale
        if styled_for != self._styled_for:
            self._styled_for = styled_for
            self.setStyleSheet(style.style_sheet(self._scale))

    def _mention_what_is_not_kept(self) -> None:
        """Say why work cannot be stored, once no audience is looking."""
        if not self.session.state.is_presenting and (causes := self.session.store.take_untold()):
            mention(self, _("Your work cannot be kept for next time."), causes)

    def _ask_to_quit_anyway(self, causes: str) -> None:
        question = Dialog(self, _("Quit"))
        question.add_text(_("Your work cannot be kept for next time."), "heading")
        question.add_text(causes)
        question.add_choice(_("Quit anyway"), self.close)
        question.add_button(_("Cancel"), accepts=False, default=True).setFocus()
        question.open()

    def _close_running_order_and_quit(self) -> None:
        self.running_order_files.close()
        self.close()

    def _close_dialogs(self) -> None:
        """Give up any export or search that is under way, and whatever else is being asked."""
        for window in self, self.screens.audience:
            dialogs = window.findChildren(QDialog) if window else []
            for dialog in reversed(dialogs):  # the innermost first
                dialog.reject()  # which only stops an export that is running
                dialog.close()
