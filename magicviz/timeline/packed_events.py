"""Store events as packed integers. Order 1001 has two million, too many to keep as objects."""

from collections.abc import Callable, Iterator
from dataclasses import fields
from operator import attrgetter
from struct import Struct
from typing import Any, get_type_hints

from magicviz.timeline.events import Event
from magicviz.timeline.names import Name

Unpack = Callable[[Iterator[int]], Any]


class PackedEvents:
    """A growing list of events whose fields are integers, names, cells or moves."""

    def __init__(self) -> None:
        self._bytes = bytearray()  # for each event, a byte for its kind and then its fields
        self._packers: dict[type[Event], Callable[[Event], bytes]] = {}
        self._kinds: list[tuple[type[Event], Struct, list[Unpack]]] = []

    def __len__(self) -> int:
        return len(self._bytes)

    def append(self, event: Event) -> None:
        self._bytes += (self._packers.get(type(event)) or self._learn(type(event)))(event)

    def read(self, start: int, end: int) -> Iterator[Event]:
        """Rebuild the events appended while the tape grew from length `start` to `end`."""
        while start < end:
            kind, layout, unpackers = self._kinds[self._bytes[start]]
            numbers = iter(layout.unpack_from(self._bytes, start)[1:])
            yield kind(*[unpack(numbers) for unpack in unpackers])
            start += layout.size

    def _learn(self, kind: type[Event]) -> Callable[[Event], bytes]:
        hints, code = get_type_hints(kind), len(self._kinds)
        form, paths, unpackers = "=B", [], []
        for field in fields(kind):
            letters, parts, unpack = _coding(hints[field.name])
            form += letters
            paths += [field.name + part for part in parts]
            unpackers.append(unpack)
        layout, get = Struct(form), attrgetter(*paths)
        self._kinds.append((kind, layout, unpackers))
        if len(paths) > 1:
            self._packers[kind] = lambda event: layout.pack(code, *get(event))
        else:
            self._packers[kind] = lambda event: layout.pack(code, get(event))
        return self._packers[kind]


def _coding(field_type: Any) -> tuple[str, list[str], Unpack]:
    """A field's letters for `struct`, the attributes that hold its integers, and its maker."""
    if field_type is int:
        return "i", [""], next
    if issubclass(field_type, Name):
        return "B", [".code"], lambda numbers: Name.from_code(next(numbers))
    parts = [f".{name}" for name in field_type._fields]
    return "hh", parts, lambda numbers: field_type(next(numbers), next(numbers))
