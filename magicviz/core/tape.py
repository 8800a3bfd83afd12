"""Store events as plain integers. Order 1001 has two million, too many to keep as objects."""

from array import array
from collections.abc import Callable, Iterator
from dataclasses import fields
from operator import attrgetter
from typing import Any, get_type_hints

from magicviz.core.events import Event
from magicviz.core.names import Name

Unpack = Callable[[Iterator[int]], Any]


class Tape:
    """A growing list of events whose fields are integers, names, cells or moves."""

    def __init__(self) -> None:
        self._numbers = array("i")
        self._packers: dict[type[Event], tuple[int, Callable[[Event], Any]]] = {}
        self._unpackers: list[tuple[type[Event], list[Unpack]]] = []

    def __len__(self) -> int:
        return len(self._numbers)

    def append(self, event: Event) -> None:
        code, pack = self._packers.get(type(event)) or self._learn(type(event))
        self._numbers.fromlist([code, *pack(event)])

    def read(self, start: int, end: int) -> Iterator[Event]:
        """Rebuild the events appended while the tape grew from length `start` to `end`."""
        numbers = iter(self._numbers[start:end])
        for code in numbers:
            kind, unpackers = self._unpackers[code]
            yield kind(*[unpack(numbers) for unpack in unpackers])

    def _learn(self, kind: type[Event]) -> tuple[int, Callable[[Event], Any]]:
        hints = get_type_hints(kind)
        codings = {field.name: _coding(hints[field.name]) for field in fields(kind)}
        paths = [name + part for name, (parts, _unpack) in codings.items() for part in parts]
        get = attrgetter(*paths)
        pack = get if len(paths) > 1 else lambda event: (get(event),)
        self._packers[kind] = len(self._unpackers), pack
        self._unpackers.append((kind, [unpack for _parts, unpack in codings.values()]))
        return self._packers[kind]


def _coding(field_type: Any) -> tuple[list[str], Unpack]:
    """The attributes that hold a field's integers, and how to make the field from them."""
    if field_type is int:
        return [""], next
    if issubclass(field_type, Name):
        return [".code"], lambda numbers: Name.from_code(next(numbers))
    parts = [f".{name}" for name in field_type._fields]
    return parts, lambda numbers: field_type(next(numbers), next(numbers))
