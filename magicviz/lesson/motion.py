"""Easing, and the paths that arrows and tokens follow."""

from collections.abc import Sequence
from itertools import pairwise
from math import pi, sin
from typing import TypeVar

from magicviz.squares.geometry import Point

Path = tuple[Point, ...]
T = TypeVar("T", float, complex)


def ease(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def part(progress: float, start: float, end: float) -> float:
    """The progress of something that happens between two moments of a beat."""
    return min(1.0, max(0.0, (progress - start) / (end - start)))


def there_and_back(progress: float) -> float:
    return sin(pi * progress) if progress < 1 else 0.0


def between(start: T, end: T, progress: float) -> T:
    return start * (1 - progress) + end * progress


def curve(*controls: Point, pieces: int = 32) -> Path:
    """A Bézier curve, as short straight pieces."""

    def point(progress: float) -> Point:
        points = list(controls)
        while len(points) > 1:
            points = [between(a, b, progress) for a, b in pairwise(points)]
        return points[0]

    return tuple(point(piece / pieces) for piece in range(pieces + 1))


def length(path: Sequence[Point]) -> float:
    return sum(abs(end - start) for start, end in pairwise(path))


def head(path: Sequence[Point], progress: float) -> Path:
    """The first part of a path, by length."""
    if progress >= 1:
        return tuple(path)
    left = length(path) * progress
    for index, (start, end) in enumerate(pairwise(path), start=1):
        if left < abs(end - start):
            return (*path[:index], between(start, end, left / abs(end - start)))
        left -= abs(end - start)
    return tuple(path)
