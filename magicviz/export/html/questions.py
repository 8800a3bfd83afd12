"""Where a practice page gets its questions: from a construction, or from a puzzle's solution."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from math import ceil, floor
from typing import Protocol

from magicviz.lesson.building.construction import Construction
from magicviz.lesson.frame import Caption, Frame
from magicviz.lesson.lesson import Lesson
from magicviz.lesson.marks import Mark
from magicviz.lesson.practice import coaching, corrections
from magicviz.lesson.practice.progress import Progress
from magicviz.lesson.practice.question import Answer
from magicviz.lesson.practice.round import Round
from magicviz.lesson.practice.score import Score, ending
from magicviz.lesson.view_options import ViewOptions
from magicviz.puzzles.lesson import SolutionLesson
from magicviz.puzzles.questions import PuzzleQuestions
from magicviz.squares.cells import Cell


class PageQuestion(Protocol):
    """A question, with its replies to every tap and hint."""

    @property
    def step(self) -> int: ...

    @property
    def answer(self) -> Answer: ...

    @property
    def half_right(self) -> Mapping[Answer, int]:
        """The cells that the number passes through, each with the beat at which it does."""

    @property
    def wrong(self) -> Sequence[Answer]:
        """The answers that count as wrong. A tap on anything else does nothing."""

    @property
    def rule_to_advise(self) -> str | None:
        """The rule that the ending may advise another go at, if this question was aided."""

    @property
    def is_new(self) -> bool:
        """Whether its explanation is the first of its kind, and so needs time to be read."""

    def frame(self, progress: Progress) -> Frame:
        """Show the question, with all that has been found out but no wrong tap."""

    def praised(self) -> Frame:
        """Show it answered."""

    def advice(self, progress: Progress) -> str:
        """Say what to do next, after a wrong tap."""

    def needs_advice(self, wrong: Answer) -> bool:
        """Whether the advice follows this answer's correction even before any hint."""

    def correction(self, wrong: Answer) -> Caption:
        """Say why an answer is wrong."""

    def correction_marks(self, wrong: Answer) -> Sequence[Mark]:
        """Draw why an answer is wrong."""


class QuestionSource(Protocol):
    """A round: its opening, its questions and its endings."""

    def opening(self) -> Frame: ...

    def questions(self) -> Iterator[PageQuestion]: ...

    def ending(self, score: Score, weakest: str | None = None) -> Frame: ...


def question_source(lesson: Lesson, options: ViewOptions) -> QuestionSource:
    if isinstance(lesson, SolutionLesson):
        return PuzzleQuestions(lesson)
    assert isinstance(lesson, Construction)
    return ConstructionQuestions(lesson, options)


class ConstructionQuestions:
    """The questions that the window asks about a construction."""

    def __init__(self, lesson: Construction, options: ViewOptions) -> None:
        self._lesson = lesson
        self._options = options

    def opening(self) -> Frame:
        """Return step 0, without its count of steps: a round counts the numbers."""
        frame = self._lesson.frame(0, self._options)
        return frame._replace(words=frame.words._replace(status=""))

    def questions(self) -> Iterator["StepQuestion"]:
        played = Round(self._lesson)
        places = _places(self._lesson)
        rules_met = set()
        while question := played.question:
            is_new = question.step.rule not in rules_met
            rules_met.add(question.step.rule)
            yield StepQuestion(played, self._options, places, is_new)
            played.answer(question.answer)

    def ending(self, score: Score, weakest: str | None = None) -> Frame:
        lesson = ending(self._lesson, score, weakest=weakest)
        return lesson.frame(lesson.at, self._options)


class StepQuestion:
    """The question that a round has reached."""

    def __init__(
        self, played: Round, options: ViewOptions, places: Sequence[Cell], is_new: bool
    ) -> None:
        question = played.question
        assert question is not None
        self._question = question
        self._options = options
        self.step = question.step.number
        self.answer = question.answer
        self.is_new = is_new

        self._round = copy(played)
        self._round.aided = {self.step}
        self.rule_to_advise = self._round.weakest()

        self.half_right: dict[Answer, int] = {}
        for cell in _cells_in_picture(played.lesson):
            beat = question.on_the_way(cell)
            if beat is not None:
                self.half_right[cell] = beat
        answers: Sequence[Answer] = question.choices or places
        not_wrong = {self.answer, *self.half_right}
        self.wrong = [answer for answer in answers if answer not in not_wrong]

    def frame(self, progress: Progress) -> Frame:
        self._round.progress = progress
        lesson = self._round.shown()
        return lesson.frame(lesson.at, self._options)

    def praised(self) -> Frame:
        self._round.progress = Progress()
        return self._round.praised().frame(self.step, self._options)

    def advice(self, progress: Progress) -> str:
        return coaching.advice(self._question, progress)

    def needs_advice(self, wrong: Answer) -> bool:
        return corrections.needs_advice(self._question, wrong)

    def correction(self, wrong: Answer) -> Caption:
        headline = corrections.wrong_headline(self._question, wrong)
        return Caption(headline, corrections.why_wrong(self._question, wrong))

    def correction_marks(self, wrong: Answer) -> Sequence[Mark]:
        return corrections.correction_marks(self._question, wrong)


def _places(lesson: Construction) -> list[Cell]:
    return [cell for cell in _cells_in_picture(lesson) if lesson.draws_cell(cell)]


def _cells_in_picture(lesson: Construction) -> Iterator[Cell]:
    """Yield the cells on a square board, and those just outside it."""
    if not lesson.geometry.is_square:
        return
    box = lesson.box
    for row in range(floor(box.top), ceil(box.bottom)):
        for column in range(floor(box.left), ceil(box.right)):
            cell = Cell(row, column)
            if box.holds(lesson.geometry.centre(cell)):
                yield cell
