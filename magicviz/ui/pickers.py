"""The bar over the frame: the order, the method and its options, the topic, and Export."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from magicviz.base.i18n import _
from magicviz.base.limits import MAX_ORDER
from magicviz.catalogue.contents import METHODS
from magicviz.catalogue.spec import LessonSpec
from magicviz.catalogue.topics import Topic
from magicviz.methods.orders import USUAL_ORDERS, read_order
from magicviz.ui.board_options import BoardOptions
from magicviz.ui.method_picker import MethodPicker
from magicviz.ui.tabs.switching import TABS
from magicviz.ui.tabs.tab import Tab
from magicviz.ui.widgets.controls import Picker, action_button, styled
from magicviz.ui.widgets.dialogs import TextQuestion

_OTHER = 0
_LEAST_METHOD_WIDTH, _ROOMY = 100, 800


class Pickers(QFrame):
    chosen = Signal(LessonSpec)
    file_chosen = Signal(Path)  # of the user's own method

    def __init__(self, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        styled(self, "bar")
        self._tab, self._scale = TABS[0], 1.0
        self._topics: list[Topic] = []
        self.tabs = {
            tab.name: styled(action_button(_(tab.title), actions[tab.name]), "tab") for tab in TABS
        }
        self._next_topic = actions["next_topic"]
        self.order, self.method = Picker(_("Size of the square")), MethodPicker()
        self.method.setMinimumWidth(_LEAST_METHOD_WIDTH)
        self.topic = Picker(_("Topic"))
        self.topic.setPlaceholderText(_("Why?"))
        self.export = action_button(_("Export…"), actions["export"])
        self.present = action_button(_("Present"), actions["present"])
        listed = {option.name: option for method in METHODS for option in method.list_options}
        self.options = {name: Picker(_(option.help)) for name, option in listed.items()}
        self.board_options = BoardOptions()

        self._rows, main, extras = QVBoxLayout(self), QHBoxLayout(), QHBoxLayout()
        for row, widgets in (
            (
                main,
                (*self.tabs.values(), self.order, self.method, self.topic),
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
        self._offer_topics()

    def show_tab(self, tab: type[Tab]) -> None:
        self._tab = tab
        for name, button in self.tabs.items():
            button.setCheckable(True)
            button.setChecked(name == tab.name)
        self._arrange()

    def pick_next_topic(self) -> None:
        if topic := self._spec.next_topic():
            self._choose(self._spec.with_topic(topic.name))

    def set_scale(self, scale: float) -> None:
        self.method.setMaximumWidth(round(280 * scale))  # a user's own may have a long title
        self._scale = scale
        if self.isVisible():
            self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        super().resizeEvent(event)

    def show_topics(self) -> None:
        """A lab's topics are known only once its square is finished."""
        if self._spec.topics() != self._topics:
            self._offer_topics()

    def _offer_topics(self) -> None:
        spec, self._topics = self._spec, self._spec.topics()
        topics = [topic for topic in self._topics if not (topic.builds and spec.topic.builds)]
        self.topic.offer(
            [(spec.topic_title(topic), topic.name) for topic in topics], spec.topic.name
        )
        self._arrange()

    def _arrange(self) -> None:
        """Show what the tab needs. In a narrow bar the method narrows, then Export gives way."""
        uses, spec = self._tab.uses, self._spec
        label = self.topic.currentText() or self.topic.placeholderText()
        self.topic.ensurePolished()
        em = self.topic.fontMetrics().height()
        self.topic.setFixedWidth(
            self.topic.fontMetrics().horizontalAdvance(label) + round(2.4 * em)
        )
        wanted: dict[QWidget, bool] = {
            self.order: "sizes" in uses,
            self.method: "methods" in uses,
            self.topic: "topics" in uses and self.topic.count() > (not spec.topic.builds),
            self.present: True,
            self.export: True,
        }
        gap, side = (
            round(self._scale * n) for n in ((6, 16) if self.width() >= _ROOMY else (3, 4))
        )
        self._rows.setSpacing(gap)
        self._rows.setContentsMargins(side, 0, side, round(6 * self._scale))
        room = self.width() - 2 * side
        room -= sum(tab.sizeHint().width() + gap for tab in self.tabs.values())
        for widget, shown in wanted.items():
            needed = (widget.minimumWidth() or widget.sizeHint().width()) + gap
            shown = shown and (needed <= room or widget not in (self.present, self.export))
            widget.setVisible(shown)
            room -= needed * shown
        for name, picker in self.options.items():
            picker.setVisible("methods" in uses and name in spec.options)
        self.board_options.setVisible("play" in uses and bool(self.board_options.offered))
        self._next_topic.setEnabled("next_topic" in uses and spec.next_topic() is not None)
        self._rows.activate()  # or a button that has just reappeared covers the others for a moment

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

    def _pick_option(self, name: str, index: int) -> None:
        self._choose(self._spec.with_option(name, self.options[name].itemData(index)))

    def _choose(self, spec: LessonSpec) -> None:
        if spec != self._spec:
            self.chosen.emit(spec)
