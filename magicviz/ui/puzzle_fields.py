"""The controls that choose a puzzle, in its tab and in its dialogs."""

from collections.abc import Callable

from PySide6.QtWidgets import QFormLayout, QLabel, QSpinBox, QWidget

from magicviz.base.i18n import _
from magicviz.puzzles.puzzle import FIRST_NUMBERS, LEVELS, PUZZLE_NUMBERS, PUZZLE_ORDERS, Puzzle
from magicviz.stage.layout import TARGET
from magicviz.ui.widgets.controls import Picker
from magicviz.ui.widgets.dialogs import Dialog
from magicviz.ui.widgets.number_fields import Stepper, number_box


def order_picker(current: int) -> Picker:
    picker = Picker(_("Size of the square"))
    picker.set_items([(f"{order} × {order}", order) for order in PUZZLE_ORDERS], current)
    return picker


def level_picker(current: str) -> Picker:
    picker = Picker(_("Level"))
    picker.set_items([(_(title), level) for level, title in LEVELS.items()], current)
    return picker


def number_boxes(like: Puzzle) -> tuple[QSpinBox, QSpinBox]:
    """Make the boxes for the puzzle's own number, and for the smallest in it."""
    return (
        number_box(_("Puzzle number"), like.number, PUZZLE_NUMBERS[0], PUZZLE_NUMBERS[-1]),
        number_box(_("Smallest number"), like.first, FIRST_NUMBERS[0], FIRST_NUMBERS[-1]),
    )


def choose_puzzle(
    parent: QWidget, like: Puzzle, then: Callable[[int, str, int, int], object]
) -> None:
    """Ask for a puzzle by its order, level, number and smallest number, as on a printed sheet."""
    dialog = Dialog(parent, _("Choose a puzzle"))
    rows = QFormLayout()
    order, level = order_picker(like.order), level_picker(like.level)
    number, first = number_boxes(like)
    for picker in order, level:
        rows.addRow(picker.accessibleName(), picker)
    for box in number, first:
        rows.addRow(box.accessibleName(), Stepper(box))
    dialog.content.addLayout(rows)
    for label in dialog.findChildren(QLabel):
        label.setMinimumHeight(TARGET)  # or it stands above the middle of its field
    dialog.add_button(_("Go"), accepts=True, default=True)
    dialog.add_button(_("Cancel"), accepts=False)
    dialog.accepted.connect(
        lambda: then(order.currentData(), level.currentData(), number.value(), first.value())
    )
    number.setFocus()
    number.selectAll()
    dialog.open()
