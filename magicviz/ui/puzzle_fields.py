"""The controls that choose a puzzle, in its tab and in its dialogs."""

from PySide6.QtWidgets import QSpinBox

from magicviz.base.i18n import _
from magicviz.puzzles.puzzle import FIRST_NUMBERS, LEVELS, PUZZLE_NUMBERS, PUZZLE_ORDERS, Puzzle
from magicviz.ui.widgets.controls import Picker
from magicviz.ui.widgets.fields import number_box


def order_picker(current: int) -> Picker:
    picker = Picker(_("Size of the square"))
    picker.offer([(f"{order} × {order}", order) for order in PUZZLE_ORDERS], current)
    return picker


def level_picker(current: str) -> Picker:
    picker = Picker(_("Level"))
    picker.offer([(_(title), level) for level, title in LEVELS.items()], current)
    return picker


def number_boxes(like: Puzzle) -> tuple[QSpinBox, QSpinBox]:
    """For the puzzle's own number, and for the smallest in it."""
    return (
        number_box(_("Puzzle number"), like.number, PUZZLE_NUMBERS[0], PUZZLE_NUMBERS[-1]),
        number_box(_("Smallest number"), like.first, FIRST_NUMBERS[0], FIRST_NUMBERS[-1]),
    )
