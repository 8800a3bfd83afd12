"""Plan sheets to fill in by hand: a method's worksheet, one puzzle, or a set for a class."""

from abc import abstractmethod
from collections.abc import Iterator
from functools import partial
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from magicviz.base.i18n import _
from magicviz.base.refusal import refused
from magicviz.catalogue.spec import LessonSpec
from magicviz.export.job import ExportPlan, Job, Preview
from magicviz.export.request import read_path
from magicviz.lesson.worksheet import Worksheet
from magicviz.puzzles.class_set import PER_PAGE, class_set, own_sheet
from magicviz.puzzles.puzzle import Puzzle
from magicviz.puzzles.solution import Solution

if TYPE_CHECKING:
    from PySide6.QtGui import QImage

    from magicviz.export.worksheet import PaintPage

Pages = Iterator[tuple[int, "PaintPage"]]  # each with how far the job has got


class PrintOptions(NamedTuple):
    output: str
    paper: str


class SheetsPlan(ExportPlan):
    """A PDF of sheets, followed by their answers."""

    def __init__(self, title: str, options: PrintOptions) -> None:
        self._title = title
        self._paper = options.paper
        self._path = read_path(options.output)
        if self._path.suffix.lower() != ".pdf":
            raise refused("A worksheet is a PDF. Name a file such as worksheet.pdf.")

    @abstractmethod
    def pages(self) -> Pages:
        """Give what paints each page."""

    @property
    def total(self) -> int:
        return 2

    def describe(self) -> str:
        return _("Two pages: the worksheet, and its answers.")

    def preview(self) -> Preview:
        from magicviz.export.worksheet import paper_size

        _done, paint = next(self.pages())
        size = paper_size(self._paper)
        width, height = size.width(), size.height()
        return Preview(width, height, partial(_draw_page, paint, width, height))

    def run(self, replace: bool) -> Job:
        from magicviz.export.worksheet import print_pages

        return print_pages(self.pages(), self._title, self._path, self._paper, replace)

    def summary(self) -> str:
        return _("Wrote {path}", path=self._path)


class WorksheetPlan(SheetsPlan):
    """A board to fill in by a method's rules, with some numbers given."""

    def __init__(self, spec: LessonSpec, given: int, options: PrintOptions) -> None:
        self._sheet = Worksheet(spec.construction(), given)
        super().__init__(self._sheet.title, options)

    def pages(self) -> Pages:
        from magicviz.export.worksheet import worksheet_pages

        return worksheet_pages(self._sheet)


class PuzzleSheetPlan(SheetsPlan):
    """A sheet with one puzzle."""

    def __init__(self, solution: Solution, options: PrintOptions) -> None:
        super().__init__(solution.puzzle.title, options)
        self._sheet = own_sheet(solution)

    def pages(self) -> Pages:
        from magicviz.export.class_set import class_set_pages

        return class_set_pages([self._sheet], numbered=False)


class ClassSetPlan(SheetsPlan):
    """Different sheets of puzzles, which are numbered on from the first."""

    def __init__(self, first: Puzzle, puzzles: int, versions: int, options: PrintOptions) -> None:
        super().__init__(first.title, options)
        self._sheets = partial(class_set, first, puzzles, versions)
        self._sheets()  # which checks the counts
        self._versions = versions
        self._page_count = versions * ceil(puzzles / PER_PAGE)

    @property
    def total(self) -> int:
        return self._versions

    def describe(self) -> str:
        return _("Pages of puzzles: {count}. The answers follow them.", count=self._page_count)

    def pages(self) -> Pages:
        from magicviz.export.class_set import class_set_pages

        return class_set_pages(self._sheets(), numbered=True)


def _draw_page(paint: "PaintPage", width: int, height: int, scale: float) -> "QImage":
    from PySide6.QtCore import QRectF
    from PySide6.QtGui import QPainter

    from magicviz.stage.shapes import HINTS
    from magicviz.stage.stage import blank_image

    image = blank_image(round(width * scale), round(height * scale))
    image.fill("white")
    with QPainter(image) as painter:
        painter.setRenderHints(HINTS)
        painter.scale(scale, scale)
        paint(painter, QRectF(0, 0, width, height))
    return image
