"""The eight forms of one square."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from math import ceil
from typing import Any, NamedTuple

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

_NAMES = "ABCDEFGH"  # of the forms, in the order of the steps that make them
_SMALL_SCALE = 0.62  # of each form, when all eight are shown

# For each change, what it does to an array.
_CHANGES: dict[str, Callable[[Any], Any]] = {
    TURN: lambda square: square.T[::-1],
    FLIP_LEFT_RIGHT: lambda square: square[:, ::-1],
    FLIP_TOP_BOTTOM: lambda square: square[::-1],
}


class _ChangeWords(NamedTuple):
    """What is said of a turn or a flip."""

    label: str  # under the new form
    headline: str
    sentence: str


_WORDS = {
    TURN: _ChangeWords(
        N_("{new}: {old} turned"),
        N_("Turn {old} to get {new}"),
        N_("A quarter turn anticlockwise makes rows into columns. Each line keeps its numbers."),
    ),
    FLIP_LEFT_RIGHT: _ChangeWords(
        N_("{new}: {old} flipped ↔"),
        N_("Flip {old} to get {new}"),
        N_("Left and right change places, as in a mirror. Each line keeps its numbers."),
    ),
    FLIP_TOP_BOTTOM: _ChangeWords(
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


def _forms_shown(moment: Moment) -> int:
    """Return how many forms have appeared in the last step, where they come in turn from A to H."""
    return max(1, ceil(part(moment.progress, 0, 0.6) * len(_NAMES)))


class SymmetriesLesson(TopicLesson):
    """The lesson that turns and flips a square into its eight forms.

    Each step shows two large boards: a form, and what it becomes. The last shows all eight.
    """

    fades = False

    def __init__(self, title: str, square: Numbers) -> None:
        order = len(square)
        box = Box(0, 0, 2.14 * order, 2.2 * order).grown(order * 0.05)
        super().__init__(title, square, symmetries(), box)
        self._left_origin = 0.55j * order
        self._right_origin = (1.14 + 0.55j) * order
        no_numbers = frozen(np.zeros_like(square))
        self._empty = Board(self.grid, no_numbers, origin=self._right_origin, opacity=0.2)

        # The first form's top row is shaded, to show where it goes.
        top_row = np.zeros(square.shape, bool)
        top_row[0] = True
        forms = [(square, top_row)]
        for event in symmetries():
            if isinstance(event, Change):
                change = _CHANGES[event.rule]
                numbers, shaded = forms[event.source]
                forms.append((change(numbers), change(shaded)))
        self._forms = [
            Board(self.grid, numbers, Shading(Role.DIAGONAL, shaded), self._left_origin)
            for numbers, shaded in forms
        ]

    def boards(self, moment: Moment, options: ViewOptions) -> tuple[Board, ...]:
        if moment.step.rule == CONCLUSION:
            return tuple(self._small_form(index) for index in range(_forms_shown(moment)))
        change = moment.step.find(Change)
        if change is None:
            return self._forms[0], self._empty
        source = self._forms[change.source]
        if not moment.at_rest:
            return source, self._empty
        return source, replace(self._forms[moment.step.number], origin=self._right_origin)

    def panel(self, step: int | None, options: ViewOptions) -> Frame:
        """Return a panel of a figure, with only the form that the step makes."""
        frame = super().panel(step, options)
        if step is None or step >= len(_NAMES):
            return frame
        headlines = (
            _("The square"),
            _("Turned {degrees}°", degrees=90),
            _("Turned {degrees}°", degrees=180),
            _("Turned {degrees}°", degrees=270),
            _("Flipped ↔"),
            _("Flipped ↕"),
            _("Turned, then flipped ↔"),
            _("Turned, then flipped ↕"),
        )
        form = replace(self._forms[step], origin=0j)
        frame = clean(frame, headlines[step])
        return frame._replace(boards=(form,), extent=with_footer(self.grid.box))

    def overlays(self, moment: Moment, options: ViewOptions) -> Iterator[Mark]:
        """Write each form's name under it."""
        order = self.grid.order
        if moment.step.rule == CONCLUSION:
            for index in range(_forms_shown(moment)):
                centre = self._small_centre(index) + 0.365j * order
                yield Label(centre, _NAMES[index], order * 0.09, strong=True)
            return
        change = moment.step.find(Change)
        old_name = _NAMES[change.source] if change else _NAMES[0]
        below = Point(0.5, 1.14) * order
        yield Label(self._left_origin + below, old_name, order * 0.12, strong=True)
        if change and moment.at_rest:
            label = _(_WORDS[change.rule].label, new=_NAMES[moment.step.number], old=old_name)
            yield Label(self._right_origin + below, label, order * 0.12, strong=True)

    def marks(self, moment: Moment) -> Iterator[Mark]:
        """Carry a copy of the form to the right, and then turn or flip it there."""
        change = moment.step.find(Change)
        if change is None:
            return
        if moment.at_rest:
            yield Ring(self.grid.box.grown(self.grid.order * 0.03).moved(self._right_origin))
            return
        carried = ease(part(moment.progress, 0, 0.4))
        changed = ease(part(moment.progress, 0.4, 1))
        origin = between(self._left_origin, self._right_origin, carried)
        moving = replace(self._forms[change.source], origin=origin)
        flip_scale = 1 - 2 * changed  # from 1 to -1
        if change.rule == TURN:
            # It shrinks as it turns, so that its corners keep clear of its neighbours.
            angle = np.pi / 2 * changed
            scale = float(1 / (np.cos(angle) + np.sin(angle)))
            yield Floating(replace(moving, turn=90 * changed, squash=Point(scale, scale)))
        elif change.rule == FLIP_LEFT_RIGHT:
            yield Floating(replace(moving, squash=Point(flip_scale, 1)))
        else:
            yield Floating(replace(moving, squash=Point(1, flip_scale)))

    def caption(self, moment: Moment) -> Caption:
        if change := moment.step.find(Change):
            words = _WORDS[change.rule]
            headline = _(words.headline, new=_NAMES[moment.step.number], old=_NAMES[change.source])
            return Caption(headline, _(words.sentence))
        if moment.step.number == 0:
            return say(
                "One square, eight forms",
                "Turn or flip a magic square, and it stays magic. Watch the shaded row.",
            )
        if self.grid.order == 1:
            return say("All eight are the same", "One cell looks alike from every side.")
        no_more = _("Any further turn or flip gives one of these again.")
        if self.grid.order == 3:
            other_squares = _("The numbers 1 to 9 make no other magic square.")
        else:
            other_squares = _("They count as one square; this size has many others.")
        return Caption(_("Eight forms in all"), f"{no_more} {other_squares}")

    def sections(self, moment: Moment) -> tuple[Section, ...]:
        rules = outline(
            moment,
            (Role.DIAGONAL, _("The row that began at the top"), set()),
            (None, _("Turn a quarter anticlockwise"), {TURN}),
            (None, _("Flip left and right"), {FLIP_LEFT_RIGHT}),
            (None, _("Flip top and bottom"), {FLIP_TOP_BOTTOM}),
        )
        latest_form = self._forms[min(moment.settled, len(_NAMES) - 1)]
        (total,) = set(self.grid.sums(latest_form.numbers))
        return rules, Formula(_("Every line still adds to"), str(total))

    def _small_centre(self, index: int) -> Point:
        """Return the centre of a form when all eight are shown, three to a row."""
        row, column = divmod(index, 3)
        return Point(0.33 + column * 0.74, 0.3 + row * 0.76) * self.grid.order

    def _small_form(self, index: int) -> Board:
        origin = self._small_centre(index) - self.grid.box.centre
        return replace(self._forms[index], origin=origin, squash=Point(_SMALL_SCALE, _SMALL_SCALE))


def lesson(title: str, build: Build) -> TopicLesson:
    return SymmetriesLesson(title, build().square())
