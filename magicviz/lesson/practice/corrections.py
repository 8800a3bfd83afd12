"""Say why a wrong answer is wrong, and draw it. Where to go instead is the advice's job."""

from magicviz.base.i18n import _
from magicviz.lesson.building.directions import describe_briefly, fallback_from
from magicviz.lesson.marks import Arrow, Mark, Ring, Role, Token, around
from magicviz.lesson.practice.question import Answer, Question
from magicviz.lesson.practice.slips import Slip
from magicviz.lesson.routes import step_route
from magicviz.squares.cells import Cell, Move
from magicviz.timeline.events import Try

# The slips that are one wrong move, which an arrow can show.
_SLIPS_WITH_ARROWS = (
    Slip.HALF_MOVE,
    Slip.MIRRORED,
    Slip.FROM_BLOCKER,
    Slip.WRONG_WAY,
    Slip.NEEDLESS_FALLBACK,
)


def wrong_headline(question: Question, wrong: Answer) -> str:
    if question.choices:
        return _("Not {number}", number=wrong)
    return _("{number} does not go there", number=question.number)


def why_wrong(question: Question, wrong: Answer) -> str:
    """Say what is true of a wrong answer, whatever else has been tried."""
    slip = question.slip(wrong)
    if not isinstance(wrong, Cell):
        return _(slip.value) if slip else _("Neither counter is at {number}.", number=wrong)
    if slip:
        return _explain_slip(question, wrong, slip)
    if wrong != wrong.wrapped(question.lesson.grid.order):  # such as one of Bachet's terraces
        return _("That is outside the board.")
    if question.lesson.walk and question.step.find(Try):
        last = _name_of_last(question)
        return _("No rule leads there from {last}.", last=last)
    return question.lesson.describe_cell(question.step, wrong)


def needs_advice(question: Question, wrong: Answer) -> bool:
    """Whether to add advice. Some slips are so near that the advice would lead back a step."""
    return question.slip(wrong) not in (Slip.WRONG_CELL_OF_BLOCK, Slip.WRONG_COUNTER)


def _explain_slip(question: Question, wrong: Cell, slip: Slip) -> str:
    """Fill in a slip's message for the cell that was chosen."""
    lesson = question.lesson
    there = question.number_in(wrong)
    attempt = question.step.find(Try)
    if attempt is None or slip is Slip.TAKEN:
        return _(slip.value, there=there)
    last = _name_of_last(question)
    went = attempt.origin.move_to(question.block_of(wrong))
    return _(
        slip.value,
        there=there,
        last=last,
        fallback=fallback_from(lesson.walk, last) if lesson.walk else None,
        went=_describe_any_move(went),
    )


def _describe_any_move(move: Move) -> str:
    """Describe a move, or say nothing of one that stays on its cell."""
    return "" if move == (0, 0) else describe_briefly(move)


def _name_of_last(question: Question) -> str:
    """Name what the number sets out from."""
    if question.lesson.block_size > 1:
        return _("the last block")
    return str(question.number_in(question.step.the(Try).origin))


def correction_marks(question: Question, wrong: Answer) -> list[Mark]:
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
