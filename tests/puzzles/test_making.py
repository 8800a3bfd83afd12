import json
from hashlib import sha256
from math import isqrt

import pytest

import magicviz
from magicviz.base.arrays import np
from magicviz.puzzles.making import make_puzzle
from magicviz.puzzles.solution import solve
from tests.looking import ROOT, is_magic
from tests.puzzles.brute_force import falls_to_lines, known_cells, solutions

LEVELS = "easy", "medium", "hard"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("order", [3, 4, 5, 6])
def test_each_has_one_solution_and_is_of_its_level(order, level):
    forms = set()
    for number in range(1, 999_999, 9_973):
        first = (1, 0, -7, 20)[number % 4]
        puzzle = make_puzzle(order, level, number, first)
        (square,) = solutions(puzzle.cells, first)
        solution, clues = solve(puzzle), set(known_cells(puzzle.cells))
        assert solution.square == known_cells(square)
        assert {step.rule for step in solution.steps} <= {
            "total",
            "line",
            "centre",
            "far-pair",
            "cross",
            "check",
        }
        assert falls_to_lines(order, clues) == (level != "hard")
        if level == "easy":
            assert len(clues) == order**2 - order - 1
        if level == "medium":
            assert not any(falls_to_lines(order, clues - {clue}) for clue in clues)
        forms.add(str(magicviz.check([[n - first for n in row] for row in square])["frenicle"]))
    assert len(forms) > 85 or order == 3


def test_a_number_gives_the_same_puzzle_for_ever(command):
    made = json.loads(command("puzzle 4 --level hard --number 2041 --format json").out)
    assert made["puzzle"] == [
        [15, None, 1, 10],
        [None, None, None, 7],
        [None, 5, None, 14],
        [None] * 4,
    ]
    assert (made["solution"][3], made["total"]) == ([6, 9, 16, 3], 34)
    many = [
        make_puzzle(order, level, number).cells
        for order in (3, 4, 5, 6)
        for level in LEVELS
        for number in (*range(1, 21), 999_999)
    ]
    assert sha256(json.dumps(many).encode()).hexdigest()[:16] == "a4ab9eb0bdf3241f"


def test_every_square_in_the_table_is_magic():
    lines = (ROOT / "resources" / "puzzle-squares.txt").read_text().splitlines()
    squares = [np.array(line.split(), int) for line in lines if line[0] != "#"]
    assert len(squares) == 301
    assert all(is_magic(each.reshape(isqrt(each.size), -1).tolist()) for each in squares)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("puzzle 7", "no puzzles of order 7. Use 3 to 6"),
        ("puzzle 3 --number 0", "Use 1 to 999999"),
        ("puzzle 3 --first 5000", "Use -999 to 999"),
        ("steps 3 --level hard", "Add --puzzle"),
        ("steps 4 --puzzle 3 -m tiled", "--method does not go with a puzzle"),
        ("export 3 --puzzle 3 --trail -o f", "The trail is for"),
        ("3 --puzzle 3 --practice", "--practice does not go with a puzzle"),
        ("3 --puzzle 3 --step 50", "steps 0 to 6"),
        ("worksheet 3 --versions 2 -o a.pdf", "Add --puzzles"),
        ("worksheet 3 --puzzles 6 --given 0 -o a.pdf", "--given does not go with a puzzle"),
        ("worksheet 3 --puzzles 0 -o a.pdf", "from 1 to 12 puzzles"),
        ("worksheet 3 --puzzles 6 --versions 201 -o a.pdf", "from 1 to 200 versions"),
    ],
)
def test_refusals(command, tmp_path, line, cause):
    outcome = command(line)
    assert outcome.status == 2
    assert cause in outcome.err
    assert not list(tmp_path.iterdir())
