"""The rule lab's controls: pick the start, the move and the fallback by clicking on the board."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from magicviz.base.i18n import N_, _
from magicviz.base.refusal import Refusal
from magicviz.catalogue import LAB, LessonSpec, choose
from magicviz.lesson.building.directions import counted
from magicviz.methods.walk import Walk
from magicviz.squares.geometry import Point, cell_under
from magicviz.ui.widgets.controls import plain_button
from magicviz.ui.widgets.dialogs import TextQuestion

# The parts of a rule, in the order in which they are asked for.
_PROMPTS = {
    "start": N_("Click the cell where 1 should start"),
    "move": N_("Click where the move should lead"),
    "fallback": N_("Click where the fallback should lead"),
}


class Lab(QWidget):
    chosen = Signal(LessonSpec)
    asking_changed = Signal()
    refused = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.asking: str | None = None  # the part that the next click sets
        self._spec: LessonSpec | None = None
        self.buttons = {name: plain_button("", partial(self._press, name)) for name in _PROMPTS}
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for name, button in self.buttons.items():
            button.setCheckable(True)
            button.setObjectName("part")
            button.setToolTip(_(_PROMPTS[name]))
            row.addWidget(button)

    @property
    def prompt(self) -> str:
        return _(_PROMPTS[self.asking]) if self.asking else ""

    def show_spec(self, spec: LessonSpec) -> None:
        self._spec = spec if spec.method is LAB else None
        if self._spec is None:
            self.ask(None)
            return
        _order, (row, column), move, fallback = self._walk()
        self.buttons["start"].setText(
            _("Start: row {row}, column {column}", row=row + 1, column=column + 1)
        )
        self.buttons["move"].setText(_("Move: {way}", way=counted(move)))
        self.buttons["fallback"].setText(_("Fallback: {way}", way=counted(fallback)))

    def begin(self) -> None:
        """Start asking, unless a rule has been given already."""
        if self._spec and self._spec == choose(self._spec.order, LAB.name):
            self.ask("start")

    def ask(self, part: str | None) -> None:
        for name, button in self.buttons.items():
            button.setChecked(name == part)
        if part != self.asking:
            self.asking = part
            self.asking_changed.emit()

    def click(self, point: Point) -> None:
        """Set the part that was asked for, then ask for the next."""
        assert self._spec is not None
        assert self.asking is not None
        part, cell, start = self.asking, cell_under(point), self._walk().start
        value = cell if part == "start" else start.move_to(cell)
        if part != "start" and cell == start:
            self.refused.emit(_("That is the start itself. Click another cell."))
            return
        try:
            self.chosen.emit(self._spec.with_option(part, value))
        except Refusal:
            self.refused.emit(_("That is too far out. Click a cell on the board."))
        else:
            parts = [*_PROMPTS, None]
            self.ask(parts[parts.index(part) + 1])

    def _press(self, part: str) -> None:
        """A button has the focus only if it was reached by keyboard; then the answer is typed."""
        if not self.buttons[part].hasFocus() or (spec := self._spec) is None:
            self.ask(part)
            return
        self.ask(None)
        option = next(option for option in LAB.options if option.name == part)
        TextQuestion(
            self,
            _(LAB.title),
            f"{option.describe()}  ({option.metavar})",
            option.write(spec.options[part]),
            lambda text: self.chosen.emit(spec.with_option(part, option.read(text))),
        ).open()

    def _walk(self) -> Walk:
        assert self._spec is not None
        return Walk._make((self._spec.order, *(self._spec.options[part] for part in _PROMPTS)))
