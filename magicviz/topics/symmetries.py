"""The eight forms of one square."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from magicviz.base.arrays import Numbers, np
from magicviz.base.i18n import N_, _
from magicviz.lesson.board import Board, Floating, Shading
from magicviz.lesson.frame import Caption, Formula, Options, Section, say
from magicviz.lesson.lesson import with_footer
from magicviz.lesson.marks import Label, Mark, Ring, Role
from magicviz.lesson.moment import Moment
from magicviz.lesson.motion import between, ease, part
from magicviz.squares.geometry import Box, Point, frozen
from magicviz.timeline.events import Event
from magicviz.topics.topic import CONCLUSION, Reason, Topic, TopicLesson, outline

TURN = "turn"
FLIP_LEFT_RIGHT = "flip-left-right"
FLIP_TOP_BOTTOM = "flip-top-bottom"

_NAMES = "ABCDEFGH"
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


class SymmetriesLesson(TopicLesson):
    def __init__(self, title: str, square: Numbers) -> None:
        order = len(square)
        across, down = order * 1.22, order * 1.3
        box = Box(0, 0, 2 * across + order, 2 * down + order * 1.1)
        super().__init__(title, square, symmetries(), with_footer(box.grown(order * 0.05)))
        self._empty = frozen(np.zeros_like(square))
        # The first form's top row is shaded, to show where it goes.
        top_row = np.indices(square.shape)[0] == 0
        self._forms = [Board(self.grid, square, Shading(Role.DIAGONAL, top_row))]
        shaded = [top_row]
        changes = (event for event in symmetries() if isinstance(event, Change))
        for index, change in enumerate(changes, start=1):
            apply = _CHANGES[change.rule]
            shaded.append(apply(shaded[change.source]))
            numbers = apply(self._forms[change.source].numbers)
            origin = Point(index % 3 * across, index // 3 * down)
            self._forms.append(
                Board(self.grid, numbers, Shading(Role.DIAGONAL, shaded[-1]), origin)
            )

    def boards(self, moment: Moment, options: Options) -> tuple[Board, ...]:
        made, waiting = self._forms[: moment.settled + 1], self._forms[moment.settled + 1 :]
        places = (
            Board(self.grid, self._empty, origin=form.origin, opacity=0.2) for form in waiting
        )
        return *made, *places

    def overlays(self, moment: Moment, options: Options) -> Iterator[Mark]:
        order = self.grid.order
        for index, form in enumerate(self._forms[: moment.settled + 1]):
            label = _NAMES[index]
            if change := self.timeline.step(index).find(Change):
                label = _(_WORDS[change.rule][0], new=label, old=_NAMES[change.source])
            yield Label(form.origin + Point(order / 2, order * 1.14), label, order * 0.115)

    def marks(self, moment: Moment) -> Iterator[Mark]:
        if (change := moment.step.find(Change)) is None:
            return
        source, new = self._forms[change.source], self._forms[moment.step.number]
        carried, changed = ease(part(moment.progress, 0, 0.4)), ease(part(moment.progress, 0.4, 1))
        outline_box = self.grid.box.grown(self.grid.order * 0.04)
        yield Ring(outline_box.moved(source.origin), Role.TENTATIVE, opacity=carried)
        if moment.at_rest:
            yield Ring(outline_box.moved(new.origin))
            return
        moving, flipped = (
            replace(source, origin=between(source.origin, new.origin, carried)),
            1 - 2 * changed,
        )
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
            rest = _("There are no other 3 × 3 magic squares at all.")
        else:
            rest = _("They count as one square; this size has many others.")
        return Caption(_("Eight forms in all"), f"{more} {rest}")

    def sections(self, moment: Moment) -> tuple[Section, ...]:
        rules = outline(
            moment,
            (Role.DIAGONAL, _("The row that began at the top"), set()),
            (Role.CURSOR, _("Turn a quarter anticlockwise"), {TURN}),
            (Role.CURSOR, _("Flip left and right"), {FLIP_LEFT_RIGHT}),
            (Role.CURSOR, _("Flip top and bottom"), {FLIP_TOP_BOTTOM}),
        )
        (total,) = set(self.grid.sums(self._forms[min(moment.settled, len(_NAMES) - 1)].numbers))
        return rules, Formula(_("Every line still adds to"), str(total))


TOPIC = Topic(
    "symmetries", N_("Eight forms"), lambda title, build: SymmetriesLesson(title, build().square())
)
