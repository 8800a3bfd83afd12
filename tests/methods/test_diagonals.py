"""The 4 × 4 shows one count at a time, with its direction, and announces its second pass."""

import pytest

from magicviz.catalogue.spec import choose
from magicviz.lesson.marks import Arrow, Label
from magicviz.lesson.view_options import ViewOptions


def frame(position, **options):
    return choose(4, "diagonals").construction().frame(position, ViewOptions(**options))


def small_counts(frame):
    return [int(mark.text) for mark in frame.marks if isinstance(mark, Label)]


def arrows(frame):
    """Return each arrow's row, and the columns in which it starts and ends."""
    paths = [mark.points for mark in frame.marks if isinstance(mark, Arrow)]
    return [(int(start.imag), int(start.real), int(end.real)) for start, end in paths]


def test_the_small_counts_stay_as_16_lands_and_are_gone_for_the_second_pass():
    assert small_counts(frame(8)) == [2, 3, 5, 8, 9, 12, 14, 15]
    assert small_counts(frame(8, ask=True)) == []
    assert all(small_counts(frame(step)) == [] for step in range(9, 17))


def test_arrows_run_the_way_of_the_count_and_end_at_the_new_number():
    assert arrows(frame(3)) == [(0, 0, 3), (1, 0, 1)]  # 6
    assert arrows(frame(9)) == [(3, 3, 2)]  # 2
    assert arrows(frame(11)) == [(3, 3, 0), (2, 3, 3)]  # 5


@pytest.mark.parametrize("order", [4, 8])
def test_the_second_pass_is_announced_once_without_its_answer(order):
    lesson = choose(order, "diagonals").construction()
    said = {step: lesson.announcement(lesson.timeline.step(step)) for step in lesson.steps}
    first = order**2 // 2 + 1
    assert [step for step in said if said[step]] == [first]
    assert said[first] == "Pass 2: count 1, 2, 3 again, but from the bottom right."
    assert said[first] in lesson.frame(first - 1, ViewOptions(ask=True)).words.caption.sentence
    assert lesson.frame(first, ViewOptions()).words.caption.headline == "Pass 2: from the other end"
