"""Work out a whole round of practice beforehand, so that a page's script need know no rule."""

import json
from collections import Counter
from collections.abc import Iterator
from html import escape

from PySide6.QtCore import QRectF

from magicviz.export.html.drawings import Drawings
from magicviz.export.html.layers import Layers
from magicviz.export.html.questions import PageQuestion, question_source
from magicviz.export.html.states import StateTable
from magicviz.export.html.words import heading_markup, sections_markup, words_markup
from magicviz.lesson.colour_words import without_colours
from magicviz.lesson.counting import cell_name
from magicviz.lesson.frame import Caption, Frame, Words
from magicviz.lesson.lesson import Lesson
from magicviz.lesson.marks import around
from magicviz.lesson.practice.question import Answer
from magicviz.lesson.practice.score import Score
from magicviz.lesson.view_options import ViewOptions
from magicviz.squares.cells import Cell
from magicviz.stage.theme import Theme


class PracticePage:
    """The data of a practice page: every question, and what to show for every answer to it.

    Texts and screens recur, so each is held once, and named elsewhere by its index.
    """

    def __init__(
        self, lesson: Lesson, options: ViewOptions, theme: Theme, drawings: Drawings
    ) -> None:
        self._lacks = theme.lacks
        self._source = question_source(lesson, options._replace(lacks=theme.lacks))
        self.opening = self._source.opening()
        self._drawings = drawings
        self._layers = Layers(drawings, self.opening)
        self._states = StateTable()
        self._texts: dict[str, int] = {}
        self._screens: dict[str, int] = {}  # by their JSON
        self._questions: list[dict[str, object]] = []
        self._rule_counts: Counter[str] = Counter()  # of the rules that the ending may advise
        self._cells: set[Cell] = set()  # that answer any question, rightly or not

    def record_questions(self) -> Iterator[int]:
        """Record each question. Yield how many steps are done."""
        for question in self._source.questions():
            yield question.step - 1
            self._questions.append(self._question_data(question))
            if question.rule_to_advise:
                self._rule_counts[question.rule_to_advise] += 1
            answers = [question.answer, *question.half_right, *question.wrong]
            self._cells.update(answer for answer in answers if isinstance(answer, Cell))

    def data(self) -> dict[str, object]:
        """Return all that the page's script needs, once the questions have been recorded."""
        view = self._layers.view_box()
        return {
            "questions": self._questions,
            "states": self._states.rows(),
            "ending": self._ending_data(),
            "viewBox": _written(view),
            "cellsHigh": round(view.height() / self._layers.canvas.unit, 3),
            "targets": self._cell_buttons(view),
            "screens": [json.loads(screen) for screen in self._screens],
            "texts": list(self._texts),
        }

    def _question_data(self, question: PageQuestion) -> dict[str, object]:
        """Record a question's screen in each state, and the reply to each answer."""
        states = self._states.reachable(sorted(set(question.half_right.values())))
        unanswered = question.frame(states[0])
        boards = self._layers.boards(unanswered)
        screens = {}
        for number, progress in states.items():
            frame = question.frame(progress._replace(wrong=None))
            advice = "" if progress.wrong is None else question.advice(progress)
            screens[number] = self._add_screen(frame, boards, advice)
        praised = question.praised()
        return {
            "answer": _answer_key(question.answer),
            "halfRight": {_answer_key(cell): beat for cell, beat in question.half_right.items()},
            "wrong": {
                _answer_key(wrong): self._correction_data(question, wrong, unanswered)
                for wrong in question.wrong
            },
            "screens": screens,
            "praised": self._add_screen(praised, self._layers.boards(praised)),
            "isNew": question.is_new,
            "rule": question.rule_to_advise,
        }

    def _correction_data(self, question: PageQuestion, wrong: Answer, frame: Frame) -> list[int]:
        """Record a wrong answer's headline, its reason, whether advice follows, and its marks."""
        headline, reason = question.correction(wrong)
        marks = self._layers.marks(frame._replace(marks=tuple(question.correction_marks(wrong))))
        return [
            self._add_sentence(headline),
            self._add_sentence(reason),
            int(question.needs_advice(wrong)),
            self._add_text("".join(marks)),
        ]

    def _ending_data(self) -> dict[str, object]:
        """Record the words for each count of aided questions, and the advice for each rule.

        A rule's `needs` say, for each count of its questions that were aided, how much it needs
        another go.
        """
        asked = len(self._questions)
        frames = [self._source.ending(Score(asked, aided)) for aided in range(asked + 1)]
        rules = {}
        for rule, count in self._rule_counts.items():
            advised = self._source.ending(Score(asked, 1), weakest=rule)
            rules[rule] = {
                "sentence": advised.words.caption.sentence,
                "needs": [aided / count for aided in range(count + 1)],
            }
        return {
            "picture": self._drawings.draw(frames[0]),
            "words": [words_markup(frame.words) for frame in frames],
            "rules": rules,
        }

    def _add_screen(self, frame: Frame, boards: tuple[str, str], advice: str = "") -> int:
        cells, digits = boards
        under, over = self._layers.marks(frame)
        screen = {
            "layers": [self._add_text(layer) for layer in (cells, under, digits, over)],
            "heading": self._add_text(heading_markup(frame.words)),
            "sections": self._add_text(sections_markup(frame.words)),
            "advice": self._add_sentence(advice),
        }
        return self._screens.setdefault(json.dumps(screen), len(self._screens))

    def _add_sentence(self, sentence: str) -> int:
        """Add some plain text, naming only colours which the theme shows."""
        words = without_colours(Words("", "", Caption("", sentence), ()), self._lacks)
        return self._add_text(words.caption.sentence)

    def _add_text(self, text: str) -> int:
        """Add to the page's texts, unless it is there already. Return the index."""
        return self._texts.setdefault(text, len(self._texts))

    def _cell_buttons(self, view: QRectF) -> str:
        """Return an <svg> to lay over the board, with a clear button on each cell."""
        geometry = self.opening.boards[0].geometry
        buttons = []
        for cell in sorted(self._cells):
            rect = self._layers.canvas.rect(around(geometry.centre(cell)))
            key = _answer_key(cell)
            name = escape(cell_name(*cell))
            buttons.append(
                f'<rect data-answer="{key}" role="button" tabindex="0" aria-label="{name}" '
                f'x="{rect.x():.1f}" y="{rect.y():.1f}" '
                f'width="{rect.width():.1f}" height="{rect.height():.1f}"/>'
            )
        return f'<svg id="targets" viewBox="{_written(view)}">{"".join(buttons)}</svg>'


def _written(view: QRectF) -> str:
    """Write a rectangle as an SVG's view box."""
    return f"{view.x():g} {view.y():g} {view.width():g} {view.height():g}"


def _answer_key(answer: Answer) -> str:
    """Name an answer as the script does: by its number, or by its cell as "row,column"."""
    if isinstance(answer, Cell):
        return f"{answer.row},{answer.column}"
    return str(answer)
