"""A construction as practice shows it: at one step, a question or a score in place of its words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from magicviz.lesson.board import Board
from magicviz.lesson.building.construction import Construction
from magicviz.lesson.frame import Caption, Options, Section
from magicviz.lesson.lesson import Lesson
from magicviz.lesson.marks import Mark
from magicviz.lesson.moment import Moment
from magicviz.squares.geometry import Box, Point


@dataclass(eq=False)
class PracticeLesson(Lesson):
    built: Construction
    at: int  # the step at rest after which this is up
    own_status: str
    own_caption: Caption
    own_marks: Sequence[Mark]
    own_sections: tuple[Section, ...]

    fades = False  # the question has cleared the marks of the step before

    def __post_init__(self) -> None:
        super().__init__(self.built.title, self.built.timeline, self.built.box)

    def boards(self, moment: Moment, options: Options) -> tuple[Board, ...]:
        return self.built.boards(moment, options)

    def overlays(self, moment: Moment, options: Options) -> Iterable[Mark]:
        return self.built.overlays(moment, options)

    def extent(self, options: Options) -> Box:
        return self.built.extent(options)

    def focus(self, moment: Moment) -> Point | None:
        return self.built.focus(moment)

    def marks(self, moment: Moment) -> Iterable[Mark]:
        return self.own_marks if self._is_up(moment) else self.built.marks(moment)

    def status(self, moment: Moment) -> str:
        return self.own_status if self._is_up(moment) else self.built.status(moment)

    def caption(self, moment: Moment) -> Caption:
        return self.own_caption if self._is_up(moment) else self.built.caption(moment)

    def sections(self, moment: Moment) -> tuple[Section, ...]:
        return self.own_sections if self._is_up(moment) else self.built.sections(moment)

    def _is_up(self, moment: Moment) -> bool:
        return moment.at_rest and moment.step.number == self.at
