"""Read a Python file with a `build(order)`, and make a method of it."""

import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dis import opname
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

from magicviz.base.decoding import decode
from magicviz.base.files import unreadable
from magicviz.base.i18n import N_, Verbatim, _, printable
from magicviz.base.refusal import Refusal, refused
from magicviz.catalogue.own_method import MODULE_NAME
from magicviz.catalogue.own_method.checking import LONGEST_RULE, checked_event, refuse_mistyped_rule
from magicviz.catalogue.own_method.running import last_line, refusal_at, run_users_code
from magicviz.catalogue.spec import LessonSpec, choose
from magicviz.methods.method import Method
from magicviz.methods.orders import Orders
from magicviz.timeline.events import Event

LARGEST_ORDER = 101
MOST_EVENTS = 200_000
_MOST_BYTES = 1_000_000
_MOST_RULES = 1000
_LONGEST_TITLE = 60
_ORDERS = Orders(
    N_("orders up to 101"),
    lambda order: order <= LARGEST_ORDER,
    N_("A method of your own takes orders up to 101."),
)


class UnfitOrder(Refusal):
    """The method has said that it cannot build this order."""


def load_method(path: Path) -> Method:
    """Run a user's file, and make a method of its `build`, `TITLE` and `RULES`."""
    namespace = vars(_run_file(path))
    title = namespace.get("TITLE") or path.stem[:_LONGEST_TITLE]
    rules = namespace.get("RULES") or {}
    if not callable(namespace.get("build")):
        raise refusal_at(path, None, _("It needs a function that begins: def build(order):"))
    if not _is_text(title, _LONGEST_TITLE):
        cause = _("TITLE must be text in quotes, of at most {most} letters.", most=_LONGEST_TITLE)
        raise refusal_at(path, None, cause)
    if not _is_table_of_rules(rules):
        message = N_(
            "RULES must be a dict of names and their texts, of at most {most} letters each."
        )
        raise refusal_at(path, None, _(message, most=LONGEST_RULE))
    texts = {printable(name).strip(): Verbatim(printable(text)) for name, text in rules.items()}
    return Method(
        name=path.name,
        title=Verbatim(printable(title)),
        summary=Verbatim(printable(path.name)),
        family=N_("Your own"),
        orders=_ORDERS,
        generator=partial(_events, path, namespace["build"], texts),
        rules=texts,
        always=(),
        file=path,
    )


def first_buildable(method: Method, order: int) -> LessonSpec:
    """Choose this order if the method can build it, and otherwise the smallest that it can."""
    candidates = [min(order, LARGEST_ORDER), *range(3, LARGEST_ORDER + 1), 1, 2]
    refusals = []
    for candidate in dict.fromkeys(candidates):  # each only once
        try:
            spec = choose(candidate, method)
            spec.construction()
            return spec
        except UnfitOrder as refusal:
            refusals.append(refusal)
    raise refusals[0]


def _is_text(value: object, longest: int) -> bool:
    """Tell whether a value is a string that is neither blank nor too long."""
    return isinstance(value, str) and len(value) <= longest and bool(value.strip())


def _is_table_of_rules(rules: object) -> bool:
    if not isinstance(rules, Mapping):
        return False
    return all(
        _is_text(name, LONGEST_RULE) and _is_text(text, LONGEST_RULE)
        for name, text in rules.items()
    )


def _read_source(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise unreadable(path, error) from error
    source = decode(data) if len(data) <= _MOST_BYTES else None
    if source is None:
        raise refusal_at(path, None, _("A method is a text file of at most 1 MB."))
    return source


def _run_file(path: Path) -> ModuleType:
    source = _read_source(path)
    module = ModuleType(MODULE_NAME)
    module.__file__ = str(path)
    sys.modules[MODULE_NAME] = module  # a dataclass looks its module up by name
    run_users_code(path, lambda: exec(compile(source, path, "exec"), vars(module)))
    return module


def _events(
    path: Path, build: Callable[[int], Any], rules: Collection[str], order: int
) -> Iterator[Event]:
    """Run the user's `build`, and return its checked events.

    They are all made now, so that a fault shows before the lesson does.
    """
    events: list[Event] = []

    def collect() -> None:
        try:
            _collect(path, build(order), order, rules, events)
        except ValueError as error:
            # A method declines an order by raising ValueError before its first event.
            if events or isinstance(error, Refusal) or not _raised_on_purpose(error):
                raise
            cause = _("It cannot build order {order}.", order=order) + f" {error}"
            refusal = refusal_at(path, last_line(path, error), cause.strip())
            raise UnfitOrder(str(refusal)) from error

    run_users_code(path, collect)
    return iter(events)


def _raised_on_purpose(error: ValueError) -> bool:
    """Tell whether an error came from a `raise`, and not from a bug such as a bad unpacking."""
    traceback = error.__traceback__
    if traceback is None:
        return False
    while traceback.tb_next:
        traceback = traceback.tb_next
    last_opcode = traceback.tb_frame.f_code.co_code[traceback.tb_lasti]
    return opname[last_opcode] == "RAISE_VARARGS"


def _collect(
    path: Path, generator: Any, order: int, rules: Collection[str], events: list[Event]
) -> None:
    """Check each thing that the generator yields, and append it to `events`."""
    if not isinstance(generator, Iterable):
        raise refusal_at(path, None, _("The function build must yield events, such as Place."))
    rules_met = set()
    for yielded in generator:
        try:
            event = checked_event(yielded, order)
            events.append(event)
            rule = getattr(event, "rule", None)
            if rule not in rules_met:
                refuse_mistyped_rule(event, rules)
                rules_met.add(rule)
            if len(events) > MOST_EVENTS:
                message = N_("It was stopped after {most:,} events. Does a loop never end?")
                raise refused(message, most=MOST_EVENTS)
            if len(rules_met) > _MOST_RULES:
                raise refused("It names more than {most:,} rules.", most=_MOST_RULES)
        except Refusal as refusal:
            raise refusal_at(path, _line_of_yield(path, generator), refusal) from refusal


def _line_of_yield(path: Path, generator: Any) -> int | None:
    """Find the line of the file at which a generator is paused, following any `yield from`."""
    line = None
    while frame := getattr(generator, "gi_frame", None):
        if frame.f_code.co_filename == str(path):
            line = frame.f_lineno
        generator = generator.gi_yieldfrom
    return line
