"""Why the sums of an odd square agree: it is two layers, each with every value in every line."""

from collections.abc import Iterator
from dataclasses import dataclass

from magicviz.base.arrays import Numbers, np
from magicviz.base.i18n import _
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

_EXAMPLES = 3


@dataclass(frozen=True, slots=True)
class Split(Event):
    """`number` is order × a + b + 1."""

    number: int
    cell: Cell
    a: int
    b: int
    rule: str = SPLIT


def layers(square: Numbers) -> Iterator[Event]:
    """Split a few numbers, then all; look along a row, a column and both diagonals."""
    order = len(square)
    for column, number in enumerate(square[0, :_EXAMPLES].tolist()):
        yield Split(number, Cell(0, column), *divmod(number - 1, order))
    yield Reason(LAYERS)
    yield from map(AddUp, (0, order, 2 * order, 2 * order + 1))
    yield Reason(CONCLUSION)


class LayersLesson(TopicLesson):
    def __init__(self, title: str, square: Numbers) -> None:
        order = len(square)
        self._origins = 0j, Point(-0.58, 1.2) * order, Point(0.58, 1.2) * order
        # On a large board, a circle on the top row must clear the note above it.
        box = with_footer(Box(-0.58 * order, -0.08 * order, 1.58 * order, 2.2 * order))
        super().__init__(title, square, layers(square), box)
        a, b = np.divmod(square - 1, order)
        self._whole = frozen(a + 1), frozen(b + 1)
        self._layers = a * order, b + 1  # the first parts, and the second ones
        self._big, self._small = (int(layer[0].sum()) for layer in self._layers)

    def boards(self, moment: Moment, options: ViewOptions) -> tuple[Board, ...]:
        boards, order = [Board(self.grid, self.square)], self.grid.order
        parts = range(0, order**2, order), range(1, order + 1)
        for numbers, origin, values in zip(self._whole, self._origins[1:], parts, strict=True):
            if moment.settled <= min(order, _EXAMPLES):
                numbers = np.where(
                    np.arange(order**2).reshape(order, order) < moment.settled, numbers, 0
                )
            boards.append(Board(self.grid, numbers, origin=origin, values=values))
        return tuple(boards)

    def overlays(self, moment: Moment, options: ViewOptions) -> Iterator[Mark]:
        order = self.grid.order
        names = _("First parts"), _("Second parts")
        for name, origin in zip(names, self._origins[1:], strict=True):
            yield Label(origin + Point(0.5, -0.08) * order, name, order * 0.085, strong=True)

    def marks(self, moment: Moment) -> Iterator[Mark]:
        shown = ease(moment.progress)
        if split := moment.step.find(Split):
            centre = self.grid.centre(split.cell)
            yield Ring(around(centre))
            for value, origin in zip(self._parts(split), self._origins[1:], strict=True):
                at, size = centre + origin * shown, between(0.4, 1, shown)
                yield Token(at, Role.PLACED, str(value), size, opacity=min(1, 4 * shown))
        elif line := moment.step.find(AddUp):
            for origin in self._origins:
                yield line_band(self.grid, line.line, Role.PLACED, shown, origin)

    def focus(self, moment: Moment) -> Point | None:
        split = moment.step.find(Split)
        return self.grid.centre(split.cell) if split else None

    def caption(self, moment: Moment) -> Caption:
        order, step = self.grid.order, moment.step
        bigs, smalls = _few(range(0, order**2, order)), _few(range(1, order + 1))
        fields = {"bigs": bigs, "smalls": smalls, "big": self._big, "small": self._small}
        if split := step.find(Split):
            big, small = self._parts(split)
            sentence = _(
                "Split it into a first part ({bigs}) and a second part ({smalls}). "
                "There is only one way.",
                **fields,
            )
            return Caption(f"{split.number} = {big} + {small}", sentence)
        if step.rule == LAYERS:
            return say(
                "Two simple layers",
                "Split every number like that. Each layer uses only a few values, again and again.",
            )
        if line := step.find(AddUp):
            return self._along(line.line, fields)
        if step.rule == CONCLUSION:
            return say(
                "So the sums must agree",
                "In every line the first parts add to {big}, and the second parts to {small}.",
                **fields,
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
        if line := moment.step.find(AddUp):
            sums = (addition(self.grid.terms(layer, line.line)) for layer in self._layers)
            return rules, Formula(line_name(self.grid, line.line), "\n".join(sums))
        if moment.step.rule == CONCLUSION:
            return rules, Formula(
                _("First parts + second parts"), addition([self._big, self._small])
            )
        return (rules,)

    def _parts(self, split: Split) -> tuple[int, int]:
        return split.a * self.grid.order, split.b + 1

    def role(self, rule: str) -> Role:
        return Role.PLAIN if rule in (LINE, CONCLUSION) else Role.PLACED

    def _along(self, line: int, fields: dict[str, object]) -> Caption:
        order = self.grid.order
        if any(len(set(self.grid.terms(layer, line))) < order for layer in self._layers):
            return Caption(
                _("{line} has repeats", line=line_name(self.grid, line)),
                _(
                    "Values may repeat on a diagonal, but they balance: "
                    "the parts still add to {big} and {small}.",
                    **fields,
                ),
            )
        sentence = _(
            "It has each first part once, making {big}, and each second part once, making {small}.",
            **fields,
        )
        if line < order:
            return Caption(
                _("A row has every value"), f"{sentence} " + _("So does every other row.")
            )
        if line < 2 * order:
            return Caption(
                _("A column has every value"), f"{sentence} " + _("So does every other column.")
            )
        return Caption(_("{line} has them all", line=line_name(self.grid, line)), sentence)


def _few(values: range) -> str:
    shown = values if len(values) <= 4 else [*values[:3], "…"]
    return ", ".join(map(str, shown))


def lesson(title: str, build: Build) -> TopicLesson:
    return LayersLesson(title, build().square())
