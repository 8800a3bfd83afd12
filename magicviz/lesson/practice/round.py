"""A round of practice: which steps are asked, and which were right at the first try."""

from collections import Counter

from magicviz.base.i18n import _
from magicviz.lesson.building.construction import Construction
from magicviz.lesson.frame import Aside, Caption, Workings
from magicviz.lesson.moment import Moment
from magicviz.lesson.practice.coaching import HINTS, asking
from magicviz.lesson.practice.question import Answer, Question
from magicviz.lesson.schedule import next_detour
from magicviz.squares.cells import Cell
from magicviz.timeline.names import Rule

_DRILL_LENGTH = 6


class Round:
    def __init__(self, lesson: Construction, only: Rule | None = None) -> None:
        """A drill asks about `only` one rule."""
        self.lesson, self.only, self.tricky = lesson, only, False
        self._first_tries: dict[int, bool] = {}
        self.go_on_from(0)

    def go_on_from(self, step: int) -> None:
        timeline = self.lesson.timeline
        self.wrong: Answer | None = None
        self.hints = 0
        step = next_detour(timeline, step) if self.tricky and step < timeline.last else step + 1
        while self.only and step < timeline.last and timeline.rule(step) is not self.only:
            step += 1
        over = step >= timeline.last or (self.only and len(self._first_tries) >= _DRILL_LENGTH)
        self.question = None if over else Question(self.lesson, step)

    def answer(self, answer: Answer) -> bool:
        """Only the first thing ever done at a step counts, even if it is asked again."""
        assert self.question is not None
        step, right = self.question.step.number, answer == self.question.answer
        self._first_tries.setdefault(step, right)
        if right:
            self.go_on_from(step)
        else:
            self.wrong = answer
        return right

    def hint(self) -> None:
        if self.question:
            self._first_tries.setdefault(self.question.step.number, False)
            self.wrong, self.hints = None, min(HINTS, self.hints + 1)

    def score(self) -> dict[Rule, tuple[int, int]]:
        """For each rule: how many were right at the first try, and how many were asked."""
        rule = self.lesson.timeline.rule
        right = Counter(rule(step) for step, first in self._first_tries.items() if first)
        return {
            each: (right[each], asked)
            for each, asked in Counter(map(rule, self._first_tries)).items()
        }

    def weakest(self) -> Rule | None:
        missed = {
            rule: right / asked for rule, (right, asked) in self.score().items() if right < asked
        }
        return min(missed, key=missed.__getitem__, default=None)

    def shown(self, cursor: Cell | None) -> Aside:
        if self.question:
            return asking(self.question, self.wrong, self.hints, cursor)
        last, tries = self.lesson.timeline.last, self._first_tries
        headline = _(
            "{right} of {asked} at the first try", right=sum(tries.values()), asked=len(tries)
        )
        if weakest := self.weakest():
            sentence = _("Most worth another go: {rule}.", rule=self.lesson.rule_name(weakest))
        else:
            sentence = _("No slips at all.") if tries else _("There was nothing left to ask.")
        lines = tuple(
            (self.lesson.rule_name(rule), _("{done} of {count}", done=right, count=asked))
            for rule, (right, asked) in self.score().items()
        )
        marks = tuple(self.lesson.marks(Moment.at(self.lesson.timeline, last)))
        return Aside(
            last,
            _("Practice"),
            Caption(headline, sentence),
            marks,
            (Workings(lines),) if lines else (),
        )
