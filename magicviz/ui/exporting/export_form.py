"""The choices of the export dialog. Only those that the format can honour are shown."""

from collections.abc import Collection

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QWidget

from magicviz.base.i18n import N_, _
from magicviz.export.figure.request import LABELS
from magicviz.export.formats import FORMATS, MOST_PER_PAGE, Format
from magicviz.export.request import ExportOptions
from magicviz.lesson.lesson import write_steps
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
_RUNNING_ORDER_NAME, _FIGURE = "magicviz-lecture", "figure"


class ExportForm(QWidget):
    edited = Signal()

    def __init__(
        self,
        step: int,
        last: int,
        name: str,
        has_running_order: bool,
        offers: Collection[str],
        settings: Settings,
    ) -> None:
        super().__init__()
        self._first_size = settings.export_size
        self._presets = {"all": write_steps(range(last + 1)), "this": str(step), "finished": ""}
        self._name, self._offers, self._has_running_order = name, offers, has_running_order
        self.kind, self.theme = Picker(_("Format")), Picker(_("Theme"))
        self.kind.offer(
            [
                *((_(each.title), each.name) for each in FORMATS.values()),
                (_("Figure for print"), _FIGURE),
            ],
            settings.export_format,
        )
        self.theme.offer(
            [(_(theme.title), theme.name) for theme in THEMES.values()], current_theme().name
        )
        self.which = Picker(_("Steps"))
        self.steps, self.labels = (
            QLineEdit(self._presets["all"], maxLength=200),
            Picker(_("Labels")),
        )
        self.steps.setAccessibleName(_("Steps"))
        self.steps.setToolTip(_("Only these steps, such as 4, 4-7 or 2,4-5,7."))
        self.labels.offer([(_(title), name) for name, title in LABELS.items()], "none")
        self.practice = QCheckBox(_("Practice: pupils place the numbers"))
        self._was_figure: bool | None = None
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
        self._rows.addRow(_("Steps"), row(self.which, self.steps))
        self._rows.addRow(_("Labels"), self.labels)
        self._rows.addRow(_("Size"), size_row := row(self.preset, self.pixels))
        self._size_row = size_row
        self._rows.addRow(_("Per page"), self.per_page)
        self._rows.addRow(_("Speed"), self.speed)
        self._rows.addRow("", row(self.board_only, self.transparent))
        self._rows.addRow("", row(self.beats, self.ask))

        self._rows.addRow("", self.practice)
        self.kind.activated.connect(lambda: self.destination.set_extension(self._extension))
        self.which.activated.connect(self._apply_which)
        self.preset.activated.connect(self._apply_preset)
        for signal in (
            *(picker.activated for picker in (self.kind, self.theme, self.speed, self.labels)),
            self.per_page.valueChanged,
            *(
                box.toggled
                for box in (self.board_only, self.transparent, self.beats, self.ask, self.practice)
            ),
            *(field.textChanged for field in (self.steps, self.pixels, self.destination.field)),
        ):
            signal.connect(self._edit)
        self._edit()

    @property
    def is_figure(self) -> bool:
        return bool(self.kind.currentData() == _FIGURE)

    @property
    def format(self) -> Format:
        return FORMATS["png" if self.is_figure else self.kind.currentData()]

    @property
    def whole_running_order(self) -> bool:
        return bool(self.which.currentData() == "running_order")

    def options(self) -> ExportOptions:
        def on(box: QCheckBox) -> bool:
            return box.isChecked() and not box.isHidden()

        takes = self.format.takes
        return ExportOptions(
            self.destination.output,
            self.format.name,
            Picture(*read_size(self._size), on(self.board_only), on(self.transparent)),
            THEMES[self.theme.currentData()],
            on(self.beats),
            on(self.ask),
            self.per_page.value() if "per_page" in takes else None,
            self.speed.currentData() if "speed" in takes else None,
            on(self.practice),
        )

    def remember(self, settings: Settings) -> None:
        settings.export_place = self.destination.place
        if self.is_figure:
            return
        settings.export_format, settings.export_size = self.format.name, self._size
        settings.export_board_only = self.board_only.isChecked()
        settings.export_transparent = self.transparent.isChecked()
        settings.export_beats, settings.export_ask = self.beats.isChecked(), self.ask.isChecked()
        settings.export_per_page, settings.export_speed = (
            self.per_page.value(),
            self.speed.currentData(),
        )

    @property
    def _size(self) -> str:
        """A web page has no size, so a wrong one, which is then hidden, must not stop it."""
        return self._first_size if "practice" in self.format.takes else self.pixels.text()

    @property
    def _extension(self) -> str:
        return "" if self.format.one_page and not self.is_figure else f".{self.format.name}"

    def _apply_which(self) -> None:
        old, new = (
            (self._name, _RUNNING_ORDER_NAME)
            if self.whole_running_order
            else (_RUNNING_ORDER_NAME, self._name)
        )
        self.destination.rename(old, new)
        if (which := self.which.currentData()) in self._presets:
            self.steps.setText(self._presets[which])
        if which != "some":
            self._edit()
            return
        self.steps.setEnabled(True)
        self.steps.setFocus()
        self.steps.selectAll()
        self.edited.emit()

    def _apply_preset(self) -> None:
        if size := self.preset.currentData():
            self.pixels.setText(size)
        else:
            self.pixels.setFocus()
            self.pixels.selectAll()

    def _edit(self) -> None:
        """Keep each picker naming what its fields now say."""
        typed = self.destination.typed_format
        if typed and self.sender() is self.destination.field and not self.is_figure:
            self.kind.setCurrentIndex(self.kind.findData(typed))
            self.destination.extension = self._extension
        if (figure := self.is_figure) != self._was_figure:
            self._offer_steps(figure)
        steps, size, takes = (
            self.steps.text().strip(),
            self.pixels.text(),
            () if figure else self.format.takes,
        )
        if not self.whole_running_order:
            named = (
                self.which.findData(name) for name, text in self._presets.items() if text == steps
            )
            self.which.setCurrentIndex(
                next((at for at in named if at >= 0), self.which.findData("some"))
            )
        self.steps.setEnabled(not self.whole_running_order)
        self.preset.setCurrentIndex(self.preset.findData(size if size in _SIZES else ""))
        self._rows.setRowVisible(self.labels, figure)
        self._rows.setRowVisible(self._size_row, not figure and "practice" not in takes)
        self._rows.setRowVisible(self.per_page, "per_page" in takes)
        self._rows.setRowVisible(self.speed, "speed" in takes)
        self._rows.setRowVisible(
            self.practice, can_practise := "practice" in takes and "sums" in self._offers
        )
        stills = not (can_practise and self.practice.isChecked())
        self.board_only.setVisible(not figure and stills)
        self.transparent.setVisible("transparent" in takes)
        self.beats.setVisible("beats" in takes and stills)
        self.ask.setVisible(
            "ask" in takes and stills and ("ask" in self._offers or self.whole_running_order)
        )
        self.edited.emit()

    def _offer_steps(self, figure: bool) -> None:
        """A figure has the finished square in place of all the steps."""
        self._was_figure = figure
        whole, other = ("finished", "all") if figure else ("all", "finished")
        spans = [
            (_("Finished square") if figure else _("All steps"), whole),
            (_("This step"), "this"),
            (_("Some steps"), "some"),
        ]
        self.which.offer(
            spans
            + [(_("Running order"), "running_order")] * (self._has_running_order and not figure),
            whole,
        )
        if self.steps.text() == self._presets[other]:
            self.steps.setText(self._presets[whole])


def _switch(text: str, checked: bool) -> QCheckBox:
    box = QCheckBox(text)
    box.setChecked(checked)
    return box
