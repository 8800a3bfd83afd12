"""The scaled and tiled methods, for multiples of 4: one sweep with two counters."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from magicviz.base.arrays import np
from magicviz.base.i18n import N_, _
from magicviz.lesson.building.construction import Construction, Setup, Task
from magicviz.lesson.building.cursor import cursor_marks
from magicviz.lesson.frame import Caption, Counter, Counters, RuleLine, RuleList, Section, say
from magicviz.lesson.listing import Listing, Trace
from magicviz.lesson.marks import Mark, Role
from magicviz.lesson.moment import Moment
from magicviz.lesson.rules import Pace, Rule
from magicviz.lesson.view_options import ViewOptions
from magicviz.methods.method import Method
from magicviz.methods.options import ListOption
from magicviz.methods.orders import FOURS
from magicviz.methods.patterns import SCALED, TILED, pattern_fields, recent_counts, shade, skipped
from magicviz.squares.cells import Cell
from magicviz.timeline.events import Event, Place
from magicviz.timeline.timeline import Step

FORWARD, BACKWARD = "forward", "backward"
COUNTER_RULES = {
    FORWARD: Rule(N_("Counting up"), Role.COUNTING, Pace.PLAIN),
    BACKWARD: Rule(N_("Counting down"), Role.PLAIN, Pace.PLAIN),
}


def sweep(order: int, pattern: str, corner: str, scan: str) -> Iterator[Event]:
    """A shaded cell takes the counter that goes up, and a white cell the one that goes down."""
    yield (shaded := shade(pattern, order))
    for up in range(1, order**2 + 1):
        cell, down = _nth_visit(up, order, corner, scan), order**2 + 1 - up
        yield Count(cell, up, down)
        yield Place(up, cell, FORWARD) if shaded.cells[cell] else Place(down, cell, BACKWARD)


@dataclass(frozen=True, slots=True)
class Count(Event):
    """A sweep reaches `cell`, with its two counters at `up` and `down`."""

    cell: Cell
    up: int
    down: int


def _nth_visit(count: int, order: int, corner: str, scan: str) -> Cell:
    row, column = divmod(count - 1, order)[:: 1 if scan == "rows" else -1]
    row = row if corner.startswith("top") else order - 1 - row
    return Cell(row, column if corner.endswith("left") else order - 1 - column)


CORNERS = {
    "top-left": N_("From the top left"),
    "top-right": N_("From the top right"),
    "bottom-left": N_("From the bottom left"),
    "bottom-right": N_("From the bottom right"),
}
SCANS = {"rows": N_("Row by row"), "columns": N_("Column by column")}


class SweepLesson(Construction):
    shade_role = Role.COUNTING
    seconds: Mapping[type[Event], float] = {**Construction.seconds, Count: 0.3}

    def __init__(self, setup: Setup, pattern: str) -> None:
        super().__init__(setup, steps=setup.order**2)
        self.pattern, self.corner, self.scan = (
            pattern,
            setup.options["corner"],
            setup.options["scan"],
        )

    def task(self, step: Step) -> Task:
        count = step.the(Count)
        return Task(step.the(Place).number, count.cell, counters=(count.up, count.down))

    def opening(self) -> str:
        if self.pattern == SCALED:
            return _("First shade the centre and the four corners.")
        return _("First shade the diagonals of each 4 × 4 block.")

    def draw(self, moment: Moment) -> Iterable[Mark]:
        return cursor_marks(self.timeline, moment, self.role(moment.step.rule))

    def overlays(self, moment: Moment, options: ViewOptions) -> Iterator[Mark]:
        """Each cell also shows the other counter's number, struck out."""
        yield from super().overlays(moment, options)
        if moment.step.find(Count):
            written = self.timeline.numbers(moment.settled)
            for count in recent_counts(moment.settled, self.geometry.order):
                cell = _nth_visit(count, self.geometry.order, self.corner, self.scan)
                yield skipped(
                    self.geometry.centre(cell), self.geometry.size + 1 - int(written[cell])
                )

    def explain(self, moment: Moment) -> Caption:
        if not moment.last_beat:
            return say("Which counter?", "Both counters move at every cell.")
        count = moment.step.the(Count)
        if moment.step.rule == FORWARD:
            return say(
                "A yellow cell takes {up}",
                "Both counters move at every cell. "
                "Yellow takes the one counting up, and {down} is skipped.",
                up=count.up,
                down=count.down,
            )
        return say(
            "A white cell takes {down}",
            "Both counters move at every cell. "
            "White takes the one counting down, and {up} is skipped.",
            up=count.up,
            down=count.down,
        )

    def hint(self, step: Step) -> str:
        if step.rule == FORWARD:
            return _("This cell is yellow, so it takes the counter that goes up.")
        return _("This cell is white, so it takes the counter that goes down.")

    def legend(self, moment: Moment) -> tuple[Section, ...]:
        rule = moment.step.rule if moment.last_beat else None
        count = moment.step.find(Count)
        up, down = (str(count.up), str(count.down)) if count else ("–", "–")
        route = f"{_(CORNERS[self.corner])}  ·  {_(SCANS[self.scan])}"
        counts_down = _("White cells count down from {largest}", largest=self.geometry.size)
        rules = (
            RuleLine((), _("Both counters move at every cell"), route, active=rule is None),
            RuleLine((Role.COUNTING,), _("Yellow cells count up from 1"), "", rule == FORWARD),
            RuleLine((), counts_down, "", rule == BACKWARD),
        )
        counters = (
            Counter(up, _("counting up"), Role.COUNTING, rule == FORWARD),
            Counter(down, _("counting down"), Role.PLAIN, rule == BACKWARD),
        )
        return RuleList(rules), Counters(counters)

    def remark(self) -> str:
        order = self.geometry.order
        same_shading = np.array_equal(shade(self.pattern, order).cells, shade(TILED, order).cells)
        if same_shading and (self.corner, self.scan) == ("top-left", "rows"):
            return _("The diagonals method reaches this same square by another road.")
        return ""


