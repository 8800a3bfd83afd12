import io
import json
from itertools import chain, combinations, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import magicviz
from magicviz.squares.verdict import repair
from tests.looking import ROOT, is_magic

PUBLISHED = json.loads((ROOT / "tests" / "data" / "properties.json").read_text())["squares"]
DURER = [[16, 3, 2, 13], [5, 10, 11, 8], [9, 6, 7, 12], [4, 15, 14, 1]]


@pytest.fixture
def check(command, monkeypatch):
    def check(text, options=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        return command(f"check - {options}")

    return check


@pytest.mark.parametrize("entry", PUBLISHED)
def test_the_verdicts_of_another_program(entry):
    verdict = magicviz.check(entry["square"])
    assert {key: verdict[key] for key in entry} == entry


def test_eighteen_digit_numbers_are_summed_exactly():
    large = 10**18 - 1
    verdict = magicviz.check(np.full((10, 10), large))
    assert verdict["rows"] == [10 * large] * 10
    assert json.loads(json.dumps(verdict)) == verdict


@pytest.mark.parametrize("rows", [[], 5, [1, 2], [[1, 2]], [[1.5]], [[True]], [["1"]], [[None]]])
def test_what_is_not_a_square_of_whole_numbers_is_refused(rows):
    with pytest.raises(ValueError, match=r"square|whole number"):
        magicviz.check(rows)


def test_every_swap_and_every_changed_cell_is_mended():
    cells, damaged = list(product(range(4), repeat=2)), []
    for a, b in combinations(cells, 2):
        damaged.append(square := np.array(DURER))
        square[a], square[b] = square[b], square[a]
    for cell in cells:
        damaged.append(square := np.array(DURER))
        square[cell] += 3
    for square in damaged:
        for cell, number in repair(magicviz.check(square), False).items():
            square[cell] = number
        assert is_magic(square.tolist())


def test_the_report_names_the_misses_and_the_cure(check):
    status, out, _ = check("4 9 2\n3 5 7\n8 1 9")
    assert status == 1
    assert out.splitlines()[-7:] == [
        "This is not a magic square.",
        "Row 3 adds to 18, not 15.",
        "Column 3 adds to 18, not 15.",
        "Diagonal ↘ adds to 18, not 15.",
        "Used more than once: 9",
        "Not used: 6",
        "Changing row 3, column 3 to 6 would mend it.",
    ]
    assert "mend" not in check("1 2 3\n4 5 6\n7 8 9").out


def test_any_numbers_allows_other_numbers_but_no_repeats(check):
    assert check("3 8 1\n2 4 6\n7 0 5", "--any-numbers").status == 0
    assert check("5 5 5\n5 5 5\n5 5 5", "--any-numbers").status == 1


def test_a_square_of_other_numbers_is_told_that_only_they_are_unusual(check):
    out = check("17 89 71\n113 59 5\n47 29 101").out
    assert "not a magic square" not in out
    assert "Only its numbers are unusual" in out
    assert "--any-numbers" in out


@pytest.mark.filterwarnings("ignore::PendingDeprecationWarning")
def test_numpy_floats_matrices_and_cells_are_accepted():
    for rows in np.array(DURER, float), np.matrix(DURER):
        assert magicviz.check(rows)["magic"]
    assert magicviz.square(3, "custom", start=np.array([0, 1])) == [[6, 1, 8], [7, 5, 3], [2, 9, 4]]
    for number in 4.5, float("nan"), float("inf"):
        with pytest.raises(ValueError, match="not a whole number"):
            magicviz.check([[number]])


@settings(max_examples=300)
@given(
    st.dictionaries(st.integers(0, 15), st.integers(-1, 18), min_size=1, max_size=2),
    st.sampled_from([0, -7, 10**17, 10**30]),
    st.booleans(),
)
def test_a_verdict_and_its_cure_agree_with_the_definition(changes, offset, any_numbers):
    flat = [changes.get(at, n) + offset for at, n in enumerate(chain(*DURER))]

    def rows(flat):
        return [flat[at : at + 4] for at in range(0, 16, 4)]

    def holds(flat):
        lines = *rows(flat), *(flat[at::4] for at in range(4)), flat[::5], flat[3:13:3]
        fit = len(set(flat)) == 16 if any_numbers else sorted(flat) == list(range(1, 17))
        return fit and len(set(map(sum, lines))) == 1

    verdict = magicviz.check(rows(flat), any_numbers)
    assert verdict["magic"] == holds(flat)
    assert verdict["rows"] == list(map(sum, rows(flat)))
    assert verdict["missing"] == [n for n in range(1, 17) if n not in flat]
    assert verdict["repeated"] == sorted({n for n in flat if flat.count(n) > 1})
    cure = {4 * row + column: n for (row, column), n in repair(verdict, any_numbers).items()}
    if cure or (len(changes) == 1 and (any_numbers or not offset)):
        assert holds([cure.get(at, n) for at, n in enumerate(flat)])
