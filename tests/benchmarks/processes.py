"""Measure whole processes: their time, and their peak memory."""

import json
import os
import subprocess
import sys
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

HERE = Path(__file__).parent


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def python(*arguments):
    start = perf_counter()
    command = [sys.executable, *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        output = process.stdout.read()
        _pid, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = perf_counter() - start, os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Cost(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6, output)


def magicviz(line, *more):
    return python("-m", "magicviz", *line.split(), *more)


def apart(module, function, *arguments):
    """Call a function of this package in a new process. Return its result, and the cost."""
    code = (
        f"import json, tests.benchmarks.{module} as module;"
        f"print(json.dumps(list(module.{function}(*{arguments!r}))))"
    )
    cost = python("-c", code)
    return json.loads(cost.output), cost
