import doctest
import re

import pytest

from magicviz.ui.actions import entries, key_name
from tests.looking import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_commands_run_and_the_links_lead_somewhere(page, command, monkeypatch):
    monkeypatch.setattr("magicviz.ui.application.show_window", lambda *_: None)
    words = page.read_text(encoding="utf-8")
    shell = "".join(re.findall(r"```sh\n(.*?)```", words, re.DOTALL))
    for line in re.findall(r"^magicviz ([^#\n]*)", shell, re.MULTILINE):
        assert command(line).err == ""
    for link in re.findall(r"\]\((?!https:)([^)#]+)", words):
        assert (page.parent / link).exists()


def test_the_python_examples():
    failed, tried = doctest.testfile(str(ROOT / "docs" / "commands.md"), False, encoding="utf-8")
    assert failed == 0 < tried


@pytest.mark.skipif("sys.platform == 'darwin'", reason="the page shows PC keys")
def test_the_page_of_keys_is_the_table_of_actions(qapp):
    section = text("window.md").split("## Keys")[1].split("##")[0]
    assert set(re.findall(r"^\| (?!Key |-{3})(.+) \| (.+) \|$", section, re.MULTILINE)) == {
        (" ".join(map(key_name, entry.keys)), entry.text.rstrip("…"))
        for entry in entries()
        if entry.keys
    }
