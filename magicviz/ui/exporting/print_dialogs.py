"""The dialogs that print sheets: a method's worksheet, one puzzle, or a set for a class."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFormLayout, QLabel, QSpinBox, QWidget

from magicviz.base.i18n import _
from magicviz.catalogue.spec import LessonSpec
from magicviz.documents.puzzle import puzzle_file_name
from magicviz.export.formats import PAPERS
from magicviz.export.job import ExportPlan
from magicviz.export.plans.sheets import ClassSetPlan, PrintOptions, PuzzleSheetPlan, WorksheetPlan
from magicviz.puzzles.class_set import MOST_PUZZLES, MOST_VERSIONS, PER_PAGE
from magicviz.puzzles.making import make_puzzle
from magicviz.puzzles.puzzle import Puzzle
from magicviz.puzzles.solution import Solution
from magicviz.stage.layout import TARGET
from magicviz.ui.exporting.job_dialog import JobDialog
from magicviz.ui.puzzle_fields import level_picker, number_boxes, order_picker
from magicviz.ui.session import Session
from magicviz.ui.widgets.controls import Picker
from magicviz.ui.widgets.fields import Destination
from magicviz.ui.widgets.number_fields import Stepper, number_box


class PrintDialog(JobDialog):
    """Some fields, the paper and the file, beside a preview of the first page."""

    def __init__(
        self, session: Session, title: str, file_name: str, fields: Sequence[QSpinBox | Picker]
    ) -> None:
        settings = session.settings
        self.paper = Picker(_("Paper"))
        self.paper.set_items([(_(label), paper) for paper, label in PAPERS.items()], settings.paper)
        self.destination = Destination(settings.export_place, file_name, ".pdf")
        form = QWidget()
        rows = QFormLayout(form)
        super().__init__(session, title, form, self.destination)
        form.setMinimumWidth(self.em * 16)
        for field in *fields, self.paper:
            if isinstance(field, Picker):
                rows.addRow(field.accessibleName(), field)
                field.activated.connect(self.review)
            else:
                rows.addRow(field.accessibleName(), Stepper(field))
                field.valueChanged.connect(self.review)
        for label in form.findChildren(QLabel):
            label.setMinimumHeight(TARGET)  # or it stands above the middle of its field
        self.destination.field.textChanged.connect(self.review)
        self.review()

    @property
    def options(self) -> PrintOptions:
        return PrintOptions(self.destination.output, self.paper.currentData())

    def remember_choices(self) -> None:
        self.session.settings.paper = self.paper.currentData()
        self.session.settings.export_place = self.destination.place


class WorksheetDialog(PrintDialog):
    """Prints a board to fill in by a method's rules."""

    def __init__(self, session: Session, spec: LessonSpec) -> None:
        self._spec = spec.with_topic("build")
        self.given = number_box(_("Numbers given"), 1, 0, 9999)
        super().__init__(session, _("Worksheet"), f"worksheet-{spec.order}", [self.given])

    def subject_name(self) -> str:
        return self._spec.title()

    def make_plan(self) -> ExportPlan:
        return WorksheetPlan(self._spec, self.given.value(), self.options)


class PuzzleSheetDialog(PrintDialog):
    """Prints one puzzle, ours or the teacher's own."""

    def __init__(self, session: Session, solution: Solution) -> None:
        self._solution = solution
        super().__init__(session, _("Worksheet"), puzzle_file_name(solution.puzzle), [])

    def subject_name(self) -> str:
        return self._solution.puzzle.title

    def make_plan(self) -> ExportPlan:
        return PuzzleSheetPlan(self._solution, self.options)


class ClassSetDialog(PrintDialog):
    """Prints different sheets of puzzles, starting from one that is given."""

    def __init__(self, session: Session, like: Puzzle) -> None:
        self.order = order_picker(like.order)
        self.level = level_picker(like.level)
        self.puzzles = number_box(_("Puzzles on a sheet"), PER_PAGE, 1, MOST_PUZZLES)
        self.versions = number_box(_("Different sheets"), 1, 1, MOST_VERSIONS)
        self.number, self.first = number_boxes(like)
        fields = self.order, self.level, self.puzzles, self.versions, self.first, self.number
        super().__init__(session, _("Class set of puzzles"), "puzzles", fields)

    def subject_name(self) -> str:
        return _("Class set of puzzles")

    def make_plan(self) -> ExportPlan:
        order, level = self.order.currentData(), self.level.currentData()
        first = make_puzzle(order, level, self.number.value(), self.first.value())
        return ClassSetPlan(first, self.puzzles.value(), self.versions.value(), self.options)
