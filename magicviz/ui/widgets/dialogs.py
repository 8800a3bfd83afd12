"""The small dialogs: a message, and a question with a typed answer."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from magicviz.base.i18n import _
from magicviz.base.refusal import Refusal
from magicviz.ui.widgets.controls import styled


class Dialog(QDialog):
    """A column of content over a row of buttons. It deletes itself when it closes."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.ensurePolished()
        self.em = self.fontMetrics().height()
        self.content, self._buttons = QVBoxLayout(), QDialogButtonBox()
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.setContentsMargins(self.em, self.em, self.em, self.em)
        column.setSpacing(self.em * 2 // 3)
        column.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        column.addLayout(self.content)
        column.addWidget(self._buttons)

    def add_button(self, text: str, accepts: bool, default: bool = False) -> QPushButton:
        roles = QDialogButtonBox.ButtonRole
        button = self._buttons.addButton(text, roles.AcceptRole if accepts else roles.RejectRole)
        button.setDefault(default)
        return button

    def add_action_button(self, text: str, press: Callable[[], object]) -> QPushButton:
        """One that leaves the dialog open."""
        button = self._buttons.addButton(text, QDialogButtonBox.ButtonRole.ActionRole)
        button.setAutoDefault(False)
        button.clicked.connect(lambda: press())
        return button

    def add_text(self, text: str, style: str = "") -> QLabel:
        label = styled(QLabel(text, wordWrap=True, textFormat=Qt.TextFormat.PlainText), style)
        label.setMinimumWidth(self.em * 21)
        self.content.addWidget(label)
        return label


class TextQuestion(Dialog):
    """Hands the typed answer to `answer`. If that refuses, says why and stays open."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        question: str,
        suggestion: str,
        answer: Callable[[str], None],
    ) -> None:
        super().__init__(parent, title)
        self._answer = answer
        self.add_text(question)
        self.field = QLineEdit(suggestion, maxLength=30)
        self.field.setAccessibleName(question)
        self.field.selectAll()
        self.content.addWidget(self.field)
        self.problem = self.add_text("", "problem")
        self.problem.hide()
        self.add_button(_("Go"), accepts=True, default=True)
        self.add_button(_("Cancel"), accepts=False)
        self.field.setFocus()

    def accept(self) -> None:
        try:
            self._answer(self.field.text())
        except Refusal as refusal:
            self.problem.setText(str(refusal))
            self.problem.show()
            self.field.selectAll()
            self.field.setFocus()
        else:
            super().accept()


def tell(parent: QWidget, title: str, text: str) -> None:
    dialog = Dialog(parent, title)
    dialog.add_text(text)
    dialog.add_button(_("Close"), accepts=False, default=True)
    dialog.open()
