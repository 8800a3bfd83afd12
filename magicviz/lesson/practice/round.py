"""A round of practice: which steps are asked, and which were right at the first try."""

from collections import Counter

from magicviz.base.i18n import _
from magicviz.lesson.building.construction import Construction
from magicviz.lesson.frame import Caption, Notes, Section, Tray, Workings
from magicviz.lesson.moment import Moment
from magicviz.lesson.practice.coaching import HINTS, Progress, show_question
from magicviz.lesson.practice.lesson import PracticeLesson
from magicviz.lesson.practice.question import Answer, Pointing, Question
from magicviz.lesson.schedule import next_detour
from magicviz.squares.analysis import is_magic

_DRILL_LENGTH = 6  # questions
_MOST_SCORE_LINES = 8


class Round:
    """A go at building a square, question by question, and its score."""

    def __init__(
        self, lesson: Construction, only: str | None = None, from_memory: bool = False
    ) -> None:
        """Start at the first question. A drill asks about `only` one rule."""
        self.lesson = lesson
        self.only = only
        self.from_memory = from_memory  # the rule list is hidden
        self.tricky = False  # plain steps are skipped
        self.hinted = False  # a hint has been taken
        self._first_tries: dict[int, bool] = {}  # by step, whether the first try was right
        self._answered: set[int] = set()  # the steps that have been got right in the end
        self.go_on_from(0)

    @property
    def whole(self) -> bool:
        """Whether the learner has made every step themselves."""
        return len(self._answered) >= max(1, self.lesson.timeline.last - 1)

    @property
    def under_way(self) -> bool:
        """Whether some questions have been answered, and some are left."""
        return self.question is not None and bool(self._answered)

    def go_on_from(self, after: int) -> None:
        """Set `question` to the next one after a step, or to None if the round is over."""
        self.attempt = Progress()
        self.question = self._next_question(after)

    def answer(self, answer: Answer) -> bool:
        """Take an answer, go on if it is right, and say whether it was.

        Only the first try at a step counts. A cell that the number passes through is no try.
        """
        assert self.question is not None
        beat = self.question.on_the_way(answer)
        if beat is not None:
            self.attempt.wrong = None
            self.attempt.beat = beat
            return False
        step = self.question.step.number
        right = answer == self.question.answer
        self._first_tries.setdefault(step, right)
        if right:
            self._answered.add(step)
            self.go_on_from(step)
        else:
            self.attempt.wrong = answer
        return right

    def hint(self) -> None:
        """Give the next hint. The step then no longer counts as right at the first try."""
        if self.question:
            self._first_tries.setdefault(self.question.step.number, False)
            self.attempt = Progress(hints=min(HINTS, self.attempt.hints + 1))
            self.hinted = True

    def score(self, since: int = 1) -> dict[str, tuple[int, int]]:
        """Return, for each rule, how many were right at the first try and how many were asked."""
        right: Counter[str] = Counter()
        asked: Counter[str] = Counter()
        for step, was_right in self._first_tries.items():
            if step < since:
                continue
            rule = self.lesson.timeline.rule(step)
            asked[rule] += 1
            if was_right:
                right[rule] += 1
        return {rule: (right[rule], asked[rule]) for rule in asked}

    def weakest(self) -> str | None:
        """Return the rule with the lowest share of right first tries, or None if all were right.

        The first step is left out: it could only ever be drilled alone.
        """
        shares = {}
        for rule, (right, asked) in self.score(since=2).items():
            if right < asked:
                shares[rule] = right / asked
        return min(shares, key=lambda rule: shares[rule], default=None)

    def shown(self, keys: Pointing | None = None) -> PracticeLesson:
        """Return the lesson that shows the question or, once the round is over, the score."""
        if self.question is None:
            return self._score_lesson()
        caption, marks, sections = show_question(self.question, self.attempt, keys)
        step = self.question.step.number
        status = self.lesson.step_label(step)
        if self.only:
            status = _("Drill: {rule}", rule=self._rule_text(self.only))
            if self.attempt == Progress():
                note = _("This is a drill, so the other numbers are filled in for you.")
                caption = caption._replace(sentence=f"{note} {caption.sentence}")
        if self.from_memory:
            sections = self._without_rules(sections)
        return PracticeLesson(
            self.lesson, step - 1, status, caption, marks, sections, from_memory=self.from_memory
        )

    def _next_question(self, after: int) -> Question | None:
        if self.only and len(self._first_tries) >= _DRILL_LENGTH:
            return None
        timeline = self.lesson.timeline
        first = after + 1
        if self.tricky and after < timeline.last:
            first = next_detour(self.lesson, after)
        for number in range(first, timeline.last):
            if self.only is not None and timeline.rule(number) != self.only:
                continue
            step = timeline.step(number)
            if task := self.lesson.task(step):
                return Question(self.lesson, step, task)
        return None

    def _without_rules(self, sections: tuple[Section, ...]) -> tuple[Section, ...]:
        """Keep only the tray. Where there is none, say why the rule list has gone."""
        trays = tuple(section for section in sections if isinstance(section, Tray))
        if trays:
            return trays
        if self.hinted:
            note = _("You took a hint, so there is no tick this time.")
        else:
            note = _("From memory: no rule list, and for the tick, no hints.")
        return (Notes((note,)),)

    def _score_lesson(self) -> PracticeLesson:
        lesson = self.lesson
        last = lesson.timeline.last
        status = _(
            "{right} of {asked} at the first try",
            right=sum(self._first_tries.values()),
            asked=len(self._first_tries),
        )
        caption = Caption(self._score_headline(), self._score_sentence())
        marks = tuple(lesson.marks(Moment.at(lesson.timeline, last)))
        lines = tuple(
            (self._rule_text(rule), _("{done} of {count}", done=right, count=asked))
            for rule, (right, asked) in self.score().items()
        )
        sections = (Workings(lines[:_MOST_SCORE_LINES]),) if lines else ()
        return PracticeLesson(lesson, last, status, caption, marks, sections)

    def _score_headline(self) -> str:
        if self.only:
            return _("You finished the drill")
        if not self.whole:
            return _("You reached the end")
        geometry = self.lesson.geometry
        if geometry.is_square and is_magic(geometry, self.lesson.finished()):
            return _("You built a magic square!")
        return _("You built it!")

    def _score_sentence(self) -> str:
        if not self._first_tries:
            return _("There was nothing left to ask.")
        if weakest := self.weakest():
            return _("Most worth another go: {rule}.", rule=self._rule_text(weakest))
        if not all(self._first_tries.values()):
            return _("Only the first step took a second try.")
        return _("No slips at all.")

    def _rule_text(self, rule: str) -> str:
        return _(self.lesson.rules[rule].text)
