"""Bachet's terraces, for odd orders."""

from collections.abc import Iterator

from magicviz.squares.cells import Cell, Move
from magicviz.timeline.events import Event, Place, Shade, Slide, Try
from magicviz.timeline.names import Pace, Pattern, Rule

RUN = Rule("run", Pace.PLAIN)
NEXT_RUN = Rule("next-run")
TERRACES = Pattern("terraces")


def bachet(order: int) -> Iterator[Event]:
    """Write the numbers in a diamond of slanting runs, then slide in what sticks out."""
    yield Shade(TERRACES)
    yield Place(1, diamond_cell(1, order), Rule.START)
    for number in range(2, order**2 + 1):
        new_run, cell = number % order == 1, diamond_cell(number, order)
        yield Try(number, diamond_cell(number - (order if new_run else 1), order), cell)
        yield Place(number, cell, NEXT_RUN if new_run else RUN)
    yield from terraces(order)


def diamond_cell(number: int, order: int) -> Cell:
    run, along = divmod(number - 1, order)
    return Cell(run + along - order // 2, order // 2 - run + along)


def terraces(order: int) -> list[Slide]:
    """The top, bottom, left and right terraces, each going `order` cells inward."""
    depth, last = order // 2, order - 1
    if not depth:
        return []
    return [
        Slide(Cell(-depth, 0), Cell(-1, last), Move(order, 0)),
        Slide(Cell(order, 0), Cell(last + depth, last), Move(-order, 0)),
        Slide(Cell(0, -depth), Cell(last, -1), Move(0, order)),
        Slide(Cell(0, order), Cell(last, last + depth), Move(0, -order)),
    ]
