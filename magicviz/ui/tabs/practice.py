"""The Practice tab: take answers by click and key, and pace the questions between the steps."""

from math import floor

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent

from magicviz.catalogue import BUILD, MAX_ORDER, LessonSpec
from magicviz.lesson.practice.question import Answer
from magicviz.lesson.practice.round import Round
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Point, cell_under
from magicviz.timeline.names import Rule
from magicviz.ui.session import Session
from magicviz.ui.widgets.keys import ARROWS, ENTER

# How long a step that was answered stays on show before the next question.
_LINGER_MILLISECONDS = 900


class Practice(QObject):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session, self._player = session, session.player
        self.round: Round | None = None
        self.tricky, self.picked = False, 0  # `picked` is the choice that Enter would give
        self._active = False
        self._cursor: Cell | None = None  # shown once the arrows have been used
        self._linger = QTimer(self, singleShot=True, interval=_LINGER_MILLISECONDS)
        self._linger.timeout.connect(self.ask)
        session.opened.connect(self._lesson_changed)
        self._player.changed.connect(self._player_changed)

    def enter(self) -> None:
        """Begin at the step on show, or carry on if nothing has moved since."""
        self._active, spec = True, self._session.spec
        if spec.method is None:
            self._session.open(spec.with_order(3))
        elif spec.topic is not BUILD:
            self._session.open(spec.with_topic(BUILD.name))
        elif self.round and self.round.shown(None).at == self._player.position:
            self.ask()
        else:
            self.begin(floor(self._player.position))

    def leave(self) -> None:
        self._active = False
        self._linger.stop()
        self._session.set_aside(None)

    def begin(self, after: int) -> None:
        lesson = self._session.spec.construction()
        # The next tricky step may lie anywhere.
        if not self._session.work_out(
            lesson.timeline, lesson.timeline.last if self.tricky else after + 1
        ):
            after, self.tricky = floor(self._player.position), False
        if self.round is None or self.round.lesson is not lesson:
            self.round = Round(lesson)
        self.round.tricky, self.picked = self.tricky, 0
        self.round.go_on_from(after if after < lesson.timeline.last - 1 else 0)
        self.ask()

    def again(self) -> None:
        self.round = None
        self.begin(0)

    def set_tricky(self, tricky: bool) -> None:
        self.tricky = tricky
        self.begin(floor(self._player.target))

    def drill(self) -> tuple[LessonSpec, Rule] | None:
        """The weakest rule, and the next order at which the same method has it."""
        spec, rule = self._session.spec, self.round and self.round.weakest()
        if not rule or self.round is None or self.round.question:
            return None
        orders = (
            *range(spec.order + 1, min(spec.order + 7, MAX_ORDER + 1)),
            *range(spec.order - 1, 2, -1),
        )
        return next(
            ((spec.with_order(o), rule) for o in orders if spec.builder().orders.accepts(o)),
            None,
        )

    def start_drill(self) -> None:
        if (drill := self.drill()) and self._session.finish(drill[0]):
            self._session.open(drill[0])
            self.round = Round(self._session.spec.construction(), only=drill[1])
            self.ask()

    def ask(self) -> None:
        assert self.round is not None
        aside = self.round.shown(self._cursor)
        self._player.jump(aside.at)
        self._session.set_aside(aside)
        self._linger.stop()
        self.changed.emit()

    def answer(self, answer: Answer) -> None:
        """The round moves on at once, so an answer given during an animation is for the next."""
        if self.round is None or self.round.question is None:
            return
        self.ask()
        if self.round.answer(answer):
            self.picked = 0
            self._player.next()
            self.changed.emit()
        else:
            self.ask()

    def hint(self) -> None:
        if self.round:
            self.round.hint()
            self.ask()

    def click(self, point: Point) -> None:
        if (
            self.round
            and self.round.question
            and not self.round.question.choices
            and self._within(point)
        ):
            self._cursor = None
            self.answer(cell_under(point))

    def key(self, event: QKeyEvent) -> None:
        if self.round is None or (question := self.round.question) is None:
            return
        way = ARROWS.get(Qt.Key(event.key()))
        if way and question.choices:
            self.picked = (self.picked + sum(way)) % len(question.choices)
            self.ask()
        elif way:
            start = self._cursor or question.subject
            moved = start.moved(way) if start else Cell(0, 0)
            self._cursor = (
                moved if self._within(self.round.lesson.geometry.centre(moved)) else start
            )
            self.ask()
            assert self._cursor is not None
            self._session.announce_cell(self._cursor)
        elif event.key() in ENTER and (
            given := question.choices[self.picked] if question.choices else self._cursor
        ):
            self.answer(given)

    def _within(self, point: Point) -> bool:
        box = self._session.lesson.box
        return box.including(point, 0) == box

    def _lesson_changed(self) -> None:
        self.round, self._cursor = None, None
        if self._active:
            self.enter()

    def _player_changed(self) -> None:
        aside = self._session.aside
        if self._active and self._player.still and aside and aside.at != self._player.position:
            self._linger.start()
