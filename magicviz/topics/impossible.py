"""Why there is no magic square of order 2."""

from collections.abc import Iterator
from typing import NamedTuple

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

_LETTER_CELLS = {"a": Cell(0, 0), "b": Cell(0, 1), "c": Cell(1, 0), "d": Cell(1, 1)}
# Lines are counted as in `Grid.sums`.
_TOP_ROW = 0
_LEFT_COLUMN = 2


class _StepWords(NamedTuple):
    """The caption of a step, and any card that stands under it."""

    headline: str
    sentence: str
    label: str = ""
    formula: str = ""


_WORDS_BY_STEP = (
    _StepWords(
        N_("No 2 × 2 is magic"),
        N_("Nobody can place 1 to 4 so that every line has the same sum. Here is why."),
    ),
    _StepWords(
        N_("Suppose there were one"),
        N_("Whatever its four numbers are, call them a, b, c and d."),
    ),
    _StepWords(
        N_("Add up the top row"),
        N_("It holds a and b."),
        label=N_("Top row"),
        formula="a + b",
    ),
    _StepWords(
        N_("Add up the left column"),
        N_("It holds a and c, and must have the same sum as the top row."),
        label=N_("Top row and left column"),
        formula="a + b = a + c",
    ),
    _StepWords(
        N_("So b and c are equal"),
        N_("Both sums contain the same number, a. So the other two must match."),
        label=N_("What is left"),
        formula="b = c",
    ),
    _StepWords(
        N_("That is not allowed"),
        N_(
            "A magic square uses each number only once, so no 2 × 2 is magic. "
            "Every other size has one."
        ),
        label=N_("Both cannot be true"),
        formula="b = c,  b ≠ c",
    ),
)


def impossible() -> Iterator[Event]:
    """Name the four numbers, and compare two lines to find that two numbers must be equal."""
    yield Reason(LETTERS)
    yield AddUp(_TOP_ROW)
    yield AddUp(_LEFT_COLUMN)
    yield Reason(CLASH)
    yield Reason(CONCLUSION)


class ImpossibleLesson(TopicLesson):
    """The lesson that proves, on an empty board with letters, that no 2 × 2 is magic."""

    def __init__(self, title: str) -> None:
        empty = frozen(np.zeros((2, 2), np.int32))
        super().__init__(title, empty, impossible(), Grid(2).box.grown(0.7))

    def overlays(self, moment: Moment, options: ViewOptions) -> Iterator[Mark]:
        """Show the letters, from the step that names them."""
        if moment.step.number == 0:
            return
        opacity = ease(moment.progress) if moment.step.rule == LETTERS else 1.0
        for letter, cell in _LETTER_CELLS.items():
            yield Label(self.grid.centre(cell), letter, 0.45, strong=True, opacity=opacity)

    def marks(self, moment: Moment) -> Iterator[Mark]:
        step = moment.step
        progress = ease(moment.progress)
        if add_up := step.find(AddUp):
            if add_up.line == _LEFT_COLUMN:
                yield line_band(self.grid, _TOP_ROW, Role.PLACED)
            yield line_band(self.grid, add_up.line, Role.PLACED, progress)
        elif step.rule in (CLASH, CONCLUSION):
            for letter in "b", "c":
                centre = self.grid.centre(_LETTER_CELLS[letter])
                yield Token(centre, self.role(step.rule), letter, opacity=progress)

    def caption(self, moment: Moment) -> Caption:
        words = _WORDS_BY_STEP[moment.step.number]
        return Caption(_(words.headline), _(words.sentence))

    def sections(self, moment: Moment) -> tuple[Section, ...]:
        rules = outline(
            moment,
            (None, _("Name the four numbers"), {LETTERS}),
            (Role.PLACED, _("Compare two lines that share a cell"), {LINE}),
            (Role.BLOCKING, _("Two numbers must be equal"), {CLASH}),
            (Role.MISS, _("But all four must differ"), {CONCLUSION}),
        )
        words = _WORDS_BY_STEP[moment.step.number]
        if not words.formula:
            return (rules,)
        return rules, Formula(_(words.label), words.formula)

    def role(self, rule: str) -> Role:
        roles = {LETTERS: Role.PLAIN, CLASH: Role.BLOCKING, CONCLUSION: Role.MISS}
        return roles.get(rule, Role.PLACED)


def lesson(title: str, _build: Build) -> TopicLesson:
    return ImpossibleLesson(title)
