"""The bars under the frame in the Practice and "My square" tabs."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QFrame, QHBoxLayout, QPushButton, QWidget

from magicviz.base.i18n import _
from magicviz.catalogue import USUAL_ORDERS
from magicviz.lesson.schedule import next_detour
from magicviz.ui.tabs.my_square import Editor
from magicviz.ui.tabs.practice import Practice
from magicviz.ui.widgets.controls import Picker, action_button, plain_button, styled

_MOST_CHOICES = 4


class _Bar(QFrame):
    def fill(self, left: list[QWidget], right: list[QWidget]) -> None:
        row = QHBoxLayout(styled(self, "bar"))
        row.setContentsMargins(16, 12, 16, 12)
        for index, widget in enumerate((*left, *right)):
            if index == len(left):
                row.addStretch()
            widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            row.addWidget(widget)


class PracticeBar(_Bar):
    def __init__(self, practice: Practice, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._practice = practice
        self.choices = [plain_button("", self._chooser(index)) for index in range(_MOST_CHOICES)]
        self.hint = action_button(_("Hint"), actions["hint"])
        self.drill = styled(plain_button("", practice.start_drill), "offer")
        self.again = plain_button(_("Start again"), practice.again)
        self.tricky = QCheckBox(_("Only the tricky steps"))
        self.tricky.clicked.connect(practice.set_tricky)
        self.fill([*self.choices, self.hint, self.drill], [self.tricky, self.again])
        practice.changed.connect(self._refresh)

    def _chooser(self, index: int) -> Callable[[], None]:
        return lambda: self._practice.answer(int(self.choices[index].text()))

    def _refresh(self) -> None:
        practice = self._practice
        assert practice.round is not None
        question, timeline = practice.round.question, practice.round.lesson.timeline
        numbers = question.choices if question else ()
        for index, button in enumerate(self.choices):
            button.setVisible(index < len(numbers))
            button.setText(str(numbers[index]) if index < len(numbers) else "")
            styled(button, "picked" if index == practice.picked else "").style().polish(button)
        self.hint.setVisible(question is not None)
        self.drill.setVisible(bool(drill := practice.drill()))
        if drill:
            self.drill.setText(
                _(
                    "{rule}: try it on {order} × {order}",
                    rule=practice.round.lesson.rule_name(drill[1]),
                    order=drill[0].order,
                )
            )
        self.tricky.setChecked(practice.tricky)
        self.tricky.setVisible(practice.tricky or next_detour(timeline, 1) < timeline.last)


class EditorBar(_Bar):
    def __init__(self, editor: Editor, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._editor = editor
        self.order = Picker(_("Size of the square"))
        self.order.activated.connect(lambda: editor.resize(self.order.currentData()))
        self.undo = action_button(_("Undo"), actions["undo"])
        self.clear = plain_button(_("Clear"), editor.clear)
        self.any_numbers = QCheckBox(_("Any numbers"))
        self.any_numbers.setToolTip(_("Allow any numbers, so long as none repeats."))
        self.any_numbers.clicked.connect(editor.allow_any)
        self.build = styled(QPushButton(_("See it being built")), "offer")
        opener = action_button(_("Open…"), actions["open_square"])
        self.fill([self.order, opener, self.undo, self.clear, self.any_numbers], [self.build])
        editor.changed.connect(self._refresh)

    def _refresh(self) -> None:
        editor, order = self._editor, len(self._editor.cells)
        self.order.offer([(f"{n} × {n}", n) for n in sorted({order, *USUAL_ORDERS})], order)
        self.undo.setEnabled(bool(editor.past))
        self.any_numbers.setChecked(editor.any_numbers)
        self.build.setVisible(editor.built_by is not None)
