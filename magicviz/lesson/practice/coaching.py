"""Show a question: its words and marks, its hints, and what a wrong answer is told."""

from dataclasses import dataclass

from magicviz.base.i18n import _
from magicviz.lesson.building.directions import describe_briefly, fallback_from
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
_SLIPS_WITH_ARROWS = (
    Slip.HALF_MOVE,
    Slip.MIRRORED,
    Slip.FROM_BLOCKER,
    Slip.WRONG_WAY,
    Slip.NEEDLESS_FALLBACK,
)


@dataclass
class Progress:
    """How far the learner has got with a question."""

    wrong: Answer | None = None  # the latest answer, if it was wrong
    beat: int | None = None  # that of a cell which they have rightly said the number passes
    hints: int = 0  # how many they have taken


def show_question(
    question: Question, progress: Progress, keys: Pointing | None
) -> tuple[Caption, list[Mark], tuple[Section, ...]]:
    """Return the caption, the marks and the sections that put a question.

    They include whatever the learner did last: a slip, half an answer, or a hint.
    """
    caption = _question_caption(question, by_keyboard=keys is not None)
    marks = _subject_marks(question)
    if progress.beat is not None:
        caption, half_way_marks = _half_right(question, progress.beat)
        marks += half_way_marks
    if progress.hints:
        hint, hint_marks = _hint(question, progress.hints)
        marks += hint_marks
        if progress.beat is None:
            caption = caption._replace(sentence=hint)
    if progress.wrong is not None:
        caption = _correction(question, progress.wrong)
        marks += _correction_marks(question, progress.wrong)
    if not question.choices and keys and keys.cursor is not None:
        marks.append(Ring(around(question.lesson.geometry.centre(keys.cursor), 0.86)))
    return caption, marks, _sections(question, progress, keys)


def _question_caption(question: Question, by_keyboard: bool) -> Caption:
    if question.choices:
        return say("Which number goes here?", "Choose one of the numbers below.")
    if by_keyboard:
        how = _("Click the cell, or move there with the arrows and press Enter.")
    else:
        how = _("Tap or click the cell.")
    return Caption(_("Where does {number} go?", number=question.number), how)


def _subject_marks(question: Question) -> list[Mark]:
    """Return a ring round the cell that the question is about, if there is one."""
    if question.subject is None:
        return []
    geometry = question.lesson.geometry
    size = 1 if question.lesson.block_size == 1 else 0.7
    role = Role.CURSOR if question.choices else Role.PLAIN
    box = around(geometry.centre(question.subject), size)
    return [Ring(box, role, disc=not geometry.is_square)]


def _sections(question: Question, progress: Progress, keys: Pointing | None) -> tuple[Section, ...]:
    """Return the rules, with none picked out until a hint is taken, and any numbers to choose."""
    lesson = question.lesson
    before = Moment.at(lesson.timeline, question.step.number - 1)
    if question.step.number == 1 and not question.choices:
        sections = lesson.worksheet_rules(before)
    else:
        sections = tuple(unpicked(section) for section in lesson.sections(before))
    if progress.hints:
        others = [section for section in sections if not isinstance(section, RuleList)]
        sections = (lesson.rule_list(question.step), *others)
    if question.choices:
        rule_lists = [section for section in sections if isinstance(section, RuleList)]
        picked = question.choices[keys.choice] if keys else None
        sections = (*rule_lists, Tray(question.choices, "", question.choices, picked))
    return sections


def _half_right(question: Question, beat: int) -> tuple[Caption, list[Mark]]:
    """Show the step as far as the cell that the learner chose, and ask where it goes next."""
    lesson = question.lesson
    reached = question.step.events[beat]
    following = question.step.events[beat + 1]
    assert isinstance(reached, Try | Wrap)
    order = lesson.walk.order if lesson.walk else lesson.grid.order
    edges_passed = sum(not 0 <= line < order for line in reached.cell)
    last_beat_shown = beat
    if edges_passed == 2:
        sentence = _("Good. Now it is off the corner: where next?")
    elif edges_passed:
        sentence = _("Good. Now it is past the edge: where next?")
    elif isinstance(following, Collide):
        sentence = _("Good. But that place is taken: where next?")
        last_beat_shown = beat + 1
    else:
        sentence = _("Good. It tries there first: where next?")
    marks = lesson.marks(Moment(question.step, last_beat_shown, 1.0))
    return Caption(_("Half right"), sentence), list(marks)


