"""What every view shows: a lesson, the player's position in it, the options and the theme."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from magicviz.base.i18n import _
from magicviz.catalogue import BUILD, LessonSpec
from magicviz.catalogue.entry import Entry
from magicviz.lesson.frame import Aside, Options
from magicviz.lesson.lesson import Lesson
from magicviz.lesson.moment import Moment
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import number_at
from magicviz.stage.theme import Theme
from magicviz.timeline.timeline import Timeline
from magicviz.ui.player import Player

# Records a timeline as far as a step, and says False if the user would not wait for that.
WorkOut = Callable[[Timeline, int], bool]


class Session(QObject):
    opened = Signal()  # another lesson
    changed = Signal()  # anything that alters the picture
    announced = Signal(str)  # for a screen reader

    def __init__(self, spec: LessonSpec, theme: Theme, work_out: WorkOut, parent: QObject) -> None:
        super().__init__(parent)
        self.work_out = work_out
        self.spec, self.lesson, self.theme = spec, spec.lesson(), theme
        self.entry: Entry | None = None  # of the running order, if this lesson came from one
        self.asked: int | None = None  # the step whose question is up, or is being answered
        self.aside: Aside | None = None
        self.instead: Lesson | None = None  # a picture shown in place of the lesson
        self.reduced_motion = False  # every beat is shown as already over
        self._cursor: Cell | None = None
        self._viewing = Options()
        self.player = Player(self.lesson.timeline, self)
        self.player.moved.connect(self._follow_player)

    @property
    def options(self) -> Options:
        options = replace(
            self._viewing, ask=self.asked is not None, aside=self.aside, cursor=self._cursor
        )
        if self.aside or self.instead:
            options = replace(options, prompt="", picking=False, ask=False)
        return self.entry.viewing(options) if self.entry else options

    @property
    def file_options(self) -> Options:
        """The options, without what only makes sense in a window."""
        return replace(self.options, prompt="", picking=False, ask=False, aside=None, cursor=None)

    @property
    def shown(self) -> tuple[Lesson, float]:
        position = self.player.position
        if self.instead:
            return self.instead, 0
        if self.reduced_motion:
            position = Moment.at(self.lesson.timeline, position).beat_end
        return self.lesson, position

    def set_aside(self, aside: Aside | None) -> None:
        self.aside = aside
        self.changed.emit()

    def show_instead(self, lesson: Lesson | None, cursor: Cell | None = None) -> None:
        self.instead, self._cursor = lesson, cursor
        self.changed.emit()

    def announce_cell(self, cell: Cell) -> None:
        lesson, position = self.shown
        board = lesson.frame(position, self.options).boards[0]
        inside = board.geometry.cell_at(board.geometry.centre(cell))
        number = number_at(board.geometry, board.numbers, cell)
        content = (
            board.value(number) if number else _("empty") if inside else _("outside the board")
        )
        self.announced.emit(
            _("row {row}, column {column}", row=cell.row + 1, column=cell.column + 1)
            + f": {content}"
        )

    def finish(self, spec: LessonSpec) -> bool:
        """Have the whole of a square worked out, if the user will wait."""
        timeline = spec.construction().timeline if spec.method else None
        return timeline is None or self.work_out(timeline, timeline.last)

    def open(self, spec: LessonSpec, entry: Entry | None = None) -> None:
        if spec.topic is not BUILD and not self.finish(spec):
            return
        self.spec, self.lesson, self.entry, self.asked = spec, spec.lesson(), entry, None
        self.aside = None
        self.player.load(self.lesson.timeline, pace=entry.speed if entry else None)
        self.changed.emit()
        self.opened.emit()

    def view(self, options: Options) -> None:
        self._viewing = options
        self.changed.emit()

    def ask(self, step: int | None) -> None:
        self.asked = step
        self.changed.emit()

    def restyle(self, theme: Theme) -> None:
        """Draw again, in this theme and in the language now set."""
        self.theme, self.lesson.title = theme, self.spec.title()
        self.changed.emit()

    def _follow_player(self, position: float) -> None:
        if self.asked is not None and not self.asked - 1 <= position < self.asked:
            self.asked = None
        self.changed.emit()
