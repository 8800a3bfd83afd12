import pytest

from magicviz.base.i18n import set_language
from magicviz.catalogue.spec import choose
from magicviz.lesson.frame import Options, RuleList
from magicviz.lesson.marks import Role, Token
from magicviz.lesson.practice.round import Round
from magicviz.lesson.practice.slips import Slip
from magicviz.squares.cells import Cell
from magicviz.stage.picture import Picture
from magicviz.stage.stage import Stage
from tests.catalogue.entries import entries

WALKS = {
    "siamese-up-left": ((-1, -1), (1, 0)),
    "siamese-up-right": ((-1, 1), (1, 0)),
    "siamese-down-right": ((1, 1), (-1, 0)),
    "knight": ((-2, 1), (1, 0)),
    "custom": ((1, 2), (0, -1)),
}
BUILDS = [entry for least in (1, 5) for entry in entries(least) if entry.topic is None]


def asked(lesson, step):
    practice = Round(lesson)
    practice.go_on_from(step - 1)
    return practice.question


def words(practice):
    posed = practice.shown(None)
    return posed.frame(posed.at, Options()).words


def slips_by_hand(order, board, last, move, fallback):
    """Where a learner who makes each slip would put the next number."""

    def go(cell, way):
        return (cell[0] + way[0]) % order, (cell[1] + way[1]) % order

    tried, wrapped = (last[0] + move[0], last[1] + move[1]), go(last, move)
    edges = [a != b for a, b in zip(tried, wrapped, strict=True)]
    yield Slip.MIRRORED, go(last, (move[0], -move[1]))
    if board[wrapped]:
        yield Slip.WRAPPED_CORNER if all(edges) else Slip.TAKEN, wrapped
        yield Slip.FROM_BLOCKER, go(wrapped, fallback)
        yield Slip.WRONG_WAY, go(last, (-fallback[0], -fallback[1]))
        return
    yield Slip.NEEDLESS_FALLBACK, go(last, fallback)
    if any(edges):
        yield Slip.FORGOT_TO_WRAP, tried
        yield Slip.WRONG_LINE, go(last, (move[0] * edges[0], move[1] * edges[1]))


@pytest.mark.parametrize("method", WALKS)
def test_each_slip_is_diagnosed_in_each_walk(method):
    (move, fallback), met = WALKS[method], set()
    options = {"move": move, "fallback": fallback} if method == "custom" else {}
    for order in 5, 7, 11, 13:
        lesson = choose(order, method, options).construction()
        for step in range(2, order**2 + 1):
            question, board = asked(lesson, step), lesson.timeline.numbers(step - 1)
            made = list(slips_by_hand(order, board, question.subject, move, fallback))
            for slip, cell in made:
                taken = all(0 <= line < order for line in cell) and board[cell]
                alone = [other for _, other in made].count(cell) == 1
                if (
                    alone
                    and cell != question.answer
                    and (not taken or slip in (Slip.TAKEN, Slip.WRAPPED_CORNER))
                ):
                    told = question.slip(Cell(*cell))
                    # Sliding along the edge, instead of wrapping, can reach a mirrored cell too.
                    assert (
                        told is slip
                        or (told, slip) == (Slip.FORGOT_TO_WRAP, Slip.MIRRORED)
                        or (told, slip) == (Slip.FORGOT_TO_WRAP, Slip.NEEDLESS_FALLBACK)
                    ), (order, step)
                    met.add(told)
    assert met | {Slip.WRAPPED_CORNER} == set(Slip) - {Slip.WRONG_COUNTER}
    assert Slip.WRAPPED_CORNER in met or not method.startswith("siamese")


@pytest.mark.parametrize("order", [4, 8, 12])
@pytest.mark.parametrize("method", ["scaled", "tiled"])
def test_the_wrong_counter(order, method):
    question = asked(choose(order, method).construction(), 4)
    other = order**2 + 1 - question.answer
    assert {question.answer, other} <= set(question.choices)
    assert question.slip(other) is Slip.WRONG_COUNTER


def test_an_answer_that_no_slip_explains_gets_the_rule_again():
    practice = Round(choose(7).construction())
    practice.go_on_from(2)
    practice.answer(Cell(2, 5))
    assert words(practice).caption == (
        "3 does not go there",
        "From 2, try the cell up and left.",
    )


@pytest.mark.parametrize("entry", BUILDS, ids=str)
def test_no_right_answer_is_refused_and_any_wrong_one_is_explained(qapp, entry):
    set_language("ko")
    lesson = entry.lesson()
    practice, stage, answered = Round(lesson), Stage(lesson, Options()), 0
    while question := practice.question:
        before, after = (lesson.timeline.numbers(question.step.number + at) for at in (-1, 0))
        order = lesson.geometry.order
        wrong = question.choices or [
            Cell(r, c) for r in range(-1, order + 1) for c in (-1, 0, order - 1)
        ]
        for answer in wrong:
            if answer != question.answer:
                assert not practice.answer(answer)
                assert "None" not in words(practice).caption.sentence
        for _ in range(3):
            practice.hint()
            posed = practice.shown(None)
            stage.show(posed, posed.at, Options())
        stage.render(posed.at, Picture(320, 180))
        slot = lesson.geometry.slot(question.subject if question.choices else question.answer)
        assert before.flat[slot] != after.flat[slot]
        assert practice.answer(int(after.flat[slot]) if question.choices else question.answer)
        answered += 1
    assert answered == lesson.timeline.last - 1
    (score,) = words(practice).sections  # which needs a name for each rule
    assert len(dict(score.lines)) == len(set(map(lesson.timeline.rule, lesson.steps[1:-1])))


def test_hints_climb_and_nothing_is_given_away_before_them():
    practice, seen = Round(choose(3).construction()), []
    practice.go_on_from(1)
    for _ in range(4):
        posed = practice.shown(None)
        rules = next(
            section for section in words(practice).sections if isinstance(section, RuleList)
        )
        tokens = [
            (mark.role, mark.centre)
            for mark in posed.frame(posed.at, Options()).marks
            if isinstance(mark, Token)
        ]
        seen.append(([line.text for line in rules.lines if line.active], tokens))
        practice.hint()
    rule = ["Wrap to the bottom"]
    assert seen == [
        ([], []),
        (rule, []),
        (rule, [(Role.TENTATIVE, 0.5 - 0.5j)]),
        (rule, [(Role.PLACED, 0.5 + 2.5j)]),
    ]


def test_only_the_tricky_steps_and_a_retry_is_never_a_first_try():
    practice = Round(choose(5).construction())
    practice.tricky = True
    practice.go_on_from(1)
    practice.answer(Cell(2, 2))
    practice.go_on_from(1)
    steps = []
    while practice.question:
        steps.append(practice.question.step.number)
        practice.answer(practice.question.answer)
    assert steps[:4] == [2, 4, 6, 9]
    assert (practice.score()["wrap-row"], practice.weakest()) == ((3, 4), "wrap-row")
