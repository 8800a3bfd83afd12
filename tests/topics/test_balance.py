"""All that `balance` says must be true of the square beside it."""

import re

import numpy as np
import pytest

import magicviz
from magicviz.base.refusal import Refusal
from magicviz.catalogue.spec import choose
from magicviz.lesson.marks import Bracket, Role
from magicviz.lesson.view_options import ViewOptions
from magicviz.stage.picture import Picture
from magicviz.stage.stage import Stage
from tests.driving import open_lesson, step
from tests.looking import PALE_YELLOW, WHITE, fill
from tests.topics.equations import equations, holds

SWEEPS = [
    (method, {"corner": f"{end}-{side}", "scan": scan})
    for method in ("scaled", "tiled")
    for end in ("top", "bottom")
    for side in ("left", "right")
    for scan in ("rows", "columns")
]
_GAPS_OF_ROWS = ("−", 12, "+"), ("−", 4, "+"), ("+", 4, "−"), ("+", 12, "−")
_GAPS_OF_COLUMNS = ("−", 3, "+"), ("−", 1, "+"), ("+", 1, "−"), ("+", 3, "−")


def frames(order, method, options=None):
    lesson = choose(order, method, options, "balance").lesson()
    return [lesson.frame(step, ViewOptions()) for step in lesson.steps]


def brackets(frame):
    return [mark for mark in frame.marks if isinstance(mark, Bracket)]


def test_the_four_by_four_is_argued_as_on_paper():
    assert [equations(frame) for frame in frames(4, "diagonals")] == [
        ["34 ÷ 2 = 17"],
        ["1 + 4 = 5", "2 + 3 = 5"],
        ["17 − 2 = 15", "17 − 3 = 14"],
        ["1 + 4 = 5", "15 + 14 = 29", "(17 − 12) + (17 + 12) = 34"],
        [f"(17 {a} {gap}) + (17 {b} {gap}) = 34" for a, gap, b in _GAPS_OF_ROWS],
        ["1 + 13 = 14", "12 + 8 = 20", "(17 − 3) + (17 + 3) = 34"],
        [f"(17 {a} {gap}) + (17 {b} {gap}) = 34" for a, gap, b in _GAPS_OF_COLUMNS],
        ["1 + 16 = 17", "6 + 11 = 17", "4 + 13 = 17", "7 + 10 = 17", "2 × 17 = 34"],
        ["1 + 6 = 7", "35 + 32 = 67", "(37 − 30) + 2 × (37 + 30) = 141"],
        ["2 × 17 = 34"],
    ]


@pytest.mark.parametrize("order", [4, 8, 12, 20])
def test_every_equation_bracket_and_gap_is_true_from_every_corner(order):
    fair = order**2 + 1
    for method, options in ("diagonals", {}), *SWEEPS:
        shown = frames(order, method, options)
        square = np.array(magicviz.square(order, method, **options))
        for frame in shown:
            assert equations(frame)
            assert all(map(holds, equations(frame)))
            for bracket in brackets(frame):
                ends = [(int(end.imag), int(end.real)) for end in bracket.points[::3]]
                board = frame.boards[0]
                assert sum(board.numbers[end] for end in ends) == int(bracket.text)
                if board.shading:
                    is_tinted = bracket.role is not Role.PLAIN
                    assert {board.shading.cells[end] for end in ends} == {is_tinted}

        # The counts are 1, 2, 3, … in reading order, once turned or flipped.
        counts = shown[1].boards[0].numbers
        forms = [np.rot90(each, turns) for each in (counts, counts.T) for turns in range(4)]
        assert list(range(1, fair)) in [form.ravel().tolist() for form in forms]

        shaded = shown[0].boards[0].shading.cells
        assert shaded.diagonal().all()
        assert shaded[::-1].diagonal().all()
        assert set(shaded.sum(axis=0)) == set(shaded.sum(axis=1)) == {order // 2}
        for frame, line, is_shaded in (
            (shown[3], square[0], shaded[0]),
            (shown[5], square[:, 0], shaded[:, 0]),
        ):
            said = re.findall(r"(\d+) (under|over)", frame.words.caption.sentence)
            gaps = [int(gap) if way == "over" else -int(gap) for gap, way in said]
            misses = line + line[::-1] - fair
            assert [set(misses[is_shaded]), set(misses[~is_shaded])] == [{gaps[0]}, {gaps[-1]}]


def test_order_six_is_shown_whole_and_misses(qapp):
    stage = Stage(choose(40, "tiled", None, "balance").lesson(), ViewOptions())
    stage.render(8, Picture(640, 360))
    assert (stage.model.rowCount(), stage.model.columnCount()) == (6, 6)
    frame = stage.model.frame
    assert frame.boards[0].numbers[0].tolist() == [1, 35, 34, 33, 32, 6]
    assert frame.words.caption.sentence.endswith("makes 141, not 111.")
    assert frame.words.title == "6 × 6  ·  Why the pattern works"
    assert stage.scene.canvas.digit_pixels(36) > 12
    stage.render(7, Picture(640, 360))
    assert stage.model.frame.words.title == "40 × 40  ·  Why the pattern works"


def test_the_window_is_titled_for_the_board_on_show(window):
    open_lesson(window, choose(4, "diagonals", None, "balance"))
    window.player.jump(7)
    step(window, "Right")
    assert window.windowTitle().startswith("6 × 6")
    step(window, "Right")
    assert window.windowTitle().startswith("4 × 4")


def test_the_shading_shows_on_a_board_too_large_for_digits(qapp):
    stage = Stage(choose(160, "scaled", None, "balance").lesson(), ViewOptions())
    image = stage.render(4, Picture())
    assert [fill(image, stage, 20, column) for column in (20, 80)] == [PALE_YELLOW, WHITE]


def test_other_methods_are_refused_with_those_that_work():
    with pytest.raises(Refusal, match="diagonals, scaled and tiled"):
        choose(6, None, None, "balance")
