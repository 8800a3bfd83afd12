"""The choices of the export dialog. Only those that the format can honour are shown."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QPlainTextEdit, QWidget

from magicviz.base.i18n import N_, _
from magicviz.export.figure.request import LABELS, FigureOptions
from magicviz.export.formats import FORMATS, MOST_PER_PAGE, PAPERS, Format
from magicviz.export.request import ExportOptions
from magicviz.lesson.schedule import SPEEDS
from magicviz.stage.layout import TARGET
from magicviz.stage.picture import Picture, read_size
from magicviz.stage.theme import THEMES, Theme
from magicviz.ui.exporting.steps_choice import StepsChoice
from magicviz.ui.settings import Settings
from magicviz.ui.widgets.controls import Picker, Switch
from magicviz.ui.widgets.fields import Destination, row
from magicviz.ui.widgets.number_fields import Stepper, number_box, pad_button_for
from magicviz.ui.widgets.style import current_theme

_SIZES = {
    "1920 × 1080": N_("Slide"),
    "1280 × 720": N_("Small slide"),
    "3840 × 2160": N_("4K slide"),
    "1080 × 1080": N_("Square"),
    "1080 × 1920": N_("Portrait"),
    "1191 × 1684": N_("A4"),
}
_FIGURE = "figure"
_HANDOUT = "handout"


class ExportForm(QWidget):
    """The fields beside the preview. They start from the choices of the last export."""

    edited = Signal()

    def __init__(self, choice: StepsChoice, settings: Settings) -> None:
        super().__init__()
        self.choice = choice
        self._first_size = settings.export_size
        self._file_name = choice.file_name  # as it was last suggested
        formats = [(_(each.title), each.name) for each in FORMATS.values()]
        formats.append((_("Figure for print"), _FIGURE))
        if choice.has_running_order:
            formats.append((_("Handout"), _HANDOUT))
        self.kind = Picker(_("Format"))
        self.kind.set_items(formats, settings.export_format)
        themes = [(_(theme.title), theme.name) for theme in THEMES.values()]
        self.theme = Picker(_("Theme"))
        self.theme.set_items(themes, current_theme().name)
        self.paper = Picker(_("Paper"))
        self.paper.set_items([(_(label), paper) for paper, label in PAPERS.items()], settings.paper)
        self.labels = Picker(_("Labels"))
        self.labels.set_items([(_(title), name) for name, title in LABELS.items()], "none")
        self.own_labels = QPlainTextEdit(placeholderText=_("Optional: one line for each panel"))
        self.own_labels.setAccessibleName(_("Own labels"))
        self.own_labels.setTabChangesFocus(True)
        self.own_labels.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        sizes = [(_(label), size) for size, label in _SIZES.items()]
        self.preset = Picker(_("Size"))
        self.preset.set_items([*sizes, (_("Other"), "")], "")
        self.pixels = QLineEdit(settings.export_size)
        self.pixels.setAccessibleName(_("Width and height"))
        self.per_page = number_box(_("Per page"), settings.export_per_page, 1, MOST_PER_PAGE)
        self.speed = Picker(_("Speed"))
        self.speed.set_items([(f"{speed:g}×", speed) for speed in SPEEDS], settings.export_speed)
        self.board_only = _check_box(_("Board only"), settings.export_board_only)
        self.transparent = _check_box(_("No background"), settings.export_transparent)
        self.beats = _check_box(_("Every beat"), settings.export_beats)
        self.beats.setToolTip(_("A picture for each part of a step, such as try, wrap and place."))
        self.ask = _check_box(_("Ask first"), settings.export_ask)
        self.ask.setToolTip(_("Put the question before each step."))
        self.practice = _check_box(_("Practice: pupils place the numbers"), False)
        self.destination = Destination(settings.export_place, self._file_name, self._extension)
        self._lay_out()
        self._connect()
        self._refresh()

    @property
    def is_figure(self) -> bool:
        return bool(self.kind.currentData() == _FIGURE)

    @property
    def is_handout(self) -> bool:
        return bool(self.kind.currentData() == _HANDOUT)

    @property
    def chosen_theme(self) -> Theme:
        return THEMES[self.theme.currentData()]

    @property
    def format(self) -> Format:
        if self.is_handout:
            return FORMATS["pdf"]
        return FORMATS["png" if self.is_figure else self.kind.currentData()]

    def options(self) -> ExportOptions:
        takes = self.format.takes
        picture = Picture(*read_size(self._size), _is_on(self.board_only), _is_on(self.transparent))
        return ExportOptions(
            self.destination.output,
            self.format.name,
            picture,
            self.chosen_theme,
            beats=_is_on(self.beats),
            ask=_is_on(self.ask),
            per_page=self.per_page.value() if "per_page" in takes else None,
            speed=self.speed.currentData() if "speed" in takes else None,
            practice=_is_on(self.practice),
        )

    def figure_options(self) -> FigureOptions:
        own_labels = self.own_labels.toPlainText().rstrip().splitlines()
        return FigureOptions(self.chosen_theme, self.labels.currentData(), own_labels=own_labels)

    def remember(self, settings: Settings) -> None:
        settings.export_place = self.destination.place
        if self.is_handout:
            settings.paper = self.paper.currentData()
        if self.is_figure or self.is_handout:
            return
        settings.export_format = self.format.name
        settings.export_size = self._size
        settings.export_board_only = self.board_only.isChecked()
        settings.export_transparent = self.transparent.isChecked()
        settings.export_beats = self.beats.isChecked()
        settings.export_ask = self.ask.isChecked()
        settings.export_per_page = self.per_page.value()
        settings.export_speed = self.speed.currentData()

    @property
    def _size(self) -> str:
        """The size to use. A web page has none, so a wrong one that is hidden must not stop it."""
        return self._first_size if self.format.name == "html" else self.pixels.text()

    @property
    def _extension(self) -> str:
        """The extension of the file to write, or nothing for a folder."""
        if self.format.one_page and not self.is_figure and not self.choice.is_one_picture:
            return ""
        return f".{self.format.name}"

    def _lay_out(self) -> None:
        self._size_row = row(self.preset, self.pixels, pad_button_for(self.pixels, "×"))
        self._per_page_row = Stepper(self.per_page)
        self.own_labels.setMaximumHeight(3 * TARGET)
        self._rows = QFormLayout(self)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.addRow(_("Format"), row(self.kind, self.theme))
        self._rows.addRow(_("Steps"), self.choice)
        self._rows.addRow(_("Paper"), self.paper)
        self._rows.addRow(_("Labels"), self.labels)
        self._rows.addRow(_("Own labels"), self.own_labels)
        self._rows.addRow(_("Size"), self._size_row)
        self._rows.addRow(_("Per page"), self._per_page_row)
        self._rows.addRow(_("Speed"), self.speed)
        self._rows.addRow("", row(self.board_only, self.transparent))
        self._rows.addRow("", row(self.beats, self.ask))
        self._rows.addRow("", self.practice)

    def _connect(self) -> None:
        self.kind.activated.connect(self._apply_format)
        self.preset.activated.connect(self._apply_preset)
        self.destination.field.textChanged.connect(self._follow_typed_format)
        for picker in self.theme, self.speed, self.labels, self.paper:
            picker.activated.connect(self._refresh)
        for box in self.board_only, self.transparent, self.beats, self.ask, self.practice:
            box.toggled.connect(self._refresh)
        self.practice.clicked.connect(self.choice.choose_all_steps)
        self.per_page.valueChanged.connect(self._refresh)
        self.own_labels.textChanged.connect(self._refresh)
        self.pixels.textChanged.connect(self._refresh)
        self.choice.edited.connect(self._follow_choice)

    def _apply_format(self) -> None:
        if self.is_handout and self.theme.currentData() == "dark":  # which is no theme for paper
            self.theme.setCurrentIndex(self.theme.findData("light"))
        self.destination.set_extension(self._extension)
        self._refresh()

    def _follow_choice(self) -> None:
        """Name a file for one picture, and a folder for steps."""
        if self._extension != self.destination.extension:
            self.destination.set_extension(self._extension)
        self._refresh()

    def _apply_preset(self) -> None:
        if size := self.preset.currentData():
            self.pixels.setText(size)
        else:
            self.pixels.setFocus()
            self.pixels.selectAll()

    def _follow_typed_format(self) -> None:
        typed = self.destination.typed_format
        suits_handout = self.is_handout and typed == "pdf"
        if typed and not self.is_figure and not suits_handout:
            self.kind.setCurrentIndex(self.kind.findData(typed))
            self.destination.extension = self._extension
        self._refresh()

    def _refresh(self) -> None:
        """Keep the fields in step with one another, and show only those that apply."""
        self.choice.set_figure(self.is_figure)
        if self.is_handout:
            self.choice.choose_running_order()
        suggested = self._file_name
        self._file_name = self.choice.file_name + ("-handout" if self.is_handout else "")
        if self._file_name != suggested:
            self.destination.rename(suggested, self._file_name)
        size = self.pixels.text()
        self.preset.setCurrentIndex(self.preset.findData(size if size in _SIZES else ""))
        self._show_what_applies()
        self.edited.emit()

    def _show_what_applies(self) -> None:
        is_figure = self.is_figure
        is_of_steps = not is_figure and not self.is_handout
        takes = self.format.takes if is_of_steps else frozenset()
        can_practise = "practice" in takes and self.choice.can_be_practised
        is_practice = can_practise and self.practice.isChecked()
        self._rows.setRowVisible(self.choice, not self.is_handout)
        self._rows.setRowVisible(self.paper, self.is_handout)
        self._rows.setRowVisible(self.labels, is_figure)
        self._rows.setRowVisible(self.own_labels, is_figure)
        self._rows.setRowVisible(self._size_row, is_of_steps and self.format.name != "html")
        self._rows.setRowVisible(self._per_page_row, "per_page" in takes)
        self._rows.setRowVisible(self.speed, "speed" in takes)
        self._rows.setRowVisible(self.practice, can_practise)
        self.choice.setEnabled(not is_practice)  # a round is always the whole of its square
        self.board_only.setVisible(is_of_steps and not is_practice)
        self.transparent.setVisible("transparent" in takes)
        self.beats.setVisible(
            "beats" in takes and not is_practice and not self.choice.is_one_picture
        )
        self.ask.setVisible("ask" in takes and not is_practice and self.choice.can_ask)


def _check_box(text: str, checked: bool) -> QCheckBox:
    box = Switch(text)
    box.setChecked(checked)
    return box


def _is_on(box: QCheckBox) -> bool:
    return box.isChecked() and not box.isHidden()
