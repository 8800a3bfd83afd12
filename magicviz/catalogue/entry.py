"""One lesson of a running order, and how it is to be shown."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from magicviz.catalogue.spec import LessonSpec
from magicviz.lesson.lesson import Lesson
from magicviz.lesson.title_card import TitleCard
from magicviz.lesson.view_options import ViewOptions
from magicviz.puzzles.puzzle import Puzzle


class CardSpec(NamedTuple):
    heading: str
    text: str = ""

    def title(self) -> str:
        return self.lesson().title

    def lesson(self) -> Lesson:
        return TitleCard(self.heading, self.text)


class PuzzleSpec(NamedTuple):
    """One of our numbered puzzles, with its solution."""

    puzzle: Puzzle

    def title(self) -> str:
        return self.puzzle.title

    def lesson(self) -> Lesson:
        from magicviz.puzzles.lesson import SolutionLesson
        from magicviz.puzzles.solution import solve

        return SolutionLesson(solve(self.puzzle))


Subject = LessonSpec | CardSpec | PuzzleSpec


@dataclass(frozen=True)
class Entry:
    spec: Subject
    steps: Sequence[int] | None = None  # None for all of them
    play: bool = False  # by itself, as soon as it is reached
    speed: float | None = None
    ask: bool = False
    trail: bool = False
    sums: bool = False
    code: str = ""
    coordinates: bool = False
    source: str = field(default="", compare=False)  # its lines in the file, comments and all

    def viewing(self, options: ViewOptions) -> ViewOptions:
        """The viewer's options, with what this entry switches on."""
        return options._replace(
            trail=options.trail or self.trail,
            sums=options.sums or self.sums,
            coordinates=options.coordinates or self.coordinates,
            code=self.code or options.code,
        )
