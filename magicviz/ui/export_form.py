"""The choices of the export dialog."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QStandardPaths, Signal
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QCheckBox,
    QFileDialog,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QSpinBox,
    QWidget,
)

from magicviz.core.i18n import N_, _
from magicviz.export.request import read_size, step_range
from magicviz.stage.stage import Picture
from magicviz.ui.controls import Picker

_SIZES = {
    "1920 × 1080": N_("Slide"),
    "1280 × 720": N_("Small slide"),
    "3840 × 2160": N_("4K slide"),
    "1080 × 1080": N_("Square"),
    "1080 × 1920": N_("Portrait"),
}


class ExportChoices(NamedTuple):
    """What the dialog opens with: the choices that were made in it last time."""

    size: str = next(iter(_SIZES))
    board_only: bool = False
    transparent: bool = False
    place: str = ""  # the folder that exports go in, each to a new folder named for its lesson


class ExportForm(QWidget):
    edited = Signal()

    def __init__(self, step: int, last: int, name: str, choices: ExportChoices) -> None:
        super().__init__()
        self._presets = {"all": (0, last), "this": (step, step)}
        self.which = Picker(_("Steps"))
        self.which.offer(
            [(_("All steps"), "all"), (_("This step"), "this"), (_("Some steps"), "some")], "all"
        )
        self.first, self.last = _step_box(_("First step"), last), _step_box(_("Last step"), last)
        self.last.setValue(last)
        self.preset = Picker(_("Size"))
        sizes = [(_(label), size) for size, label in _SIZES.items()]
        self.preset.offer(
            [*sizes, (_("Other"), "")], choices.size if choices.size in _SIZES else ""
        )
        self.pixels = QLineEdit(choices.size)
        self.pixels.setAccessibleName(_("Width and height"))
        self.board_only = QCheckBox(_("Board only"))
        self.transparent = QCheckBox(_("Transparent background"))
        self.board_only.setChecked(choices.board_only)
        self.transparent.setChecked(choices.transparent)
        pictures = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation)
        self.folder = QLineEdit(str(Path(choices.place or pictures) / name))
        self.folder.setAccessibleName(_("Folder"))
        browse = QPushButton(_("Choose…"), autoDefault=False)

        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow(_("Steps"), _row(self.which, self.first, QLabel("–"), self.last))
        form.addRow(_("Size"), _row(self.preset, self.pixels))
        form.addRow("", _row(self.board_only, self.transparent))
        form.addRow(_("Folder"), _row(self.folder, browse))

        self.which.activated.connect(self._apply_which)
        self.preset.activated.connect(self._apply_preset)
        browse.clicked.connect(self._browse)
        for signal in (
            self.first.valueChanged,
            self.last.valueChanged,
            self.pixels.textChanged,
            self.board_only.toggled,
            self.transparent.toggled,
            self.folder.textChanged,
        ):
            signal.connect(self._edit)

    def choices(self) -> ExportChoices:
        switches = self.board_only.isChecked(), self.transparent.isChecked()
        return ExportChoices(self.pixels.text(), *switches, str(Path(self.folder.text()).parent))

    def output(self) -> str:
        """The slash says that it is a folder, even with a dot in its name."""
        folder = self.folder.text().strip()
        return folder and f"{folder}/"

    def steps(self) -> range:
        return step_range(self.first.value(), self.last.value())

    def picture(self) -> Picture:
        width, height = read_size(self.pixels.text())
        return Picture(width, height, self.board_only.isChecked(), self.transparent.isChecked())

    def _apply_which(self) -> None:
        if span := self._presets.get(self.which.currentData()):
            self.first.setValue(span[0])
            self.last.setValue(span[1])
        else:
            self.first.setFocus()
            self.first.selectAll()

    def _apply_preset(self) -> None:
        if size := self.preset.currentData():
            self.pixels.setText(size)
        else:
            self.pixels.setFocus()
            self.pixels.selectAll()

    def _edit(self) -> None:
        """Keep each picker naming what its fields now say."""
        span = self.first.value(), self.last.value()
        which = next((name for name, preset in self._presets.items() if preset == span), "some")
        self.which.setCurrentIndex(self.which.findData(which))
        size = self.pixels.text()
        self.preset.setCurrentIndex(self.preset.findData(size if size in _SIZES else ""))
        self.edited.emit()

    def _browse(self) -> None:
        start = str(Path(self.folder.text()).parent)
        if folder := QFileDialog.getExistingDirectory(self, _("Export to a folder"), start):
            self.folder.setText(str(Path(folder)))


def _step_box(name: str, last: int) -> QSpinBox:
    box = QSpinBox(maximum=last)
    box.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
    box.setAccessibleName(name)
    return box


def _row(*widgets: QWidget) -> QHBoxLayout:
    row = QHBoxLayout()
    for widget in widgets:
        row.addWidget(widget, 0 if isinstance(widget, QLabel | QPushButton) else 1)
    return row
