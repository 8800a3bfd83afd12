"""The buttons of the options that are set by a click on the board, as in the rule lab."""

from functools import partial
from typing import cast

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from magicviz.base.i18n import _
from magicviz.base.refusal import Refusal
from magicviz.catalogue.contents import METHODS
from magicviz.catalogue.spec import LessonSpec, choose
from magicviz.methods.options import BoardOption
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Point, cell_under
from magicviz.ui.widgets.controls import plain_button, styled
from magicviz.ui.widgets.dialogs import TextQuestion

_OPTIONS = {option.name: option for method in METHODS for option in method.board_options}


class BoardOptions(QWidget):
    chosen = Signal(LessonSpec)
    asking_changed = Signal()
    refused = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.asking: BoardOption | None = None  # the one that the next click sets
        self.offered: tuple[BoardOption, ...] = ()
        self.buttons = {
            name: plain_button("", partial(self._press, option))
            for name, option in _OPTIONS.items()
        }
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for name, button in self.buttons.items():
            button.setCheckable(True)
            button.setToolTip(_(_OPTIONS[name].prompt))
            row.addWidget(styled(button, "part"))

    def show_spec(self, spec: LessonSpec) -> None:
        self._spec, self.offered = spec, spec.method.board_options if spec.method else ()
        for name, button in self.buttons.items():
            button.setVisible(name in spec.options)
        for option in self.offered:
            self.buttons[option.name].setText(option.button_text(spec.options[option.name]))
        if self.asking not in self.offered:
            self.ask(None)

    def begin(self) -> None:
        """Start asking, unless an option has been given already."""
        if self.offered and self._spec == choose(self._spec.order, self._spec.method):
            self.ask(self.offered[0])

    def ask(self, option: BoardOption | None) -> None:
        for name, button in self.buttons.items():
            button.setChecked(_OPTIONS[name] == option)
        if option != self.asking:
            self.asking = option
            self.asking_changed.emit()

    def click(self, option: BoardOption, point: Point) -> None:
        """Set an option, then ask for the next."""
        cell, origin = cell_under(point), cast(Cell | None, self._spec.options.get(option.origin))
        if cell == origin:
            self.refused.emit(_("That is the start itself. Click another cell."))
            return
        try:
            spec = self._spec.with_option(option.name, origin.move_to(cell) if origin else cell)
        except Refusal:
            self.refused.emit(_("That is too far out. Click a cell on the board."))
        else:
            self.chosen.emit(spec)
            self.ask([*self.offered, None][self.offered.index(option) + 1])

    def _press(self, option: BoardOption) -> None:
        """A button has the focus only if it was reached by keyboard; then the answer is typed."""
        spec, typed = self._spec, self.buttons[option.name].hasFocus()
        self.ask(None if typed else option)
        if typed:
            TextQuestion(
                self,
                _(spec.builder().title),
                f"{option.describe()}  ({option.metavar})",
                option.write(spec.options[option.name]),
                lambda text: self.chosen.emit(spec.with_option(option.name, option.read(text))),
            ).open()
