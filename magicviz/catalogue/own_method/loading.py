"""Read a Python file with a `build(order)`, and make a method of it."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from dis import opname
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

from magicviz.base.decoding import decode
from magicviz.base.files import unreadable
from magicviz.base.i18n import N_, Verbatim, _, printable
from magicviz.base.refusal import Refusal, refused
from magicviz.catalogue.own_method.checking import LONGEST_RULE, checked
from magicviz.catalogue.own_method.running import last_line, refusal_at, running
from magicviz.catalogue.spec import LessonSpec, choose
from magicviz.methods.method import Method
from magicviz.methods.orders import Orders
from magicviz.timeline.events import Event

LARGEST_ORDER, MOST_EVENTS = 101, 200_000
_MOST_BYTES, _MOST_RULES, _LONGEST_TITLE = 1_000_000, 1000, 60
_ORDERS = Orders(
    N_("orders up to 101"),
    lambda order: order <= LARGEST_ORDER,
    N_("A method of your own takes orders up to 101."),
)


class UnfitOrder(Refusal):
    """The method has said that it cannot build this order."""


def load_method(path: Path) -> Method:
    """This runs the file."""
    names = vars(_run(path))
    title, rules = names.get("TITLE") or path.stem[:_LONGEST_TITLE], names.get("RULES") or {}
    if not callable(names.get("build")):
        raise refusal_at(path, None, _("It needs a function that begins: def build(order):"))
    if not _is_text(title, _LONGEST_TITLE):
        cause = _("TITLE must be text in quotes, of at most {most} letters.", most=_LONGEST_TITLE)
        raise refusal_at(path, None, cause)
    if not isinstance(rules, Mapping) or not all(
        _is_text(text, LONGEST_RULE) for text in (*rules, *rules.values())
    ):
        message = N_(
            "RULES must be a dict of names and their texts, of at most {most} letters each."
        )
        raise refusal_at(path, None, _(message, most=LONGEST_RULE))
    return Method(
        path.name,
        Verbatim(printable(title)),
        Verbatim(printable(path.name)),
        N_("Your own"),
        _ORDERS,
        partial(_events, path, names["build"]),
        rules={printable(name).strip(): Verbatim(printable(text)) for name, text in rules.items()},
        always=(),
        file=path,
    )


def first_buildable(method: Method, order: int) -> LessonSpec:
    """At this order if the method can build it, and otherwise at the smallest that it can."""
    refusals = []
    for each in dict.fromkeys((min(order, LARGEST_ORDER), *range(3, LARGEST_ORDER + 1), 1, 2)):
        try:
            spec = choose(each, method)
            spec.construction()
            return spec
        except UnfitOrder as refusal:
            refusals.append(refusal)
    raise refusals[0]


def _is_text(value: object, longest: int) -> bool:
    return isinstance(value, str) and len(value) <= longest and bool(value.strip())


def _run(path: Path) -> ModuleType:
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise unreadable(path, error) from error
    if len(data) > _MOST_BYTES or (source := decode(data)) is None:
        raise refusal_at(path, None, _("A method is a text file of at most 1 MB."))
    # A dataclass looks its module up by name.
    module = sys.modules["magicviz_own_method"] = ModuleType("magicviz_own_method")
    module.__file__ = str(path)
    with running(path):
        exec(compile(source, path, "exec"), vars(module))
    return module


def _events(path: Path, build: Callable[[int], Any], order: int) -> Iterator[Event]:
    """They are all made now, so that a fault shows before the lesson does."""
    events: list[Event] = []
    with running(path):
        try:
            _collect(path, build(order), order, events)
        except ValueError as error:
            if events or isinstance(error, Refusal) or not _raised_on_purpose(error):
                raise
            cause = _("It cannot build order {order}.", order=order) + f" {error}"
            raise UnfitOrder(
                *refusal_at(path, last_line(path, error), cause.strip()).args
            ) from error
    return iter(events)


def _raised_on_purpose(error: ValueError) -> bool:
    """By a `raise`, and not by a slip such as unpacking too many values."""
    trace = error.__traceback__
    while trace and trace.tb_next:
        trace = trace.tb_next
    return bool(trace and opname[trace.tb_frame.f_code.co_code[trace.tb_lasti]] == "RAISE_VARARGS")


def _collect(path: Path, generator: Any, order: int, events: list[Event]) -> None:
    if not isinstance(generator, Iterable):
        raise refusal_at(path, None, _("The function build must yield events, such as Place."))
    rules = set()
    for event in generator:
        try:
            events.append(event := checked(event, order))
            rules.add(getattr(event, "rule", None))
            if len(events) > MOST_EVENTS:
                message = N_("It was stopped after {most:,} events. Does a loop never end?")
                raise refused(message, most=MOST_EVENTS)
            if len(rules) > _MOST_RULES:
                raise refused("It names more than {most:,} rules.", most=_MOST_RULES)
        except Refusal as refusal:
            raise refusal_at(path, _line_of_yield(path, generator), refusal) from refusal


def _line_of_yield(path: Path, generator: Any) -> int | None:
    """Follow any `yield from` to the innermost line of the file."""
    line = None
    while frame := getattr(generator, "gi_frame", None):
        line = frame.f_lineno if frame.f_code.co_filename == str(path) else line
        generator = generator.gi_yieldfrom
    return line
