"""Fields for forms."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QHBoxLayout, QLabel, QLineEdit, QPushButton, QWidget

from magicviz.base.i18n import _
from magicviz.export.formats import FORMATS
from magicviz.ui.widgets.given_files import chosen_path, documents_folder, file_dialog


class Destination(QWidget):
    """Where to write: a file with some extension or, with none, a folder."""

    def __init__(self, place: str, name: str, extension: str) -> None:
        super().__init__()
        self.extension = extension
        self.field = QLineEdit(str(Path(place or documents_folder()) / name) + extension)
        self.field.setAccessibleName(_("Save as"))
        browse = QPushButton(_("Choose…"), autoDefault=False)
        browse.clicked.connect(self._browse)
        layout = row(QLabel(_("Save as")), self.field, browse)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    @property
    def output(self) -> str:
        """The path to write to. A folder ends in a slash, so its name may have a dot in it."""
        text = self.field.text().strip()
        ending = self.extension or "/"
        if not text or self.typed_format or text.endswith(ending):
            return text
        return text + ending

    @property
    def typed_format(self) -> str | None:
        """The format that the name's own extension asks for."""
        _stem, dot, extension = self.field.text().strip().lower().rpartition(".")
        return extension if dot and extension in FORMATS else None

    @property
    def place(self) -> str:
        return str(Path(self.field.text()).parent)

    def set_extension(self, extension: str) -> None:
        self.extension = extension
        text = self.field.text().strip()
        stem = text.rpartition(".")[0] if self.typed_format else text.rstrip("/\\")
        self.field.setText(stem + extension)

    def rename(self, old: str, new: str) -> None:
        """Replace a name, if it is in the last part of the path."""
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


def row(*widgets: QWidget) -> QHBoxLayout:
    layout = QHBoxLayout()
    for widget in widgets:
        layout.addWidget(widget, 0 if isinstance(widget, QLabel | QPushButton) else 1)
    return layout
