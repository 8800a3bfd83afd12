"""The controls of the Puzzles tab."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu

from magicviz.base.i18n import _
from magicviz.ui.puzzle_fields import choose_puzzle, level_picker, order_picker
from magicviz.ui.tabs.puzzles import PuzzlesTab
from magicviz.ui.widgets.bar import Bar
from magicviz.ui.widgets.controls import action_button, plain_button, pop_up_above, styled


class PuzzlesBar(Bar):
    """Help with this puzzle is on the left, and the ways to another on the right."""

    def __init__(self, tab: PuzzlesTab) -> None:
        super().__init__()
        self._tab = tab
        commands = tab.all_commands
        self.hint = action_button(_("Hint"), commands["hint"])
        self.undo = action_button(_("Undo"), commands["undo"])
        self.how = action_button(_("Show me how"), commands["solve"])
        self.sheets = QMenu(self)
        self.sheets.addAction(_("Only this puzzle…"), commands["worksheet"].trigger)
        self.sheets.addAction(commands["class_set"])
        self.print = plain_button(_("Print…"), self._show_sheets)
        self.order = order_picker(3)
        self.level = level_picker("easy")
        for picker in self.order, self.level:
            picker.activated.connect(self._pick)
        self.choose = plain_button(_("Choose…"), self._choose)
        self.new = action_button(_("New puzzle"), commands["new_puzzle"])
        for button in self.hint, self.undo, self.how, self.print, self.choose, self.new:
            styled(button, "tab")  # which is narrow
        self.fill(
            [self.hint, self.undo, self.how],
            [self.print, self.order, self.level, self.choose, self.new],
        )

    def refresh(self) -> None:
        puzzle = self._tab.editor.puzzle
        self.order.setCurrentIndex(self.order.findData(puzzle.order))
        self.level.setCurrentIndex(self.level.findData(puzzle.level))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.print.setVisible(self.is_wide)

    def _pick(self) -> None:
        puzzle = self._tab.editor.puzzle
        order, level = self.order.currentData(), self.level.currentData()
        if (order, level) != (puzzle.order, puzzle.level):
            self._tab.new(order, level)

    def _show_sheets(self) -> None:
        pop_up_above(self.sheets, self.print)

    def _choose(self) -> None:
        choose_puzzle(self, self._tab.editor.puzzle, self._tab.new)
