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
from magicviz.base.refusal import Refusal, refused, require_choice
from magicviz.catalogue.contents import OPTIONS
from magicviz.catalogue.entry import CardSpec, Entry, PuzzleSpec, Subject
from magicviz.catalogue.spec import LessonSpec, choose, no_listing
from magicviz.lesson.lesson import runs_of, write_steps
from magicviz.lesson.schedule import require_speed
from magicviz.lesson.view_options import CODE_LANGUAGES
from magicviz.puzzles.making import make_puzzle
from magicviz.puzzles.puzzle import LEVELS

VERSION = 2
_SINCE_2 = "code", "coordinates", "title", "text", "puzzle", "level", "first"
_MOST_BYTES = 1_000_000
_SWITCHES = "play", "ask", "trail", "sums", "coordinates"
_WHOLE, _NUMBER, _TEXT = N_("a whole number"), N_("a number"), N_("text in quotes")
# Each key of an entry: the types that it may have, and those in words.
_KEYS: dict[str, tuple[tuple[type, ...], str]] = {
    "order": ((int,), _WHOLE),
    "method": ((str,), _TEXT),
    "topic": ((str,), _TEXT),
    **dict.fromkeys(("code", "title", "text", "level"), ((str,), _TEXT)),
    **dict.fromkeys(("puzzle", "first"), ((int,), _WHOLE)),
    "steps": ((str, int), _TEXT),
    "speed": ((int, float), _NUMBER),
    **dict.fromkeys(_SWITCHES, ((bool,), N_("true or false"))),
    **{option.name: ((str,), _TEXT) for option in OPTIONS},
}


# The key that makes each kind of entry, and all that such an entry may have.
_KINDS = {
    "title": {"title", "text"},
    "puzzle": {"order", "puzzle", "level", "first", "steps", "speed", "play", "ask"},
    "order": _KEYS.keys() - {"title", "text", "puzzle", "level", "first"},
}

# An entry's lines begin with its header, or with a paragraph of comments directly above that.
# A text of several lines is matched too, so that a [[ inside it is passed over.
_ENTRY_START = re.compile(
    r"""(?P<text>^[^#\n]*=[ \t]*("{3}|'{3})(?s:.*?)\2)|(?:(?<=\n\n)(?:[ \t]*#.*\n)+|^)[ \t]*\[\[""",
    re.MULTILINE,
)


class RunningOrderFile(NamedTuple):
    entries: list[Entry]
    preamble: str  # the lines before the first entry


def read_running_order(
    source: Path | str, before_topic: Callable[[LessonSpec], None] = lambda _: None
) -> RunningOrderFile:
    """From a file, or from pasted text.

    A topic needs its finished square. `before_topic` is a chance to show progress meanwhile.
    """
    path = source if isinstance(source, Path) else _("Running order")
    try:
        text = _text(_bytes(source))
        tables = _tables(text)
    except OSError as error:
        raise unreadable(Path(source), error) from error
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal}") from refusal
    starts = [found.start() for found in _ENTRY_START.finditer(text) if not found["text"]]
    cuts = [0, *(starts if len(starts) == len(tables) else ()), len(text)]
    preamble, *sources = (text[start:end] for start, end in pairwise(cuts))
    entries = []
    for number, (table, lines) in enumerate(zip_longest(tables, sources), start=1):
        try:
            entries.append(replace(_entry(table, before_topic), source=lines or ""))
        except Refusal as refusal:
            raise refused(
                "{path}, entry {entry}: {cause}", path=path, entry=number, cause=refusal
            ) from refusal
    return RunningOrderFile(entries, preamble)


def save_running_order(path: Path, entries: Sequence[Entry], preamble: str = "") -> None:
    top = tomlkit.parse(preamble or f"version = {VERSION}")
    if any(map(_needs_version_2, entries)):  # otherwise an older magicviz can still open it
        top["version"] = VERSION
    top.pop("entry", None)  # TOML also allows the entries in one line: entry = [{order = 3}]
    parts = top.as_string(), *map(_lines, entries)
    try:
        save_text(path, "\n\n".join(part.strip("\n") for part in parts) + "\n")
    except OSError as error:
        raise unwritable(path, error) from error


