"""The bar over the frame: the tabs, the size, the method and its options, the topic, and Export."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from magicviz.base.i18n import _
from magicviz.base.limits import MAX_ORDER
from magicviz.catalogue.contents import METHODS
from magicviz.catalogue.spec import LessonSpec, choose, choose_given
from magicviz.methods.orders import USUAL_ORDERS, read_order
from magicviz.stage.layout import TARGET
from magicviz.ui.board_options import BoardOptions
from magicviz.ui.commands import Commands
from magicviz.ui.method_picker import MethodPicker
from magicviz.ui.own_methods import OwnMethods
from magicviz.ui.session import Session
from magicviz.ui.tabs.switching import TAB_TITLES, Tabs
from magicviz.ui.widgets.controls import Picker, StateButton, action_button, styled

_OTHER_ORDER = 0
_WIDE = 800  # a narrower bar is packed more tightly


class TopBar(QFrame):
    """Names the document on show, and lets another be picked."""

    def __init__(
        self,
        session: Session,
        tabs: Tabs,
        commands: Commands,
        own_methods: OwnMethods,
        end: QWidget,
    ) -> None:
        """The window's bar ends with Present, and the audience's with the ways out."""
        super().__init__()
        styled(self, "bar")
        self._session = session
        self._tabs = tabs
        self._own_methods = own_methods
        self._scale = 1.0
        self._has_its_width = False  # until it is first shown, to arrange it would be wasted work
        self._named: object = None  # all that the pickers were last filled from
        self.tabs: dict[str, StateButton] = {}
        for name, title in TAB_TITLES.items():
            button = styled(StateButton(_(title), commands[name].trigger), "tab")
            button.setToolTip(commands[name].toolTip())
            self.tabs[name] = button
        self.order = Picker(_("Size of the square"))
        self.method = MethodPicker()
        self.topic = Picker(_("Topic"))
        self.topic.setPlaceholderText(_("Why?"))
        self.export = action_button(_("Export…"), commands["export"])
        self.end = end
        listed = {option.name: option for method in METHODS for option in method.list_options}
        self.options = {name: Picker(_(option.help)) for name, option in listed.items()}
        self.board_options = BoardOptions(tabs.watch)
        self.by_command = {"sizes": self.order, "methods": self.method, "topics": self.topic}
        self._lay_out()
        self._on_pick(self.order, self._pick_order)
        self._on_pick(self.method, self._pick_method)
        self._on_pick(self.topic, self._pick_topic)
        for name, picker in self.options.items():
            self._on_pick(picker, partial(self._pick_option, name))

    def refresh(self) -> None:
        state = self._session.state
        spec = state.document.picked()
        has_pickers = self._tabs.current.takes_squares
        named = (
            state.tab,
            state.document.title() if has_pickers else "",
            spec and (spec, spec.size_chosen, spec.topics()),
            state.own_methods,
            state.page.clicking,
        )
        if named == self._named:
            return
        self._named = named
        for name, button in self.tabs.items():
            button.setChecked(name == state.lit_tab)
        if has_pickers:
            self._fill_method_picker(spec)
        if spec:
            self._fill_other_pickers(spec)
        self.board_options.refresh()
        if self._has_its_width:
            self._arrange()

    def set_scale(self, scale: float) -> None:
        self.method.setMaximumWidth(round(280 * scale))  # a user's own may have a long title
        self._scale = scale
        if self.isVisible():
            self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._has_its_width = True
        self._arrange()
        super().resizeEvent(event)

    @property
    def _spec(self) -> LessonSpec:
        """The square that a pick starts from. From a card or a puzzle, that is the 3 × 3."""
        return self._session.state.document.picked() or choose(3)

    def _lay_out(self) -> None:
        main = QHBoxLayout()
        for widget in *self.tabs.values(), self.order, self.method, self.topic:
            main.addWidget(widget)
        main.addStretch()
        main.addWidget(self.export)
        main.addWidget(self.end)
        extras = QHBoxLayout()
        for extra in *self.options.values(), self.board_options:
            extras.addWidget(extra)
        extras.addStretch()
        self._main = main
        self._extras = extras
        self._rows = QVBoxLayout(self)
        self._rows.addLayout(main)
        self._rows.addLayout(extras)

    def _fill_method_picker(self, spec: LessonSpec | None) -> None:
        """A card or a puzzle has no method, so its own title stands in the picker."""
        state = self._session.state
        self.method.list_methods(self._spec, state.own_methods)
        if spec and spec.given:
            self.method.show_given(spec.given)
        elif spec:
            self.method.show_method(spec.method, _("None works"))
        else:
            self.method.show_method(None, state.document.title())

    def _fill_other_pickers(self, spec: LessonSpec) -> None:
        sizes = [(f"{order} × {order}", order) for order in sorted({spec.order, *USUAL_ORDERS})]
        self.order.set_items([*sizes, (_("Other…"), _OTHER_ORDER)], spec.order)
        for option in spec.method.list_options if spec.method else ():
            labels = [(_(label), value) for value, label in option.choices.items()]
            self.options[option.name].set_items(labels, spec.options[option.name])
        topics = [topic for topic in spec.topics() if not (topic.builds and spec.topic.builds)]
        titles = [(spec.topic_title(topic), topic.name) for topic in topics]
        self.topic.set_items(titles, spec.topic.name)

    def _arrange(self) -> None:
        """Show what the document needs.

        In a narrow bar the method's name takes two lines, then Export goes, and then the topic
        moves to the second row.
        """
        spec = self._session.state.document.picked()
        wanted: dict[QWidget, bool] = {
            self.order: spec is not None,
            self.method: self._tabs.current.takes_squares,
            self.topic: spec is not None and has_other_topics(spec),
        }
        is_wide = self.width() >= _WIDE
        self._set_narrow(not is_wide)
        self._fit_controls(is_wide)
        gap = round(self._scale * (6 if is_wide else 3))
        margin = round(self._scale * (16 if is_wide else 4))
        self._rows.setSpacing(gap)
        self._rows.setContentsMargins(margin, 0, margin, round(6 * self._scale))

        def width_of(widget: QWidget) -> int:
            return (widget.minimumWidth() or widget.sizeHint().width()) + gap

        for widget, shown in wanted.items():
            widget.setVisible(shown)
        pickers = [widget for widget, shown in wanted.items() if shown]
        needed = sum(map(width_of, [*self.tabs.values(), *pickers, self.end]))
        spare = self.width() - 2 * margin - needed
        self.export.setVisible(spare >= width_of(self.export))
        self._place_topic_picker(in_main_row=spare >= 0)
        for name, picker in self.options.items():
            picker.setVisible(spec is not None and name in spec.options)
        self._rows.activate()  # or a button that has just reappeared covers the others for a moment

    def _fit_controls(self, is_wide: bool) -> None:
        """Make each as wide as its own label needs, and wide enough for a finger."""
        for widget in *self.tabs.values(), self.end:
            widget.setMinimumWidth(max(TARGET, widget.sizeHint().width()))
        if is_wide:
            self.order.setFixedWidth(self.order.sizeHint().width())
        else:
            self.order.setFixedWidth(self.order.width_for(self.order.currentText()))
        label = self.topic.currentText() or self.topic.placeholderText()
        self.topic.setFixedWidth(self.topic.width_for(label))
        self.method.setMinimumWidth(self.method.least_width())

    def _set_narrow(self, is_narrow: bool) -> None:
        """Pad the buttons less, or as usual. To ask for their `style()` would slow the launch."""
        sheet = "QPushButton { padding: 0 5px; }" if is_narrow else ""
        if sheet != self.export.styleSheet():
            for button in self.findChildren(QPushButton):
                button.setStyleSheet(sheet)

    def _place_topic_picker(self, in_main_row: bool) -> None:
        is_in_main_row = self._main.indexOf(self.topic) >= 0
        if in_main_row and not is_in_main_row:
            self._extras.removeWidget(self.topic)
            self._main.insertWidget(self._main.indexOf(self.method) + 1, self.topic)
        elif is_in_main_row and not in_main_row:
            self._main.removeWidget(self.topic)
            self._extras.insertWidget(0, self.topic)

    def _on_pick(self, picker: Picker, pick: Callable[[], None]) -> None:
        def run() -> None:
            pick()
            # If that was refused or given up, the picker must name what is still on show.
            self._named = None
            self.refresh()

        picker.activated.connect(run)

    def _pick_order(self) -> None:
        order = self.order.currentData()
        if order != _OTHER_ORDER:
            self._open_order(order)
            return
        from magicviz.ui.widgets.number_pad import NumberQuestion

        NumberQuestion(
            self._session.dialog_parent(),
            _("Size of the square"),
            _("How many rows? Any number from 1 to {limit}.", limit=MAX_ORDER),
            str(self._spec.order),
            lambda text: self._open_order(read_order(text)),
        ).open()

    def _open_order(self, order: int) -> None:
        if order != self._spec.order:
            self._tabs.open_square(self._spec.with_order(order))

    def _pick_method(self) -> None:
        picked = self.method.currentData()
        if isinstance(picked, str):
            self._pick_famous_square(picked)
            return
        method = self.method.methods[picked]
        on_show = self._session.state.document.picked()
        if method.file:
            self._own_methods.open(method.file)
        elif on_show is None or method is not on_show.method:
            self._tabs.open_square(self._spec.with_method(method))
            self._tabs.watch.begin_clicks()

    def _pick_famous_square(self, name: str) -> None:
        from magicviz.catalogue.given import famous_square

        self._open(choose_given(famous_square(name)))

    def _pick_topic(self) -> None:
        self._open(self._spec.with_topic(self.topic.currentData()))

    def _pick_option(self, name: str) -> None:
        self._open(self._spec.with_option(name, self.options[name].currentData()))

    def _open(self, spec: LessonSpec) -> None:
        if spec != self._spec:
            self._tabs.open_square(spec)


def has_other_topics(spec: LessonSpec) -> bool:
    return any(topic is not spec.topic for topic in spec.topics())
