"""The buttons of the options that are set by a click on the board, as in the Rule lab."""

from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QWidget

from magicviz.base.i18n import _
from magicviz.catalogue.contents import METHODS
from magicviz.methods.options import BoardOption
from magicviz.ui.tabs.watch import WatchTab
from magicviz.ui.widgets.controls import StateButton, styled
from magicviz.ui.widgets.dialogs import TextQuestion

_OPTIONS = {option.name: option for method in METHODS for option in method.board_options}


class BoardOptions(QWidget):
    """A button for each option, which names its value and is lit while it waits for a click."""

    def __init__(self, watch: WatchTab) -> None:
        super().__init__()
        self._watch = watch
        self.buttons: dict[str, StateButton] = {}
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for name, option in _OPTIONS.items():
            button = styled(StateButton("", partial(self._press, option)), "part")
            button.setToolTip(_(option.prompt))
            row.addWidget(button)
            self.buttons[name] = button

    def refresh(self) -> None:
        state = self._watch.session.state
        spec = state.document.picked()
        values = spec.options if spec and self._watch.is_open else {}
        for name, button in self.buttons.items():
            button.setVisible(name in values)
            if name in values:
                button.setText(_OPTIONS[name].button_text(values[name]))
                button.setChecked(_OPTIONS[name] == state.page.clicking)
        self.setVisible(any(name in values for name in _OPTIONS))

    def _press(self, option: BoardOption) -> None:
        """Ask for a click or, if the button was reached by keyboard, for the value as text."""
        if not self.buttons[option.name].hasFocus():
            self._watch.ask_for_click(option)
            return
        spec = self._watch.session.state.document.picked()
        assert spec is not None

        def take(text: str) -> None:
            self._watch.open_square(spec.with_option(option.name, option.read(text)))

        question = f"{option.describe()}  ({option.metavar})"
        value = option.write(spec.options[option.name])
        TextQuestion(self, _(spec.builder().title), question, value, take).open()