def _needs_version_2(entry: Entry) -> bool:
    table = _table(entry)
    return any(table.get(key) for key in _SINCE_2) or "," in str(table["steps"])


def _lines(entry: Entry) -> str:
    """Its lines as they were read, with only the values changed that now differ."""
    document: Any = tomlkit.parse(entry.source.rstrip() + "\n" if entry.source else "[[entry]]\n")
    (table,) = document["entry"]
    for key, value in _table(entry).items():
        if value is None and key in ("text", "steps"):
            table.pop(key, None)
        elif value not in (None, table.get(key)) and (value is not False or key in table):
            table[key] = value
    return str(document.as_string())


def _bytes(source: Path | str) -> bytes:
    if isinstance(source, str):
        return source[: _MOST_BYTES + 1].encode(errors="replace")
    with source.open("rb") as file:
        return file.read(_MOST_BYTES + 1)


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
    for key in (key for key in _SINCE_2 if version < 2 and any(key in table for table in tables)):
        raise refused("The key {key} needs a newer first line: version = 2", key=key)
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
    spec = _subject(table, before_topic)
    switches = {name: table.get(name, False) for name in _SWITCHES}
    lesson = spec.lesson()
    lesson.require_offers([name for name, wanted in switches.items() if wanted and name != "play"])
    if switches["play"] and switches["ask"]:
        raise refused("A lesson that plays by itself cannot ask first. Leave out play or ask.")
    steps = lesson.read_steps(str(table["steps"])) if "steps" in table else None
    if switches["play"] and steps and len(runs_of(steps)) > 1:
        raise refused("A lesson that plays by itself takes one range of steps, such as 4-7.")
    speed = require_speed(table["speed"]) if "speed" in table else None
    if (code := table.get("code", "")) or "code" in table:
        require_choice("code", code, CODE_LANGUAGES)
        if not (isinstance(spec, LessonSpec) and spec.has_code):
            raise no_listing()
    return Entry(spec, steps, speed=speed, code=code, **switches)


def _subject(table: dict[str, Any], before_topic: Callable[[LessonSpec], None]) -> Subject:
    kind = next((key for key in _KINDS if key in table), None)
    if kind is None:
        raise refused("It needs an order, such as: order = 3")
    for key in (key for key in table if key not in _KINDS[kind]):
        if kind == "order":
            owner = next(name for name, keys in _KINDS.items() if key in keys)
            raise refused("The key {key} goes only with {kind}.", key=key, kind=owner)
        raise refused("The key {key} does not go with {kind}. Leave it out.", key=key, kind=kind)
    if kind == "title":
        return CardSpec(table["title"], table.get("text", ""))
    if kind == "puzzle":
        level = require_choice("level", table.get("level", "easy"), LEVELS)
        return PuzzleSpec(
            make_puzzle(table.get("order", 3), level, table["puzzle"], table.get("first", 1))
        )
    options = {o.name: o.read(table[o.name]) for o in OPTIONS if o.name in table}
    spec = choose(table["order"], table.get("method"), options)
    if table.get("topic", spec.topic.name) != spec.topic.name:
        before_topic(spec)
    return spec.with_topic(table.get("topic", spec.topic.name))


def _table(entry: Entry) -> dict[str, object]:
    """None stands for a key that is not needed."""
    subject: dict[str, object]
    match spec := entry.spec:
        case CardSpec(title, text):
            subject = {"title": title, "text": text or None}
        case PuzzleSpec(puzzle):
            subject = {"order": puzzle.order, "puzzle": puzzle.number, "level": puzzle.level}
            subject["first"] = None if puzzle.first == 1 else puzzle.first
        case LessonSpec():
            own = spec.method.options if spec.method else ()
            subject = {
                "order": spec.order,
                "method": spec.method and spec.method.name,
                **{option.name: option.write(spec.options[option.name]) for option in own},
                "topic": spec.topic.name if not spec.topic.builds else None,
            }
    return {
        **subject,
        "steps": write_steps(entry.steps) if entry.steps else None,
        "speed": entry.speed,
        "code": entry.code or None,
        **{name: getattr(entry, name) for name in _SWITCHES},
    }
