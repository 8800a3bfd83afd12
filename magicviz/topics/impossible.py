"""Why there is no magic square of order 2."""

from collections.abc import Iterator

from magicviz.base.arrays import np
from magicviz.base.i18n import N_, _
from magicviz.lesson.frame import Caption, Formula, Section
from magicviz.lesson.lines import line_band
from magicviz.lesson.marks import Label, Mark, Role, Token
from magicviz.lesson.moment import Moment
from magicviz.lesson.motion import ease
from magicviz.lesson.view_options import ViewOptions
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Grid, frozen
from magicviz.timeline.events import Event
from magicviz.topics.topic import CONCLUSION, LINE, AddUp, Build, Reason, TopicLesson, outline

LETTERS = "letters"
CLASH = "clash"

_LETTERS = {"a": Cell(0, 0), "b": Cell(0, 1), "c": Cell(1, 0), "d": Cell(1, 1)}
_TOP_ROW, _LEFT_COLUMN = 0, 2
# For each step: the headline, the sentence, and the card's label and formula.
_STEPS = (
    (
        N_("No 2 × 2 is magic"),
        N_("Nobody can place 1 to 4 so that every line has the same sum. Here is why."),
        "",
        "",
    ),
    (
        N_("Suppose there were one"),
        N_("Whatever its four numbers are, call them a, b, c and d."),
        "",
        "",
    ),
    (N_("Add up the top row"), N_("It holds a and b."), N_("Top row"), "a + b"),
    (
        N_("Add up the left column"),
        N_("It holds a and c, and must have the same sum as the top row."),
        N_("Top row and left column"),
        "a + b = a + c",
    ),
    (
        N_("So b and c are equal"),
        N_("Both sums contain the same number, a. So the other two must match."),
        N_("What is left"),
        "b = c",
    ),
    (
        N_("That is not allowed"),
        N_(
            "A magic square uses each number only once, so no 2 × 2 is magic. "
            "Every other size has one."
        ),
        N_("Both cannot be true"),
        "b = c,  b ≠ c",
    ),
)


def impossible() -> Iterator[Event]:
    yield Reason(LETTERS)
    yield AddUp(_TOP_ROW)
    yield AddUp(_LEFT_COLUMN)
    yield Reason(CLASH)
    yield Reason(CONCLUSION)


class ImpossibleLesson(TopicLesson):
    def __init__(self, title: str) -> None:
        empty = frozen(np.zeros((2, 2), np.int32))
        super().__init__(title, empty, impossible(), Grid(2).box.grown(0.7))

    def overlays(self, moment: Moment, options: ViewOptions) -> Iterator[Mark]:
        shown = ease(moment.progress) if moment.step.rule == LETTERS else bool(moment.step.number)
        for letter, cell in _LETTERS.items():
            yield Label(self.grid.centre(cell), letter, 0.45, strong=True, opacity=shown)

    def marks(self, moment: Moment) -> Iterator[Mark]:
        step, shown = moment.step, ease(moment.progress)
        if line := step.find(AddUp):
            if line.line == _LEFT_COLUMN:
                yield line_band(self.grid, _TOP_ROW, Role.PLACED)
            yield line_band(self.grid, line.line, Role.PLACED, shown)
        elif step.rule in (CLASH, CONCLUSION):
            for letter in "bc":
                yield Token(
                    self.grid.centre(_LETTERS[letter]), self.role(step.rule), letter, opacity=shown
                )

    def caption(self, moment: Moment) -> Caption:
        return Caption(*map(_, _STEPS[moment.step.number][:2]))

    def sections(self, moment: Moment) -> tuple[Section, ...]:
        rules = outline(
            moment,
            (None, _("Name the four numbers"), {LETTERS}),
            (Role.PLACED, _("Compare two lines that share a cell"), {LINE}),
            (Role.BLOCKING, _("Two numbers must be equal"), {CLASH}),
            (Role.MISS, _("But all four must differ"), {CONCLUSION}),
        )
        label, formula = _STEPS[moment.step.number][2:]
        return (rules, Formula(_(label), formula)) if label else (rules,)

    def role(self, rule: str) -> Role:
        roles = {LETTERS: Role.PLAIN, CLASH: Role.BLOCKING, CONCLUSION: Role.MISS}
        return roles.get(rule, Role.PLACED)


def lesson(title: str, _build: Build) -> TopicLesson:
    return ImpossibleLesson(title)
