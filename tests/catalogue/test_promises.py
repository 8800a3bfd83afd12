"""What every entry of the catalogue must keep to. A new entry is held to it without a new test."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from magicviz.catalogue import METHODS, choose
from magicviz.lesson.frame import Options
from magicviz.stage.stage import Picture, Stage
from tests.looking import pixels

CHOICES = [
    choose(next(filter(method.orders.accepts, range(least, 20))), method.name)
    for method in METHODS
    for least in (1, 3, 11)
]
every_choice = pytest.mark.parametrize(
    "choice", CHOICES, ids=lambda choice: f"{choice.method.name}-{choice.order}"
)


@every_choice
def test_every_beat_has_a_caption_and_the_board_holds_still(choice):
    lesson = choice.construction()
    frames = [lesson.frame(n / 4, Options()) for n in range(lesson.timeline.last * 4 + 1)]
    assert len({frame.extent for frame in frames}) == 1
    for headline, sentence in (frame.words.caption for frame in frames):
        assert headline
        assert sentence.endswith((".", "?"))
        assert "{" not in headline + sentence


@every_choice
@settings(max_examples=4)
@given(shares=st.lists(st.floats(0, 1), min_size=2, max_size=5))
def test_any_route_to_a_position_gives_the_same_picture(qapp, choice, shares):
    travelled, fresh = (Stage(choice.construction(), Options()) for _ in range(2))
    last, picture = fresh.model.lesson.timeline.last, Picture(640, 360)
    for share in 1, *shares:
        image = travelled.render(share * last, picture)
    assert image == fresh.render(shares[-1] * last, picture)


@every_choice
def test_nothing_is_drawn_outside_the_frame(qapp, choice):
    stage = Stage(choice.construction(), Options(coordinates=True))
    last = stage.model.lesson.timeline.last
    for position in {*range(min(last, 14)), *np.linspace(0, last, 14)}:
        for picture in Picture(400, 400, True, True), Picture(480, 270, False, True):
            drawn = pixels(stage.render(position, picture))[..., 3] > 0
            assert drawn.sum() == drawn[3:-3, 3:-3].sum() > 0
