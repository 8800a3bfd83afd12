"""The dialogs that print puzzles: a set for a class, or the teacher's own."""

from collections.abc import Iterator
from math import ceil

from PySide6.QtWidgets import QWidget

from magicviz.base.i18n import _
from magicviz.export.class_set import class_set_pages
from magicviz.export.worksheet import PaintPage
from magicviz.puzzles.class_set import MOST_PUZZLES, MOST_VERSIONS, PER_PAGE, class_set, own_sheet
from magicviz.puzzles.making import make_puzzle
from magicviz.puzzles.puzzle import Puzzle
from magicviz.puzzles.solution import Solution
from magicviz.ui.exporting.worksheet_dialog import PrintDialog
from magicviz.ui.puzzle_fields import level_picker, number_boxes, order_picker
from magicviz.ui.settings import Settings
from magicviz.ui.widgets.controls import Picker
from magicviz.ui.widgets.fields import number_box


class ClassSetDialog(PrintDialog):
    def __init__(self, parent: QWidget, like: Puzzle, settings: Settings) -> None:
        self.order, self.level = order_picker(like.order), level_picker(like.level)
        self.puzzles = Picker(_("Puzzles on a sheet"))
        self.puzzles.offer([(str(count), count) for count in range(1, MOST_PUZZLES + 1)], PER_PAGE)
        self.versions = number_box(_("Different sheets"), 1, 1, MOST_VERSIONS)
        self.number, self.first = number_boxes(like)
        fields = self.order, self.level, self.puzzles, self.versions, self.first, self.number
        super().__init__(parent, _("Class set of puzzles"), "puzzles", fields, settings)

    def pages(self) -> Iterator[tuple[int, PaintPage]]:
        first = make_puzzle(
            self.order.currentData(),
            self.level.currentData(),
            self.number.value(),
            self.first.value(),
        )
        sheets = class_set(first, self.puzzles.currentData(), self.versions.value())
        return class_set_pages(sheets, numbered=True)

    def describe(self) -> tuple[str, int]:
        pages = self.versions.value() * ceil(self.puzzles.currentData() / PER_PAGE)
        return _(
            "Pages of puzzles: {count}. The answers follow them.", count=pages
        ), self.versions.value()


class OwnPuzzleDialog(PrintDialog):
    def __init__(self, parent: QWidget, solution: Solution, settings: Settings) -> None:
        self._solution = solution
        super().__init__(parent, _("Worksheet"), "my-puzzle", (), settings)

    def pages(self) -> Iterator[tuple[int, PaintPage]]:
        return class_set_pages([own_sheet(self._solution)], numbered=False)
