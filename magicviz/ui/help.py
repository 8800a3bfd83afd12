"""The Help menu's key sheet, and About."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from magicviz.base.i18n import N_, _
from magicviz.base.version import VERSION
from magicviz.ui.commands import Command, Commands, Group, key_name
from magicviz.ui.menus import rows_with_keys
from magicviz.ui.session import Session
from magicviz.ui.widgets.controls import styled
from magicviz.ui.widgets.dialogs import Dialog


def help_commands(session: Session, commands: Commands) -> list[Command]:
    def show_keys() -> None:
        _key_sheet(session.dialog_parent(), commands).open()

    def show_about() -> None:
        _about(session.dialog_parent()).open()

    return [
        Command("keys", N_("Keys"), Group.HELP, show_keys, keys=("F1",)),
        Command("about", N_("About magicviz"), Group.HELP, show_about),
    ]


def _key_sheet(parent: QWidget, commands: Commands) -> Dialog:
    from PySide6.QtWidgets import QGridLayout, QScrollArea  # Qt makes a class when it is imported

    dialog = Dialog(parent, _("Keys"))
    sheet = QWidget()
    table = QGridLayout(sheet)
    table.setContentsMargins(0, 0, 0, 0)
    table.setHorizontalSpacing(dialog.em * 2)
    table.setVerticalSpacing(1)
    keyed = rows_with_keys(commands)
    for index, command in enumerate(keyed):
        half, row = divmod(index, (len(keyed) + 1) // 2)
        keys = styled(QLabel("   ".join(map(key_name, command.keys))), "heading")
        table.addWidget(keys, row, 2 * half)
        table.addWidget(QLabel(_(command.text).rstrip("…")), row, 2 * half + 1)
    scroller = QScrollArea()
    scroller.setFrameShape(QFrame.Shape.NoFrame)
    scroller.setWidget(sheet)
    dialog.content.addWidget(scroller)
    sheet.adjustSize()
    largest = parent.screen().availableSize() - QSize(4, 13) * dialog.em
    scroller.setFixedSize((sheet.size() + QSize(dialog.em, 2)).boundedTo(largest))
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


def _about(parent: QWidget) -> Dialog:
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
