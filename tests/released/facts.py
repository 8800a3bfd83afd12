"""What a program could rely on, as sentences: a command's flags, keys, files, steps and rules.

Each release has a record in this folder, named for its commit. To make the next one, copy the last,
add any new command line to it with an empty list, and run this against a checkout of the release:

    PYTHONPATH=CHECKOUT .venv/bin/python tests/released/facts.py tests/released/COMMIT.json
"""

import inspect
import json
import os
import re
import sys
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import magicviz
from magicviz.cli.entry import run

DATA = Path(__file__).parents[1] / "data"
STEP_KEYS = "step", "rule", "number", "cell", "tried"


def facts(line):
    """Of a command line, which is run in the current folder, or of `import magicviz`."""
    if line == "import magicviz":
        return list(_of_the_api())
    words = [str(DATA / word[5:]) if word.startswith("DATA/") else word for word in line.split()]
    with redirect_stdout(StringIO()) as out, patch("magicviz.ui.application.show_window"):
        status = run(words)
    files = sorted(path.as_posix() for path in Path().rglob("*") if path.is_file())
    return [f"exits {status}", *(f"writes {name}" for name in files), *_said(line, out.getvalue())]


def _said(line, text):
    if line.endswith("--help"):
        return [f"takes {flag}" for flag in sorted(set(re.findall(r"(?<!\S)--?[a-z][\w-]*", text)))]
    if line.startswith("check") and line.endswith("jsonl"):
        return _of_marked_files(text)
    if line.startswith("code"):
        return [f"prints a program: {bool(text)}"]
    if line.endswith("jsonl"):
        steps = [json.loads(each) for each in text.splitlines()]
        kinds = sorted({event["kind"] for step in steps for event in step["events"]})
        return [
            *(f"has {kind} events" for kind in kinds),
            *(_short([step.get(key) for key in STEP_KEYS]) for step in steps if step["caption"]),
        ]
    if line.startswith("methods") and line.endswith("json"):
        return [f"lists {each['name']}" for each in json.loads(text) if each["title"]]
    if line.endswith("json"):
        return _of_a_dict(json.loads(text))
    return [f"prints {text}"] if line.startswith("square") else []


def _of_the_api():
    for name in magicviz.__all__:
        yield f"has {name}"
        for place, each in enumerate(
            inspect.signature(getattr(magicviz, name)).parameters.values()
        ):
            yield f"{name} takes {each.replace(annotation=each.empty)} at {place}"
    yield f"has a version: {bool(magicviz.__version__)}"
    yield f"square gives {magicviz.square(4, 'tiled', corner='bottom-right', scan='columns')}"
    yield f"and {magicviz.square(3, 'custom', start=(0, 0), move=(0, 1), fallback=(0, 2))}"
    yield f"events are {' '.join(event.kind for event in magicviz.events(3))}"
    yield from _of_a_dict(magicviz.check([[4, 14, 12], [18, 10, 2], [8, 6, 16]], any_numbers=True))


def _of_marked_files(text):
    """A file's path depends on the machine, and an error's words may change."""
    found = []
    for place, line in enumerate(text.splitlines()):
        record = json.loads(line)
        record["file"] = Path(record["file"]).name
        if "error" in record:
            record["error"] = bool(record["error"])
        found += [f"line {place}: {fact}" for fact in _of_a_dict(record)]
    return found


def _of_a_dict(found):
    """An object within it gives a fact for each key, so that it may gain more."""
    facts = []
    for key, value in found.items():
        if isinstance(value, dict):
            facts += [f"{key}.{fact}" for fact in _of_a_dict(value)]
        elif key == "ignored":  # whose words may change
            facts.append(f"{key} is a {type(value).__name__}")
        else:
            facts.append(f"{key} is {_short(value)}")
    return facts


def _short(value):
    return json.dumps(value, separators=(",", ":")).replace('"', "")


if __name__ == "__main__":
    os.environ.update(QT_QPA_PLATFORM="offscreen", LANGUAGE="en")
    record = Path(sys.argv[1]).resolve()
    rows = []
    for line in json.loads(record.read_bytes()):
        with TemporaryDirectory() as folder:
            os.chdir(folder)
            rows.append(f"{json.dumps(line)}: {json.dumps(facts(line))}")
            os.chdir(DATA)
    record.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
