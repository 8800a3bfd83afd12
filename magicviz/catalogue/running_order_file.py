"""Read and save a running order: the lessons of one lecture, in a small TOML file."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise, zip_longest
from pathlib import Path
from typing import Any, NamedTuple

import tomlkit
from tomlkit.exceptions import TOMLKitError

from magicviz.base.decoding import decode
from magicviz.base.files import save_text, unreadable, unwritable
from magicviz.base.i18n import N_, _, either
from magicviz.base.refusal import Refusal, refused
from magicviz.catalogue.contents import OPTIONS
from magicviz.catalogue.entry import Entry
from magicviz.catalogue.spec import LessonSpec, choose
from magicviz.lesson.listing import CODE_LANGUAGES
from magicviz.lesson.schedule import require_speed

VERSION = 2  # which adds the key code
_MOST_BYTES = 1_000_000
_SWITCHES = "play", "ask", "trail", "sums"
_WHOLE, _NUMBER, _TEXT = N_("a whole number"), N_("a number"), N_("text in quotes")
# Each key of an entry: the types that it may have, and those in words.
_KEYS: dict[str, tuple[tuple[type, ...], str]] = {
    "order": ((int,), _WHOLE),
    "method": ((str,), _TEXT),
    "topic": ((str,), _TEXT),
    "code": ((str,), _TEXT),
    "steps": ((str, int), _TEXT),
    "speed": ((int, float), _NUMBER),
    **dict.fromkeys(_SWITCHES, ((bool,), N_("true or false"))),
    **{option.name: ((str,), _TEXT) for option in OPTIONS},
}


# An entry's lines begin with its header, or with a paragraph of comments directly above that.
_ENTRY_START = re.compile(r"(?:(?<=\n\n)(?:[ \t]*#.*\n)+|^)[ \t]*\[\[", re.MULTILINE)


class RunningOrderFile(NamedTuple):
    entries: list[Entry]
    preamble: str  # the lines before the first entry


def read_running_order(
    path: Path, before_topic: Callable[[LessonSpec], None] = lambda _: None
) -> RunningOrderFile:
    """A topic needs its finished square. `before_topic` is a chance to show progress meanwhile."""
    try:
        with path.open("rb") as file:
            text = _text(file.read(_MOST_BYTES + 1))
        tables = _tables(text)
    except OSError as error:
        raise unreadable(path, error) from error
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal}") from refusal
    cuts = [0, *(start.start() for start in _ENTRY_START.finditer(text)), len(text)]
    preamble, *sources = (text[start:end] for start, end in pairwise(cuts))
    entries = []
    for number, (table, source) in enumerate(zip_longest(tables, sources), start=1):
        try:
            entries.append(replace(_entry(table, before_topic), source=source or ""))
        except Refusal as refusal:
            raise refused(
                "{path}, entry {entry}: {cause}", path=path, entry=number, cause=refusal
            ) from refusal
    return RunningOrderFile(entries, preamble)


def save_running_order(path: Path, entries: Sequence[Entry], preamble: str = "") -> None:
    top = tomlkit.parse(preamble or f"version = {VERSION}")
    if any(entry.code for entry in entries):  # otherwise an older magicviz can still open it
        top["version"] = VERSION
    top.pop("entry", None)  # TOML also allows the entries in one line: entry = [{order = 3}]
    parts = top.as_string(), *map(_lines, entries)
    try:
        save_text(path, "\n\n".join(part.strip("\n") for part in parts) + "\n")
    except OSError as error:
        raise unwritable(path, error) from error


def _lines(entry: Entry) -> str:
    """Its lines as they were read, with only the values changed that now differ."""
    document: Any = tomlkit.parse(entry.source.rstrip() + "\n" if entry.source else "[[entry]]\n")
    (table,) = document["entry"]
    for key, value in _table(entry).items():
        if value != table.get(key) and (value or (key in _SWITCHES and key in table)):
            table[key] = value
    return str(document.as_string())


def _text(data: bytes) -> str:
    if len(data) > _MOST_BYTES:
        raise refused("A running order is at most 1 MB, so this is not one.")
    return "\n".join(line.rstrip() for line in (decode(data) or "").splitlines())


def _tables(text: str) -> list[dict[str, Any]]:
    try:
        document = tomlkit.parse(text).unwrap()
    except (TOMLKitError, RecursionError) as error:
        raise refused("This is not valid TOML: {cause}.", cause=error) from error
    version, tables = document.pop("version", None), document.pop("entry", None)
    if type(version) is int and version > VERSION:
        raise refused("This running order is from a newer magicviz. Update magicviz to open it.")
    if type(version) is not int or version < 1:
        raise refused("A running order begins with the line: version = {version}", version=VERSION)
    if document or not isinstance(tables, list) or {type(table) for table in tables} != {dict}:
        raise refused("After the version, each lesson must begin with the line: [[entry]]")
    if version < 2 and any("code" in table for table in tables):
        raise refused("The key code needs a newer first line: version = 2")
    return tables


def _entry(table: dict[str, Any], before_topic: Callable[[LessonSpec], None]) -> Entry:
    for key, value in table.items():
        if key not in _KEYS:
            raise refused("There is no key {key!r}. Use {keys}.", key=key, keys=either(list(_KEYS)))
        if type(value) not in _KEYS[key][0]:
            raise refused(
                "The {key} must be {kind}, not {value!r}.",
                key=key,
                kind=_(_KEYS[key][1]),
                value=value,
            )
    if "order" not in table:
        raise refused("It needs an order, such as: order = 3")
    options = {o.name: o.read(table[o.name]) for o in OPTIONS if o.name in table}
    spec = choose(table["order"], table.get("method"), options)
    if table.get("topic", spec.topic.name) != spec.topic.name:
        before_topic(spec)
    spec = spec.with_topic(table.get("topic", spec.topic.name))
    switches = {name: table.get(name, False) for name in _SWITCHES}
    lesson = spec.lesson()
    lesson.require_offers([name for name, wanted in switches.items() if wanted and name != "play"])
    if switches["play"] and switches["ask"]:
        raise refused("A lesson that plays by itself cannot ask first. Leave out play or ask.")
    steps = lesson.read_steps(str(table["steps"])) if "steps" in table else None
    speed = require_speed(table["speed"]) if "speed" in table else None
    if (code := table.get("code", "")) or "code" in table:
        if code not in CODE_LANGUAGES:
            raise refused(
                "The {option} cannot be {value!r}. Use {choices}.",
                option="code",
                value=code,
                choices=either(list(CODE_LANGUAGES)),
            )
        spec.require_code()
    return Entry(spec, steps, speed=speed, code=code, **switches)


def _table(entry: Entry) -> dict[str, object]:
    spec, steps = entry.spec, entry.steps
    own = spec.method.options if spec.method else ()
    return {
        "order": spec.order,
        "method": spec.method and spec.method.name,
        **{option.name: option.write(spec.options[option.name]) for option in own},
        "topic": spec.topic.name if not spec.topic.builds else None,
        "steps": steps and f"{steps[0]}-{steps[-1]}",
        "speed": entry.speed,
        "code": entry.code,
        **{name: getattr(entry, name) for name in _SWITCHES},
    }