def _hint(question: Question, level: int) -> tuple[str, list[Mark]]:
    """Return a hint and its marks. Level 1 gives the rule, 2 the cell to try, and 3 the answer."""
    lesson = question.lesson
    answer = question.answer
    if level == 1:
        return lesson.hint(question.step), []
    if question.counters:
        if level == HINTS:
            return _("It is {number}.", number=answer), []
        up, down = question.counters
        return _("Counting up has reached {up}, and counting down {down}.", up=up, down=down), []

    assert isinstance(answer, Cell)
    centre = lesson.geometry.centre(answer)
    if level == HINTS:
        question_mark = Token(centre, Role.PLACED, "?", 0.7)
        return _("It goes in the cell with the question mark."), [question_mark]
    # The cell that is tried first is a hint only if it does not give the answer away.
    first = question.step.events[0]
    if isinstance(first, Try) and (lesson.block_size > 1 or first.cell != answer):
        marks = lesson.marks(Moment(question.step, 0, 1.0))
        return _("The green cell is the one to try first."), list(marks)
    row = lesson.geometry.box._replace(top=centre.imag - 0.5, bottom=centre.imag + 0.5)
    return _("It is somewhere in the tinted row."), [Tint(row, Role.PLACED)]


def _correction(question: Question, wrong: Answer) -> Caption:
    """Return the caption for a wrong answer: first what is true of it, and then the rule."""
    if question.choices:
        headline = _("Not {number}", number=wrong)
    else:
        headline = _("{number} does not go there", number=question.number)

    slip = question.slip(wrong)
    if isinstance(wrong, Cell):
        if slip:
            return Caption(headline, _explain_slip(question, wrong, slip))
        return Caption(headline, _explain_other_cell(question, wrong))
    if slip:
        return Caption(headline, _(slip.value))
    neither = _("Neither counter is at {number}.", number=wrong)
    return Caption(headline, f"{neither} {question.lesson.hint(question.step)}")


def _explain_slip(question: Question, wrong: Cell, slip: Slip) -> str:
    """Fill in a slip's message for the cell that was chosen."""
    lesson = question.lesson
    there = question.number_in(wrong)
    attempt = question.step.find(Try)
    if attempt is None or slip is Slip.TAKEN:
        return _(slip.value, there=there)
    last = _("the last block") if lesson.block_size > 1 else question.number_in(attempt.origin)
    move = attempt.origin.move_to(attempt.cell)
    went = attempt.origin.move_to(question.block_of(wrong))
    rest = Move(move.down - went.down, move.right - went.right)
    return _(
        slip.value,
        there=there,
        last=last,
        fallback=fallback_from(lesson.walk, last) if lesson.walk else None,
        way=_describe_any_move(move),
        went=_describe_any_move(went),
        rest=_describe_any_move(rest),
    )


def _describe_any_move(move: Move) -> str:
    """Describe a move, or say nothing of one that stays on its cell."""
    return "" if move == (0, 0) else describe_briefly(move)


def _explain_other_cell(question: Question, wrong: Cell) -> str:
    """Say where a wrong cell is that no known slip leads to, and repeat the rule."""
    lesson = question.lesson
    if wrong == wrong.wrapped(lesson.grid.order):
        where = lesson.describe_cell(question.step, wrong)
    else:
        where = _("That is outside the board.")
    if question.step.find(Try):
        # Restate how the step begins, without saying how this one ends.
        rule = lesson.caption(Moment(question.step, 0, 1.0)).sentence
    else:
        rule = lesson.hint(question.step)
    return f"{where} {rule}"


def _correction_marks(question: Question, wrong: Answer) -> list[Mark]:
    """Mark a wrong cell, and draw the wrong move that leads there, if there is one."""
    if not isinstance(wrong, Cell):
        return []
    lesson = question.lesson
    centre = lesson.geometry.centre
    marks: list[Mark] = []
    if question.number_in(wrong):
        marks.append(Ring(around(centre(wrong)), Role.MISS))
    else:
        marks.append(Token(centre(wrong), Role.MISS, "×", 0.7))
    if lesson.block_size > 1:
        return marks

    slip = question.slip(wrong)
    attempt = question.step.find(Try)
    start = question.subject
    if slip is Slip.FROM_BLOCKER and attempt and lesson.walk:
        start = attempt.cell.wrapped(lesson.walk.order)
        marks.append(Token(centre(start), Role.BLOCKING, str(question.number_in(start))))
    if slip in _SLIPS_WITH_ARROWS and start is not None:
        marks.append(Arrow(step_route(centre(start), centre(wrong)), Role.MISS))
    return marks
