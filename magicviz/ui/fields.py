"""Parts that the export and worksheet forms share."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths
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

from magicviz.core.i18n import _
from magicviz.export.formats import FORMATS


class Destination(QWidget):
    """Where to write: a file with some extension or, with none, a folder."""

    def __init__(self, place: str, name: str, extension: str) -> None:
        super().__init__()
        documents = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        self._extension = extension
        self.field = QLineEdit(str(Path(place or documents) / name) + extension)
        self.field.setAccessibleName(_("Save as"))
        browse = QPushButton(_("Choose…"), autoDefault=False)
        browse.clicked.connect(self._browse)
        self.setLayout(layout := row(QLabel(_("Save as")), self.field, browse))
        layout.setContentsMargins(0, 0, 0, 0)

    @property
    def output(self) -> str:
        """A folder ends in a slash, so that it may have a dot in its name."""
        text, ending = self.field.text().strip(), self._extension or "/"
        return text if not text or text.lower().endswith(ending) else text + ending

    @property
    def place(self) -> str:
        return str(Path(self.field.text()).parent)

    def set_extension(self, extension: str) -> None:
        text = self.field.text().strip().rstrip("/\\")
        stem, _dot, old = text.rpartition(".")
        self._extension = extension
        self.field.setText((stem if old.lower() in FORMATS else text) + extension)

    def _browse(self) -> None:
        if self._extension:
            # The export itself asks before replacing, however the name was given.
            options = QFileDialog.Option.DontConfirmOverwrite
            name = QFileDialog.getSaveFileName(
                self, _("Save as"), self.output, f"*{self._extension}", options=options
            )[0]
        else:
            name = QFileDialog.getExistingDirectory(self, _("Export to a folder"), self.place)
        if name:
            self.field.setText(str(Path(name)))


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
