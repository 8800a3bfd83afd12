import json
from dataclasses import asdict

import pytest

from magicviz.base.files import user_folder
from magicviz.catalogue.spec import choose
from magicviz.documents.method import MethodDocument
from magicviz.ui.application import Launch, open_window
from magicviz.ui.settings import Settings, load_settings
from tests.driving import (
    click,
    dialog,
    headline,
    menu,
    pick,
    press,
    settings_of,
    theme_on_show,
    top_bar,
)
from tests.looking import ROOT

VERSION_1 = (ROOT / "tests" / "data" / "settings-version-1.json").read_bytes()


def store(data):
    user_folder().mkdir(parents=True)
    (user_folder() / "settings.json").write_bytes(data)


@pytest.fixture
def launch(qapp, qtbot):
    def launch(theme=None, language=None):
        window = open_window(
            qapp, Launch(MethodDocument(choose(3)), theme=theme, language=language)
        )
        qtbot.addWidget(window)
        return window

    return launch


def test_a_file_of_version_1_opens_whole():
    store(VERSION_1)
    assert {"version": 1, **asdict(load_settings())} == json.loads(VERSION_1)


def test_the_next_run_is_as_this_one_was_left_but_on_the_three_by_three(window, launch, qtbot):
    pick(top_bar(window).order, "8 × 8")
    press(window, *["+"] * 9, "Ctrl+E")
    pick((export := dialog(window)).form.kind, "PDF")
    pick(export.form.choice.which, "This step")
    with qtbot.waitSignal(export.exported):
        click(export.start)
    for name in "dark", "ko":
        menu(window, name)
    window.resize(760, 560)
    window.close()

    again = launch()
    assert (again.width(), again.height(), theme_on_show(again).name) == (760, 560, "dark")
    assert (headline(again), again.player.speed) == ("마방진을 만들어 봅시다", 8)
    menu(again, "export")
    assert dialog(again).form.destination.field.text().endswith("3-siamese-up-left.pdf")


def test_the_command_line_overrides_for_one_run(launch):
    store(VERSION_1)
    window = launch(theme="print", language="en")
    window.close()
    assert (theme_on_show(window).name, headline(window)) == ("print", "Build a magic square")
    assert (settings_of(window).theme, settings_of(window).language) == ("dark", "ko")


@pytest.mark.parametrize(
    "data", [b"", b"\xff\x00", b"[1]", b'{"theme": "da', b"[" * 10**5], ids=len
)
def test_a_damaged_file_gives_the_defaults(data):
    store(data)
    assert load_settings() == Settings()


def test_a_damaged_value_loses_only_itself():
    bad = {"width": -5, "height": 1e99, "speed": True, "language": ["ko"], "export_size": "1x1"}
    store(json.dumps(bad | {"theme": "dark"}).encode())
    assert load_settings() == Settings(theme="dark")


def test_each_of_two_windows_keeps_only_what_it_changed(launch):
    store(VERSION_1)
    loaded, one, other = load_settings(), launch(), launch()
    menu(one, "faster")
    menu(other, "print")
    faster = one.player.speed
    for window in one, other:
        window.close()
    assert (load_settings().speed, load_settings().theme) == (faster, "print")
    assert faster > loaded.speed
