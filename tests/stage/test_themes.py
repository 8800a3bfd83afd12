from itertools import combinations

import pytest
from coloraide import Color

from magicviz.catalogue.spec import choose
from magicviz.lesson.marks import Role
from magicviz.lesson.view_options import ViewOptions
from magicviz.stage.picture import Picture
from magicviz.stage.stage import Stage
from magicviz.stage.theme import DARK, PRINT, THEMES
from tests.driving import bottom_bar, colour, menu, screen, step
from tests.looking import count, pixels

every_theme = pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
WALK_ROLES = Role.TENTATIVE, Role.WRAPPED, Role.FALLBACK, Role.BLOCKING, Role.PLACED


@every_theme
def test_all_text_has_a_contrast_of_at_least_four_and_a_half(theme):
    papers = [
        theme.background,
        theme.cell,
        *(look.fill for look in theme.styles.values() if look.flat),
    ]
    pairs = [(ink, paper) for ink in (theme.ink, theme.soft_ink) for paper in papers]
    pairs += [(look.digits, look.fill) for look in theme.styles.values()]
    # The prompt, and by how much a line misses.
    pairs += [(theme.styles[role].line, theme.background) for role in (Role.PLACED, Role.MISS)]
    assert [pair for pair in pairs if Color(pair[0]).contrast(pair[1]) < 4.5] == []


@every_theme
@pytest.mark.parametrize("sight", ["protan", "deutan", "tritan"])
def test_the_roles_stay_apart_under_colour_blindness(theme, sight):
    seen = {role: Color(theme.styles[role].fill).filter(sight) for role in WALK_ROLES}
    distances = {(a, b): seen[a].delta_e(seen[b], method="2000") for a, b in combinations(seen, 2)}
    assert {pair: apart for pair, apart in distances.items() if apart < 11} == {}


def test_print_has_no_colour_and_its_words_name_none(qapp):
    stage = Stage(choose(3).lesson(), ViewOptions(), PRINT)
    image = pixels(stage.render(2, Picture()))
    assert (image[..., :1] == image[..., :3]).all()
    assert stage.model.frame.words.caption.sentence.startswith("The dashed cell is above")


def test_dark_cells_are_not_called_white(qapp):
    stage = Stage(choose(4, "tiled").lesson(), ViewOptions(), DARK)
    stage.render(2, Picture(320, 180))
    assert stage.model.frame.words.caption.headline == "A plain cell takes 15"
    assert stage.model.frame.words.sections[0].lines[2].text.startswith("Plain cells")


def test_the_menu_changes_the_whole_window_and_back(window):
    step(window, "Right")
    light = screen(window)
    menu(window, "dark")
    assert colour(window, 1, 1) == "#232936"
    assert count(bottom_bar(window, "watch").grab().toImage(), "#232936") > 50_000
    menu(window, "light")
    assert screen(window) == light
