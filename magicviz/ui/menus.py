"""The menus: which groups of commands each one holds."""

from PySide6.QtWidgets import QMenu, QMenuBar

from magicviz.base.i18n import N_, _
from magicviz.ui.commands import Command, Commands, Group

MENUS = {
    N_("&File"): [Group.EXPORT, Group.EDIT, Group.OWN_METHOD, Group.RUNNING_ORDER_FILE, Group.QUIT],
    N_("&View"): [Group.PICTURE, Group.ZOOM, Group.PREFERENCES],
    N_("&Go"): [
        Group.PLAY,
        Group.STEP,
        Group.JUMP,
        Group.SOLVE,
        Group.LADDER,
        Group.PICK,
        Group.SPEED,
    ],
    N_("&Present"): [Group.PRESENT, Group.SCREEN, Group.PRESSES, Group.ADD_ENTRY, Group.LECTURES],
    N_("&Help"): [Group.HELP],
}
# These groups are folded into submenus, so that rows as tall as a finger fit a small screen.
_FOLDED = {Group.PICK: N_("Choose"), Group.SPEED: N_("Speed")}


def fill_menus(bar: QMenuBar, commands: Commands) -> None:
    """Write the menus afresh, in the language now set."""
    for old in bar.findChildren(QMenu):
        if old.menuAction() in bar.actions():
            old.deleteLater()
    bar.clear()
    for title, groups in MENUS.items():
        menu = bar.addMenu(_(title))
        submenus = {"": menu}
        for group in groups:
            if group not in _FOLDED:
                menu.addSeparator()
            for row in _rows_in(group, commands):
                submenu = row.submenu or _FOLDED.get(group, "")
                if submenu not in submenus:
                    submenus[submenu] = menu.addMenu(_(submenu))
                submenus[submenu].addAction(commands[row.name])


def rows_with_keys(commands: Commands) -> list[Command]:
    """List the commands for the key sheet, those for moving about first."""
    titles = sorted(MENUS, key=lambda title: title != "&Go")
    groups = [group for title in titles for group in MENUS[title]]
    return [row for group in groups for row in _rows_in(group, commands) if row.keys]


def _rows_in(group: Group, commands: Commands) -> list[Command]:
    return [row for row in commands.rows if row.group is group]
