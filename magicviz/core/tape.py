"""Store events as plain integers. Order 1001 has two million, too many to keep as objects."""

from array import array
from collections.abc import Callable, Iterator
from dataclasses import fields
from operator import attrgetter
from typing import Any, get_type_hints

from magicviz.core.events import Event, Name


class Tape:
    """A growing list of events whose fields are integers, names, cells or moves."""

    def __init__(self) -> None:
        self._numbers = array("i")
        self._packers: dict[type[Event], tuple[int, Callable[[Event], Any]]] = {}
        self._layouts: list[tuple[type[Event], list[Any]]] = []

    def __len__(self) -> int:
        return len(self._numbers)

    def append(self, event: Event) -> None:
        code, pack = self._packers.get(type(event)) or self._learn(type(event))
        self._numbers.append(code)
        self._numbers.extend(pack(event))

    def read(self, start: int, end: int) -> Iterator[Event]:
        """Rebuild the events appended while the tape grew from length `start` to `end`."""
        numbers = iter(self._numbers[start:end])
        for code in numbers:
            kind, types = self._layouts[code]
            yield kind(*(_unpack(field_type, numbers) for field_type in types))

    def _learn(self, kind: type[Event]) -> tuple[int, Callable[[Event], Any]]:
        hints = get_type_hints(kind)
        types = {field.name: hints[field.name] for field in fields(kind)}
        paths = [name + part for name, field_type in types.items() for part in _parts(field_type)]
        get = attrgetter(*paths)
        pack = get if len(paths) > 1 else lambda event: (get(event),)
        self._packers[kind] = len(self._layouts), pack
        self._layouts.append((kind, list(types.values())))
        return self._packers[kind]


def _parts(field_type: Any) -> list[str]:
    if field_type is int:
        return [""]
    if issubclass(field_type, Name):
        return [".code"]
    return [f".{name}" for name in field_type._fields]


def _unpack(field_type: Any, numbers: Iterator[int]) -> object:
    if field_type is int:
        return next(numbers)
    if issubclass(field_type, Name):
        return field_type.from_code(next(numbers))
    return field_type(*(next(numbers) for _ in field_type._fields))
