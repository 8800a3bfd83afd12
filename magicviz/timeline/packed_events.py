"""Store events as packed integers. Order 1001 has two million, too many to keep as objects."""

import struct
from collections.abc import Callable, Iterator
from dataclasses import fields, replace
from functools import cache
from operator import attrgetter
from typing import Any, get_type_hints

from magicviz.squares.cells import Cell, Move
from magicviz.timeline.events import Event

_KEPT = struct.Struct("=Bi")  # a kind of 0, and a place in the list of objects
_FORMATS = {int: "i", Cell: "hh", Move: "hh"}


class PackedEvents:
    """A growing list of any events. One with more than whole numbers and cells stays an object."""

    def __init__(self) -> None:
        self._bytes = bytearray()  # for each event, a byte for its kind and then its fields
        self._packers: dict[type[Event], Callable[[Event], bytes]] = {}
        self._kinds: list[tuple[type[Event], struct.Struct]] = [(Event, _KEPT)]
        self._objects: list[Event] = []

    def __len__(self) -> int:
        return len(self._bytes)

    def append(self, event: Event) -> None:
        pack = self._packers.get(type(event)) or self._learn(type(event))
        try:
            self._bytes += pack(event)
        except AttributeError:  # a cell came as a plain pair
            self._bytes += pack(_with_cells(event))
        except struct.error:  # a number is too large, or not whole
            self._bytes += self._keep(event)

    def read(self, start: int, end: int, rule: str) -> Iterator[Event]:
        """Rebuild the events of one step, which lie between these two lengths and have a rule."""
        while start < end:
            kind, layout = self._kinds[self._bytes[start]]
            numbers = iter(layout.unpack_from(self._bytes, start)[1:])
            start += layout.size
            if layout is _KEPT:
                yield self._objects[next(numbers)]
                continue
            values: dict[str, Any] = {
                name: next(numbers) if form is int else form(next(numbers), next(numbers))
                for name, form in _fields(kind).items()
            }
            yield kind(**values, **{"rule": rule} if "rule" in kind.__dataclass_fields__ else {})

    def _learn(self, kind: type[Event]) -> Callable[[Event], bytes]:
        forms, code = _fields(kind), len(self._kinds)
        if forms and all(form in _FORMATS for form in forms.values()):
            layout = struct.Struct("=B" + "".join(_FORMATS[form] for form in forms.values()))
            paths = [
                f"{name}.{part}".rstrip(".")
                for name, form in forms.items()
                for part in getattr(form, "_fields", [""])
            ]
            if len(paths) > 1:  # for one, attrgetter gives no tuple
                self._kinds.append((kind, layout))
                get = attrgetter(*paths)
                return self._packers.setdefault(kind, lambda event: layout.pack(code, *get(event)))
        return self._packers.setdefault(kind, self._keep)

    def _keep(self, event: Event) -> bytes:
        self._objects.append(_with_cells(event))
        return _KEPT.pack(0, len(self._objects) - 1)


def _read_fields(kind: Any) -> dict[str, Any]:
    """The type of each field but the rule, which the recording keeps for the whole step."""
    hints = get_type_hints(kind)
    return {each.name: hints[each.name] for each in fields(kind) if each.name != "rule"}


_fields: Callable[[Any], dict[str, Any]] = cache(_read_fields)


def _with_cells(event: Event) -> Event:
    """A copy in which every cell and move is one, and not a plain pair."""
    pairs = ((name, form) for name, form in _fields(type(event)).items() if form in (Cell, Move))
    return replace(event, **{name: form(*getattr(event, name)) for name, form in pairs})
