"""The bar over the frame: the order, the method and its options, the topic, and Export."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QVBoxLayout

from magicviz.base.i18n import _
from magicviz.base.limits import MAX_ORDER
from magicviz.catalogue.contents import METHODS
from magicviz.catalogue.spec import LessonSpec
from magicviz.methods.orders import USUAL_ORDERS, read_order
from magicviz.ui.board_options import BoardOptions
from magicviz.ui.method_picker import MethodPicker
from magicviz.ui.tabs.switching import TABS
from magicviz.ui.tabs.tab import Tab
from magicviz.ui.widgets.controls import Picker, action_button, styled
from magicviz.ui.widgets.dialogs import TextQuestion

_OTHER = 0


class Pickers(QFrame):
    chosen = Signal(LessonSpec)
    file_chosen = Signal(Path)  # of the user's own method

    def __init__(self, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        styled(self, "bar")
        self._tab = TABS[0]
        self.tabs = {
            tab.name: styled(action_button(_(tab.title), actions[tab.name]), "tab") for tab in TABS
        }
        self._next_topic = actions["next_topic"]
        self.order, self.method = Picker(_("Size of the square")), MethodPicker()
        self._label = styled(QLabel(_("Method"), indent=8), "quiet")
        # The opening screen has no topics. Once they have been met, they stay.
        self.topic, self._topics_met = Picker(_("Topic")), False
        self.offer = styled(action_button("", self._next_topic), "offer")
        self.export = action_button(_("Export…"), actions["export"])
        self.present = action_button(_("Present"), actions["present"])
        listed = {option.name: option for method in METHODS for option in method.list_options}
        self.options = {name: Picker(_(option.help)) for name, option in listed.items()}
        self.board_options = BoardOptions()

        self._rows, main, extras = QVBoxLayout(self), QHBoxLayout(), QHBoxLayout()
        for row, widgets in (
            (
                main,
                (*self.tabs.values(), self.order, self._label, self.method, self.topic, self.offer),
            ),
            (extras, (*self.options.values(), self.board_options)),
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
        self.board_options.chosen.connect(self._choose)

    def show_spec(self, spec: LessonSpec) -> None:
        self._spec = spec
        sizes = [(f"{order} × {order}", order) for order in sorted({spec.order, *USUAL_ORDERS})]
        self.order.offer([*sizes, (_("Other…"), _OTHER)], spec.order)
        self.method.show_spec(spec)
        for option in spec.method.list_options if spec.method else ():
            picker = self.options[option.name]
            labels = [(_(label), value) for value, label in option.choices.items()]
            picker.offer(labels, spec.options.get(option.name))
        self.board_options.show_spec(spec)
        self._show_topics(at_end=False)

    def show_tab(self, tab: type[Tab]) -> None:
        self._tab = tab
        for name, button in self.tabs.items():
            button.setCheckable(True)
            button.setChecked(name == tab.name)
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
        self.method.setMaximumWidth(round(280 * scale))  # a user's own may have a long title
        self._rows.setSpacing(round(8 * scale))
        self._rows.setContentsMargins(*(round(scale * edge) for edge in (16, 4, 16, 10)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        super().resizeEvent(event)

    def _show_topics(self, at_end: bool) -> None:
        spec, self._at_end = self._spec, at_end
        self._topics_met |= not spec.topic.builds
        topics, following = spec.topics(), spec.next_topic()
        self.topic.offer([(spec.topic_title(t), t.name) for t in topics], spec.topic.name)
        self.offer.setText(spec.topic_title(following) if following else "")
        self._arrange()

    def _arrange(self) -> None:
        """Show what the tab needs. In a narrow bar, what is also in the menus gives way first."""
        watching, building = ("topics" in self._tab.uses), ("methods" in self._tab.uses)
        wanted = {
            self._label: building,
            self.present: self._tab.presents,
            self.export: True,
            self.topic: watching and self._topics_met and self.topic.count() > 1,
            self.method: building,
            self.order: "sizes" in self._tab.uses,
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
        self.board_options.setVisible(watching and bool(self.board_options.offered))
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
        name, own = self.method.currentData(), self.method.own
        method = next(each for each in (*METHODS, own) if each and each.name == name)
        if method.file:
            self.file_chosen.emit(method.file)
        elif method is not self._spec.method:
            self._choose(self._spec.with_method(method))
            if self.board_options.isVisible():
                self.board_options.begin()

    def _pick_topic(self) -> None:
        self._choose(self._spec.with_topic(self.topic.currentData()))
        self._show_topics(self._at_end)  # the wait for it may have been cancelled

    def _pick_option(self, name: str, index: int) -> None:
        self._choose(self._spec.with_option(name, self.options[name].itemData(index)))

    def _choose(self, spec: LessonSpec) -> None:
        if spec != self._spec:
            self.chosen.emit(spec)
