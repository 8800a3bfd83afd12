"""Fields for numbers, with buttons that let a finger change them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QSpinBox,
    QWidget,
)

from magicviz.base.i18n import _
from magicviz.base.refusal import refused
from magicviz.ui.widgets.controls import plain_button, styled
from magicviz.ui.widgets.number_pad import MINUS, NumberQuestion

_MOST_TAPS = 20  # a box whose range is wider than this has a number pad too


def number_box(name: str, value: int, least: int, most: int) -> QSpinBox:
    box = QSpinBox(minimum=least, maximum=most)
    box.setValue(value)
    box.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
    box.setAccessibleName(name)
    return box


class Stepper(QWidget):
    """A number box between a − and a + button. For long numbers, a third opens the number pad."""

    def __init__(self, box: QSpinBox) -> None:
        super().__init__()
        self._box = box
        name = box.accessibleName()
        self._less = _small_button(MINUS, _("{name}: one less", name=name), partial(self._add, -1))
        self._more = _small_button("+", _("{name}: one more", name=name), partial(self._add, 1))
        self._less.setAutoRepeat(True)
        self._more.setAutoRepeat(True)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self._less)
        row.addWidget(box, 1)
        row.addWidget(self._more)
        if box.maximum() - box.minimum() > _MOST_TAPS:
            row.addWidget(_pad_button(name, self._ask))
        box.valueChanged.connect(self._grey_at_the_ends)
        self._grey_at_the_ends()

    def _add(self, amount: int) -> None:
        self._box.setValue(self._box.value() + amount)

    def _grey_at_the_ends(self) -> None:
        self._less.setEnabled(self._box.value() > self._box.minimum())
        self._more.setEnabled(self._box.value() < self._box.maximum())

    def _ask(self) -> None:
        box = self._box
        name = box.accessibleName()
        signs = MINUS if box.minimum() < 0 else ""
        NumberQuestion(self, name, name, str(box.value()), self._take, signs).open()

    def _take(self, text: str) -> None:
        least = self._box.minimum()
        most = self._box.maximum()
        try:
            number = int(text)
        except ValueError:
            number = None
        if number is None or not least <= number <= most:
            raise refused("Give a whole number from {least} to {most}.", least=least, most=most)
        self._box.setValue(number)


def pad_button_for(field: QLineEdit, signs: str) -> QPushButton:
    """Make a button that opens the number pad, for a field of numbers with signs between them."""
    name = field.accessibleName()

    def ask() -> None:
        prompt = field.toolTip() or name
        question = NumberQuestion(field.window(), name, prompt, "", field.setText, signs)
        question.field.setMaxLength(field.maxLength())
        question.field.setText(field.text())
        question.field.selectAll()
        question.open()

    return _pad_button(name, ask)


def _pad_button(name: str, press: Callable[[], None]) -> QPushButton:
    button = _small_button("123", _("{name}: number pad", name=name), press)
    return styled(button, "part")


def _small_button(text: str, name: str, press: Callable[[], None]) -> QPushButton:
    """Make a button that Tab passes over, since a keyboard has no need of it."""
    button = styled(plain_button(text, press), "key")
    button.setAccessibleName(name)
    button.setToolTip(name)
    button.setAutoDefault(False)
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return button
