"""The dialog that writes a title card."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from magicviz.base.i18n import _
from magicviz.base.refusal import Refusal
from magicviz.documents.card import CardDocument
from magicviz.ui.widgets.dialogs import Dialog


class CardDialog(Dialog):
    """Asks for a card's words, starting from any old card, and hands the new one to `take`."""

    def __init__(
        self, parent: QWidget, old: CardDocument | None, take: Callable[[CardDocument], None]
    ) -> None:
        super().__init__(parent, _("Title card"))
        self._take = take
        self.heading = QLineEdit(old.heading if old else "")
        self.text = QPlainTextEdit(old.text if old else "")
        self.text.setTabChangesFocus(True)
        self.text.setFixedHeight(self.em * 6)
        for field, name in (self.heading, _("Title")), (self.text, _("Text under it, if any")):
            field.setAccessibleName(name)
            self.add_text(name)
            self.content.addWidget(field)
        self.problem = self.add_text("", "problem")
        self.problem.hide()
        self.add_button(_("Change") if old else _("Add"), accepts=True, default=True)
        self.add_button(_("Cancel"), accepts=False)
        self.heading.setFocus()

    def accept(self) -> None:
        card = CardDocument(self.heading.text().strip(), self.text.toPlainText().strip())
        try:
            card.lesson()
        except Refusal as refusal:
            self.problem.setText(str(refusal))
            self.problem.show()
            return
        self._take(card)
        super().accept()
