"""Show a question: its words and marks, its hints, and what a wrong answer is told."""

from dataclasses import dataclass

from magicviz.base.i18n import _
from magicviz.lesson.building.directions import briefly, fallback_from
from magicviz.lesson.frame import Caption, RuleList, Section, Tray, say, unpicked
from magicviz.lesson.marks import Arrow, Mark, Ring, Role, Tint, Token, around
from magicviz.lesson.moment import Moment
from magicviz.lesson.practice.question import Answer, Pointing, Question
from magicviz.lesson.practice.slips import Slip
from magicviz.lesson.routes import step_route
from magicviz.squares.cells import Cell, Move
from magicviz.timeline.events import Collide, Try, Wrap

HINTS = 3
# The slips that are one wrong move, which an arrow can show.
_DRAWN = Slip.HALF_MOVE, Slip.MIRRORED, Slip.FROM_BLOCKER, Slip.WRONG_WAY, Slip.NEEDLESS_FALLBACK


@dataclass
class Progress:
    """How far the learner has got with a question."""

    wrong: Answer | None = None  # the latest answer, if it was wrong
    beat: int | None = None  # that of a cell which they have rightly said the number passes
    hints: int = 0


def asking(
    question: Question, attempt: Progress, keys: Pointing | None
) -> tuple[Caption, list[Mark], tuple[Section, ...]]:
    """The question, with whatever the learner did last: a slip, half an answer, or a hint."""
    lesson, step, centre = question.lesson, question.step.number, question.lesson.geometry.centre
    if question.choices:
        caption = say("Which number goes here?", "Choose one of the numbers below.")
    else:
        how = (
            _("Click the cell, or move there with the arrows and press Enter.")
            if keys
            else _("Tap or click the cell.")
        )
        caption = Caption(_("Where does {number} go?", number=question.number), how)
    marks: list[Mark] = []
    if question.subject is not None:
        role, disc = Role.CURSOR if question.choices else Role.PLAIN, not lesson.geometry.is_square
        marks.append(
            Ring(around(centre(question.subject), 1 if lesson.stride == 1 else 0.7), role, disc)
        )
    sections = tuple(map(unpicked, lesson.sections(Moment.at(lesson.timeline, step - 1))))
    if step == 1 and not question.choices:
        sections = lesson.rules_on_paper(Moment.at(lesson.timeline, 0))
    if attempt.beat is not None:
        caption = _half_way(question, attempt.beat, marks)
    if attempt.hints:
        others = (each for each in sections if not isinstance(each, RuleList))
        sections = lesson.rule_list(question.step), *others
        hint = _hint(question, attempt.hints, marks)
        caption = caption if attempt.beat is not None else caption._replace(sentence=hint)
    if attempt.wrong is not None:
        if question.choices:
            headline = _("Not {number}", number=attempt.wrong)
        else:
            headline = _("{number} does not go there", number=question.number)
        caption = Caption(headline, _correction(question, attempt.wrong, marks))
    if question.choices:
        picked = question.choices[keys.choice] if keys else None
        tray = Tray(question.choices, "", question.choices, picked)
        sections = *(each for each in sections if isinstance(each, RuleList)), tray
    elif keys and keys.cursor is not None:
        marks.append(Ring(around(centre(keys.cursor), 0.86)))
    return caption, marks, sections


def _half_way(question: Question, beat: int, marks: list[Mark]) -> Caption:
    lesson, (reached, following) = question.lesson, question.step.events[beat : beat + 2]
    assert isinstance(reached, Try | Wrap)
    order = lesson.walk.order if lesson.walk else lesson.grid.order
    edges = sum(not 0 <= line < order for line in reached.cell)
    blocked = not edges and isinstance(following, Collide)
    marks += lesson.marks(Moment(question.step, beat + blocked, 1.0))
    if blocked:
        sentence = _("Good. But that place is taken: where next?")
    elif edges == 2:
        sentence = _("Good. Now it is off the corner: where next?")
    elif edges:
        sentence = _("Good. Now it is past the edge: where next?")
    else:
        sentence = _("Good. It tries there first: where next?")
    return Caption(_("Half right"), sentence)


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
    if isinstance(first := question.step.events[0], Try) and (
        lesson.stride > 1 or first.cell != answer
    ):
        marks += lesson.marks(Moment(question.step, 0, 1.0))
        return _("The green cell is the one to try first.")
    row = lesson.geometry.box._replace(top=centre.imag - 0.5, bottom=centre.imag + 0.5)
    marks.append(Tint(row, Role.PLACED))
    return _("It is somewhere in the tinted row.")


def _correction(question: Question, wrong: Answer, marks: list[Mark]) -> str:
    """First what is true of the answer given, then the rule."""
    lesson, slip, attempt = question.lesson, question.slip(wrong), question.step.find(Try)
    if not isinstance(wrong, Cell):
        neither = _("Neither counter is at {number}.", number=wrong)
        return _(slip.value) if slip else f"{neither} {lesson.hint(question.step)}"
    centre, walk, start = lesson.geometry.centre, lesson.walk, question.subject
    at, there = centre(wrong), question.at(wrong)
    marks.append(Ring(around(at), Role.MISS) if there else Token(at, Role.MISS, "×", 0.7))
    if slip is Slip.FROM_BLOCKER and attempt and walk and lesson.stride == 1:
        start = attempt.cell.wrapped(walk.order)
        marks.append(Token(centre(start), Role.BLOCKING, str(question.at(start))))
    if slip in _DRAWN and start is not None and lesson.stride == 1:
        marks.append(Arrow(step_route(centre(start), at), Role.MISS))
    if slip is None:
        outside = wrong != wrong.wrapped(lesson.grid.order)
        where = _("That is outside the board.") if outside else lesson.locate(question.step, wrong)
        # Restate how the step begins, without saying how this one ends.
        begins = lesson.caption(Moment(question.step, 0, 1.0)).sentence
        return f"{where} {begins if attempt else lesson.hint(question.step)}"
    if attempt is None or slip is Slip.TAKEN:
        return _(slip.value, there=there)
    last = _("the last block") if lesson.stride > 1 else question.at(attempt.origin)
    move, went = (attempt.origin.move_to(cell) for cell in (attempt.cell, question.block(wrong)))
    rest = Move(move.down - went.down, move.right - went.right)
    ways = {"way": move, "went": went, "rest": rest}
    named = {name: briefly(way) if any(way) else "" for name, way in ways.items()}
    return _(
        slip.value, there=there, last=last, fallback=walk and fallback_from(walk, last), **named
    )
