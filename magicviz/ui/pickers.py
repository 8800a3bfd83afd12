"""The bar over the frame: the order, the method and its options, the topic, and Export."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QVBoxLayout

from magicviz.base.i18n import _
from magicviz.catalogue import (
    BUILD,
    LAB,
    MAX_ORDER,
    METHODS,
    SWEEP_OPTIONS,
    USUAL_ORDERS,
    LessonSpec,
    read_order,
)
from magicviz.ui.lab import Lab
from magicviz.ui.method_picker import MethodPicker
from magicviz.ui.tabs.switching import OWN, TABS, WATCH
from magicviz.ui.widgets.controls import Picker, action_button, styled
from magicviz.ui.widgets.dialogs import TextQuestion

_OTHER = 0


class Pickers(QFrame):
    chosen = Signal(LessonSpec)

    def __init__(self, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        styled(self, "bar")
        self._tab = WATCH
        self.tabs = {
            name: styled(action_button(actions[name].text(), actions[name]), "tab") for name in TABS
        }
        self._next_topic = actions["next_topic"]
        self.order, self.method = Picker(_("Size of the square")), MethodPicker()
        self._label = styled(QLabel(_("Method"), indent=8), "quiet")
        # The opening screen has no topics. Once they have been met, they stay.
        self.topic, self._topics_met = Picker(_("Topic")), False
        self.offer = styled(action_button("", self._next_topic), "offer")
        self.export = action_button(_("Export…"), actions["export"])
        self.present = action_button(_("Present"), actions["present"])
        self.options = {option.name: Picker(_(option.help)) for option in SWEEP_OPTIONS}
        self.lab = Lab()

        self._rows, main, extras = QVBoxLayout(self), QHBoxLayout(), QHBoxLayout()
        for row, widgets in (
            (
                main,
                (*self.tabs.values(), self.order, self._label, self.method, self.topic, self.offer),
            ),
            (extras, (*self.options.values(), self.lab)),
        ):
            self._rows.addLayout(row)
            for widget in widgets:
                row.addWidget(widget)
            row.addStretch()
        main.addWidget(self.export)
        main.addWidget(self.present)

        self.order.activated.connect(self._pick_order)
        self.method.activated.connect(self._pick_method)
        self.topic.activated.connect(self._pick_topic)
        for name, picker in self.options.items():
            picker.activated.connect(partial(self._pick_option, name))
        self.lab.chosen.connect(self._choose)

    def show_spec(self, spec: LessonSpec) -> None:
        self._spec = spec
        sizes = [(f"{order} × {order}", order) for order in sorted({spec.order, *USUAL_ORDERS})]
        self.order.offer([*sizes, (_("Other…"), _OTHER)], spec.order)
        self.method.show_spec(spec)
        for option in SWEEP_OPTIONS:
            picker = self.options[option.name]
            labels = [(_(label), value) for value, label in option.choices.items()]
            picker.offer(labels, spec.options.get(option.name))
        self.lab.show_spec(spec)
        self._show_topics(at_end=False)

    def show_tab(self, tab: str) -> None:
        self._tab = tab
        for name, button in self.tabs.items():
            button.setCheckable(True)
            button.setChecked(name == tab)
        self._arrange()

    def show_end(self, at_end: bool) -> None:
        """The last step of a lesson offers the next topic."""
        if at_end != self._at_end:
            self._show_topics(at_end)

    def open_topics(self) -> None:
        self._topics_met = True
        self._show_topics(self._at_end)
        if self.topic.count() > 1:
            self.topic.show()
            self._rows.activate()
            self.topic.showPopup()

    def pick_next_topic(self) -> None:
        if topic := self._spec.next_topic():
            self._choose(self._spec.with_topic(topic.name))

    def set_scale(self, scale: float) -> None:
        self._rows.setSpacing(round(8 * scale))
        self._rows.setContentsMargins(*(round(scale * edge) for edge in (16, 4, 16, 10)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        super().resizeEvent(event)

    def _show_topics(self, at_end: bool) -> None:
        spec, self._at_end = self._spec, at_end
        self._topics_met |= spec.topic is not BUILD
        topics, following = spec.topics(), spec.next_topic()
        self.topic.offer([(spec.topic_title(t), t.name) for t in topics], spec.topic.name)
        self.offer.setText(spec.topic_title(following) if following else "")
        self._arrange()

    def _arrange(self) -> None:
        """Show what the tab needs. In a narrow bar, what is also in the menus gives way first."""
        watching, building = self._tab == WATCH, self._tab != OWN
        wanted = {
            self._label: building,
            self.present: watching,
            self.export: True,
            self.topic: watching and self._topics_met and self.topic.count() > 1,
            self.method: building,
            self.order: building,
            self.offer: watching and self._at_end and bool(self.offer.text()),
        }
        gap, margins = self._rows.spacing(), self._rows.contentsMargins()
        room = self.width() - margins.left() - margins.right() + gap
        room -= sum(tab.sizeHint().width() + gap for tab in self.tabs.values())
        for widget in reversed(wanted):
            needed = widget.sizeHint().width() + gap if wanted[widget] else 0
            fits = needed <= room or widget in (self.method, self.order, self.offer)
            widget.setVisible(wanted[widget] and fits)
            room -= needed * fits
        for name, picker in self.options.items():
            picker.setVisible(building and name in self._spec.options)
        self.lab.setVisible(watching and self._spec.method is LAB)
        self._next_topic.setEnabled(watching and bool(self.offer.text()))

    def _pick_order(self) -> None:
        if (order := self.order.currentData()) != _OTHER:
            self._choose_order(order)
            return
        self.order.setCurrentIndex(self.order.findData(self._spec.order))
        TextQuestion(
            self,
            _("Size of the square"),
            _("How many rows? Any number from 1 to {limit}.", limit=MAX_ORDER),
            str(self._spec.order),
            lambda text: self._choose_order(read_order(text)),
        ).open()

    def _choose_order(self, order: int) -> None:
        if order != self._spec.order:
            self._choose(self._spec.with_order(order))

    def _pick_method(self) -> None:
        method = next(method for method in METHODS if method.name == self.method.currentData())
        if method is not self._spec.method:
            self._choose(self._spec.with_method(method))
            if self._tab == WATCH:
                self.lab.begin()

    def _pick_topic(self) -> None:
        self._choose(self._spec.with_topic(self.topic.currentData()))
        self._show_topics(self._at_end)  # the wait for it may have been cancelled

    def _pick_option(self, name: str, index: int) -> None:
        self._choose(self._spec.with_option(name, self.options[name].itemData(index)))

    def _choose(self, spec: LessonSpec) -> None:
        if spec != self._spec:
            self.chosen.emit(spec)
