"""A running order: the lessons of one lecture, kept in a small TOML file."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from magicviz.base.decoding import decode
from magicviz.base.files import save_text, unreadable, unwritable
from magicviz.base.i18n import N_, _, either
from magicviz.base.refusal import Refusal
from magicviz.catalogue.options import OPTIONS
from magicviz.catalogue.spec import LessonSpec, choose
from magicviz.catalogue.topics import BUILD
from magicviz.lesson.frame import Options
from magicviz.lesson.schedule import require_speed

VERSION = 1
_MOST_BYTES = 1_000_000
_SWITCHES = "play", "ask", "trail", "sums"
_WHOLE, _NUMBER, _TEXT = N_("a whole number"), N_("a number"), N_("text in quotes")
# Each key of an entry: the types that it may have, and those in words.
_KEYS: dict[str, tuple[tuple[type, ...], str]] = {
    "order": ((int,), _WHOLE),
    "method": ((str,), _TEXT),
    "topic": ((str,), _TEXT),
    "steps": ((str, int), _TEXT),
    "speed": ((int, float), _NUMBER),
    **dict.fromkeys(_SWITCHES, ((bool,), N_("true or false"))),
    **{option.name: ((str,), _TEXT) for option in OPTIONS},
}


@dataclass(frozen=True)
class Entry:
    spec: LessonSpec
    steps: range | None = None  # None for all of them
    play: bool = False  # by itself, as soon as it is reached
    speed: float | None = None
    ask: bool = False
    trail: bool = False
    sums: bool = False
    comments: str = field(default="", compare=False)  # from the file, to be written back

    def viewing(self, options: Options) -> Options:
        """The viewer's options, with what this entry switches on."""
        return replace(options, trail=options.trail or self.trail, sums=options.sums or self.sums)


def read_running_order(
    path: Path, before_topic: Callable[[LessonSpec], None] = lambda _: None
) -> list[Entry]:
    """A topic needs its finished square. `before_topic` is a chance to wait for that politely."""
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise unreadable(path, error) from error
    try:
        text = _text(data)
        tables = _tables(text)
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal}") from refusal
    entries, comments = [], _comments(text, len(tables))
    for number, table in enumerate(tables, start=1):
        try:
            entries.append(replace(_entry(table, before_topic), comments=comments[number - 1]))
        except Refusal as refusal:
            message = _("{path}, entry {entry}: {cause}", path=path, entry=number, cause=refusal)
            raise Refusal(message) from refusal
    return entries


def save_running_order(path: Path, entries: Sequence[Entry]) -> None:
    import tomli_w

    tables = (f"\n{entry.comments}[[entry]]\n{tomli_w.dumps(_table(entry))}" for entry in entries)
    try:
        save_text(path, f"version = {VERSION}\n{''.join(tables)}")
    except OSError as error:
        raise unwritable(path, error) from error


def _text(data: bytes) -> str:
    if len(data) > _MOST_BYTES:
        raise Refusal(_("A running order is at most 1 MB, so this is not one."))
    return "\n".join(decode(data).splitlines())


def _comments(text: str, entries: int) -> list[str]:
    """Give each comment to the entry of the next key. No valid value holds a "#"."""
    comments, waiting, headers = [""] * entries, "", 0
    for line in text.splitlines():
        code, mark, comment = line.partition("#")
        waiting += f"#{comment}\n" if mark else ""
        headers += code.strip().startswith("[[")
        if code.strip():
            comments[max(0, headers - 1)] += waiting
            waiting = ""
    comments[-1] += waiting
    return comments


def _tables(text: str) -> list[dict[str, Any]]:
    if sys.version_info >= (3, 11):
        import tomllib
    else:
        import tomli as tomllib

    try:
        document = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise Refusal(_("This is not valid TOML: {cause}.", cause=error)) from error
    version, tables = document.pop("version", None), document.pop("entry", None)
    if type(version) is int and version > VERSION:
        raise Refusal(_("This running order is from a newer magicviz. Update magicviz to open it."))
    if type(version) is not int or version != VERSION:
        raise Refusal(
            _("A running order begins with the line: version = {version}", version=VERSION)
        )
    if document or not isinstance(tables, list) or {type(table) for table in tables} != {dict}:
        raise Refusal(_("After the version, each lesson must begin with the line: [[entry]]"))
    return tables


def _entry(table: dict[str, Any], before_topic: Callable[[LessonSpec], None]) -> Entry:
    for key, value in table.items():
        if key not in _KEYS:
            raise Refusal(
                _("There is no key {key!r}. Use {keys}.", key=key, keys=either(list(_KEYS)))
            )
        if type(value) not in _KEYS[key][0]:
            raise Refusal(
                _(
                    "The {key} must be {kind}, not {value!r}.",
                    key=key,
                    kind=_(_KEYS[key][1]),
                    value=value,
                )
            )
    if "order" not in table:
        raise Refusal(_("It needs an order, such as: order = 3"))
    options = {o.name: o.read(table[o.name]) for o in OPTIONS if o.name in table}
    spec = choose(table["order"], table.get("method"), options)
    if table.get("topic", BUILD.name) != BUILD.name:
        before_topic(spec)
    spec = spec.with_topic(table.get("topic", spec.topic.name))
    switches = {name: table.get(name, False) for name in _SWITCHES}
    lesson = spec.lesson()
    lesson.require_offers([name for name, wanted in switches.items() if wanted and name != "play"])
    if switches["play"] and switches["ask"]:
        raise Refusal(_("A lesson that plays by itself cannot ask first. Leave out play or ask."))
    steps = lesson.read_steps(str(table["steps"])) if "steps" in table else None
    speed = require_speed(table["speed"]) if "speed" in table else None
    return Entry(spec, steps, speed=speed, **switches)


def _table(entry: Entry) -> dict[str, object]:
    spec, steps = entry.spec, entry.steps
    own = spec.method.options if spec.method else ()
    table = {
        "order": spec.order,
        "method": spec.method and spec.method.name,
        **{option.name: option.write(spec.options[option.name]) for option in own},
        "topic": spec.topic is not BUILD and spec.topic.name,
        "steps": steps and f"{steps[0]}-{steps[-1]}",
        "speed": entry.speed,
        **{name: getattr(entry, name) for name in _SWITCHES},
    }
    return {key: value for key, value in table.items() if value}
