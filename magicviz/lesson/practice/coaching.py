"""Show a question: its words and marks, its hints, and what a wrong answer is told."""

from magicviz.base.i18n import _
from magicviz.lesson.building.directions import briefly, fallback_from
from magicviz.lesson.frame import Caption, RuleList, say, unpicked
from magicviz.lesson.marks import Arrow, Mark, Ring, Role, Tint, Token, around
from magicviz.lesson.moment import Moment
from magicviz.lesson.practice.lesson import PracticeLesson
from magicviz.lesson.practice.question import Answer, Question
from magicviz.lesson.practice.slips import Slip
from magicviz.lesson.routes import step_route
from magicviz.squares.cells import Cell
from magicviz.timeline.events import Try

HINTS = 3


def asking(
    question: Question, wrong: Answer | None, hints: int, cursor: Cell | None
) -> PracticeLesson:
    """The question, with the latest wrong answer or else the hints taken so far."""
    lesson, step, centre = question.lesson, question.step.number, question.lesson.geometry.centre
    if question.choices:
        caption = say("Which number goes here?", "Choose one of the numbers below.")
    else:
        how = _("Click the cell, or move there with the arrows and press Enter.")
        caption = Caption(_("Where does {number} go?", number=question.number), how)
    marks: list[Mark] = []
    if question.subject is not None:
        role, disc = Role.CURSOR if question.choices else Role.PLAIN, not lesson.geometry.is_square
        marks.append(Ring(around(centre(question.subject)), role, disc))
    sections = tuple(map(unpicked, lesson.sections(Moment.at(lesson.timeline, step - 1))))
    if step == 1:
        sections = lesson.rules_on_paper(Moment.at(lesson.timeline, 0))
    if hints:
        sections = (
            lesson.rule_list(question.step),
            *(each for each in sections if not isinstance(each, RuleList)),
        )
        caption = caption._replace(sentence=_hint(question, hints, marks))
    if wrong is not None:
        if question.choices:
            headline = _("Not {number}", number=wrong)
        else:
            headline = _("{number} does not go there", number=question.number)
        caption = Caption(headline, _correction(question, wrong, marks))
    if cursor is not None and not question.choices:
        marks.append(Ring(around(centre(cursor), 0.86)))
    return PracticeLesson(lesson, step - 1, lesson.step_label(step), caption, marks, sections)


def _hint(question: Question, level: int, marks: list[Mark]) -> str:
    """First the rule, then the cell to try, then the answer."""
    lesson, answer = question.lesson, question.answer
    if level == 1:
        return lesson.hint(question.step)
    if question.counters:
        if level == HINTS:
            return _("It is {number}.", number=answer)
        up, down = question.counters
        return _("Counting up has reached {up}, and counting down {down}.", up=up, down=down)
    assert isinstance(answer, Cell)
    centre = lesson.geometry.centre(answer)
    if level == HINTS:
        marks.append(Token(centre, Role.PLACED, "?", 0.7))
        return _("It goes in the cell with the question mark.")
    if isinstance(question.step.events[0], Try):
        marks += lesson.marks(Moment(question.step, 0, 1.0))
        return _("The green cell is the one to try first.")
    row = lesson.geometry.box._replace(top=centre.imag - 0.5, bottom=centre.imag + 0.5)
    marks.append(Tint(row, Role.PLACED))
    return _("It is somewhere in the tinted row.")


def _correction(question: Question, wrong: Answer, marks: list[Mark]) -> str:
    lesson, slip, attempt = question.lesson, question.slip(wrong), question.step.find(Try)
    centre, walk, start = lesson.geometry.centre, lesson.walk, question.subject
    if isinstance(wrong, Cell):
        at, taken = centre(wrong), question.at(wrong)
        marks.append(Ring(around(at), Role.MISS) if taken else Token(at, Role.MISS, "×", 0.7))
        if slip is Slip.FROM_BLOCKER and attempt and walk and start == attempt.origin:
            start = attempt.cell.wrapped(walk.order)
            marks.append(Token(centre(start), Role.BLOCKING, str(question.at(start))))
        if slip and start is not None and start != wrong:
            marks.append(Arrow(step_route(centre(start), at), Role.MISS))
    if slip is None:
        # Restate how the step begins, without saying how this one ends.
        return (
            lesson.caption(Moment(question.step, 0, 1.0)).sentence
            if attempt
            else lesson.hint(question.step)
        )
    last = (
        _("the last block")
        if lesson.stride > 1
        else question.subject and question.at(question.subject)
    )
    way = attempt and slip is Slip.MIRRORED and briefly(attempt.origin.move_to(attempt.cell))
    return _(slip.value, last=last, way=way, fallback=walk and fallback_from(walk, last))
