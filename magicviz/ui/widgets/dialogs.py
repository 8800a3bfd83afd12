"""The small dialogs: a message, a question with buttons, and one with a typed answer."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import (
    QApplication,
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

MENTION = "mention"  # the name of a dialog that `mention` has opened
_MENTION_MILLISECONDS = 15_000


class Dialog(QDialog):
    """A column of content over a row of buttons. It deletes itself when it closes."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.ensurePolished()
        self.em = self.fontMetrics().height()
        self.content = QVBoxLayout()
        self._buttons = QDialogButtonBox()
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

    def add_choice(self, text: str, then: Callable[[], object], default: bool = False) -> None:
        """Add a button that closes the dialog, and then goes on."""

        def choose() -> None:
            self.accept()
            then()

        button = self._buttons.addButton(text, QDialogButtonBox.ButtonRole.ActionRole)
        button.setDefault(default)
        button.clicked.connect(choose)
        if default:
            button.setFocus()

    def allow_quitting(self) -> None:
        """Let the window's key for Quit work here too, which a modal dialog would block."""
        window = self.parentWidget()
        while window is not None:
            self.addActions([each for each in window.actions() if each.objectName() == "quit"])
            window = window.parentWidget()

    def add_action_button(self, text: str, press: Callable[[], object]) -> QPushButton:
        """Add a button that leaves the dialog open."""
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
    """A question that hands its typed answer to `answer`. If that refuses, it says why."""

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
        self.go = self.add_button(_("Go"), accepts=True, default=True)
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


def mention(parent: QWidget, heading: str, text: str) -> None:
    """Show a message that leaves the keys to the window, and goes by itself.

    A clicker could not close it.
    """
    dialog = Dialog(parent, "magicviz")
    dialog.setObjectName(MENTION)
    dialog.add_text(heading, "heading")
    dialog.add_text(text)
    dialog.add_button(_("Close"), accepts=False, default=True)
    dialog.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
    dialog.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus)
    active = QApplication.activeWindow()
    dialog.show()
    if active:  # some platforms heed neither of those
        active.activateWindow()
    QTimer.singleShot(_MENTION_MILLISECONDS, dialog, dialog.close)
