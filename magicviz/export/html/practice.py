"""Work out a whole round of practice beforehand, so that a page's script need know no rule."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from html import escape
from math import ceil, floor

from magicviz.base.i18n import _
from magicviz.export.html.drawings import Drawings
from magicviz.export.html.words import caption_markup, words_markup
from magicviz.lesson.building.construction import Construction
from magicviz.lesson.colour_words import without_colours
from magicviz.lesson.counting import cell_name
from magicviz.lesson.frame import Frame, Words
from magicviz.lesson.marks import around
from magicviz.lesson.practice.lesson import PracticeLesson
from magicviz.lesson.practice.progress import ANSWER_HINT, Progress
from magicviz.lesson.practice.question import Answer, Question
from magicviz.lesson.practice.round import Round
from magicviz.lesson.schedule import WORDS_A_SECOND
from magicviz.lesson.view_options import ViewOptions
from magicviz.squares.cells import Cell
from magicviz.stage.theme import Theme

_LINGER_SECONDS = 1.2  # of a right answer, when its rule has been read before
Screen = tuple[int, int]  # the indices of a picture and of some words in the page's texts


class PracticePage:
    """The data of a practice page: every question, and what to show for every answer to it."""

    def __init__(
        self, lesson: Construction, options: ViewOptions, theme: Theme, drawings: Drawings
    ) -> None:
        self._round = Round(lesson)
        self._drawings = drawings
        self._options = options._replace(lacks=theme.lacks)
        self._texts: dict[str, int] = {}  # each piece of markup, and its index
        self._questions: list[dict[str, object]] = []
        self._cells = _tappable_cells(lesson)

    def record_questions(self) -> Iterator[int]:
        """Play the round through, recording each question. Yield how many steps are done."""
        while question := self._round.question:
            yield question.step.number - 1
            self._questions.append(self._question_data(question))
            self._round.answer(question.answer)

    def data(self) -> dict[str, object]:
        """Return all that the page's script needs, once the questions have been recorded.

        Each score is a list of texts, by how many were right at the first try.
        """
        ending = self._round.shown()
        last_frame = ending.frame(ending.at, self._options)
        asked = len(self._questions)
        scores = [
            _("{right} of {asked} at the first try", right=right, asked=asked)
            for right in range(asked + 1)
        ]
        groups = [
            self._group_data(rule, count) for rule, (_right, count) in self._round.score().items()
        ]
        return {
            "questions": self._questions,
            "ending": self._add_frame(last_frame),
            "scores": scores,
            "groups": groups,
            "targets": self._cell_buttons(last_frame),
            "texts": list(self._texts),
        }

    def _group_data(self, rule: str, count: int) -> dict[str, object]:
        """Return the advice and the possible scores for the `count` questions on one rule."""
        rule_text = _(self._round.lesson.rules[rule].text)
        scores = [_("{done} of {count}", done=right, count=count) for right in range(count + 1)]
        return {"advice": _("Most worth another go: {rule}.", rule=rule_text), "scores": scores}

    def _question_data(self, question: Question) -> dict[str, object]:
        """Record a question, its hints, and the response to each answer that could be given."""
        step = question.step
        unanswered = self._lesson_at(Progress())
        half_right, wrong = self._responses_to_other_answers(question)
        answered = replace(unanswered, answered=True).frame(step.number, self._options)

        rules = list(self._round.score())  # those that have been asked about so far
        is_new_rule = step.rule not in rules
        if is_new_rule:
            rules.append(step.rule)
        # While an answer lingers a cell can be tapped for the next question, but a tile cannot.
        if is_new_rule and not question.choices:
            word_count = len(str(answered.words.caption).split())
            seconds = word_count / WORDS_A_SECOND
        else:
            seconds = _LINGER_SECONDS

        return {
            "asked": self._add_screen(Progress()),
            "hints": [self._add_screen(Progress(hints=level + 1)) for level in range(ANSWER_HINT)],
            "answer": _answer_key(question.answer),
            "answered": self._add_frame(answered),
            "seconds": seconds,
            "halfRight": half_right,
            "wrong": wrong,
            "group": rules.index(step.rule),
        }

    def _responses_to_other_answers(
        self, question: Question
    ) -> tuple[dict[str, Screen], dict[str, int]]:
        """Record a screen for each answer that is half right, and a caption for each wrong one."""
        answers: Sequence[Answer] = question.choices or self._cells
        half_right = {}
        wrong = {}
        for answer in answers:
            if answer == question.answer:
                continue
            key = _answer_key(answer)
            beat = question.on_the_way(answer)
            if beat is None:
                wrong[key] = self._add_correction(answer)
            else:
                half_right[key] = self._add_screen(Progress(beat=beat))
        return half_right, wrong

    def _lesson_at(self, progress: Progress) -> PracticeLesson:
        """Return what the round shows when the learner has got so far with the question."""
        self._round.progress = progress
        return self._round.shown()

    def _add_correction(self, answer: Answer) -> int:
        """Add the caption that follows a wrong answer to the page's texts."""
        caption = self._lesson_at(Progress(wrong=answer)).own_caption
        words = without_colours(Words("", "", caption, ()), self._options.lacks)
        return self._add_text(caption_markup(words.caption))

    def _add_screen(self, progress: Progress) -> Screen:
        lesson = self._lesson_at(progress)
        return self._add_frame(lesson.frame(lesson.at, self._options))

    def _add_frame(self, frame: Frame) -> Screen:
        picture = self._add_text(self._drawings.draw(frame))
        words = self._add_text(words_markup(frame.words))
        return picture, words

    def _add_text(self, markup: str) -> int:
        """Add some markup to the page's texts, unless it is there already. Return its index."""
        return self._texts.setdefault(markup, len(self._texts))

    def _cell_buttons(self, frame: Frame) -> str:
        """Return an <svg> to lay over the board, with a clear button on each cell."""
        canvas = self._drawings.canvas(frame)
        geometry = self._round.lesson.geometry
        buttons = []
        for cell in self._cells:
            rect = canvas.rect(around(geometry.centre(cell)))
            key = _answer_key(cell)
            name = escape(cell_name(*cell))
            buttons.append(
                f'<rect data-answer="{key}" role="button" tabindex="0" aria-label="{name}" '
                f'x="{rect.x():.1f}" y="{rect.y():.1f}" '
                f'width="{rect.width():.1f}" height="{rect.height():.1f}"/>'
            )
        view = self._drawings.view_box(frame)
        view_box = f"{view.x():g} {view.y():g} {view.width():g} {view.height():g}"
        return f'<svg id="targets" viewBox="{view_box}">{"".join(buttons)}</svg>'


def _tappable_cells(lesson: Construction) -> list[Cell]:
    """List the cells in a lesson's picture, on a square board or just outside it."""
    if not lesson.geometry.is_square:
        return []
    box = lesson.box
    cells = []
    for row in range(floor(box.top), ceil(box.bottom)):
        for column in range(floor(box.left), ceil(box.right)):
            cell = Cell(row, column)
            if box.holds(lesson.geometry.centre(cell)):
                cells.append(cell)
    return cells


def _answer_key(answer: Answer) -> str:
    """Name an answer as the script does: by its number, or by its cell as "row,column"."""
    if isinstance(answer, Cell):
        return f"{answer.row},{answer.column}"
    return str(answer)
