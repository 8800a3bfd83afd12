"""The running order, as a list that can be reordered."""

from collections.abc import Mapping
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QListWidget,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from magicviz.base.i18n import _
from magicviz.ui.presenting.navigator import Navigator
from magicviz.ui.widgets.controls import Switch, action_button, styled


class RunningOrderPanel(QWidget):
    def __init__(self, navigator: Navigator, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._navigator, self._order = navigator, navigator.running_order
        self.list = QListWidget()
        self.list.setAccessibleName(_("Running order"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.plays, self.asks = Switch(_("Plays by itself")), Switch(_("Ask first"))
        self.up, self.down, self.remove = (
            QPushButton("↑"),
            QPushButton("↓"),
            QPushButton(_("Remove")),
        )
        for button, name in (self.up, _("Move up")), (self.down, _("Move down")):
            button.setToolTip(name)
            button.setAccessibleName(name)
        self.save = action_button(_("Save…"), actions["save_running_order"])
        self._editing = QWidget()
        rows = QVBoxLayout(self._editing)
        rows.setContentsMargins(0, 0, 0, 0)
        for widgets in (self.plays, self.asks), (self.up, self.down, self.remove, self.save):
            rows.addLayout(row := QHBoxLayout())
            for widget in widgets:
                row.addWidget(styled(widget, "part" if isinstance(widget, QPushButton) else ""))
                widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        for part in styled(QLabel(_("Running order")), "quiet"), self.list, self._editing:
            column.addWidget(part)

        self.list.itemClicked.connect(self._go)
        self.plays.clicked.connect(lambda on: self._change(play=on, ask=False))
        self.asks.clicked.connect(lambda on: self._change(play=False, ask=on))
        self.up.clicked.connect(lambda: self._move(-1))
        self.down.clicked.connect(lambda: self._move(1))
        self.remove.clicked.connect(self._remove)
        navigator.changed.connect(self.refresh)
        self.refresh()

    def set_editable(self, editable: bool) -> None:
        self._editing.setVisible(editable)

    def refresh(self) -> None:
        entries, index = self._order.entries, self._order.index
        labels = [
            ("▶ " if entry.play else "? " if entry.ask else "")
            + entry.spec.title()
            + (f"  ({entry.steps[0]}–{entry.steps[-1]})" if entry.steps else "")
            for entry in entries
        ]
        if labels != [self.list.item(row).text() for row in range(self.list.count())]:
            self.list.clear()
            self.list.addItems(labels)
        self.list.setCurrentRow(index)
        self._editing.setEnabled(bool(entries))
        if entries:
            self.plays.setChecked(entries[index].play)
            self.asks.setChecked(entries[index].ask)
            self.asks.setEnabled(entries[index].spec.topic.builds)
            self.up.setEnabled(index > 0)
            self.down.setEnabled(index < len(entries) - 1)

    def _go(self) -> None:
        self._navigator.go_to(self.list.currentRow(), autoplay=False)

    def _change(self, play: bool, ask: bool) -> None:
        entries, index = list(self._order.entries), self._order.index
        entries[index] = replace(entries[index], play=play, ask=ask)
        self._order.edit(entries, index)

    def _move(self, by: int) -> None:
        entries, index = list(self._order.entries), self._order.index
        entries.insert(index + by, entries.pop(index))
        self._order.edit(entries, index + by)

    def _remove(self) -> None:
        entries, index = list(self._order.entries), self._order.index
        del entries[index]
        self._order.edit(entries, min(index, len(entries) - 1))
        self._navigator.go_to(self._order.index, autoplay=False)
