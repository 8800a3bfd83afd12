"""The lesson of a method: an empty board, the method's own steps, then the check."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain

from magicviz.base.arrays import Numbers
from magicviz.base.i18n import N_, _
from magicviz.lesson.board import Board, Shading
from magicviz.lesson.building.check import SquareCheck
from magicviz.lesson.building.hexagon_check import HexagonCheck
from magicviz.lesson.frame import Caption, Frame, Options, RuleList, Section
from magicviz.lesson.lesson import Lesson
from magicviz.lesson.marks import Mark, Ring, Ruler, around
from magicviz.lesson.moment import Moment
from magicviz.lesson.motion import between, ease
from magicviz.methods.walk import Walk
from magicviz.squares.geometry import Box, Grid, Point, number_at
from magicviz.timeline.events import Check, Count, Event, Place, Try
from magicviz.timeline.names import Rule
from magicviz.timeline.timeline import Step, Timeline

_SHARED_RULES = {
    Rule.START: N_("The start"),
    Rule.MOVE: N_("A plain move"),
    Rule.WRAP_ROW: N_("Wrapping in a column"),
    Rule.WRAP_COLUMN: N_("Wrapping in a row"),
    Rule.WRAP_BOTH: N_("Wrapping both ways"),
    Rule.BLOCKED: N_("A taken cell"),
    Rule.CORNER: N_("Off the corner"),
    Rule.FORWARD: N_("Counting up"),
    Rule.BACKWARD: N_("Counting down"),
    Rule.SLIDE: N_("Terraces"),
    Rule.SWAP: N_("Swaps"),
}


class Construction(Lesson):
    """A method's lesson fills in the four abstract methods; the opening and check are shared."""

    offers = frozenset({"coordinates", "sums", "ask"})
    shading: Shading | None = None
    # For practice: what it calls the method's own rules, and any walk that the method follows,
    # which steps over blocks of so many cells a side.
    rule_names: Mapping[Rule, str] = {}
    walk: Walk | None = None
    block = 1

    def __init__(
        self, title: str, events: Iterable[Event], check: SquareCheck | HexagonCheck, extra: int = 0
    ) -> None:
        """`extra` is how many more steps the method has than the board has cells."""
        self.check, self.geometry = check, check.geometry
        last = self.geometry.size + extra + 1
        super().__init__(title, Timeline(self.geometry, chain(events, [Check()]), last), check.box)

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
    def legend(self, moment: Moment) -> tuple[Section, ...]:
        """The rule list, with the rule in force picked out. It is shown at step 0 too."""

    def rules_on_paper(self, start: Moment) -> tuple[Section, ...]:
        """The rules for a worksheet, where there are no captions to add to them."""
        return tuple(each for each in self.legend(start) if isinstance(each, RuleList))

    def rule_name(self, rule: Rule) -> str:
        return _({**_SHARED_RULES, **self.rule_names}[rule])

    def counters(self, step: int) -> tuple[int, int]:
        """Where a step takes one of two counters: the one going up, and the one going down."""
        if count := self.timeline.step(step).find(Count):
            return count.up, count.down
        rules = self.timeline.rules(step - 1)
        ups, downs = (int((rules == rule.code).sum()) for rule in (Rule.FORWARD, Rule.BACKWARD))
        return ups + 1, self.geometry.size - downs

    def remark(self) -> str:
        """Anything more that the check step should say."""
        return ""

    def finished(self) -> Numbers:
        return self.timeline.numbers(self.timeline.last)

    def square(self) -> Numbers:
        """The finished numbers of a square board, without any rim."""
        assert isinstance(self.geometry, Grid)
        return self.geometry.inside(self.finished())

    def rows(self) -> list[list[int | None]]:
        return self.geometry.rows(self.finished())

    def boards(self, moment: Moment, options: Options) -> tuple[Board, ...]:
        written = self.timeline.numbers(moment.settled) if moment.settled else None
        return (Board(self.geometry, written, self.shading),)

    def marks(self, moment: Moment) -> Iterable[Mark]:
        if moment.step.rule is Rule.CHECK:
            return self.check.marks(self.finished(), moment.progress)
        return self.draw(moment) if moment.step.number else ()

    def caption(self, moment: Moment) -> Caption:
        if moment.step.rule is Rule.CHECK:
            return self.check.caption(self.finished(), self.remark(), moment.at_rest)
        return self.explain(moment) if moment.step.number else self.check.goal(self.plan())

    def sections(self, moment: Moment) -> tuple[Section, ...]:
        if moment.step.rule is Rule.CHECK:
            return self.check.sections(self.finished(), moment.progress)
        return self.legend(moment)

    def overlays(self, moment: Moment, options: Options) -> Iterator[Mark]:
        if options.coordinates and "coordinates" in self.offers:
            yield Ruler(self.geometry.order)
        if options.sums and moment.step.rule is not Rule.CHECK:
            yield from self.check.running(self.timeline.numbers(moment.settled))

    def extent(self, options: Options) -> Box:
        if not options.sums:
            return self.box
        left, _top, right, bottom = self.check.running_box
        return self.box.including(Point(left, bottom), 0).including(Point(right, bottom), 0)

    def focus(self, moment: Moment) -> Point | None:
        """Glide from the last number to this one, arriving as it does."""
        if (end := self._landing(moment.step)) is None:
            return None
        start = self._landing(self.timeline.step(moment.step.number - 1))
        return end if start is None else between(start, end, ease(moment.through))

    def question(self, step: int) -> tuple[Caption, Iterable[Mark]] | None:
        if step > self.timeline.last:
            return None
        coming = self.timeline.step(step)
        if coming.rule is Rule.CHECK:
            return self.check.caption(self.finished(), "", done=False), ()
        if (place := coming.find(Place)) and coming.rule in (Rule.FORWARD, Rule.BACKWARD):
            ring = Ring(
                around(self.geometry.centre(place.cell)), disc=isinstance(self.check, HexagonCheck)
            )
            return Caption(_("Which number goes here?"), _("Decide, then go on to see.")), [ring]
        if number := (place or coming.find(Try)):
            headline = _("Where does {number} go?", number=number.number)
            last = self._landing(self.timeline.step(step - 1))
            return Caption(headline, _("Decide, then go on to see.")), [
                Ring(around(last))
            ] if last else []
        return Caption(_("What moves next?"), _("Decide, then go on to see.")), ()

    def step_at(self, frame: Frame, point: Point) -> int | None:
        cell = self.geometry.cell_at(point)
        number = 0 if cell is None else number_at(self.geometry, frame.boards[0].numbers, cell)
        return self.timeline.step_placing(number) if number else None

    def placed_before(self, moment: Moment) -> Place | None:
        return self.timeline.step(moment.step.number - 1).find(Place)

    def _landing(self, step: Step) -> Point | None:
        cell = getattr(step.events[-1], "cell", None) if step.number else None
        return None if cell is None else self.geometry.centre(cell)
