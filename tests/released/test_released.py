"""What a release offered and stored keeps working. Each record is named for its commit."""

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
from tests.released.facts import DATA, facts

RECORDS = {
    path.stem: json.loads(path.read_bytes())
    for path in sorted(Path(__file__).parent.glob("*.json"))
}
LINES = sorted({line for record in RECORDS.values() for line in record})


@pytest.mark.parametrize("line", LINES)
def test_all_that_was_true_of_it_still_is(line, qapp, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    now = facts(line)
    for release, record in RECORDS.items():
        if line in record:
            assert record[line]
            assert [fact for fact in record[line] if fact not in now] == [], (release, now)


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
