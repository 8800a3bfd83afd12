"""The lesson of a method: an empty board, the method's own steps, then the check."""

from abc import abstractmethod
from collections.abc import Iterable
from itertools import chain

from magicviz.core.events import Check, Event, Place, Rule
from magicviz.core.geometry import Grid, Numbers, Point
from magicviz.core.i18n import _
from magicviz.core.timeline import Step, Timeline
from magicviz.lesson import check
from magicviz.lesson.frame import Block, Board, Caption, Frame, Options, Shading
from magicviz.lesson.lesson import Lesson
from magicviz.lesson.marks import Mark, Ruler
from magicviz.lesson.moment import Moment
from magicviz.lesson.motion import between, ease


class Construction(Lesson):
    """A method's lesson fills in the four abstract methods; the opening and check are shared."""

    shading: Shading | None = None

    def __init__(self, title: str, events: Iterable[Event], geometry: Grid) -> None:
        self.geometry = geometry
        # Room for a cell tried outside the board, and for sums that can still be read.
        self.margin = max(1.0, geometry.order / 9)
        timeline = Timeline(geometry, chain(events, [Check()]), last=geometry.size + 1)
        super().__init__(title, timeline, geometry.box.grown(self.margin))

    @abstractmethod
    def plan(self) -> str:
        """One short sentence for step 0, after the goal."""

    @abstractmethod
    def draw(self, moment: Moment) -> Iterable[Mark]:
        """The marks of one of the method's own steps."""

    @abstractmethod
    def explain(self, moment: Moment) -> Caption:
        """The caption of one of the method's own steps."""

    @abstractmethod
    def legend(self, moment: Moment) -> tuple[Block, ...]:
        """The rule list, with the rule in force picked out. It is shown at step 0 too."""

    def remark(self) -> str:
        """Anything more that the check step should say."""
        return ""

    def finished(self) -> Numbers:
        return self.timeline.numbers(self.timeline.last)

    def rows(self) -> list[list[int | None]]:
        return self.geometry.rows(self.finished())

    def boards(self, moment: Moment, options: Options) -> tuple[Board, ...]:
        done = moment.step.number if moment.at_rest else moment.step.number - 1
        return (Board(self.geometry, self.timeline.numbers(done), self.shading),)

    def marks(self, moment: Moment) -> Iterable[Mark]:
        if moment.step.rule is Rule.CHECK:
            return check.marks(self.geometry, self.finished(), self.margin, moment.progress)
        return self.draw(moment) if moment.step.number else ()

    def caption(self, moment: Moment) -> Caption:
        if moment.step.rule is Rule.CHECK:
            return check.caption(self.geometry, self.finished(), self.remark(), moment.at_rest)
        return self.explain(moment) if moment.step.number else self._goal()

    def blocks(self, moment: Moment) -> tuple[Block, ...]:
        if moment.step.rule is Rule.CHECK:
            return check.blocks(self.geometry, self.finished(), moment.progress)
        return self.legend(moment)

    def overlays(self, moment: Moment, options: Options) -> Iterable[Mark]:
        return [Ruler(self.geometry.order)] if options.coordinates else []

    def focus(self, moment: Moment) -> Point | None:
        """Glide from the last number to this one, arriving as it does."""
        if (end := self._landing(moment.step)) is None:
            return None
        start = self._landing(self.timeline.step(moment.step.number - 1))
        through = (moment.beat + moment.progress) / len(moment.step.events)
        return end if start is None else between(start, end, ease(through))

    def step_at(self, frame: Frame, point: Point) -> int | None:
        cell = self.geometry.cell_at(point)
        number = 0 if cell is None else int(frame.boards[0].numbers.flat[self.geometry.slot(cell)])
        return self.timeline.step_placing(number) if number else None

    def _landing(self, step: Step) -> Point | None:
        place = step.find(Place)
        return self.geometry.centre(place.cell) if place else None

    def _goal(self) -> Caption:
        headline = _("Make every line add to {sum}", sum=self.geometry.constant)
        if self.geometry.size == 1:
            return Caption(headline, _("The smallest square has one cell and one number."))
        goal = _(
            "Place 1 to {largest} so that each row, column and diagonal has the same sum.",
            largest=self.geometry.size,
        )
        return Caption(headline, f"{goal} {self.plan()}")
