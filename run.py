"""Install what magicviz needs in .venv, then run it from this folder.

python3 run.py [ARGS]          run the program
python3 run.py test [ARGS]     run the tests
python3 run.py bench [NAMES]   run the benchmarks
python3 run.py package         make an archive in dist/, for people who have no Python

On Windows, type py or python. There is no #! line, since py may follow one to the Store's stub.
"""

import ast
import os
import platform
import re
import shutil
import signal
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
TEXT_COMMANDS = "check", "code", "methods", "puzzle", "solve", "square", "steps"
NEEDS_NO_QT = {*TEXT_COMMANDS, "-h", "--help", "--version"}
# What Python is given for each tool. Its name is also that of its extra in pyproject.toml.
TOOLS = {
    "test": ["-m", "pytest"],
    "bench": ["-m", "tests.benchmarks"],
    "package": [".ci/package/make.py"],
}
# Only the libraries are installed. An install that pointed at this folder would break if it moved,
# and on Windows, before Python 3.12.4, if its name had Hangul in it.
PROGRAM = ["-c", "import sys; sys.path[0] = sys.argv.pop(1); import magicviz.__main__", str(ROOT)]
PIP_INSTALL = "-m", "pip", "install", "--disable-pip-version-check", "--only-binary", "av"


class Failed(Exception):
    """Set-up cannot go on. The text says what to do."""


def main(arguments: "list[str]") -> None:
    if sys.version_info < (3, 10):  # noqa: UP036
        raise Failed(f"magicviz needs Python 3.10 or newer; this is {platform.python_version()}.")
    tool = arguments[0] if arguments and arguments[0] in TOOLS else None
    install(*[tool] if tool else [])
    install_libraries(arguments)
    command = [str(PYTHON), *([*TOOLS[tool], *arguments[1:]] if tool else [*PROGRAM, *arguments])]
    if tool:
        os.chdir(ROOT)
    if os.name == "nt":
        program = subprocess.Popen(command)
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # it gets Ctrl+C too, and must tidy up
        sys.exit(program.wait())
    os.execv(PYTHON, command)


def requirements(name: str) -> "list[str]":
    """A list in pyproject.toml. Python 3.10 reads no TOML, but such a list is Python too."""
    text = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    return list(ast.literal_eval(re.findall(rf"(?ms)^{name} = (\[.*?\])$", text)[0]))


def install(*extras: str) -> None:
    """What running needs, and any extras. A stamp lists what has been installed so far."""
    stamp, video = VENV / "installed", requirements("video")
    wanted = [each for name in ("dependencies", "video", *extras) for each in requirements(name)]
    had = stamp.read_text().splitlines() if PYTHON.exists() and stamp.exists() else []
    if not (lacking := [each for each in wanted if each not in had]):
        return
    say("Installing libraries in .venv. This takes a minute, the first time only.")
    if not PYTHON.exists() or run(PYTHON, "-m", "pip", "--version").returncode:
        make_venv()
        had, lacking = [], wanted
    pip = run(PYTHON, *PIP_INSTALL, *lacking)
    if "no matching distribution found for av" in pip.stdout.lower() and is_online(pip.stdout):
        say("No video library fits this machine, so there will be no MP4 export.")
        pip = run(PYTHON, *PIP_INSTALL, *(each for each in wanted if each not in video))
    if pip.returncode:
        raise Failed(explain_pip(pip.stdout))
    run(PYTHON, "-m", "compileall", "-q", ROOT / "magicviz")  # as pip would have done
    stamp.write_text("\n".join([*had, *lacking]))


def is_online(pip_output: str) -> bool:
    return "Retrying" not in pip_output


def make_venv() -> None:
    from magicviz.base.system import apt_command

    package = f"python{sys.version_info[0]}.{sys.version_info[1]}-venv"
    if not find_spec("ensurepip") and not apt_install([package]):
        raise Failed(
            f"Python lacks its venv module. On Debian or Ubuntu:\n{apt_command([package])}"
        )
    made = run(sys.executable, "-m", "venv", "--clear", VENV)
    if made.returncode:
        raise Failed(f"{made.stdout}\nCould not make {VENV}. Is the folder writable?")


def explain_pip(output: str) -> str:
    if "no matching distribution found for pyside6" in output.lower() and is_online(output):
        return (
            f"No PySide6 wheel fits this machine ({platform.platform()}, "
            f"{platform.python_implementation()} {platform.python_version()}). Qt needs 64-bit "
            "CPython on Windows, macOS 12 or later, or Linux with glibc 2.28 or later. "
            "If this Python is very new, delete .venv and run this with an older one."
        )
    return f"{output}\nThe install failed, as shown above. Check the network, and run this again."


def install_libraries(arguments: "list[str]") -> None:
    """Where this cannot install them, the program prints the command when it needs them."""
    from magicviz.base import system

    if NEEDS_NO_QT.intersection(arguments):
        return
    command = arguments[0] if arguments else ""
    windowless = command in ("export", "figure", "worksheet", "test", "bench")
    lacking = system.missing(system.DRAWING if windowless else system.WINDOW)
    if lacking and not apt_install(list(lacking.values())) and command in TOOLS:
        raise Failed(system.advice(lacking))


def apt_install(packages: "list[str]") -> bool:
    if not shutil.which("apt-get") or os.geteuid() != 0:
        return False
    say(f"Installing system packages: {' '.join(packages)}")
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    run("apt-get", "update")
    result = run("apt-get", "install", "-y", "--no-install-recommends", *packages)
    if result.returncode:
        say(result.stdout)
    return not result.returncode


def run(*command: "str | Path") -> "subprocess.CompletedProcess[str]":
    """Run quietly: our standard input and output belong to the program."""
    return subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except (Failed, OSError) as failure:
        say(str(failure))
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
