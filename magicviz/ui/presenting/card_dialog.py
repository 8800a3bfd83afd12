"""The dialog that writes a title card."""

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from magicviz.base.i18n import _
from magicviz.base.refusal import Refusal
from magicviz.catalogue.entry import CardSpec, Entry
from magicviz.ui.presenting.navigator import Navigator
from magicviz.ui.widgets.dialogs import Dialog


class CardDialog(Dialog):
    """A new card goes after the current entry."""

    def __init__(self, parent: QWidget, navigator: Navigator, card: CardSpec | None = None) -> None:
        super().__init__(parent, _("Title card"))
        self._navigator, self._new = navigator, card is None
        self.heading, self.text = (
            QLineEdit(card.heading if card else ""),
            QPlainTextEdit(card.text if card else ""),
        )
        self.text.setTabChangesFocus(True)
        self.text.setFixedHeight(self.em * 6)
        for field, name in (self.heading, _("Title")), (self.text, _("Text under it, if any")):
            field.setAccessibleName(name)
            self.add_text(name)
            self.content.addWidget(field)
        self.problem = self.add_text("", "problem")
        self.problem.hide()
        self.add_button(_("Change") if card else _("Add"), accepts=True, default=True)
        self.add_button(_("Cancel"), accepts=False)
        self.heading.setFocus()

    def accept(self) -> None:
        card, order = (
            CardSpec(self.heading.text().strip(), self.text.toPlainText().strip()),
            self._navigator.running_order,
        )
        try:
            card.lesson()
        except Refusal as refusal:
            self.problem.setText(str(refusal))
            self.problem.show()
            return
        if self._new:
            at = order.index + 1
            order.edit([*order.entries[:at], Entry(card), *order.entries[at:]], at)
        else:
            order.change(spec=card)
        self._navigator.show_current()
        super().accept()
