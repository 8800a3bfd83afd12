"""Easing, and the paths that arrows and tokens follow."""

from collections.abc import Sequence
from itertools import pairwise
from math import pi, sin
from typing import TypeVar

from magicviz.squares.geometry import Point

Path = tuple[Point, ...]
T = TypeVar("T", float, complex)


def ease(progress: float) -> float:
    """Reshape progress from 0 to 1, so that a movement starts and ends slowly."""
    return progress * progress * (3 - 2 * progress)


def part(progress: float, start: float, end: float) -> float:
    """Return the progress, from 0 to 1, of something that lasts from `start` to `end` of a beat."""
    return min(1.0, max(0.0, (progress - start) / (end - start)))


def there_and_back(progress: float) -> float:
    """Return a value that rises from 0 to 1 half way, and is exactly 0 again at the end."""
    return sin(pi * progress) if progress < 1 else 0.0


def between(start: T, end: T, progress: float) -> T:
    """Interpolate between two numbers or two points."""
    return start * (1 - progress) + end * progress


def curve(*controls: Point, pieces: int = 32) -> Path:
    """Return a Bézier curve, as short straight pieces."""

    def point(progress: float) -> Point:
        points = list(controls)
        while len(points) > 1:
            points = [between(a, b, progress) for a, b in pairwise(points)]
        return points[0]

    return tuple(point(piece / pieces) for piece in range(pieces + 1))


def length(path: Sequence[Point]) -> float:
    return sum(abs(end - start) for start, end in pairwise(path))


def head(path: Sequence[Point], progress: float) -> Path:
    """Return the first part of a path: the share `progress` of its length."""
    if progress >= 1:
        return tuple(path)
    remaining = length(path) * progress
    for index, (start, end) in enumerate(pairwise(path), start=1):
        segment = abs(end - start)
        if remaining < segment:
            return (*path[:index], between(start, end, remaining / segment))
        remaining -= segment
    return tuple(path)
