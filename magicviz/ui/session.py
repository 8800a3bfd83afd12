"""What every view shows: a lesson, the player's position in it, the options and the theme."""

from collections.abc import Callable
from math import floor

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from magicviz.base.i18n import _, printable
from magicviz.base.refusal import Refusal
from magicviz.catalogue.entry import Entry, Subject
from magicviz.catalogue.spec import LessonSpec
from magicviz.lesson.counting import cell_name
from magicviz.lesson.lesson import Lesson, Still
from magicviz.lesson.moment import Moment
from magicviz.lesson.view_options import ViewOptions
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import number_at
from magicviz.stage.theme import Theme
from magicviz.ui.guiding.ladder import Ladder
from magicviz.ui.player import Player
from magicviz.ui.widgets.waiting import record_until, wait_for_call


class Session(QObject):
    opened = Signal()  # another lesson
    changed = Signal()  # anything that alters the picture
    refused = Signal(str)  # a lesson that could not be made, and why
    cancelled = Signal()  # a lesson that the user would not wait for
    noticed = Signal(str, float)  # something to mention, and for how many seconds
    announced = Signal(str)  # for a screen reader
    entry_opening = Signal()  # an entry of the running order is about to be shown
    undo_wanted = Signal()  # of a change to the running order
    speed_wanted = Signal(float)
    puzzle_wanted = Signal(object, object)  # a puzzle, and any step of its solution to show

    def __init__(
        self, spec: LessonSpec, theme: Theme, front: Callable[[], QWidget], parent: QObject
    ) -> None:
        """`front` gives the window that the user is looking at, for dialogs to open over."""
        super().__init__(parent)
        self.front = front
        self.spec, self.lesson, self.theme = spec, spec.lesson(), theme
        self.entry: Entry | None = None  # of the running order, if this lesson came from one
        self.asked: int | None = None  # the step whose question is up, or is being answered
        self.reduced_motion = False  # every beat is shown as already over
        self.shown: Callable[[], Still] = self.watched  # the open tab puts its own here
        self.board_only = False
        self.by_keys = False  # whether a key has been pressed; if not, no words may ask for one
        self.ladder = Ladder(lambda: self.spec, front, self)
        self._viewing = ViewOptions()
        self._lent_for: Subject | None = None
        self._set_aside: tuple[Lesson, Entry | None, int] | None = None  # with its step
        self.player = Player(self.lesson, self)
        self.player.moved.connect(self._follow_player)

    @property
    def options(self) -> ViewOptions:
        options = self._viewing._replace(ask=self.asked is not None)
        return self.entry.viewing(options) if self.entry else options

    @property
    def file_options(self) -> ViewOptions:
        """The options, without what only makes sense in a window."""
        return self.options._replace(prompt="", picking=False, guiding=False, ask=False)

    def watched(self) -> Still:
        position = self.player.position
        if self.reduced_motion:
            position = Moment.at(self.lesson.timeline, position).beat_end
        return Still(self.lesson, position, self.options)

    def announce_cell(self, cell: Cell) -> None:
        lesson, position, options, _name = self.shown()
        board = lesson.frame(position, options).boards[0]
        inside = board.geometry.cell_at(board.geometry.centre(cell))
        number = number_at(board.geometry, board.numbers, cell)
        content = (
            board.value(number) if number else _("empty") if inside else _("outside the board")
        )
        self.announced.emit(cell_name(*cell) + f": {content}")

    def finish(self, spec: LessonSpec) -> bool:
        """Have the whole of a square worked out, if the user will wait."""
        if spec.file:
            saying = _("Running {name}…", name=printable(spec.file.name))
            return bool(wait_for_call(self.front(), spec.construction, saying))
        timeline = spec.construction().timeline if spec.method else None
        return timeline is None or record_until(self.front(), timeline, timeline.last)

    def open(self, spec: LessonSpec, entry: Entry | None = None, step: int = 0) -> None:
        try:
            if (spec.file or not spec.topic.builds) and not self.finish(spec):
                self.cancelled.emit()
                return
            lesson = spec.lesson()
        except Refusal as refusal:
            self.refused.emit(str(refusal))
            return
        self.spec, self.lesson, self.entry, self.asked = spec, lesson, entry, None
        self._set_aside = None
        self.player.load(lesson, pace=entry.speed if entry else None)
        self.player.jump(min(step, lesson.timeline.last))
        self.changed.emit()
        self.opened.emit()

    def open_entry(self, entry: Entry) -> None:
        """A title card or a puzzle has no spec of its own, so the last one stays behind it."""
        self.entry_opening.emit()
        if isinstance(entry.spec, LessonSpec):
            self.open(entry.spec, entry)
            return
        self.entry = None
        self.lend_player(entry.spec.lesson(), entry)
        self.changed.emit()
        self.opened.emit()

    @property
    def lent(self) -> bool:
        """Whether the lesson on show is another than the spec's."""
        return self._set_aside is not None

    @property
    def subject(self) -> Subject:
        """What the Watch tab shows."""
        return (self.lent and self._lent_for) or self.spec

    def lend_player(self, lesson: Lesson | None, entry: Entry | None = None) -> None:
        """Let a tab play a lesson of its own. None brings back the spec's, where it was."""
        if lesson is not None:
            self._set_aside = self._set_aside or (
                self.lesson,
                self.entry,
                floor(self.player.position),
            )
            self.lesson, self.entry, step = lesson, entry, 0
            self._lent_for = entry.spec if entry else None
        elif self._set_aside:
            (self.lesson, self.entry, step), self._set_aside = self._set_aside, None
        else:
            return
        self.asked = None
        self.player.load(self.lesson, pace=self.entry.speed if self.entry else None)
        self.player.jump(step)

    def view(self, options: ViewOptions) -> None:
        self._viewing = options
        self.changed.emit()

    def ask(self, step: int | None) -> None:
        self.asked = step
        self.changed.emit()

    def restyle(self, theme: Theme) -> None:
        """Draw again, in this theme and in the language now set."""
        own = self._set_aside[0] if self._set_aside else self.lesson
        self.theme, own.title = theme, self.spec.title()
        if self.lent and self._lent_for:
            self.lesson.title = self._lent_for.title()
        self.changed.emit()

    def _follow_player(self, position: float) -> None:
        if self.asked is not None and not self.asked - 1 <= position < self.asked:
            self.asked = None
        self.changed.emit()
