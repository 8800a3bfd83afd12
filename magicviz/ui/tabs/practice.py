"""The Practice tab: take answers by click and key, and pace the questions between the steps."""

from collections.abc import Mapping
from dataclasses import replace
from math import floor
from typing import TYPE_CHECKING, ClassVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QMenu, QPushButton

from magicviz.base.i18n import N_, _
from magicviz.base.limits import MAX_ORDER
from magicviz.catalogue.ladder import (
    BUILD,
    FROM_MEMORY,
    RUNGS,
    WATCH,
    Activity,
    Rung,
    rung_after,
    rung_of,
)
from magicviz.catalogue.spec import LessonSpec
from magicviz.lesson.frame import HitTarget, Tile
from magicviz.lesson.lesson import Still
from magicviz.lesson.practice.question import Answer, Pointing
from magicviz.lesson.schedule import next_detour
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Point, cell_under
from magicviz.ui.actions import Handlers, MenuItem
from magicviz.ui.guiding.offers import Offers
from magicviz.ui.session import Session
from magicviz.ui.tabs.tab import Bar, Tab
from magicviz.ui.widgets.controls import Switch, action_button, plain_button, pop_up_above, styled
from magicviz.ui.widgets.keys import ARROWS, ENTER
from magicviz.ui.widgets.waiting import record_until

if TYPE_CHECKING:
    from magicviz.lesson.practice.lesson import PracticeLesson
    from magicviz.lesson.practice.round import Round

# How long an answered step stays on show before the next question.
_LINGER_MILLISECONDS = 900


