"""The lesson of a method: an empty board, the method's own steps, then the check."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import product
from typing import Any, NamedTuple

from magicviz.base.arrays import Numbers, np
from magicviz.base.i18n import _
from magicviz.lesson.board import Board, Shading
from magicviz.lesson.building.default_words import default_caption, default_rule_list
from magicviz.lesson.building.goal import Goal, SquareGoal
from magicviz.lesson.building.survey import Survey
from magicviz.lesson.building.swap_marks import lifted, pushed_out, swap_marks
from magicviz.lesson.building.walk_marks import walk_marks
from magicviz.lesson.counting import counting_from, line_number
from magicviz.lesson.frame import Caption, Frame, RuleList, Section, clean, unpicked
from magicviz.lesson.lesson import Lesson
from magicviz.lesson.lines import sums_margin
from magicviz.lesson.listing import Listing
from magicviz.lesson.marks import Mark, Ring, Role, Ruler, around
from magicviz.lesson.moment import Moment
from magicviz.lesson.motion import between, ease
from magicviz.lesson.rules import Rule
from magicviz.lesson.view_options import ViewOptions
from magicviz.squares.cells import Cell, Move, Walk
from magicviz.squares.geometry import Box, Grid, Point, number_at
from magicviz.timeline.events import Check, Collide, Event, Place, Stuck, Swap, Try, Unplaced, Wrap
from magicviz.timeline.timeline import Step, Timeline


class Setup(NamedTuple):
    """What a construction is made from."""

    title: str
    order: int
    events: Iterable[Event]
    rules: Mapping[str, Rule | str]
    options: Mapping[str, Any]
    listing: Listing | None = None


class Task(NamedTuple):
    """What a learner is to work out before a step."""

    number: int
    cell: Cell  # where it goes
    subject: Cell | None = None  # where it sets out from
    # If given, so is the cell, and the question is which of these two counters it takes.
    counters: tuple[int, int] | None = None


class Construction(Lesson):
    """This shows any generator. A method's own lesson overrides what it can say better."""

    supported_options = frozenset({"coordinates", "sums", "ask"})
    ends_with_check = True
    shade_role = Role.DIAGONAL
    # For practice: any walk that the method follows, and how many cells wide its stride is.
    walk: Walk | None = None
    stride = 1

    def __init__(self, setup: Setup, goal: Goal | None = None, steps: int | None = None) -> None:
        """Saying how many `steps` come before the check lets order 1001 open at once.

        The events are then not looked at beforehand, so each rule must be declared as a `Rule`.
        """
        self.grid, self.listing = Grid(setup.order), setup.listing
        if self.listing:
            self.supported_options = self.supported_options | {"code"}
        self.goal = goal or SquareGoal(self.grid)
        self.geometry = self.goal.geometry
        self._survey, events = Survey(self.geometry, self.goal.box), _with_ending(setup.events)
        if steps is None:
            timeline = Timeline(self.geometry, self._survey.watch(events))
        else:
            timeline = Timeline(self.geometry, events, steps + 1)
        self.rules = self._survey.rules(setup.rules)
        super().__init__(setup.title, timeline, self._survey.box)
        if Wrap in self._survey.kinds:
            self.make_room()

    def make_room(self, *moves: Move) -> None:
        """Widen the picture for wraps, and for these moves from any cell."""
        last = self.grid.order - 1
        self.box = self.box.including(-1j * sums_margin(self.grid.order) * 0.7, 0)
        for corner, move in product((Cell(0, 0), Cell(last, last)), moves):
            self.box = self.box.including(self.grid.centre(corner.moved(move)))

    def opening(self) -> str:
        """One short sentence for step 0, after the goal."""
        return ""

    def draw(self, moment: Moment) -> Iterable[Mark]:
        """The marks of one of the method's own steps."""
        yield from walk_marks(moment, self.grid, corner_wraps=True)
        step = moment.step
        if moment.last_beat and step.find(Swap):
            before = self.timeline.numbers(step.number - 1)
            yield from swap_marks(moment, self.geometry, before, self.role(step.rule))
        elif (place := step.find(Place)) and (old := self.number_before(step, place.cell)):
            yield pushed_out(self.geometry.centre(place.cell), old, moment.eased(place))

    def explain(self, moment: Moment) -> Caption:
        """The caption of one of the method's own steps."""
        step = moment.step
        return default_caption(moment, self.rules[step.rule], partial(self.number_before, step))

    def legend(self, moment: Moment) -> tuple[Section, ...]:
        """The rule list, with the rule in force picked out. It is shown at step 0 too."""
        return (default_rule_list(moment, self.rules, self._survey.kinds),)

    def shading(self, moment: Moment) -> Shading | None:
        shade = self.timeline.shade(moment.step.number)
        return Shading(self.shade_role, np.asarray(shade.cells), shade.cuts) if shade else None

    def remark(self) -> str:
        """Anything more that the check step should say."""
        return ""

    def rules_on_paper(self, start: Moment) -> tuple[Section, ...]:
        """The rules for a worksheet, where there are no captions to add to them."""
        return tuple(each for each in self.legend(start) if isinstance(each, RuleList))

    def task(self, step: Step) -> Task | None:
        """None for a step that asks nothing."""
        if swap := step.find(Swap):
            for cell, other in (swap.cell, swap.other), (swap.other, swap.cell):
                if cell != other and (number := self.number_before(step, cell)):
                    return Task(number, other, cell)
        if (place := step.find(Place)) is None:
            return None
        if (attempt := step.find(Try)) and self.stride == 1:
            return Task(place.number, place.cell, attempt.origin)
        before = self.placed_before(step)
        return Task(place.number, place.cell, before.cell if before else None)

    @property
    def whole_walk(self) -> Walk | None:
        """Its walk, if that is over the whole board, and not over blocks or a quarter."""
        return self.walk if self.walk and self.walk.order == self.geometry.order else None

    def hint(self, step: Step) -> str:
        """The rule of a step, without its answer."""
        return self.caption(Moment.at(self.timeline, step.number)).sentence

    def locate(self, step: Step, cell: Cell) -> str:
        """Say where a cell of the board is, for a learner who has wrongly chosen it."""
        return _("That is row {row}, column {column}.", row=cell.row + 1, column=cell.column + 1)

    def rule_list(self, step: Step) -> RuleList:
        """As it stands after a step."""
        sections = self.legend(Moment.at(self.timeline, step.number))
        return next(each for each in sections if isinstance(each, RuleList))

    def finished(self) -> Numbers:
        return self.timeline.numbers(self.timeline.last)

    def square(self) -> Numbers:
        """The finished numbers of a square board, without any rim."""
        return self.geometry.inside(self.finished())

    def rows(self) -> list[list[int | None]]:
        return self.geometry.rows(self.finished())

    def frame(self, position: float, options: ViewOptions) -> Frame:
        """A program takes the place of the rule list, until the check."""
        if not (options.code and self.listing):
            return super().frame(position, options)
        with counting_from(0):
            frame, moment = super().frame(position, options), Moment.at(self.timeline, position)
        if moment.step.find(Check):
            return frame
        code: Section = self.listing.beside(moment, options.code)
        status, place = frame.words.status, moment.step.find(Place)
        if options.ask and moment.at_rest and moment.step.number < self.timeline.last:
            code = unpicked(code)
        elif place and moment.last_beat:
            written = f"a[{place.cell.row}][{place.cell.column}] = {place.number}"
            status = f"{self.step_label(moment.step.number)}  ·  {written}"
        return frame._replace(words=frame.words._replace(status=status, sections=(code,)))

    def panel(self, step: int | None, options: ViewOptions) -> Frame:
        frame = super().panel(step, options)
        return clean(frame, self.title) if step is None else frame

    def boards(self, moment: Moment, options: ViewOptions) -> tuple[Board, ...]:
        written = self.timeline.numbers(moment.settled) if moment.settled else None
        if written is not None and not moment.at_rest and isinstance(moment.event, Swap):
            written = lifted(self.geometry, written, moment.event)
        return (Board(self.geometry, written, self.shading(moment), highest=self._survey.highest),)

    def marks(self, moment: Moment) -> Iterable[Mark]:
        if moment.step.find(Check):
            return self.goal.marks(self.finished(), moment.progress)
        return self.draw(moment) if moment.step.number else ()

    def caption(self, moment: Moment) -> Caption:
        if moment.step.find(Check):
            return self.goal.caption(self.finished(), self.remark(), moment.at_rest)
        return self.explain(moment) if moment.step.number else self.goal.statement(self.opening())

    def sections(self, moment: Moment) -> tuple[Section, ...]:
        if moment.step.find(Check):
            return self.goal.sections(self.finished(), moment.progress)
        return self.legend(moment)

    def overlays(self, moment: Moment, options: ViewOptions) -> Iterator[Mark]:
        if self._has_ruler(options):
            yield Ruler(self.geometry.order, Point(self.box.left, self.box.top), line_number(0))
        if options.sums and not moment.step.find(Check):
            yield from self.goal.running(self.timeline.numbers(moment.settled))

    def extent(self, options: ViewOptions) -> Box:
        box = self.box
        if self._has_ruler(options):
            ruler = max(box.width, box.height) / 15
            box = box._replace(left=box.left - ruler, top=box.top - ruler)
        if not options.sums:
            return box
        left, _top, right, bottom = self.goal.running_box
        return box.including(Point(left, bottom), 0).including(Point(right, bottom), 0)

    def focus(self, moment: Moment) -> Point | None:
        """Glide from the last number to this one, arriving as it does."""
        if (end := self._landing(moment.step)) is None:
            return None
        start = self._landing(self.timeline.step(moment.step.number - 1))
        return end if start is None else between(start, end, ease(moment.through))

    def question(self, step: int) -> tuple[Caption, Iterable[Mark]] | None:
        if step > self.timeline.last:
            return None
        coming, go_on = self.timeline.step(step), _("Decide, then go on to see.")
        if coming.find(Check):
            return self.goal.caption(self.finished(), "", done=False), ()
        if (task := self.task(coming)) and task.counters:
            ring = Ring(around(self.geometry.centre(task.cell)), disc=not self.geometry.is_square)
            return Caption(_("Which number goes here?"), go_on), [ring]
        if numbered := coming.find(Place) or coming.find(Try):
            last = self._landing(self.timeline.step(step - 1))
            headline = _("Where does {number} go?", number=numbered.number)
            return Caption(headline, go_on), [Ring(around(last))] if last else []
        return Caption(_("What moves next?"), go_on), ()

    def step_at(self, frame: Frame, point: Point) -> int | None:
        cell = self.geometry.cell_at(point)
        number = cell and number_at(self.geometry, frame.boards[0].numbers, cell)
        return self.timeline.step_placing(number, cell) if cell and number else None

    def placed_before(self, step: Step) -> Place | None:
        return self.timeline.step(step.number - 1).find(Place)

    def number_before(self, step: Step, cell: Cell) -> int:
        """The number in a cell before a step, or 0."""
        return number_at(self.geometry, self.timeline.numbers(step.number - 1), cell)

    def _has_ruler(self, options: ViewOptions) -> bool:
        return bool(options.code and self.listing) or (
            options.coordinates and "coordinates" in self.supported_options
        )

    def _landing(self, step: Step) -> Point | None:
        cell = getattr(step.events[-1], "cell", None) if step.number else None
        return None if cell is None else self.geometry.centre(cell)


def _with_ending(events: Iterable[Event]) -> Iterator[Event]:
    """The check comes last, unless a walk has got stuck."""
    event = None
    for event in events:
        yield event
    if isinstance(event, Try | Wrap | Collide):
        yield Unplaced()
    if not isinstance(event, Stuck):
        yield Check()