def _listing(pattern: str, options: Mapping[str, Any]) -> Listing:
    fields, corner = pattern_fields(pattern), options["corner"]
    loops = [("r", corner.startswith("top")), ("c", corner.endswith("left"))]
    for name, (at, rises) in zip(
        ("outer", "inner"), loops[:: 1 if options["scan"] == "rows" else -1], strict=True
    ):
        fields[f"{name}_c"] = (
            f"int {at} = 0; {at} < n; {at}++" if rises else f"int {at} = n - 1; {at} >= 0; {at}--"
        )
        fields[f"{name}_python"] = f"{at} in range(n)" if rises else f"{at} in reversed(range(n))"
    return Listing("sweep", tuple(fields.items()), {FORWARD: Role.COUNTING}, _trace, "shaded")


def _trace(moment: Moment) -> Trace:
    names = "r", "c", "up", "down"
    if (count := moment.step.find(Count)) is None:
        return Trace((), dict.fromkeys(names))
    values = dict(zip(names, (*count.cell, count.up, count.down), strict=True))
    return Trace(("count", moment.step.rule)[: moment.beat + 1], values)


def _method(pattern: str, title: str, summary: str) -> Method:
    generator, lesson = partial(sweep, pattern=pattern), partial(SweepLesson, pattern=pattern)
    options = (
        ListOption("corner", N_("Where the sweep starts"), CORNERS),
        ListOption("scan", N_("How the sweep runs"), SCANS),
    )
    return Method(
        pattern,
        title,
        summary,
        N_("Patterns"),
        FOURS,
        generator,
        lesson,
        COUNTER_RULES,
        options,
        clearest_order=8,
        listing=partial(_listing, pattern),
    )


METHODS = [
    _method(SCALED, N_("Scaled pattern"), N_("Two counters, on the 4 × 4 shading enlarged")),
    _method(TILED, N_("Tiled pattern"), N_("Two counters, on the 4 × 4 shading repeated")),
]
