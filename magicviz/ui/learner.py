"""What is kept of a learner: ticks, best stars, their walk, and the puzzles solved. No Qt."""

from collections.abc import Mapping
from typing import NamedTuple

from magicviz.base.stored_files import Content, StoredFile
from magicviz.catalogue.contents import METHODS
from magicviz.catalogue.ladder import RUNGS, Rung, is_siamese
from magicviz.methods.method import Method


def _is_whole(content: Content) -> bool:
    stars = content.get("stars", {})
    return (
        isinstance(content.get("climbed"), list)
        and isinstance(stars, dict)
        and all(type(count) is int and 0 <= count <= 3 for count in stars.values())
        and type(content.get("puzzles_solved", 0)) is int
    )


PROGRESS_FILE = StoredFile("progress.json", version=1, is_whole=_is_whole, indent=2)


class LearnerProgress(NamedTuple):
    """How far a learner has got."""

    climbed: frozenset[Rung] = frozenset()
    stars: Mapping[str, int] = {}  # the best so far, by the rung's name
    walk: Method | None = None  # the Siamese walk that their ladder teaches, once they have begun
    puzzles_solved: int = 0


def read_progress(stored: Content) -> LearnerProgress:
    names = stored.get("climbed", [])
    walks = [each for each in METHODS if each.name == stored.get("walk") and is_siamese(each)]
    return LearnerProgress(
        frozenset(rung for rung in RUNGS if rung.name in names),
        stored.get("stars", {}),
        walks[0] if walks else None,
        stored.get("puzzles_solved", 0),
    )


def with_tick(rung: Rung, stored: Content) -> Content:
    names = stored.get("climbed", [])
    return stored if rung.name in names else stored | {"climbed": [*names, rung.name]}


def with_stars(rung: Rung, count: int, stored: Content) -> Content:
    stars = stored.get("stars", {})
    best = max(count, stars.get(rung.name, 0))
    return {"climbed": []} | stored | {"stars": stars | {rung.name: best}}


def with_walk(walk: Method, stored: Content) -> Content:
    return {"climbed": []} | stored | {"walk": walk.name}


def with_puzzle_solved(stored: Content) -> Content:
    return {"climbed": []} | stored | {"puzzles_solved": stored.get("puzzles_solved", 0) + 1}


def cleared(stored: Content) -> Content:
    ours = "stars", "walk", "puzzles_solved"
    return {key: value for key, value in stored.items() if key not in ours} | {"climbed": []}
