"""What a release offered and stored keeps working. The record is of commit 89e0f6f."""

import json
import os
import shutil
import sys
from dataclasses import asdict
from pathlib import Path

import pytest
import tomlkit

from magicviz.ui.settings import load_settings
from tests.looking import ROOT
from tests.released.facts import DATA, RECORD, facts

RELEASED = json.loads(RECORD.read_bytes())


@pytest.mark.parametrize("line", RELEASED)
def test_all_that_was_true_of_it_still_is(line, qapp, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    now = facts(line)
    assert RELEASED[line]
    assert [fact for fact in RELEASED[line] if fact not in now] == [], now


def test_both_programs_are_still_installed():
    project = tomlkit.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert project["scripts"]["magicviz"] == project["gui-scripts"]["magicviz-window"]
    assert "video" in project["optional-dependencies"]


def test_settings_open_whole_from_where_it_kept_them():
    places = {
        "win32": os.environ["APPDATA"],
        "darwin": f"{os.environ['HOME']}/Library/Application Support",
    }
    folder = Path(places.get(sys.platform, os.environ["XDG_CONFIG_HOME"]), "magicviz")
    folder.mkdir(parents=True)
    stored = shutil.copy(DATA / "settings-version-1.json", folder / "settings.json")
    assert (
        json.loads(stored.read_bytes()).items()
        <= (asdict(load_settings()) | {"version": 1}).items()
    )
