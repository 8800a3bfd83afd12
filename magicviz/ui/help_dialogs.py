"""The Help menu's key sheet, and About."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QScrollArea, QWidget

from magicviz.base.i18n import _
from magicviz.base.version import VERSION
from magicviz.ui.actions import key_name
from magicviz.ui.menus import entries
from magicviz.ui.widgets.controls import styled
from magicviz.ui.widgets.dialogs import Dialog


def key_sheet(parent: QWidget) -> Dialog:
    dialog, sheet = Dialog(parent, _("Keys")), QWidget()
    table = QGridLayout(sheet)
    table.setContentsMargins(0, 0, 0, 0)
    table.setHorizontalSpacing(dialog.em * 2)
    table.setVerticalSpacing(1)
    keyed = [entry for entry in entries() if entry.keys]
    for index, entry in enumerate(keyed):
        half, row = divmod(index, (len(keyed) + 1) // 2)
        keys = styled(QLabel("   ".join(map(key_name, entry.keys))), "heading")
        table.addWidget(keys, row, 2 * half)
        table.addWidget(QLabel(_(entry.text).rstrip("…")), row, 2 * half + 1)
    scroller = QScrollArea()
    scroller.setFrameShape(QFrame.Shape.NoFrame)
    scroller.setWidget(sheet)
    dialog.content.addWidget(scroller)
    sheet.adjustSize()
    room = parent.screen().availableSize() - QSize(4, 13) * dialog.em
    scroller.setFixedSize((sheet.size() + QSize(dialog.em, 2)).boundedTo(room))
    dialog.add_text(
        _(
            "A beat is one part of a step, such as trying a cell. "
            "Click a number to go to the step that placed it. "
            "On a large board the wheel zooms, and dragging pans."
        ),
        "quiet",
    )
    dialog.add_button(_("Close"), accepts=False, default=True)
    return dialog


def about(parent: QWidget) -> Dialog:
    dialog = Dialog(parent, _("About magicviz"))
    dialog.add_text(f"magicviz {VERSION}", "heading")
    dialog.add_text(_("Watch a magic square being built, one placement at a time."))
    dialog.add_text(
        _(
            "Built with Qt for Python. The typefaces are Pretendard and JetBrains Mono, "
            "under the SIL Open Font License."
        ),
        "quiet",
    )
    dialog.add_button(_("Close"), accepts=False, default=True)
    return dialog
