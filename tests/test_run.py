"""run.py's decisions. The commands that it would run are recorded here; CI runs them for real."""

import subprocess

import pytest

import run
from magicviz.base import system


@pytest.fixture
def machine(tmp_path, monkeypatch):
    class Machine:
        pip_says = ""

        def __init__(self):
            self.commands = []

        def run(self, *command):
            self.commands.append(line := " ".join(map(str, command)))
            if "-m venv" in line:
                run.PYTHON.touch()
            failed = "pip install" in line and bool(self.pip_says)
            return subprocess.CompletedProcess(command, int(failed), self.pip_says)

        def installs(self):
            return sum("pip install" in command for command in self.commands)

    (tmp_path / "pyproject.toml").write_text("one")
    for name, path in {"ROOT": "", "VENV": "", "PYTHON": "python", "STAMP": "stamp"}.items():
        monkeypatch.setattr(run, name, tmp_path / path)
    machine = Machine()
    monkeypatch.setattr(run, "run", machine.run)
    monkeypatch.setattr("shutil.which", lambda name: name)
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setattr("os.geteuid", lambda: 1000, raising=False)
    return machine


def test_it_installs_again_only_when_pyproject_changes(machine):
    run.install_package()
    run.install_package()
    assert machine.installs() == 1
    (run.ROOT / "pyproject.toml").write_text("two")
    run.install_package()
    assert machine.installs() == 2


@pytest.mark.parametrize(
    ("pip_says", "said"),
    [
        ("ERROR: No matching distribution found for PySide6-Essentials", "No PySide6 wheel fits"),
        ("Retrying\nERROR: No matching distribution found for PySide6", "Check the network"),
    ],
)
def test_a_failed_install_is_explained_and_tried_again(machine, pip_says, said):
    machine.pip_says = pip_says
    with pytest.raises(run.Failed, match=said):
        run.install_package()
    machine.pip_says = ""
    run.install_package()
    assert machine.installs() == 2


def test_a_python_without_venv_gets_the_exact_command(machine, monkeypatch):
    monkeypatch.setattr(run, "find_spec", lambda name: None)
    with pytest.raises(run.Failed, match=r"sudo apt-get install -y python3\.\d+-venv"):
        run.install_package()


@pytest.mark.parametrize(
    ("arguments", "packages"),
    [
        ([], "libegl1 libxcb-cursor0"),
        (["5"], "libegl1 libxcb-cursor0"),
        (["export", "3"], "libegl1"),
        (["square", "3"], None),
    ],
)
def test_root_gets_only_the_libraries_that_the_command_needs(
    machine, monkeypatch, arguments, packages
):
    monkeypatch.setattr("os.geteuid", lambda: 0)
    monkeypatch.setattr(system, "_loads", lambda name: "EGL" not in name and "cursor" not in name)
    run.install_libraries(arguments)
    expected = ["apt-get update", f"apt-get install -y --no-install-recommends {packages}"]
    assert machine.commands == (expected if packages else [])


def test_other_users_are_given_the_command(machine, monkeypatch):
    monkeypatch.setattr(system, "_loads", lambda name: "EGL" not in name and "cursor" not in name)
    with pytest.raises(run.Failed, match=r"sudo apt-get install -y libegl1$"):
        run.install_libraries(["test"])
    assert machine.commands == []
