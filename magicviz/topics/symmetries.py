"""The eight forms of one square."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from math import ceil
from typing import Any

from magicviz.base.arrays import Numbers, np
from magicviz.base.i18n import N_, _
from magicviz.lesson.board import Board, Floating, Shading
from magicviz.lesson.frame import Caption, Formula, Frame, Section, clean, say
from magicviz.lesson.lesson import with_footer
from magicviz.lesson.marks import Label, Mark, Ring, Role
from magicviz.lesson.moment import Moment
from magicviz.lesson.motion import between, ease, part
from magicviz.lesson.view_options import ViewOptions
from magicviz.squares.geometry import Box, Point, frozen
from magicviz.timeline.events import Event
from magicviz.topics.topic import CONCLUSION, Build, Reason, TopicLesson, outline

TURN = "turn"
FLIP_LEFT_RIGHT = "flip-left-right"
FLIP_TOP_BOTTOM = "flip-top-bottom"

_NAMES = "ABCDEFGH"
_SMALL = 0.62  # the size of each form, when all eight are shown
_FLIPPED = (
    N_("Flipped ↔"),
    N_("Flipped ↕"),
    N_("Turned, then flipped ↔"),
    N_("Turned, then flipped ↕"),
)

_CHANGES: dict[str, Callable[[Any], Any]] = {
    TURN: lambda square: square.T[::-1],
    FLIP_LEFT_RIGHT: lambda square: square[:, ::-1],
    FLIP_TOP_BOTTOM: lambda square: square[::-1],
}
# For each change: the label under the new form, the headline, and the sentence.
_WORDS = {
    TURN: (
        N_("{new}: {old} turned"),
        N_("Turn {old} to get {new}"),
        N_("A quarter turn anticlockwise makes rows into columns. Each line keeps its numbers."),
    ),
    FLIP_LEFT_RIGHT: (
        N_("{new}: {old} flipped ↔"),
        N_("Flip {old} to get {new}"),
        N_("Left and right change places, as in a mirror. Each line keeps its numbers."),
    ),
    FLIP_TOP_BOTTOM: (
        N_("{new}: {old} flipped ↕"),
        N_("Flip {old} to get {new}"),
        N_("Top and bottom change places. Each line keeps its numbers."),
    ),
}


@dataclass(frozen=True, slots=True)
class Change(Event):
    """The next form is made from an earlier one, by a turn or a flip."""

    source: int
    rule: str


def symmetries() -> Iterator[Event]:
    """Turn the square three times, then flip the first two forms both ways."""
    for source in range(3):
        yield Change(source, TURN)
    for source in range(2):
        yield Change(source, FLIP_LEFT_RIGHT)
        yield Change(source, FLIP_TOP_BOTTOM)
    yield Reason(CONCLUSION)


def _arrived(moment: Moment) -> int:
    """In the last step the forms appear in turn, from A to H."""
    return max(1, ceil(part(moment.progress, 0, 0.6) * len(_NAMES)))


class SymmetriesLesson(TopicLesson):
    fades = False

    def __init__(self, title: str, square: Numbers) -> None:
        order = len(square)
        # Each step shows two large boards: a form, and what it becomes. The last shows all eight.
        self._left, self._right = 0.55j * order, (1.14 + 0.55j) * order
        box = Box(0, 0, 2.14 * order, 2.2 * order).grown(order * 0.05)
        super().__init__(title, square, symmetries(), box)
        self._empty = Board(
            self.grid, frozen(np.zeros_like(square)), origin=self._right, opacity=0.2
        )
        # The first form's top row is shaded, to show where it goes.
        forms = [(square, np.indices(square.shape)[0] == 0)]
        for change in (event for event in symmetries() if isinstance(event, Change)):
            numbers, shaded = map(_CHANGES[change.rule], forms[change.source])
            forms.append((numbers, shaded))
        self._forms = [
            Board(self.grid, numbers, Shading(Role.DIAGONAL, shaded), self._left)
            for numbers, shaded in forms
        ]

    def boards(self, moment: Moment, options: ViewOptions) -> tuple[Board, ...]:
        if moment.step.rule == CONCLUSION:
            return tuple(
                replace(
                    form,
                    origin=self._middle(index) - self.grid.box.centre,
                    squash=_SMALL * (1 + 1j),
                )
                for index, form in enumerate(self._forms[: _arrived(moment)])
            )
        change = moment.step.find(Change)
        made = replace(self._forms[moment.step.number], origin=self._right)
        return self._forms[
            change.source if change else 0
        ], made if change and moment.at_rest else self._empty

    def panel(self, step: int | None, options: ViewOptions) -> Frame:
        """Only the form that the step makes."""
        frame = super().panel(step, options)
        if step is None or step >= len(_NAMES):
            return frame
        names = (
            _("The square"),
            *(_("Turned {degrees}°", degrees=degrees) for degrees in (90, 180, 270)),
            *(_(message) for message in _FLIPPED),
        )
        form = replace(self._forms[step], origin=0j)
        return clean(frame, names[step])._replace(boards=(form,), extent=with_footer(self.grid.box))

    def _middle(self, index: int) -> Point:
        """Of a form, when all eight are shown."""
        return Point(0.33 + index % 3 * 0.74, 0.3 + index // 3 * 0.76) * self.grid.order

    def overlays(self, moment: Moment, options: ViewOptions) -> Iterator[Mark]:
        order, change = self.grid.order, moment.step.find(Change)
        if moment.step.rule == CONCLUSION:
            for index, name in enumerate(_NAMES[: _arrived(moment)]):
                yield Label(self._middle(index) + 0.365j * order, name, order * 0.09, strong=True)
            return
        old, below = _NAMES[change.source if change else 0], Point(0.5, 1.14) * order
        yield Label(self._left + below, old, order * 0.12, strong=True)
        if change and moment.at_rest:
            label = _(_WORDS[change.rule][0], new=_NAMES[moment.step.number], old=old)
            yield Label(self._right + below, label, order * 0.12, strong=True)

    def marks(self, moment: Moment) -> Iterator[Mark]:
        if (change := moment.step.find(Change)) is None:
            return
        carried, changed = ease(part(moment.progress, 0, 0.4)), ease(part(moment.progress, 0.4, 1))
        if moment.at_rest:
            yield Ring(self.grid.box.grown(self.grid.order * 0.03).moved(self._right))
            return
        moving = replace(
            self._forms[change.source], origin=between(self._left, self._right, carried)
        )
        flipped = 1 - 2 * changed
        if change.rule == TURN:
            # It shrinks as it turns, so that its corners keep clear of its neighbours.
            angle = np.pi / 2 * changed
            fit = float(1 / (np.cos(angle) + np.sin(angle)))
            yield Floating(replace(moving, turn=90 * changed, squash=(1 + 1j) * fit))
        elif change.rule == FLIP_LEFT_RIGHT:
            yield Floating(replace(moving, squash=Point(flipped, 1)))
        else:
            yield Floating(replace(moving, squash=Point(1, flipped)))

    def caption(self, moment: Moment) -> Caption:
        if change := moment.step.find(Change):
            names = {"new": _NAMES[moment.step.number], "old": _NAMES[change.source]}
            return Caption(*(_(message, **names) for message in _WORDS[change.rule][1:]))
        if not moment.step.number:
            return say(
                "One square, eight forms",
                "Turn or flip a magic square, and it stays magic. Watch the shaded row.",
            )
        if self.grid.order == 1:
            return say("All eight are the same", "One cell looks alike from every side.")
        more = _("Any further turn or flip gives one of these again.")
        if self.grid.order == 3:
            rest = _("The numbers 1 to 9 make no other magic square.")
        else:
            rest = _("They count as one square; this size has many others.")
        return Caption(_("Eight forms in all"), f"{more} {rest}")

    def sections(self, moment: Moment) -> tuple[Section, ...]:
        rules = outline(
            moment,
            (Role.DIAGONAL, _("The row that began at the top"), set()),
            (None, _("Turn a quarter anticlockwise"), {TURN}),
            (None, _("Flip left and right"), {FLIP_LEFT_RIGHT}),
            (None, _("Flip top and bottom"), {FLIP_TOP_BOTTOM}),
        )
        (total,) = set(self.grid.sums(self._forms[min(moment.settled, len(_NAMES) - 1)].numbers))
        return rules, Formula(_("Every line still adds to"), str(total))


def lesson(title: str, build: Build) -> TopicLesson:
    return SymmetriesLesson(title, build().square())
