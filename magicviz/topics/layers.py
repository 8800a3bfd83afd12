"""Why the sums of an odd square agree: it is two layers, each with every value in every line."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from magicviz.base.arrays import Numbers, np
from magicviz.base.i18n import N_, _
from magicviz.lesson.board import Board
from magicviz.lesson.frame import Caption, Formula, Section, say
from magicviz.lesson.lesson import with_footer
from magicviz.lesson.lines import addition, line_band, line_name
from magicviz.lesson.marks import Label, Mark, Ring, Role, Token, around
from magicviz.lesson.moment import Moment
from magicviz.lesson.motion import between, ease
from magicviz.lesson.view_options import ViewOptions
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Box, Point, frozen
from magicviz.timeline.events import Event
from magicviz.topics.topic import CONCLUSION, LINE, AddUp, Build, Reason, TopicLesson, outline

SPLIT = "split"
LAYERS = "layers"

_EXAMPLES = 3  # how many numbers are split one by one


@dataclass(frozen=True, slots=True)
class Split(Event):
    """`number` is split into two parts: it is order × a, plus b + 1."""

    number: int
    cell: Cell
    a: int
    b: int
    rule: str = SPLIT


def layers(square: Numbers) -> Iterator[Event]:
    """Split a few numbers, then all; look along a row, a column and both diagonals."""
    order = len(square)
    for column, number in enumerate(square[0, :_EXAMPLES].tolist()):
        a, b = divmod(number - 1, order)
        yield Split(number, Cell(0, column), a, b)
    yield Reason(LAYERS)
    for line in 0, order, 2 * order, 2 * order + 1:
        yield AddUp(line)
    yield Reason(CONCLUSION)


class _Layer(NamedTuple):
    """The board of the numbers' first parts, or that of their second parts."""

    name: str
    origin: Point  # where its top left lies in the frame
    values: range  # all that a part can be
    parts: Numbers  # each cell's part
    ranks: Numbers  # the place of each cell's part among the values, from 1

    @property
    def line_sum(self) -> int:
        return int(self.parts[0].sum())


