"""The ways to be given a file: chosen, pasted or dropped. Qt's parts load when first used."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QWidget

from magicviz.base.i18n import _
from magicviz.base.system import is_packaged

if TYPE_CHECKING:
    from PySide6.QtWidgets import QFileDialog


def file_dialog(parent: QWidget, title: str, pattern: str = "", save_as: str = "") -> "QFileDialog":
    from PySide6.QtWidgets import QFileDialog

    # After a double click, the current folder is not one that the user chose.
    dialog = QFileDialog(parent, title, documents_folder() if is_packaged() else "", pattern)
    # Qt's own Korean lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, _("Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, _("Type:"))
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.selectFile(save_as)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return dialog


def documents_folder() -> str:
    from PySide6.QtCore import QStandardPaths

    return QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)


def chosen_path(dialog: "QFileDialog") -> Path | None:
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return path


def file_or_text(data: QMimeData | None) -> Path | str | None:
    """Give the file, or else the text, that was pasted or dropped."""
    if data is None:
        return None
    files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()]
    return Path(files[0]) if files else data.text()