class Practice(Tab):
    name, title = "practice", N_("Practice")
    menu_items: ClassVar = {"&Go": [MenuItem("hint", N_("Hint"), ("H",))]}
    uses = "hint", "go_to", "faster", "slower", "sizes", "methods", "topics", "worksheet"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._player = session.player
        self.round: Round | None = None
        self._spec = session.spec  # of the round
        self.tricky = self.from_memory = False
        self._on_show: PracticeLesson | None = None  # the question or the score
        self._with_ladder: PracticeLesson | None = None  # the score, as the learner alone sees it
        self._keys = Pointing()
        self._last_right: Answer | None = None  # while its step is still on show
        self._linger = QTimer(self, singleShot=True, interval=_LINGER_MILLISECONDS)
        self._linger.timeout.connect(self.ask)
        session.opened.connect(self._lesson_changed)
        session.ladder.starting.connect(self._start)
        self._player.changed.connect(self._player_changed)

    def shown(self) -> Still:
        still, guiding = self.exported(), self.session.options.guiding
        own = (guiding and self._with_ladder) or self._on_show
        lesson = own if own and own.built is still.lesson else still.lesson
        return Still(lesson, still.position, still.options._replace(picking=True, code=""))

    def make_bar(self, actions: Mapping[str, QAction]) -> Bar:
        return PracticeBar(self, actions)

    def handlers(self) -> Handlers:
        return {"hint": self.hint}

    def offers(self, actions: Mapping[str, QAction]) -> Offers | None:
        round_, spec, ladder = self.round, self.session.spec, self.session.ladder
        if not round_ or round_.question or not self._on_show or self._on_show.answered:
            return None
        activity = FROM_MEMORY if round_.from_memory else BUILD
        if round_.only:
            main = ladder.offer(ladder.due())
        elif not round_.whole:
            main = ladder.offer_to(_("Next: Build it from the start"), spec, activity)
        elif round_.from_memory and round_.hinted:
            main = ladder.offer_to(_("Next: Again, with no hints"), spec, activity)
        elif rung := self._rung():
            main = ladder.offer(rung_after(rung))
        elif round_.from_memory:
            main = ladder.offer(ladder.due())
        else:
            main = ladder.offer_to(_("Next: Build it from memory"), spec, FROM_MEMORY)
        return Offers(main, ladder.side_trip())

    def go_to(self, step: int) -> None:
        self.begin(max(0, step - 1))

    def enter(self) -> None:
        """Carry on with a round that is under way. Otherwise begin at the step on show."""
        spec = self.session.spec
        if spec.method is None:
            self.session.open(spec.with_order(3))
        elif not spec.topic.builds:
            self.session.open(spec.with_topic("build"))
        elif self.round and (
            self._on_show or self.round.under_way or self.round.shown().at == self._player.position
        ):
            self.ask()
        else:
            self.begin(floor(self._player.position))

    def leave(self) -> None:
        self._linger.stop()
        self._on_show = self._with_ladder = None

    def begin(self, after: int) -> None:
        lesson = self.session.spec.construction()
        # The next tricky step may lie anywhere.
        needed = lesson.timeline.last if self.tricky else after + 1
        if not record_until(self.session.front(), lesson.timeline, needed):
            after, self.tricky = floor(self._player.position), False
        after = after if after < lesson.timeline.last - 1 else 0
        if self.round is None or self.round.lesson is not lesson or not after:
            self.round, self._spec = self._new_round(), self.session.spec
        self.round.tricky, self._keys = self.tricky, self._keys._replace(choice=0)
        self.round.go_on_from(after)
        self.ask()

    def _new_round(self, only: str | None = None) -> "Round":
        from magicviz.lesson.practice.round import Round

        return Round(self.session.spec.construction(), only=only, from_memory=self.from_memory)

    def set_tricky(self, tricky: bool) -> None:
        self.tricky = tricky
        self.begin(floor(self._player.target))

    def set_from_memory(self, from_memory: bool) -> None:
        self.from_memory = from_memory
        self.begin(0)

    def drill(self) -> tuple[LessonSpec, str] | None:
        """The weakest rule, and the next order at which the same method has it."""
        spec, rule = self.session.spec, self.round and self.round.weakest()
        if not rule or self.round is None or self.round.question or spec.file:
            return None
        larger = range(spec.order + 1, min(spec.order + 7, MAX_ORDER + 1))
        orders = filter(spec.builder().orders.accepts, (*larger, *range(spec.order - 1, 2, -1)))
        return next(((spec.with_order(order), rule) for order in orders), None)

    def start_drill(self) -> None:
        if (drill := self.drill()) and self.session.finish(drill[0]):
            self.from_memory = False
            self.session.open(drill[0])
            self.round = self._new_round(only=drill[1])
            self.ask()

    def ask(self) -> None:
        assert self.round is not None
        self._on_show, self._last_right = self.round.shown(self._pointing), None
        self._with_ladder = None if self.round.question else self._add_ladder(self._on_show)
        self._player.jump(self._on_show.at)
        self.session.changed.emit()
        self._linger.stop()
        self.changed.emit()

    def answer(self, answer: Answer) -> None:
        """The round moves on at once, so an answer given during an animation is for the next."""
        if self.round is None or self.round.question is None:
            return
        self.ask()
        if not self.round.answer(answer):
            self.ask()
            return
        assert self._on_show is not None
        self._keys, self._last_right = self._keys._replace(choice=0), answer
        self._on_show = replace(self._on_show, answered=True)
        if self.round.question and self.round.question.choices:
            self._on_show.own_sections = self.round.shown(self._pointing).own_sections
        elif not self.round.question and self._earned() and (rung := self._rung()):
            self.session.ladder.tick(rung)
        self._player.next()
        self.session.changed.emit()

    def hint(self) -> None:
        if self.round:
            self.round.hint()
            self.ask()

    def click(self, target: HitTarget) -> None:
        question = self.round and self.round.question
        if question and isinstance(target, Tile):
            self.answer(target.number)
        elif (
            question and not question.choices and isinstance(target, Point) and self._within(target)
        ):
            self._keys = Pointing()
            if cell_under(target) != self._last_right:  # or it is a slow double click
                self.answer(cell_under(target))

    def click_again(self, target: HitTarget) -> None:
        """A double click is one answer."""

    def key(self, event: QKeyEvent) -> None:
        if self.round is None or (question := self.round.question) is None:
            return
        way, (cursor, choice) = ARROWS.get(Qt.Key(event.key())), self._keys
        if way and question.choices:
            self._keys = Pointing(choice=(choice + sum(way)) % len(question.choices))
            self.ask()
        elif way:
            start = cursor or question.subject
            moved = start.moved(way) if start else Cell(0, 0)
            cursor = moved if self._within(self.round.lesson.geometry.centre(moved)) else start
            assert cursor is not None
            self._keys = Pointing(cursor)
            self.ask()
            self.session.announce_cell(cursor)
        elif event.key() in ENTER and (
            given := question.choices[choice] if question.choices else cursor
        ):
            self.answer(given)

    @property
    def _pointing(self) -> Pointing | None:
        return self._keys if self.session.by_keys or self._keys != Pointing() else None

    def _rung(self) -> Rung | None:
        if self.round is None or self.round.only:
            return None
        return rung_of(self.session.spec, FROM_MEMORY if self.round.from_memory else BUILD)

    def _earned(self) -> bool:
        round_ = self.round
        return bool(round_ and round_.whole and not (round_.from_memory and round_.hinted))

    def _add_ladder(self, ending: "PracticeLesson") -> "PracticeLesson | None":
        if (rung := self._rung()) is None:
            return None
        if self._earned():
            sentence, following = _(rung.lesson_learnt), rung_after(rung)
        elif self.round and self.round.whole:
            sentence, following = _("You took a hint, so there is no tick this time."), rung
        else:
            sentence, following = _("Place every number yourself to earn the tick."), rung
        caption, rungs = (
            ending.own_caption._replace(sentence=sentence),
            self.session.ladder.section(following),
        )
        return replace(ending, own_caption=caption, own_sections=(rungs,))

    def _within(self, point: Point) -> bool:
        box = self.session.lesson.box
        return box.holds(point)

    def _start(self, spec: LessonSpec, activity: Activity) -> None:
        if activity is WATCH:
            return
        round_, from_memory = self.round, activity is FROM_MEMORY
        resumes = (
            round_ and round_.under_way and not round_.only and round_.from_memory == from_memory
        )
        if not resumes or spec != self._spec:
            self.round, self._spec, self.tricky, self.from_memory = None, spec, False, from_memory
        self.session.open(self._spec)
        self.wants_tab.emit(self.name)

    def _lesson_changed(self) -> None:
        """A round outlasts a side trip to a topic, which shares its construction."""
        spec = self.session.spec
        if not (self.round and spec.method and spec.construction() is self.round.lesson):
            self.round, self._keys = None, Pointing()
        self.leave()
        if self.is_open:
            self.enter()

    def _player_changed(self) -> None:
        if self._player.still and self._on_show and self._on_show.at != self._player.position:
            self._linger.start()


