"""The bar over the frame: the order, the method and its options, and the Export button."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QVBoxLayout

from magicviz.catalogue import MAX_ORDER, OPTIONS, Choice, fitting, read_order
from magicviz.core.i18n import _
from magicviz.ui.controls import Picker, action_button, styled
from magicviz.ui.dialogs import Question

_USUAL_ORDERS = range(1, 17)
_OTHER = 0


class Pickers(QFrame):
    chosen = Signal(Choice)

    def __init__(self, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        styled(self, "bar")
        self.order, self.method = Picker(_("Size of the square")), Picker(_("Method"))
        self.order.activated.connect(self._pick_order)
        self.method.activated.connect(self._pick_method)
        self.options = {option.name: Picker(_(option.help)) for option in OPTIONS}
        for name, picker in self.options.items():
            picker.activated.connect(partial(self._pick_option, name))
        self.export = action_button(_("Export…"), actions["export"])
        self._rows, main, extras = QVBoxLayout(self), QHBoxLayout(), QHBoxLayout()
        label = styled(QLabel(_("Method"), indent=8), "quiet")
        for row, widgets in (
            (main, (self.order, label, self.method)),
            (extras, self.options.values()),
        ):
            self._rows.addLayout(row)
            for widget in widgets:
                row.addWidget(widget)
            row.addStretch()
        main.addWidget(self.export)

    def show_choice(self, choice: Choice) -> None:
        self._choice = choice
        orders = sorted({choice.order, *filter(fitting, _USUAL_ORDERS)})
        sizes = [(f"{order} × {order}", order) for order in orders]
        self.order.offer([*sizes, (_("Other…"), _OTHER)], choice.order)
        self.method.offer([(_(m.title), m.name) for m in fitting(choice.order)], choice.method.name)
        for option in OPTIONS:
            picker = self.options[option.name]
            picker.setVisible(option.name in choice.options)
            labels = [(_(label), value) for value, label in option.choices.items()]
            picker.offer(labels, choice.options.get(option.name))

    def set_scale(self, scale: float) -> None:
        self._rows.setSpacing(round(8 * scale))
        self._rows.setContentsMargins(*(round(scale * edge) for edge in (16, 4, 16, 10)))

    def _pick_order(self) -> None:
        if (order := self.order.currentData()) != _OTHER:
            self._choose(self._choice.with_order(order))
            return
        self.order.setCurrentIndex(self.order.findData(self._choice.order))
        Question(
            self,
            _("Size of the square"),
            _("How many rows? Any number from 1 to {limit}.", limit=MAX_ORDER),
            str(self._choice.order),
            lambda text: self._choose(self._choice.with_order(read_order(text))),
        ).open()

    def _pick_method(self, index: int) -> None:
        self._choose(self._choice.with_method(fitting(self._choice.order)[index]))

    def _pick_option(self, name: str, index: int) -> None:
        self._choose(self._choice.with_option(name, self.options[name].itemData(index)))

    def _choose(self, choice: Choice) -> None:
        if choice != self._choice:
            self.chosen.emit(choice)
