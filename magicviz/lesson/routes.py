"""Where arrows run on a square board, so that they never cross a digit."""

from magicviz.core.events import Cell
from magicviz.core.geometry import Grid, Point
from magicviz.lesson.motion import Path, curve


def step_route(start: Point, end: Point) -> Path:
    """From beside one cell's number to beside its neighbour's."""
    way = end - start
    if way.real and way.imag:
        return start + way * 0.25, end - way * 0.25
    return start + way * 0.25, end - way * 0.3


def wrap_route(grid: Grid, outside: Cell, inside: Cell, came_from: Cell, margin: float) -> Path:
    """Round the outside of an outer row or column; along the edge of an inner one."""
    start, end = grid.centre(outside), grid.centre(inside)
    way = (end - start) / abs(end - start)
    vertical = outside.column == inside.column
    across = 1 + 0j if vertical else 1j
    line, origin = (inside.column, came_from.column) if vertical else (inside.row, came_from.row)
    if line in (0, grid.order - 1):
        side = across if line else -across
        start, end = start + side * 0.5 + way * 0.1, end + side * 0.5 - way * 0.1
        bulge, lead = side * margin * 0.85, way * min(abs(end - start) / 5, margin * 1.2)
        return curve(start, start + bulge + lead, end + bulge - lead, end, pieces=64)
    # The green arrow crosses the edge on the last number's side, so take the other.
    side = across if line > origin else -across
    edge = side * 0.5
    return (
        *curve(
            start + way * 0.47 + side * 0.25, start + way * 0.6 + edge, start + way * 0.9 + edge
        ),
        *curve(end - way * 0.85 + edge, end - way * 0.55 + edge, end - way * 0.3 + side * 0.28),
    )
