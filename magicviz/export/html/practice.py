"""Work out a whole round of practice beforehand, so that a page's script need know no rule."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from html import escape
from itertools import product, starmap
from math import ceil, floor

from magicviz.base.i18n import _
from magicviz.export.html.drawings import Drawings
from magicviz.export.html.words import caption_markup, words_markup
from magicviz.lesson.building.construction import Construction
from magicviz.lesson.colour_words import without_colours
from magicviz.lesson.counting import cell_name
from magicviz.lesson.frame import Frame, Words
from magicviz.lesson.marks import around
from magicviz.lesson.practice.coaching import HINTS, Progress
from magicviz.lesson.practice.lesson import PracticeLesson
from magicviz.lesson.practice.question import Answer, Question
from magicviz.lesson.practice.round import Round
from magicviz.lesson.schedule import WORDS_A_SECOND
from magicviz.lesson.view_options import ViewOptions
from magicviz.squares.cells import Cell
from magicviz.stage.theme import Theme

_LINGER_SECONDS = 1.2  # of a right answer, when its rule has been read before
Scene = tuple[int, int]  # the places of a picture and of some words among the page's texts


class PracticePage:
    def __init__(
        self, lesson: Construction, options: ViewOptions, theme: Theme, drawings: Drawings
    ) -> None:
        self._round, self._drawings = Round(lesson), drawings
        self._options = options._replace(lacks=theme.lacks)
        self._texts: dict[str, int] = {}  # each piece of markup, and its place
        self._questions: list[dict[str, object]] = []
        box, centre = lesson.box, lesson.geometry.centre
        cells = starmap(
            Cell,
            product(
                range(floor(box.top), ceil(box.bottom)), range(floor(box.left), ceil(box.right))
            ),
        )
        self._cells = [
            cell for cell in cells if lesson.geometry.is_square and box.holds(centre(cell))
        ]

    def record_until(self) -> Iterator[int]:
        """Yield each step as it is done."""
        while question := self._round.question:
            yield question.step.number - 1
            self._questions.append(self._ask(question))
            self._round.answer(question.answer)

    def data(self) -> dict[str, object]:
        """Each score is a list of texts, by how many were right at the first try."""
        lesson, ending = self._round.lesson, self._round.shown()
        asked, frame = len(self._questions), ending.frame(ending.at, self._options)
        scores = [
            _("{right} of {asked} at the first try", right=right, asked=asked)
            for right in range(asked + 1)
        ]
        groups = {
            rule: {
                "advice": _("Most worth another go: {rule}.", rule=_(lesson.rules[rule].text)),
                "scores": [
                    _("{done} of {count}", done=right, count=count) for right in range(count + 1)
                ],
            }
            for rule, (_right, count) in self._round.score().items()
        }
        return {
            "questions": self._questions,
            "ending": self._scene(frame),
            "scores": scores,
            "groups": list(groups.values()),
            "targets": self._targets(frame),
            "texts": list(self._texts),
        }

    def _ask(self, question: Question) -> dict[str, object]:
        """An answer is known by its number, or by its cell as "row,column"."""
        step, asked = question.step, self._shown(Progress())
        answers: Sequence[Answer] = question.choices or self._cells
        half_right, wrong = {}, {}
        for answer in (each for each in answers if each != question.answer):
            if (beat := question.on_the_way(answer)) is not None:
                half_right[_key(answer)] = self._scene_at(Progress(beat=beat))
            else:
                words = Words("", "", self._shown(Progress(wrong=answer)).own_caption, ())
                wrong[_key(answer)] = self._place(
                    caption_markup(without_colours(words, self._options.lacks).caption)
                )
        rules = dict.fromkeys((*self._round.score(), step.rule))
        answered = replace(asked, answered=True).frame(step.number, self._options)
        # While it lingers a cell can be tapped for the next question, but a tile cannot.
        is_new = step.rule not in self._round.score() and not question.choices
        reading = len(str(answered.words.caption).split()) / WORDS_A_SECOND
        return {
            "asked": self._scene_at(Progress()),
            "hints": [self._scene_at(Progress(hints=level + 1)) for level in range(HINTS)],
            "answer": _key(question.answer),
            "answered": self._scene(answered),
            "seconds": reading if is_new else _LINGER_SECONDS,
            "halfRight": half_right,
            "wrong": wrong,
            "group": list(rules).index(step.rule),
        }

    def _shown(self, attempt: Progress) -> PracticeLesson:
        self._round.attempt = attempt
        return self._round.shown()

    def _scene_at(self, attempt: Progress) -> Scene:
        shown = self._shown(attempt)
        return self._scene(shown.frame(shown.at, self._options))

    def _scene(self, frame: Frame) -> Scene:
        return self._place(self._drawings.draw(frame)), self._place(words_markup(frame.words))

    def _place(self, markup: str) -> int:
        return self._texts.setdefault(markup, len(self._texts))

    def _targets(self, frame: Frame) -> str:
        """A drawing to lay over the board, with a clear button on each cell."""
        canvas, view, buttons = self._drawings.canvas(frame), self._drawings.view(frame), []
        for cell in self._cells:
            rect = canvas.rect(around(self._round.lesson.geometry.centre(cell)))
            name = escape(cell_name(*cell))
            buttons.append(
                f'<rect data-answer="{_key(cell)}" role="button" tabindex="0" aria-label="{name}" '
                f'x="{rect.x():.1f}" y="{rect.y():.1f}" '
                f'width="{rect.width():.1f}" height="{rect.height():.1f}"/>'
            )
        box = f"{view.x():g} {view.y():g} {view.width():g} {view.height():g}"
        return f'<svg id="targets" viewBox="{box}">{"".join(buttons)}</svg>'


def _key(answer: Answer) -> str:
    return f"{answer.row},{answer.column}" if isinstance(answer, Cell) else str(answer)
