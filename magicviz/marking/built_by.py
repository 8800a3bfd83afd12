"""Find the method, and the options, that build a square."""

from functools import lru_cache
from itertools import chain, islice, pairwise, product
from typing import Any

from magicviz.base.arrays import np
from magicviz.catalogue.contents import reliable
from magicviz.catalogue.spec import LessonSpec, choose
from magicviz.marking.comparison import finished_square
from magicviz.marking.programs import run
from magicviz.squares.cells import PLACES, Cell, Move, NamedCell, Walk
from magicviz.squares.reading.block import Square
from magicviz.squares.verdict import Verdict, frenicle
from magicviz.timeline.events import Place

# Up to this order every method is simply run. Above it, only one that begins as the square does.
SMALL = 101


def built_by(verdict: Verdict) -> LessonSpec | None:
    """A named method is preferred to the rule lab."""
    if not verdict["normal"]:
        return None
    square = verdict["square"]
    for spec in _named(len(square)) if verdict["magic"] else ():
        if (len(square) <= SMALL or _begins_alike(spec, square)) and _square(spec) == square:
            return spec
    return _as_a_walk(square)


def with_built_by(verdict: Verdict) -> dict[str, Any]:
    """The verdict, its standard form, and the arguments to `magicviz square` that build it."""
    spec, form = built_by(verdict), frenicle(verdict["square"])
    return {**verdict, "frenicle": form, "built_by": spec.arguments() if spec else None}


def turned_from(verdict: Verdict) -> LessonSpec | None:
    """A method that builds one of the square's eight forms."""
    if not (verdict["order"] <= SMALL and verdict["normal"] and verdict["magic"]):
        return None
    form = frenicle(verdict["square"])
    return next((spec for spec in _named(len(form)) if frenicle(_square(spec)) == form), None)


@lru_cache(2)
def _named(order: int) -> list[LessonSpec]:
    """They keep their squares, for the next of a class's files."""
    return [
        choose(
            order,
            method,
            {option.name: value for option, value in zip(method.list_options, values, strict=True)},
        )
        for method in reliable(order)
        for values in product(*(option.choices for option in method.list_options))
    ]


def _square(spec: LessonSpec) -> Square:
    if spec.order > SMALL:  # too large to keep
        return finished_square(choose(spec.order, spec.method, spec.options).construction())
    rows: Square = spec.construction().square().tolist()
    return rows


def _begins_alike(spec: LessonSpec, square: Square) -> bool:
    places = islice((event for event in spec.events() if isinstance(event, Place)), 3)
    cells = ((place.number, place.cell.wrapped(spec.order)) for place in places)
    return all(square[cell.row][cell.column] == number for number, cell in cells)


def _as_a_walk(square: Square) -> LessonSpec | None:
    """The first move is the walk's move, and the first that differs its fallback."""
    order, half = len(square), (len(square) - 1) // 2
    cells = (Cell(*divmod(slot, order)) for slot in np.argsort(square, axis=None).tolist())
    start = next(cells)
    ways = (
        Move(*((line + half) % order - half for line in a.move_to(b)))
        for a, b in pairwise(chain([start], cells))
    )
    move = next(ways, None)
    fallback = next((way for way in ways if way != move), None)
    if not move or not fallback or run(Walk(order, start, move, fallback)) != square:
        return None
    name = next((name for name in PLACES if NamedCell.at(name, order) == start), None)
    return choose(order, "custom", {"start": name or start, "move": move, "fallback": fallback})
