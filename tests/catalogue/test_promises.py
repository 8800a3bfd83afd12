"""What every method and topic must keep to. A new entry is held to it without a new test."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtGui import QFontMetrics

from magicviz.catalogue.contents import METHODS
from magicviz.catalogue.spec import choose
from magicviz.catalogue.topics import TOPICS
from magicviz.lesson.view_options import ViewOptions
from magicviz.stage.picture import Picture
from magicviz.stage.stage import Stage
from magicviz.stage.text import font
from tests.catalogue.entries import entries, every_entry
from tests.looking import opacities

EVERYTHING = ViewOptions(coordinates=True, trail=True, sums=True, prompt="Press")


def test_the_entries_cover_the_catalogue():
    choices = [choose(*entry) for entry in entries(3)]
    assert {spec.method.name for spec in choices if spec.method} == {m.name for m in METHODS}
    assert {spec.topic.name for spec in choices} == {topic.name for topic in TOPICS}


@every_entry(1, 3, 11)
def test_what_the_limits_assume_is_true(entry):
    lesson = entry.lesson()
    assert len(lesson.steps) >= choose(*entry).fewest_steps
    assert {bool(lesson.question(step)) for step in lesson.steps[1:]} == {
        "ask" in lesson.supported_options
    }


@every_entry(1, 3, 11)
def test_every_beat_has_a_readable_caption_and_the_board_holds_still(qapp, entry):
    lesson = entry.lesson()
    frames = [lesson.frame(n / 4, ViewOptions()) for n in range(lesson.timeline.last * 4 + 1)]
    boards = {frame.boards[0].geometry for frame in frames}
    assert len({(frame.boards[0].geometry, frame.extent) for frame in frames}) == len(boards)
    for headline, sentence in (frame.words.caption for frame in frames):
        assert headline
        assert sentence.endswith((".", "?"))
        assert "{" not in headline + sentence
        assert "None" not in sentence
    letters = set(
        repr([(f.words, [getattr(mark, "text", "") for mark in f.marks]) for f in frames])
    )
    assert [c for c in letters if not QFontMetrics(font(20)).inFontUcs4(ord(c))] == []


@every_entry(1, 3, 11, slow_from=11)
@settings(max_examples=3)
@given(shares=st.lists(st.floats(0, 1), min_size=2, max_size=5), everything=st.booleans())
def test_any_route_to_a_position_gives_the_same_picture(qapp, entry, shares, everything):
    options = EVERYTHING if everything else ViewOptions()
    travelled, fresh = (Stage(entry.lesson(), options) for _ in range(2))
    last, picture = fresh.model.lesson.timeline.last, Picture(640, 360)
    for share in 1, *shares:
        image = travelled.render(share * last, picture)
    assert image == fresh.render(shares[-1] * last, picture)


@every_entry(1, 3, 11, slow_from=11)
def test_nothing_is_drawn_outside_the_frame(qapp, entry):
    for options, board_only in (ViewOptions(), True), (EVERYTHING, True), (EVERYTHING, False):
        stage = Stage(entry.lesson(), options)
        last = stage.model.lesson.timeline.last
        for position in {*range(min(last, 10)), *np.linspace(0, last, 12)}:
            image = stage.render(position, Picture(480, 400, board_only, transparent=True))
            drawn = opacities(image) > 0
            frame = stage.scene.canvas.rect(stage.model.frame.extent).toRect()
            inside = frame if board_only else image.rect().adjusted(5, 5, -5, -5)
            rows = slice(max(0, inside.top() - 2), inside.bottom() + 3)
            columns = slice(max(0, inside.left() - 2), inside.right() + 3)
            within = np.count_nonzero(drawn[rows, columns])
            assert np.count_nonzero(drawn) == within > 0, f"at {position}"
