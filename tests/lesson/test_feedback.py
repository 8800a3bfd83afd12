"""Whatever cell is clicked, what practice says of it is true."""

import re
from itertools import product
from math import floor

import numpy as np
import pytest

from magicviz.catalogue.spec import choose
from magicviz.lesson.practice.round import Round
from magicviz.squares.cells import Cell
from magicviz.timeline.events import Try
from tests.catalogue.entries import entries

SMALL = {
    repr(tuple(entry)): entry for least in (3, 5) for entry in entries(least) if not entry.topic
}
AWAY = {
    "up": (-1, 0),
    "down": (1, 0),
    "left": (0, -1),
    "right": (0, 1),
    "below": (1, 0),
    "above": (-1, 0),
}


def way(words):
    """Such as "two up and one right", or "directly below", as rows and columns."""
    moves = [
        ({"": 1, "one": 1, "two": 2}.get(count) or int(count)) * np.array(AWAY[name])
        for count, name in re.findall(rf"(one|two|\d+|) ?\b({'|'.join(AWAY)})\b", words)
    ]
    return tuple(sum(moves))


class Click:
    """The facts about a clicked cell. Where the walk is over blocks, it is taken as its block."""

    def __init__(self, lesson, step, cell):
        self.board, self.cell = (
            lesson.geometry.inside(lesson.timeline.numbers(step.number - 1)),
            cell,
        )
        self.order, size = len(self.board), lesson.block_size
        self.block, self.answer = (cell[0] // size, cell[1] // size), step.events[-1]
        self.on_board = all(0 <= line < self.order for line in cell)
        self.there = lesson.number_before(step, Cell(*cell))
        self.size, self.side = size, lesson.walk.order if lesson.walk else self.order
        self.edges = sum(not 0 <= line < self.side for line in self.block)
        if attempt := step.find(Try):
            self.last, self.tried = attempt.origin, attempt.cell
            self.went, self.move = (
                tuple(np.subtract(to, self.last)) for to in (self.block, self.tried)
            )
            self.wrapped = tuple(line % self.side for line in self.tried)
            self.blocked = bool(self.board[self.wrapped[0] * size, self.wrapped[1] * size])
            self.passes = self.block in (self.tried, self.wrapped)
        self.walk = lesson.walk


CLAIMS = {
    r"^Good. But that place is taken": lambda c: c.passes and c.there,
    r"^Good. Now it is off the corner": lambda c: c.passes and c.edges == 2,
    r"^Good. Now it is past the edge": lambda c: c.passes and c.edges == 1,
    r"^(\d+) is already there\.": lambda c, n: c.there == int(n),
    r"^(\d+) is already there: off the corner": lambda c, n: (
        c.there == int(n) and c.block == c.wrapped and all(np.not_equal(c.tried, c.wrapped))
    ),
    r"^That is only (.+) from .+ The move goes (.+) as well": lambda c, went, rest: (
        c.went == way(went) and c.move == tuple(np.add(way(went), way(rest)))
    ),
    r"^That is (.+) from .+ mirror image of the move. Go (.+)\.": lambda c, went, move: (
        (c.went, c.move) == (way(went), way(move)) and list(np.abs(c.went)) == list(np.abs(c.move))
    ),
    r"^That stops at the edge": lambda c: (
        c.tried != c.wrapped and not c.edges and {0, c.side - 1} & set(c.block)
    ),
    r"^That is in the column of": lambda c: c.went[1] == 0 and c.block[0] == c.wrapped[0],
    r"^That is in the row of": lambda c: c.went[0] == 0 and c.block[1] == c.wrapped[1],
    r"^You set out from the number in the way": lambda c: (
        c.blocked and c.block == tuple(np.add(c.wrapped, c.walk.fallback))
    ),
    r"^That is (.+) from .+ The move is blocked": lambda c, went: c.blocked and c.went == way(went),
    r"^That is (directly \w+|.+ from) .+ nothing is in the way": lambda c, went: (
        not c.blocked and c.went == way(went)
    ),
    r"^That is the right block": lambda c: c.block == tuple(line // 2 for line in c.answer.cell),
    r"^That is outside the board": lambda c: not c.on_board,
    r"^That is row (\d+), column (\d+)\.": lambda c, row, column: (
        c.cell == (int(row) - 1, int(column) - 1)
    ),
    r"^That is cell (\d+)\.": lambda c, n: c.on_board and divmod(int(n) - 1, c.order) == c.cell,
    r"^Counting back, that is cell (\d+)": lambda c, n: (
        c.on_board and divmod(c.order**2 - int(n), c.order) == c.cell
    ),
}


def told(practice, step, answer):
    practice.go_on_from(step - 1)
    assert not practice.answer(answer)
    return practice.shown().own_caption.sentence


@pytest.mark.parametrize("entry", SMALL.values(), ids=SMALL)
def test_every_wrong_answer_is_told_something_true_of_it(entry):
    lesson = entry.lesson()
    practice, (left, top, right, bottom) = Round(lesson), map(floor, lesson.box)
    for step in map(lesson.timeline.step, lesson.steps[1:-1]):
        practice.go_on_from(step.number - 1)
        question = practice.question
        for number in set(question.choices) - {question.answer}:
            other = told(practice, step.number, number).startswith("That is the other counter")
            assert other == (number in question.counters)
        for cell in (
            () if question.choices else product(range(top, bottom + 1), range(left, right + 1))
        ):
            if cell != question.answer:
                said = told(practice, step.number, Cell(*cell))
                ((check, found),) = (
                    (CLAIMS[each], m) for each in CLAIMS if (m := re.search(each, said))
                )
                assert check(Click(lesson, step, cell), *found.groups()), (step.number, cell, said)
                assert "this is cell" not in said


@pytest.mark.parametrize(
    ("order", "step", "cell", "begins"),
    [
        (3, 2, (0, 0), "That is only one left from 1. The move goes one up as well."),
        (3, 2, (2, 1), "That is in the column of 1."),
        (3, 2, (2, 2), "That is row 3, column 3."),
        (3, 2, (-1, 2), "That is up and right from 1, a mirror image"),
        (3, 2, (1, 1), "That is directly below 1, where to go when blocked."),
        (3, 3, (2, 2), "That is in the row of 2."),
        (3, 4, (1, 1), "You set out from the number in the way"),
        (3, 4, (0, 2), "That is one up from 3. The move is blocked"),
        (3, 7, (2, 2), "4 is already there: off the corner"),
        (
            4,
            10,
            (0, 1),
            "Counting back, that is cell 15. Count back from the bottom right, to cell 3.",
        ),
    ],
)
def test_the_usual_slips_are_named(order, step, cell, begins):
    assert told(Round(choose(order).construction()), step, Cell(*cell)).startswith(begins)