class PracticeBar(Bar):
    def __init__(self, practice: Practice, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._practice = practice
        self.hint = action_button(_("Hint"), actions["hint"])
        self.drill = plain_button("", practice.start_drill)
        self.from_memory, self.tricky = (
            Switch(_("From memory")),
            Switch(_("Only the tricky steps")),
        )
        self.from_memory.clicked.connect(practice.set_from_memory)
        self.tricky.clicked.connect(practice.set_tricky)
        self.again = plain_button(_("Start again"), lambda: practice.begin(0))
        self.rungs = styled(QMenu(self), "roomy")
        self.rungs.addActions([*(actions[rung.name] for rung in RUNGS), actions["clear_ladder"]])
        self.ladder: QPushButton = plain_button(
            _("Ladder"), lambda: pop_up_above(self.rungs, self.ladder)
        )
        self.fill([self.hint, self.drill], [self.from_memory, self.tricky, self.again, self.ladder])
        practice.changed.connect(self._refresh)

    def _refresh(self) -> None:
        practice = self._practice
        assert practice.round is not None
        asking, lesson = practice.round.question is not None, practice.round.lesson
        self.hint.setVisible(asking)
        self.drill.setVisible(bool(drill := practice.drill()))
        if drill:
            rule = _(lesson.rules[drill[1]].text)
            self.drill.setText(_("Side trip: Drill “{rule}”", rule=rule))
        self.from_memory.setChecked(practice.from_memory)
        self.from_memory.setVisible(asking)
        self.tricky.setChecked(practice.tricky)
        self.tricky.setVisible(
            asking and (practice.tricky or next_detour(lesson, 1) < lesson.timeline.last)
        )


TAB = Practice
