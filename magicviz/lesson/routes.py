"""Where arrows run on a square board, so that they never cross a digit."""

from itertools import groupby

from magicviz.lesson.motion import Path, curve
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Grid, Point


def step_route(start: Point, end: Point) -> Path:
    """Return a route from beside one cell's number to beside another's.

    It is straight if the cells are near, and otherwise follows the grid lines.
    """
    offset = end - start
    direction = Point(_sign(offset.real), _sign(offset.imag))
    distances = sorted((abs(offset.real), abs(offset.imag)))
    if distances in ([1, 1], [1, 2]):  # a diagonal neighbour, or a knight's move
        return start + direction * 0.25, end - direction * 0.25
    if offset in (1j, -1j):  # the cell above or below
        return start + offset * 0.25, end - offset * 0.3
    if offset in (1, -1):  # the cell to one side: pass below the digits
        return start + offset * 0.2 + 0.3j, end - offset * 0.2 + 0.3j

    # Leave by a corner of one cell, and enter by a corner of the other.
    leave = Point(direction.real or 1, direction.imag or 1)
    enter = Point(-direction.real or 1, -direction.imag or 1)
    first_corner = start + leave / 2
    last_corner = end + enter / 2
    bend = Point(first_corner.real, last_corner.imag)
    points = (start + leave * 0.27, first_corner, bend, last_corner, end + enter * 0.27)
    return tuple(point for point, _repeats in groupby(points))


def wrap_route(grid: Grid, outside: Cell, inside: Cell, came_from: Cell, margin: float) -> Path:
    """Return the route of a wrap, from a cell outside the board to its cell inside.

    It curves round the outside of an outer row or column, and follows the edge of an inner one.
    """
    start = grid.centre(outside)
    end = grid.centre(inside)
    if outside.column == inside.column:
        across = 1 + 0j
        line = inside.column
        previous_line = came_from.column
    elif outside.row == inside.row:
        across = 1j
        line = inside.row
        previous_line = came_from.row
    else:
        return step_route(start, end)

    if line in (0, grid.order - 1):
        side = -across if line == 0 else across
        return _outside_route(start, end, side, margin)
    # The green arrow crosses the edge on the last number's side, so take the other.
    side = across if line > previous_line else -across
    return edge_route(start, end, side)


def edge_route(start: Point, end: Point, side: Point) -> Path:
    """Return a route between two cells of a row or column, along the grid line on one side."""
    direction = (end - start) / abs(end - start)
    to_edge = side * 0.5
    leaving = curve(
        start + direction * 0.47 + side * 0.25,
        start + direction * 0.6 + to_edge,
        start + direction * 0.9 + to_edge,
        pieces=12,
    )
    entering = curve(
        end - direction * 0.85 + to_edge,
        end - direction * 0.55 + to_edge,
        end - direction * 0.3 + side * 0.28,
        pieces=12,
    )
    return leaving + entering


def _outside_route(start: Point, end: Point, side: Point, margin: float) -> Path:
    """Return a curve between two cells of an outer row or column, through the margin beside it."""
    direction = (end - start) / abs(end - start)
    first = start + side * 0.5 + direction * 0.1
    last = end + side * 0.5 - direction * 0.1
    bulge = side * margin * 0.85
    lead = direction * min(abs(last - first) / 5, margin * 1.2)
    return curve(first, first + bulge + lead, last + bulge - lead, last, pieces=64)


def _sign(number: float) -> int:
    if number > 0:
        return 1
    if number < 0:
        return -1
    return 0
