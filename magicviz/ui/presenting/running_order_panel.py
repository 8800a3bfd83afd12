"""The running order, as a list with the controls that edit it."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QLabel, QListWidget, QPushButton, QVBoxLayout, QWidget

from magicviz.base.i18n import _
from magicviz.catalogue.entry import CardSpec, Entry, PuzzleSpec
from magicviz.catalogue.spec import LessonSpec
from magicviz.lesson.lesson import runs_of, write_steps
from magicviz.stage.layout import TARGET
from magicviz.ui.presenting.card_dialog import CardDialog
from magicviz.ui.presenting.navigator import Navigator
from magicviz.ui.session import Session
from magicviz.ui.widgets.controls import Switch, action_button, plain_button, styled


class RunningOrderPanel(QWidget):
    def __init__(
        self, session: Session, navigator: Navigator, actions: Mapping[str, QAction]
    ) -> None:
        super().__init__()
        self._navigator, self._order = navigator, navigator.running_order
        self.list = QListWidget()
        self._listed: list[Entry] = []
        self._held: int | None = None  # the row that was pressed
        self.list.setAccessibleName(_("Running order"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setMinimumHeight(TARGET + 4)
        self.list.setUniformItemSizes(True)  # or Qt measures every entry
        self.plays, self.asks = Switch(_("Plays by itself")), Switch(_("Ask first"))
        self.start, self.end = (
            plain_button(text, partial(self._order.cut_here, start))
            for text, start in ((_("Start here"), True), (_("End here"), False))
        )
        self.edit = plain_button(_("Edit…"), self._edit_card)
        self.card = action_button(_("Title…"), actions["add_title_card"])
        self.up, self.down = (
            plain_button(sign, partial(self._nudge, by)) for sign, by in (("↑", -1), ("↓", 1))
        )
        self.remove, self.undo = (
            plain_button(_("Remove"), self._remove),
            plain_button(_("Undo"), self._order.undo),
        )
        self.add = action_button("+", adding := actions["add_to_running_order"])
        self.add.setEnabled(adding.isEnabled())
        adding.enabledChanged.connect(self.add.setEnabled)
        self.save = action_button(_("Save"), actions["save_running_order"])
        self.shut = action_button("×", actions["close_running_order"])
        for button, name in (
            (self.up, _("Move up")),
            (self.down, _("Move down")),
            (self.add, _("Add this to the running order")),
            (self.shut, _("Close the running order")),
        ):
            button.setToolTip(name)
            button.setAccessibleName(name)
        heading, column = QHBoxLayout(), QVBoxLayout(self)
        heading.addWidget(styled(QLabel(_("Running order")), "quiet"), 1)
        for button in self.add, self.save, self.shut:
            heading.addWidget(styled(button, "part"))
        self._editing = QWidget()
        rows = QVBoxLayout(self._editing)
        for widgets in (
            (self.plays, self.asks),
            (self.start, self.end, self.edit, self.card),
            (self.up, self.down, self.remove, self.undo),
        ):
            rows.addLayout(row := QHBoxLayout())
            for widget in widgets:
                row.addWidget(styled(widget, "part" if isinstance(widget, QPushButton) else ""))
                widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for layout in rows, column:
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(4)
        column.addLayout(heading)
        column.addWidget(self.list, 1)
        column.addWidget(self._editing)
        self.list.pressed.connect(self._hold)
        self.plays.clicked.connect(self._order.set_plays)
        self.asks.clicked.connect(lambda on: self._order.change(play=False, ask=on))
        for once in self.list.viewport(), self.add, self.remove:
            once.installEventFilter(self)
        navigator.changed.connect(self.refresh)
        session.opened.connect(self.refresh)
        self.refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A double click is one click: by the second, another entry may lie under the pointer."""
        if event.type() == QEvent.Type.MouseButtonRelease and watched is self.list.viewport():
            self._let_go()
        return event.type() == QEvent.Type.MouseButtonDblClick

    def set_editable(self, editable: bool) -> None:
        for part in self._editing, self.add, self.save, self.shut:
            part.setVisible(editable)

    def refresh(self) -> None:
        self._held = None  # a key may have changed the list in mid-drag
        entries, index = self._order.entries, self._order.index
        if entries != self._listed:
            self._listed = list(entries)
            self.list.clear()
            self.list.addItems(list(map(_label, entries)))
        self.list.setCurrentRow(index)
        entry = entries[index] if entries else None
        spec, on_show = entry and entry.spec, self._order.current_is_on_show
        card, asks = (
            isinstance(spec, CardSpec),
            isinstance(spec, PuzzleSpec) or (isinstance(spec, LessonSpec) and spec.topic.builds),
        )
        self.plays.setChecked(bool(entry and entry.play))
        self.asks.setChecked(bool(entry and entry.ask))
        self.edit.setVisible(card)
        for button in self.start, self.end:
            button.setVisible(not card)
        for control, enabled in (
            (self.plays, entry and not card and len(runs_of(entry.steps or range(1))) == 1),
            (self.asks, asks),
            (self.start, on_show),
            (self.end, on_show),
            (self.up, index > 0),
            (self.down, index < len(entries) - 1),
            (self.remove, entry),
            (self.undo, self._order.past),
            (self.save, entry and (self._order.unsaved or not self._order.path)),
        ):
            control.setEnabled(bool(enabled))

    def _hold(self) -> None:
        self._held = self.list.currentRow()

    def _let_go(self) -> None:
        """The highlight has followed the pointer. A click goes to an entry, and a drag moves it."""
        held, row = self._held, self.list.currentRow()
        if held == row:
            self._navigator.go_to(row, autoplay=False)
        elif held is not None and self._editing.isVisible():
            self._move(held, row)
            self._navigator.show_current()
        self.refresh()

    def _edit_card(self) -> None:
        if isinstance(card := self._order.entries[self._order.index].spec, CardSpec):
            CardDialog(self, self._navigator, card).open()

    def _nudge(self, by: int) -> None:
        self._move(self._order.index, self._order.index + by)

    def _move(self, index: int, to: int) -> None:
        entries = list(self._order.entries)
        entries.insert(to, entries.pop(index))
        self._order.edit(entries, to)

    def _remove(self) -> None:
        entries, index = list(self._order.entries), self._order.index
        del entries[index]
        self._order.edit(entries, min(index, len(entries) - 1))
        self._navigator.show_current()


def _label(entry: Entry) -> str:
    return (
        ("▶ " if entry.play else "? " if entry.ask else "")
        + entry.spec.title()
        + (f"  ({write_steps(entry.steps).replace('-', '–')})" if entry.steps else "")
        + (f"  {entry.speed:g}×" if entry.speed else "")
    )
