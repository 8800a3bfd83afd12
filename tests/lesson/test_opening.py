"""Step 0 of a construction: the goal, the totals to be reached, and a reason to care."""

from itertools import permutations

import pytest
from PySide6.QtCore import QSizeF

from magicviz.catalogue.contents import METHODS
from magicviz.catalogue.spec import choose
from magicviz.lesson.building.construction import Construction, Setup
from magicviz.lesson.frame import Formula, Notes, RuleList
from magicviz.lesson.marks import Sums
from magicviz.lesson.view_options import ViewOptions
from magicviz.squares.cells import Cell
from magicviz.stage.layout import SECTIONS_HEIGHT, arrange
from magicviz.stage.theme import THEMES
from magicviz.stage.words.panel import pieces
from magicviz.timeline.events import Place
from tests.looking import is_magic


def frame(position, *request):
    return choose(*request).construction().frame(position, ViewOptions())


def totals(frame):
    """Return each total on show, by where its line leaves the board and which way it heads."""
    shown = {}
    for mark in frame.marks:
        if isinstance(mark, Sums):
            for index, total in enumerate(mark.totals):
                if total is not None:
                    shown[mark.start + index * mark.along, mark.outward] = total
    return shown


def test_the_three_by_three_says_what_to_do_and_how_few_boards_are_magic():
    boards = [[cells[:3], cells[3:6], cells[6:]] for cells in permutations(range(1, 10))]
    magic = [rows for rows in boards if sum(rows[0]) == 15 and is_magic(rows)]
    words = frame(0, 3).words
    card, note = words.sections
    assert words.caption == (
        "Build a magic square",
        "Place 1 to 9 so that every row, column and diagonal adds to 15.",
    )
    assert card.label == f"There are {len(boards):,} ways to fill it"
    assert card.text == f"Only {len(magic)} are magic"
    assert "three rules" in note.sentences[0]


@pytest.mark.parametrize("method", METHODS, ids=lambda method: method.name)
def test_no_method_opens_with_a_rule_list_or_counts_the_boards_of_a_larger_order(method):
    order = next(filter(method.orders.accepts, range(4, 12)))
    opening = frame(0, order, method.name)
    assert not any(isinstance(section, RuleList) for section in opening.words.sections)
    assert "362,880" not in str(opening.words)
    assert "magic" in opening.words.caption.headline
    assert opening.extent == frame(1, order, method.name).extent


@pytest.mark.parametrize(
    ("order", "method", "total"),
    [(1, None, 1), (3, None, 15), (4, None, 34), (5, "siamese-down-right", 65), (6, "lux", 111)],
)
def test_the_totals_stand_where_the_check_will_put_the_sums(order, method, total):
    wanted = totals(frame(0, order, method))
    assert list(wanted.values()) == [total] * (2 * order + 2)
    assert wanted == totals(frame(order**2 + 1, order, method))
    assert not totals(frame(1, order, method))


def test_no_total_stands_on_a_terrace():
    beside_rows = [end.imag for end, outward in totals(frame(0, 5, "bachet")) if outward == 1]
    assert beside_rows == [0.5, 4.5]


def test_a_method_that_may_fail_only_asks():
    own = Construction(Setup("Mine", 4, [Place(1, Cell(0, 0))], {}, {}))
    for words in own.frame(0, ViewOptions()).words, frame(0, 4, "custom").words:
        assert words.caption.headline.endswith("?")
        assert "adding to 34" in str(words)
        assert not any(isinstance(section, Notes) for section in words.sections)


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("size", [(720, 330), (1366, 620), (480, 600)])
def test_the_card_and_the_note_leave_room_for_buttons(size):
    words = frame(0, 3).words
    layout = arrange(QSizeF(*size), board_only=False)
    *_caption, card, note = pieces(THEMES["light"], layout, words, foot=60)
    assert isinstance(card.details[-1], Formula)
    assert card.rect.bottom() < note.rect.top()
    assert note.rect.bottom() <= SECTIONS_HEIGHT - 60 / layout.scale
