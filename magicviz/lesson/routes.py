"""Where arrows run on a square board, so that they never cross a digit."""

from itertools import groupby

from magicviz.lesson.motion import Path, curve
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Grid, Point


def step_route(start: Point, end: Point) -> Path:
    """From beside one cell's number to beside another's: straight if near, else by grid lines."""
    way = end - start
    towards = Point(_sign(way.real), _sign(way.imag))
    span = sorted((abs(way.real), abs(way.imag)))
    if span in ([1, 1], [1, 2]):
        return start + towards * 0.25, end - towards * 0.25
    if way in (1j, -1j):
        return start + way * 0.25, end - way * 0.3
    if way in (1, -1):
        return start + way * 0.2 + 0.3j, end - way * 0.2 + 0.3j
    leave = Point(towards.real or 1, towards.imag or 1)
    enter = Point(-towards.real or 1, -towards.imag or 1)
    first, last = start + leave / 2, end + enter / 2
    points = start + leave * 0.27, first, Point(first.real, last.imag), last, end + enter * 0.27
    return tuple(point for point, _repeats in groupby(points))


def wrap_route(grid: Grid, outside: Cell, inside: Cell, came_from: Cell, margin: float) -> Path:
    """Round the outside of an outer row or column; along the edge of an inner one."""
    start, end = grid.centre(outside), grid.centre(inside)
    vertical = outside.column == inside.column
    if not vertical and outside.row != inside.row:
        return step_route(start, end)
    across = 1 + 0j if vertical else 1j
    line, origin = (inside.column, came_from.column) if vertical else (inside.row, came_from.row)
    if line not in (0, grid.order - 1):
        # The green arrow crosses the edge on the last number's side, so take the other.
        return edge_route(start, end, across if line > origin else -across)
    way, side = (end - start) / abs(end - start), across if line else -across
    start, end = start + side * 0.5 + way * 0.1, end + side * 0.5 - way * 0.1
    bulge, lead = side * margin * 0.85, way * min(abs(end - start) / 5, margin * 1.2)
    return curve(start, start + bulge + lead, end + bulge - lead, end, pieces=64)


def edge_route(start: Point, end: Point, side: Point) -> Path:
    """Between two cells of one row or column, along the grid line on one side of it."""
    way, edge = (end - start) / abs(end - start), side * 0.5
    leaving = start + way * 0.47 + side * 0.25, start + way * 0.6 + edge, start + way * 0.9 + edge
    entering = end - way * 0.85 + edge, end - way * 0.55 + edge, end - way * 0.3 + side * 0.28
    return *curve(*leaving, pieces=12), *curve(*entering, pieces=12)


def _sign(number: float) -> int:
    return (number > 0) - (number < 0)
