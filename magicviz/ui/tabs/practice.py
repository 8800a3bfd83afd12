"""The Practice tab: take answers by click and key, and pace the questions between the steps."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from math import floor
from typing import ClassVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QCheckBox

from magicviz.base.i18n import N_, _
from magicviz.base.limits import MAX_ORDER
from magicviz.catalogue.spec import LessonSpec
from magicviz.lesson.lesson import Still
from magicviz.lesson.practice.lesson import PracticeLesson
from magicviz.lesson.practice.question import Answer
from magicviz.lesson.practice.round import Round
from magicviz.lesson.schedule import next_detour
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Point, cell_under
from magicviz.ui.actions import Handlers, MenuItem
from magicviz.ui.session import Session
from magicviz.ui.tabs.tab import Bar, Tab
from magicviz.ui.widgets.controls import action_button, plain_button, styled
from magicviz.ui.widgets.keys import ARROWS, ENTER
from magicviz.ui.widgets.waiting import work_out

# How long an answered step stays on show before the next question.
_LINGER_MILLISECONDS = 900
_MOST_CHOICES = 4


class Practice(Tab):
    name, title = "practice", N_("Practice")
    menu_items: ClassVar = {"&Go": [MenuItem("hint", N_("Hint"), ("H",))]}
    uses = "hint", "go_to", "faster", "slower", "sizes", "methods", "worksheet"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._player = session.player
        self._on_show: PracticeLesson | None = None  # the question or the score that is up
        self.round: Round | None = None
        self.tricky, self.picked = False, 0  # `picked` is the choice that Enter would give
        self._active = False
        self._cursor: Cell | None = None  # shown once the arrows have been used
        self._linger = QTimer(self, singleShot=True, interval=_LINGER_MILLISECONDS)
        self._linger.timeout.connect(self.ask)
        session.opened.connect(self._lesson_changed)
        self._player.changed.connect(self._player_changed)

    def shown(self) -> Still:
        still, posed = self.exported(), self._on_show
        lesson = posed if posed and posed.built is still.lesson else still.lesson
        return Still(lesson, still.position, replace(still.options, picking=True))

    def make_bar(self, actions: Mapping[str, QAction]) -> Bar:
        return PracticeBar(self, actions)

    def handlers(self) -> Handlers:
        return {"hint": self.hint}

    def go_to(self, step: int) -> None:
        self.begin(max(0, step - 1))

    def enter(self) -> None:
        """Begin at the step on show, or carry on if nothing has moved since."""
        again, self._active, spec = self._active, True, self.session.spec
        if spec.method is None:
            self.session.open(spec.with_order(3))
        elif not spec.topic.builds:
            self.session.open(spec.with_topic("build"))
        elif self.round and (again or self.round.shown(None).at == self._player.position):
            self.ask()
        else:
            self.begin(floor(self._player.position))

    def leave(self) -> None:
        self._active = False
        self._linger.stop()
        self._on_show = None

    def begin(self, after: int) -> None:
        lesson = self.session.spec.construction()
        # The next tricky step may lie anywhere.
        if not work_out(
            self.session.front(),
            lesson.timeline,
            lesson.timeline.last if self.tricky else after + 1,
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

    def drill(self) -> tuple[LessonSpec, str] | None:
        """The weakest rule, and the next order at which the same method has it."""
        spec, rule = self.session.spec, self.round and self.round.weakest()
        if not rule or self.round is None or self.round.question or spec.file:
            return None
        orders = (
            *range(spec.order + 1, min(spec.order + 7, MAX_ORDER + 1)),
            *range(spec.order - 1, 2, -1),
        )
        return next(
            ((spec.with_order(o), rule) for o in orders if spec.builder().orders.accepts(o)), None
        )

    def start_drill(self) -> None:
        if (drill := self.drill()) and self.session.finish(drill[0]):
            self.session.open(drill[0])
            self.round = Round(self.session.spec.construction(), only=drill[1])
            self.ask()

    def ask(self) -> None:
        assert self.round is not None
        self._on_show = self.round.shown(self._cursor)
        self._player.jump(self._on_show.at)
        self.session.changed.emit()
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
            self.session.announce_cell(self._cursor)
        elif event.key() in ENTER and (
            given := question.choices[self.picked] if question.choices else self._cursor
        ):
            self.answer(given)

    def _within(self, point: Point) -> bool:
        box = self.session.lesson.box
        return box.including(point, 0) == box

    def _lesson_changed(self) -> None:
        self.round = self._cursor = self._on_show = None
        if self._active:
            self.enter()

    def _player_changed(self) -> None:
        if self._player.still and self._on_show and self._on_show.at != self._player.position:
            self._linger.start()


class PracticeBar(Bar):
    def __init__(self, practice: Practice, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._practice = practice
        self.choices = [plain_button("", self._chooser(index)) for index in range(_MOST_CHOICES)]
        self.hint = action_button(_("Hint"), actions["hint"])
        self.drill = styled(plain_button("", practice.start_drill), "offer")
        self.again = plain_button(_("Start again"), practice.again)
        self.tricky = QCheckBox(_("Only the tricky steps"))
        self.tricky.clicked.connect(practice.set_tricky)
        self.fill([*self.choices, self.hint, self.drill], [self.tricky, self.again])
        practice.changed.connect(self._refresh)

    def _chooser(self, index: int) -> Callable[[], None]:
        return lambda: self._practice.answer(int(self.choices[index].text()))

    def _refresh(self) -> None:
        practice = self._practice
        assert practice.round is not None
        question, lesson = practice.round.question, practice.round.lesson
        numbers = question.choices if question else ()
        for index, button in enumerate(self.choices):
            button.setVisible(index < len(numbers))
            button.setText(str(numbers[index]) if index < len(numbers) else "")
            styled(button, "picked" if index == practice.picked else "").style().polish(button)
        self.hint.setVisible(question is not None)
        self.drill.setVisible(bool(drill := practice.drill()))
        if drill:
            self.drill.setText(
                _(
                    "{rule}: try it on {order} × {order}",
                    rule=_(lesson.rules[drill[1]].text),
                    order=drill[0].order,
                )
            )
        self.tricky.setChecked(practice.tricky)
        self.tricky.setVisible(practice.tricky or next_detour(lesson, 1) < lesson.timeline.last)


TAB = Practice