class LayersLesson(TopicLesson):
    """The lesson that shows a square above the two layers that add up to it."""

    def __init__(self, title: str, square: Numbers) -> None:
        order = len(square)
        # On a large board, a circle on the top row must clear the note above it.
        box = with_footer(Box(-0.58 * order, -0.08 * order, 1.58 * order, 2.2 * order))
        super().__init__(title, square, layers(square), box)
        a, b = np.divmod(square - 1, order)
        self._first = _Layer(
            name=N_("First parts"),
            origin=Point(-0.58, 1.2) * order,
            values=range(0, order**2, order),
            parts=a * order,
            ranks=frozen(a + 1),
        )
        self._second = _Layer(
            name=N_("Second parts"),
            origin=Point(0.58, 1.2) * order,
            values=range(1, order + 1),
            parts=b + 1,
            ranks=frozen(b + 1),
        )
        self._layers = (self._first, self._second)

    def boards(self, moment: Moment, options: ViewOptions) -> tuple[Board, ...]:
        order = self.grid.order
        boards = [Board(self.grid, self.square)]
        for layer in self._layers:
            ranks = layer.ranks
            if moment.settled <= min(order, _EXAMPLES):
                # Only the examples so far have been split, one in each step.
                reading_order = np.arange(order**2).reshape(order, order)
                ranks = np.where(reading_order < moment.settled, ranks, 0)
            boards.append(Board(self.grid, ranks, origin=layer.origin, values=layer.values))
        return tuple(boards)

    def overlays(self, moment: Moment, options: ViewOptions) -> Iterator[Mark]:
        """Write each layer's name above it."""
        order = self.grid.order
        for layer in self._layers:
            centre = layer.origin + Point(0.5, -0.08) * order
            yield Label(centre, _(layer.name), order * 0.085, strong=True)

    def marks(self, moment: Moment) -> Iterator[Mark]:
        progress = ease(moment.progress)
        if split := moment.step.find(Split):
            start = self.grid.centre(split.cell)
            yield Ring(around(start))
            size = between(0.4, 1, progress)
            for layer in self._layers:
                centre = start + layer.origin * progress
                text = str(layer.parts[split.cell])
                yield Token(centre, Role.PLACED, text, size, opacity=min(1, 4 * progress))
        elif add_up := moment.step.find(AddUp):
            for origin in 0j, self._first.origin, self._second.origin:
                yield line_band(self.grid, add_up.line, Role.PLACED, progress, origin)

    def focus(self, moment: Moment) -> Point | None:
        split = moment.step.find(Split)
        return self.grid.centre(split.cell) if split else None

    def caption(self, moment: Moment) -> Caption:
        step = moment.step
        if split := step.find(Split):
            first_part = self._first.parts[split.cell]
            second_part = self._second.parts[split.cell]
            sentence = _(
                "Split it into a first part ({bigs}) and a second part ({smalls}). "
                "There is only one way.",
                bigs=_first_few(self._first.values),
                smalls=_first_few(self._second.values),
            )
            return Caption(f"{split.number} = {first_part} + {second_part}", sentence)
        if step.rule == LAYERS:
            return say(
                "Two simple layers",
                "Split every number like that. Each layer uses only a few values, again and again.",
            )
        if add_up := step.find(AddUp):
            return self._line_caption(add_up.line)
        if step.rule == CONCLUSION:
            return say(
                "So the sums must agree",
                "In every line the first parts add to {big}, and the second parts to {small}.",
                big=self._first.line_sum,
                small=self._second.line_sum,
            )
        return say(
            "Why do the sums agree?",
            "Every number is a first part plus a second part. "
            "Pull them apart, and a pattern shows.",
        )

    def sections(self, moment: Moment) -> tuple[Section, ...]:
        rules = outline(
            moment,
            (None, _("Split each number into two parts"), {SPLIT, LAYERS}),
            (None, _("Look along a line in both layers"), {LINE}),
            (None, _("Put the layers together again"), {CONCLUSION}),
        )
        if add_up := moment.step.find(AddUp):
            sums = [addition(self.grid.terms(layer.parts, add_up.line)) for layer in self._layers]
            return rules, Formula(line_name(self.grid, add_up.line), "\n".join(sums))
        if moment.step.rule == CONCLUSION:
            total = addition([self._first.line_sum, self._second.line_sum])
            return rules, Formula(_("First parts + second parts"), total)
        return (rules,)

    def role(self, rule: str) -> Role:
        return Role.PLAIN if rule in (LINE, CONCLUSION) else Role.PLACED

    def _line_caption(self, line: int) -> Caption:
        """Say what a line holds in the two layers."""
        order = self.grid.order
        name = line_name(self.grid, line)
        sums = {"big": self._first.line_sum, "small": self._second.line_sum}
        values_in_line = [set(self.grid.terms(layer.parts, line)) for layer in self._layers]
        if any(len(values) < order for values in values_in_line):
            return say(
                "{line} has repeats",
                "Values may repeat on a diagonal, but they balance: "
                "the parts still add to {big} and {small}.",
                line=name,
                **sums,
            )
        sentence = _(
            "It has each first part once, making {big}, and each second part once, making {small}.",
            **sums,
        )
        if line < order:
            others = _("So does every other row.")
            return Caption(_("A row has every value"), f"{sentence} {others}")
        if line < 2 * order:
            others = _("So does every other column.")
            return Caption(_("A column has every value"), f"{sentence} {others}")
        return Caption(_("{line} has them all", line=name), sentence)


def _first_few(values: range) -> str:
    """List the values, or only the first two and the last if there are more than four."""
    shown = values if len(values) <= 4 else [*values[:2], "…", values[-1]]
    return ", ".join(map(str, shown))


def lesson(title: str, build: Build) -> TopicLesson:
    return LayersLesson(title, build().square())
