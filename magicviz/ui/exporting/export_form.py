"""The choices of the export dialog. Only those that the format can honour are shown."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLabel, QLineEdit, QWidget

from magicviz.base.i18n import N_, _
from magicviz.export.formats import FORMATS, MOST_PER_PAGE, Format
from magicviz.export.request import ExportOptions
from magicviz.lesson.schedule import SPEEDS
from magicviz.stage.picture import Picture, read_size
from magicviz.stage.theme import THEMES
from magicviz.ui.settings import Settings
from magicviz.ui.widgets.controls import Picker
from magicviz.ui.widgets.fields import Destination, number_box, row
from magicviz.ui.widgets.style import current_theme

_SIZES = {
    "1920 × 1080": N_("Slide"),
    "1280 × 720": N_("Small slide"),
    "3840 × 2160": N_("4K slide"),
    "1080 × 1080": N_("Square"),
    "1080 × 1920": N_("Portrait"),
    "1191 × 1684": N_("A4"),
}
_RUNNING_ORDER_NAME = "magicviz-lecture"


class ExportForm(QWidget):
    edited = Signal()

    def __init__(
        self,
        step: int,
        last: int,
        name: str,
        has_running_order: bool,
        can_ask: bool,
        settings: Settings,
    ) -> None:
        super().__init__()
        self._presets, self._can_ask = {"all": (0, last), "this": (step, step)}, can_ask
        self._name = name
        self.kind, self.theme = Picker(_("Format")), Picker(_("Theme"))
        self.kind.offer(
            [(_(each.title), each.name) for each in FORMATS.values()], settings.export_format
        )
        self.theme.offer(
            [(_(theme.title), theme.name) for theme in THEMES.values()], current_theme().name
        )
        self.which = Picker(_("Steps"))
        spans = [(_("All steps"), "all"), (_("This step"), "this"), (_("Some steps"), "some")]
        self.which.offer(spans + [(_("Running order"), "plan")] * has_running_order, "all")
        self.first, self.last = (
            number_box(_("First step"), 0, 0, last),
            number_box(_("Last step"), last, 0, last),
        )
        self.preset, self.pixels = Picker(_("Size")), QLineEdit(settings.export_size)
        self.preset.offer(
            [*((_(label), size) for size, label in _SIZES.items()), (_("Other"), "")], ""
        )
        self.pixels.setAccessibleName(_("Width and height"))
        self.board_only = _switch(_("Board only"), settings.export_board_only)
        self.transparent = _switch(_("No background"), settings.export_transparent)
        self.beats = _switch(_("Every beat"), settings.export_beats)
        self.ask = _switch(_("Ask first"), settings.export_ask)
        self.per_page = number_box(_("Per page"), settings.export_per_page, 1, MOST_PER_PAGE)
        self.speed = Picker(_("Speed"))
        self.speed.offer([(f"{speed:g}×", speed) for speed in SPEEDS], settings.export_speed)
        self.destination = Destination(settings.export_place, name, self._extension)

        self._rows = QFormLayout(self)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.addRow(_("Format"), row(self.kind, self.theme))
        self._rows.addRow(_("Steps"), row(self.which, self.first, QLabel("–"), self.last))
        self._rows.addRow(_("Size"), row(self.preset, self.pixels))
        self._rows.addRow(_("Per page"), self.per_page)
        self._rows.addRow(_("Speed"), self.speed)
        self._rows.addRow("", row(self.board_only, self.transparent))
        self._rows.addRow("", row(self.beats, self.ask))

        self.kind.activated.connect(lambda: self.destination.set_extension(self._extension))
        self.which.activated.connect(self._apply_which)
        self.preset.activated.connect(self._apply_preset)
        for signal in (
            *(picker.activated for picker in (self.kind, self.theme, self.speed)),
            *(box.valueChanged for box in (self.first, self.last, self.per_page)),
            *(box.toggled for box in (self.board_only, self.transparent, self.beats, self.ask)),
            *(field.textChanged for field in (self.pixels, self.destination.field)),
        ):
            signal.connect(self._edit)
        self._edit()

    @property
    def format(self) -> Format:
        return FORMATS[self.kind.currentData()]

    @property
    def whole_running_order(self) -> bool:
        return bool(self.which.currentData() == "plan")

    def options(self) -> ExportOptions:
        def on(box: QCheckBox) -> bool:
            return box.isChecked() and not box.isHidden()

        takes = self.format.takes
        return ExportOptions(
            self.destination.output,
            self.format.name,
            Picture(*read_size(self.pixels.text()), on(self.board_only), on(self.transparent)),
            THEMES[self.theme.currentData()],
            on(self.beats),
            on(self.ask),
            self.per_page.value() if "per_page" in takes else None,
            self.speed.currentData() if "speed" in takes else None,
        )

    def remember(self, settings: Settings) -> None:
        settings.export_format, settings.export_size = self.format.name, self.pixels.text()
        settings.export_place = self.destination.place
        settings.export_board_only = self.board_only.isChecked()
        settings.export_transparent = self.transparent.isChecked()
        settings.export_beats, settings.export_ask = self.beats.isChecked(), self.ask.isChecked()
        settings.export_per_page, settings.export_speed = (
            self.per_page.value(),
            self.speed.currentData(),
        )

    @property
    def _extension(self) -> str:
        return "" if self.format.one_page else f".{self.format.name}"

    def _apply_which(self) -> None:
        old, new = (
            (self._name, _RUNNING_ORDER_NAME)
            if self.whole_running_order
            else (_RUNNING_ORDER_NAME, self._name)
        )
        self.destination.field.setText(self.destination.field.text().replace(old, new))
        if span := self._presets.get(self.which.currentData()):
            self.first.setValue(span[0])
            self.last.setValue(span[1])
        if self.which.currentData() != "some":
            self._edit()
            return
        for box in self.first, self.last:
            box.setEnabled(True)
        self.first.setFocus()
        self.first.selectAll()
        self.edited.emit()

    def _apply_preset(self) -> None:
        if size := self.preset.currentData():
            self.pixels.setText(size)
        else:
            self.pixels.setFocus()
            self.pixels.selectAll()

    def _edit(self) -> None:
        """Keep each picker naming what its fields now say."""
        if (typed := self.destination.typed_format) and self.sender() is self.destination.field:
            self.kind.setCurrentIndex(self.kind.findData(typed))
            self.destination.extension = self._extension
        span, size, takes = (
            (self.first.value(), self.last.value()),
            self.pixels.text(),
            self.format.takes,
        )
        if not self.whole_running_order:
            which = next((name for name, preset in self._presets.items() if preset == span), "some")
            self.which.setCurrentIndex(self.which.findData(which))
        for box in self.first, self.last:
            box.setEnabled(not self.whole_running_order)
        self.preset.setCurrentIndex(self.preset.findData(size if size in _SIZES else ""))
        self._rows.setRowVisible(self.per_page, "per_page" in takes)
        self._rows.setRowVisible(self.speed, "speed" in takes)
        self.transparent.setVisible("transparent" in takes)
        self.beats.setVisible("beats" in takes)
        self.ask.setVisible("ask" in takes and (self._can_ask or self.whole_running_order))
        self.edited.emit()


def _switch(text: str, checked: bool) -> QCheckBox:
    box = QCheckBox(text)
    box.setChecked(checked)
    return box
