"""A round of practice: which steps are asked, and which were right at the first try."""

from collections import Counter

from magicviz.base.i18n import _
from magicviz.lesson.building.construction import Construction
from magicviz.lesson.frame import Caption, Workings
from magicviz.lesson.moment import Moment
from magicviz.lesson.practice.coaching import HINTS, asking
from magicviz.lesson.practice.lesson import PracticeLesson
from magicviz.lesson.practice.question import Answer, Question
from magicviz.lesson.schedule import next_detour
from magicviz.squares.cells import Cell

_DRILL_LENGTH = 6


class Round:
    def __init__(self, lesson: Construction, only: str | None = None) -> None:
        """A drill asks about `only` one rule."""
        self.lesson, self.only, self.tricky = lesson, only, False
        self._first_tries: dict[int, bool] = {}
        self.go_on_from(0)

    def go_on_from(self, after: int) -> None:
        lesson, last = self.lesson, self.lesson.timeline.last
        self.wrong: Answer | None = None
        self.question: Question | None = None
        self.hints = 0
        if self.only and len(self._first_tries) >= _DRILL_LENGTH:
            return
        first = next_detour(lesson, after) if self.tricky and after < last else after + 1
        wanted = (n for n in range(first, last) if self.only in (None, lesson.timeline.rule(n)))
        for step in map(lesson.timeline.step, wanted):
            if task := lesson.task(step):
                self.question = Question(lesson, step, task)
                return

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

    def score(self) -> dict[str, tuple[int, int]]:
        """For each rule: how many were right at the first try, and how many were asked."""
        rule = self.lesson.timeline.rule
        right = Counter(rule(step) for step, first in self._first_tries.items() if first)
        return {
            each: (right[each], asked)
            for each, asked in Counter(map(rule, self._first_tries)).items()
        }

    def weakest(self) -> str | None:
        missed = {
            rule: right / asked for rule, (right, asked) in self.score().items() if right < asked
        }
        return min(missed, key=missed.__getitem__, default=None)

    def shown(self, cursor: Cell | None) -> PracticeLesson:
        if self.question:
            return asking(self.question, self.wrong, self.hints, cursor)
        last, tries = self.lesson.timeline.last, self._first_tries
        headline = _(
            "{right} of {asked} at the first try", right=sum(tries.values()), asked=len(tries)
        )
        if weakest := self.weakest():
            sentence = _("Most worth another go: {rule}.", rule=_(self.lesson.rules[weakest].text))
        else:
            sentence = _("No slips at all.") if tries else _("There was nothing left to ask.")
        lines = tuple(
            (_(self.lesson.rules[rule].text), _("{done} of {count}", done=right, count=asked))
            for rule, (right, asked) in self.score().items()
        )
        marks = tuple(self.lesson.marks(Moment.at(self.lesson.timeline, last)))
        return PracticeLesson(
            self.lesson,
            last,
            _("Practice"),
            Caption(headline, sentence),
            marks,
            (Workings(lines),) if lines else (),
        )
