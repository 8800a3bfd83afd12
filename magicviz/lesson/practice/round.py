"""A round of practice: which steps are asked, and which were right at the first try."""

from collections import Counter

from magicviz.base.i18n import _
from magicviz.lesson.building.construction import Construction
from magicviz.lesson.frame import Caption, Notes, Tray, Workings
from magicviz.lesson.moment import Moment
from magicviz.lesson.practice.coaching import HINTS, Progress, asking
from magicviz.lesson.practice.lesson import PracticeLesson
from magicviz.lesson.practice.question import Answer, Pointing, Question
from magicviz.lesson.schedule import next_detour
from magicviz.squares.analysis import is_magic

_DRILL_LENGTH = 6


class Round:
    def __init__(
        self, lesson: Construction, only: str | None = None, from_memory: bool = False
    ) -> None:
        """A drill asks about `only` one rule."""
        self.lesson, self.only, self.from_memory = lesson, only, from_memory
        self.tricky = self.hinted = False
        self._first_tries: dict[int, bool] = {}
        self._answered: set[int] = set()
        self.go_on_from(0)

    @property
    def whole(self) -> bool:
        """Whether the learner has made every step themselves."""
        return len(self._answered) >= max(1, self.lesson.timeline.last - 1)

    @property
    def under_way(self) -> bool:
        return self.question is not None and bool(self._answered)

    def go_on_from(self, after: int) -> None:
        lesson, last = self.lesson, self.lesson.timeline.last
        self.attempt = Progress()
        self.question: Question | None = None
        if self.only and len(self._first_tries) >= _DRILL_LENGTH:
            return
        first = next_detour(lesson, after) if self.tricky and after < last else after + 1
        wanted = (n for n in range(first, last) if self.only in (None, lesson.timeline.rule(n)))
        for step in map(lesson.timeline.step, wanted):
            if task := lesson.task(step):
                self.question = Question(lesson, step, task)
                return

    def answer(self, answer: Answer) -> bool:
        """Only the first try at a step counts. A cell that the number passes through is no try."""
        assert self.question is not None
        step, right = self.question.step.number, answer == self.question.answer
        if (beat := self.question.on_the_way(answer)) is not None:
            self.attempt.wrong, self.attempt.beat = None, beat
            return False
        self._first_tries.setdefault(step, right)
        if right:
            self._answered.add(step)
            self.go_on_from(step)
        else:
            self.attempt.wrong = answer
        return right

    def hint(self) -> None:
        if self.question:
            self._first_tries.setdefault(self.question.step.number, False)
            self.attempt, self.hinted = Progress(hints=min(HINTS, self.attempt.hints + 1)), True

    def score(self, since: int = 1) -> dict[str, tuple[int, int]]:
        """For each rule: how many were right at the first try, and how many were asked."""
        rule, tries = self.lesson.timeline.rule, self._first_tries
        right = Counter(rule(step) for step in tries if step >= since and tries[step])
        asked = Counter(rule(step) for step in tries if step >= since)
        return {each: (right[each], count) for each, count in asked.items()}

    def weakest(self) -> str | None:
        """The first step is left out: it could only ever be drilled alone."""
        shares = {rule: right / asked for rule, (right, asked) in self.score(since=2).items()}
        return min(
            (rule for rule in shares if shares[rule] < 1), key=shares.__getitem__, default=None
        )

    def shown(self, keys: Pointing | None = None) -> PracticeLesson:
        if self.question is None:
            return self._ending()
        caption, marks, sections = asking(self.question, self.attempt, keys)
        step = self.question.step.number
        status = self.lesson.step_label(step)
        if self.only:
            status = _("Drill: {rule}", rule=self._text(self.only))
            if self.attempt == Progress():
                told = _("This is a drill, so the other numbers are filled in for you.")
                caption = caption._replace(sentence=f"{told} {caption.sentence}")
        if self.from_memory:
            trays = tuple(each for each in sections if isinstance(each, Tray))
            note = _("From memory: no rule list, and for the tick, no hints.")
            note = _("You took a hint, so there is no tick this time.") if self.hinted else note
            sections = trays or (Notes((note,)),)
        return PracticeLesson(
            self.lesson, step - 1, status, caption, marks, sections, from_memory=self.from_memory
        )

    def _ending(self) -> PracticeLesson:
        lesson, last, tries = self.lesson, self.lesson.timeline.last, self._first_tries
        status = _(
            "{right} of {asked} at the first try", right=sum(tries.values()), asked=len(tries)
        )
        if self.only:
            headline = _("You finished the drill")
        elif (
            self.whole
            and lesson.geometry.is_square
            and is_magic(lesson.geometry, lesson.finished())
        ):
            headline = _("You built a magic square!")
        else:
            headline = _("You built it!") if self.whole else _("You reached the end")
        if weakest := self.weakest():
            sentence = _("Most worth another go: {rule}.", rule=self._text(weakest))
        elif not all(tries.values()):
            sentence = _("Only the first step took a second try.")
        else:
            sentence = _("No slips at all.") if tries else _("There was nothing left to ask.")
        lines = tuple(
            (self._text(rule), _("{done} of {count}", done=right, count=asked))
            for rule, (right, asked) in self.score().items()
        )
        marks, sections = (
            tuple(lesson.marks(Moment.at(lesson.timeline, last))),
            (Workings(lines[:8]),),
        )
        return PracticeLesson(
            lesson, last, status, Caption(headline, sentence), marks, sections if lines else ()
        )

    def _text(self, rule: str) -> str:
        return _(self.lesson.rules[rule].text)
