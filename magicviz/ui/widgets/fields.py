"""Fields for forms, and the ways to be given a file."""

from pathlib import Path

from PySide6.QtCore import QMimeData, QStandardPaths
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QFileDialog,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QSpinBox,
    QWidget,
)

from magicviz.base.i18n import _
from magicviz.base.system import is_packaged
from magicviz.export.formats import FORMATS


class Destination(QWidget):
    """Where to write: a file with some extension or, with none, a folder."""

    def __init__(self, place: str, name: str, extension: str) -> None:
        super().__init__()
        self.extension = extension
        self.field = QLineEdit(str(Path(place or _documents()) / name) + extension)
        self.field.setAccessibleName(_("Save as"))
        browse = QPushButton(_("Choose…"), autoDefault=False)
        browse.clicked.connect(self._browse)
        self.setLayout(layout := row(QLabel(_("Save as")), self.field, browse))
        layout.setContentsMargins(0, 0, 0, 0)

    @property
    def output(self) -> str:
        """A folder ends in a slash, so that it may have a dot in its name."""
        text, ending = self.field.text().strip(), self.extension or "/"
        return text if not text or self.typed_format or text.endswith(ending) else text + ending

    @property
    def typed_format(self) -> str | None:
        """The format that the name's own extension asks for."""
        _stem, dot, extension = self.field.text().strip().lower().rpartition(".")
        return extension if dot and extension in FORMATS else None

    @property
    def place(self) -> str:
        return str(Path(self.field.text()).parent)

    def set_extension(self, extension: str) -> None:
        text, self.extension = self.field.text().strip(), extension
        stem = text.rpartition(".")[0] if self.typed_format else text.rstrip("/\\")
        self.field.setText(stem + extension)

    def rename(self, old: str, new: str) -> None:
        """In the last part of the path only."""
        before, found, after = self.field.text().rpartition(old)
        if found and len(Path(old + after).parts) == 1:
            self.field.setText(before + new + after)

    def _browse(self) -> None:
        if self.extension:
            # The export itself asks before replacing, however the name was given.
            dialog = file_dialog(self, _("Save as"), f"*{self.extension}", save_as=self.output)
            dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
        else:
            dialog = file_dialog(self, _("Export to a folder"))
            dialog.setFileMode(QFileDialog.FileMode.Directory)
            dialog.setDirectory(self.place)
        if path := chosen_path(dialog):
            self.field.setText(str(path))


def file_dialog(parent: QWidget, title: str, pattern: str = "", save_as: str = "") -> QFileDialog:
    # After a double click, the current folder is not one that the user chose.
    dialog = QFileDialog(parent, title, _documents() if is_packaged() else "", pattern)
    # Qt's own Korean lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, _("Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, _("Type:"))
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.selectFile(save_as)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return dialog


def _documents() -> str:
    return QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)


def chosen_path(dialog: QFileDialog) -> Path | None:
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return path


def number_box(name: str, value: int, least: int, most: int) -> QSpinBox:
    box = QSpinBox(minimum=least, maximum=most)
    box.setValue(value)
    box.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
    box.setAccessibleName(name)
    return box


def row(*widgets: QWidget) -> QHBoxLayout:
    layout = QHBoxLayout()
    for widget in widgets:
        layout.addWidget(widget, 0 if isinstance(widget, QLabel | QPushButton) else 1)
    return layout


def brought(data: QMimeData | None) -> Path | str | None:
    """The file or the text that was pasted or dropped."""
    files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
    return Path(files[0]) if files else data.text() if data else None
