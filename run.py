#!/usr/bin/env python3
"""Set magicviz up in .venv, then run it.

python3 run.py [ARGS]          run the program
python3 run.py test [ARGS]     run the tests
python3 run.py bench [NAMES]   run the benchmarks
"""

import hashlib
import os
import platform
import shutil
import signal
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "installed"  # written last, so a try that broke off is made again
NEEDS_NO_QT = {"check", "code", "methods", "square", "steps", "-h", "--help", "--version"}
TOOLS = {"test": "pytest", "bench": "tests.benchmarks"}
PIP_INSTALL = "-m", "pip", "install", "--disable-pip-version-check", "--only-binary", "av", "-e"


class Failed(Exception):
    """Set-up cannot go on. The text says what to do."""


def main(arguments: "list[str]") -> None:
    if sys.version_info < (3, 10):  # noqa: UP036
        raise Failed(f"magicviz needs Python 3.10 or newer; this is {platform.python_version()}.")
    install_package()
    install_libraries(arguments)
    command = [str(PYTHON), "-m", "magicviz", *arguments]
    if arguments and arguments[0] in TOOLS:
        command[2:4] = [TOOLS[arguments[0]]]
        os.chdir(ROOT)
    if arguments[:1] == ["bench"]:
        install_baseline()
    if os.name == "nt":
        program = subprocess.Popen(command)
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # it gets Ctrl+C too, and must tidy up
        sys.exit(program.wait())
    os.execv(PYTHON, command)


def install_package() -> None:
    # The folder counts too: the install points at it, and would break if it moved.
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if PYTHON.exists() and STAMP.exists() and STAMP.read_text() == wanted:
        return
    say("Setting up magicviz in .venv. This takes a minute, the first time only.")
    STAMP.unlink(missing_ok=True)
    if not PYTHON.exists() or run(PYTHON, "-m", "pip", "--version").returncode:
        make_venv()
    pip = run(PYTHON, *PIP_INSTALL, f"{ROOT}[test,video]")
    if "no matching distribution found for av" in pip.stdout.lower():
        say("No video library fits this machine, so there will be no MP4 export.")
        pip = run(PYTHON, *PIP_INSTALL, f"{ROOT}[test]")
    if pip.returncode:
        raise Failed(explain_pip(pip.stdout))
    # pip compiles what it copies, but not a folder that it only points at.
    run(PYTHON, "-m", "compileall", "-q", ROOT / "magicviz")
    STAMP.write_text(wanted)


def install_baseline() -> None:
    if run(PYTHON, "-c", "import matplotlib").returncode:
        say("Installing matplotlib, to compare against.")
        if (pip := run(PYTHON, *PIP_INSTALL, f"{ROOT}[bench]")).returncode:
            raise Failed(explain_pip(pip.stdout))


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
    if "no matching distribution found for pyside6" in output.lower() and "Retrying" not in output:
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
    windowless = command in ("export", "worksheet", *TOOLS)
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
