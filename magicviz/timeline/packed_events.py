"""Store events as packed integers. Order 1001 has two million, too many to keep as objects."""

import struct
from collections.abc import Callable, Iterator
from dataclasses import fields, replace
from functools import cache
from operator import attrgetter
from typing import Any, get_type_hints

from magicviz.squares.cells import Cell, Move
from magicviz.timeline.events import Event

Packer = Callable[[Event], bytes]

# The struct format of each type of field that can be packed.
_FORMATS = {int: "i", Cell: "hh", Move: "hh"}
# An event that stays an object is written as the class code 0, and its index among the objects.
_OBJECT_LAYOUT = struct.Struct("=Bi")


class PackedEvents:
    """A growing list of events, whose length is counted in bytes.

    An event that holds more than whole numbers, cells and moves stays an object.
    """

    def __init__(self) -> None:
        self._bytes = bytearray()  # for each event, the code of its class and then its fields
        self._packers: dict[type[Event], Packer] = {}
        # For each code, the class and the layout of its bytes.
        self._layouts: list[tuple[type[Event], struct.Struct]] = [(Event, _OBJECT_LAYOUT)]
        self._objects: list[Event] = []

    def __len__(self) -> int:
        return len(self._bytes)

    def append(self, event: Event) -> None:
        pack = self._packers.get(type(event))
        if pack is None:
            pack = self._make_packer(type(event))
            self._packers[type(event)] = pack
        try:
            self._bytes += pack(event)
        except AttributeError:  # a cell came as a plain pair
            self._bytes += pack(_with_cells(event))
        except struct.error:  # a number is too large, or not whole
            self._bytes += self._store_as_object(event)

    def read(self, start: int, end: int, rule: str) -> Iterator[Event]:
        """Rebuild the events of one step, which lie between two byte offsets and have this rule."""
        offset = start
        while offset < end:
            event_class, layout = self._layouts[self._bytes[offset]]
            numbers = layout.unpack_from(self._bytes, offset)[1:]
            offset += layout.size
            if layout is _OBJECT_LAYOUT:
                yield self._objects[numbers[0]]
            else:
                yield _rebuild(event_class, iter(numbers), rule)

    def _make_packer(self, event_class: type[Event]) -> Packer:
        """Make the function that turns events of a class into bytes, and note their layout."""
        field_types = _field_types(event_class)
        if not all(field_type in _FORMATS for field_type in field_types.values()):
            return self._store_as_object
        paths = _attribute_paths(field_types)
        if len(paths) < 2:  # for a single path, attrgetter gives no tuple
            return self._store_as_object

        formats = "".join(_FORMATS[field_type] for field_type in field_types.values())
        layout = struct.Struct("=B" + formats)
        code = len(self._layouts)
        self._layouts.append((event_class, layout))
        numbers_of = attrgetter(*paths)

        def pack(event: Event) -> bytes:
            return layout.pack(code, *numbers_of(event))

        return pack

    def _store_as_object(self, event: Event) -> bytes:
        """Keep an event as it is, and return the bytes that point to it."""
        self._objects.append(_with_cells(event))
        return _OBJECT_LAYOUT.pack(0, len(self._objects) - 1)


def _read_field_types(event_class: Any) -> dict[str, Any]:
    """Return the type of each field but the rule, which the recording keeps for the whole step."""
    hints = get_type_hints(event_class)
    return {field.name: hints[field.name] for field in fields(event_class) if field.name != "rule"}


_field_types: Callable[[Any], dict[str, Any]] = cache(_read_field_types)


def _attribute_paths(field_types: dict[str, Any]) -> list[str]:
    """Name each integer in an event, such as "number", "cell.row" and "cell.column"."""
    paths = []
    for name, field_type in field_types.items():
        if field_type is int:
            paths.append(name)
        else:
            paths += [f"{name}.{part}" for part in field_type._fields]
    return paths


def _rebuild(event_class: type[Event], numbers: Iterator[int], rule: str) -> Event:
    """Make an event from the integers that it was packed as."""
    values: dict[str, Any] = {}
    for name, field_type in _field_types(event_class).items():
        if field_type is int:
            values[name] = next(numbers)
        else:
            values[name] = field_type(next(numbers), next(numbers))
    if "rule" in event_class.__dataclass_fields__:
        values["rule"] = rule
    return event_class(**values)


def _with_cells(event: Event) -> Event:
    """Return a copy of an event in which plain pairs have become `Cell`s and `Move`s."""
    changes = {}
    for name, field_type in _field_types(type(event)).items():
        if field_type in (Cell, Move):
            changes[name] = field_type(*getattr(event, name))
    return replace(event, **changes)
