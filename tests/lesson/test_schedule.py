from itertools import groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st

from magicviz.catalogue.spec import choose
from magicviz.export.deck import Part, film
from magicviz.lesson.moment import Moment
from magicviz.lesson.schedule import Playhead, next_beat, play, previous_beat, travel
from magicviz.lesson.view_options import ViewOptions
from tests.catalogue.entries import every_entry

LESSON = choose(3).construction()


@given(st.lists(st.floats(0, 2), max_size=20))
def test_playing_depends_on_the_time_and_not_on_how_it_is_sliced(slices):
    playhead = Playhead(0)
    for seconds in slices:
        playhead = play(LESSON, playhead, seconds)
    whole = play(LESSON, Playhead(0), sum(slices))
    assert playhead.position == pytest.approx(whole.position, abs=1e-4)


@pytest.mark.parametrize("step", range(1, 11))
def test_a_step_moves_for_about_a_second(step):
    position, left = travel(LESSON, step - 1, step, 10)
    assert position == step
    assert 0.6 <= 10 - left <= 1.6


def test_beats_go_forwards_and_backwards_through_the_same_stops():
    forwards, backwards = [0], [10]
    while forwards[-1] < 10:
        forwards.append(next_beat(LESSON.timeline, forwards[-1]))
        backwards.append(previous_beat(LESSON.timeline, backwards[-1]))
    # Start and check have one beat, two plain moves have two, and six detours have three.
    assert len(forwards) - 1 == 2 + 2 * 2 + 6 * 3
    assert forwards == backwards[::-1]


@pytest.mark.parametrize("speed", [1, 1.5, 2, 3, 4, 8])
@pytest.mark.parametrize("rate", [25, 30, 60])
def test_playing_in_even_ticks_never_rests_twice_at_one_step(speed, rate):
    lesson, playhead, seconds = choose(15).construction(), Playhead(0), 96
    for _ in range(round(seconds * rate / speed)):
        playhead = play(lesson, playhead, speed / rate)
    assert playhead.position == pytest.approx(play(lesson, Playhead(0), seconds).position, abs=1e-3)


def shots(lesson):
    """For each headline of the film in turn: its last caption, and its seconds."""
    stills = (still for _done, still in film([Part(lesson, lesson.steps, ViewOptions())], 1, 25))
    captions = (lesson.caption(Moment.at(lesson.timeline, still.position)) for still in stills)
    for _headline, run in groupby(captions, lambda caption: caption.headline):
        *before, last = run
        yield last, (len(before) + 1) / 25


@every_entry(3)
def test_no_headline_lasts_under_a_second_and_the_opening_lasts_four(entry):
    (_opening, held), *rest = shots(entry.lesson())
    assert held >= 4
    assert [(caption, seconds) for caption, seconds in rest if seconds < 1] == []


def test_a_new_rule_is_given_time_to_be_read_and_a_repeat_is_brisk():
    seconds = {
        caption.headline: (len(str(caption).split()) / 3, took) for caption, took in shots(LESSON)
    }
    reading, took = seconds["2 wraps to the bottom"]
    assert reading < took < reading + 1.2
    assert seconds["9 wraps to the bottom"][1] < 2.2
