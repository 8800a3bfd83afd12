"""A puzzle's solution as a lesson: the puzzle, a step for each reason, and how it ends."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from magicviz.base.i18n import N_, _
from magicviz.lesson.board import Board, board_of
from magicviz.lesson.frame import Caption, Frame, Notes, RuleLine, RuleList, Section, clean, say
from magicviz.lesson.lesson import Lesson
from magicviz.lesson.lines import signed
from magicviz.lesson.marks import Mark, Ring, Role, Token, around
from magicviz.lesson.moment import Moment
from magicviz.lesson.motion import ease
from magicviz.lesson.rules import Pace
from magicviz.lesson.view_options import ViewOptions
from magicviz.puzzles.marks import asked, evidence, full_sums, puzzle_box
from magicviz.puzzles.puzzle import Knowledge, as_cells
from magicviz.puzzles.solution import GiveUp, Several, Solution
from magicviz.puzzles.solver import Contradiction, Deduce, note
from magicviz.puzzles.words import (
    RULES,
    instruction,
    still_to_place,
    tell_contradiction,
    tell_reason,
)
from magicviz.squares.geometry import Grid, Point, number_at
from magicviz.timeline.events import Check, Event
from magicviz.timeline.timeline import Step, Timeline

_MOST_LISTED = 36  # unused numbers


@dataclass(frozen=True, slots=True)
class Look(Event):
    """The beat before a deduction, in which its lines and cells are pointed out."""


class SolutionLesson(Lesson):
    supported_options = frozenset({"ask"})
    seconds: Mapping[type[Event], float] = {Look: 0.5, Deduce: 0.5, Check: 2.0}

    def __init__(self, solution: Solution) -> None:
        self.solution, puzzle = solution, solution.puzzle
        self._grid, self.ends_with_check = Grid(puzzle.order), solution.solutions == 1
        super().__init__(
            puzzle.title, Timeline(self._grid, _events(solution)), puzzle_box(puzzle.order)
        )
        self._used = {step.rule for step in solution.steps}
        last = self._knowledge(self.timeline.last)
        self._values = {*last.known.values(), *(puzzle.numbers or ())}
        self._after = lru_cache(4)(self._knowledge)
        self._board = lru_cache(4)(self._make_board)

    def pace(self, rule: str) -> Pace:
        return Pace.ARGUMENT

    def beat_seconds(self, moment: Moment) -> float:
        return self.seconds.get(type(moment.event), 0.7)

    def boards(self, moment: Moment, options: ViewOptions) -> tuple[Board, ...]:
        return (self._board(moment.settled),)

    def panel(self, step: int | None, options: ViewOptions) -> Frame:
        frame = super().panel(step, options)
        return clean(frame, self.title) if step is None else frame

    def marks(self, moment: Moment) -> Iterator[Mark]:
        order, shown = self._grid.order, ease(moment.reached(0))
        match moment.step.events[-1] if moment.step.number else None:
            case Deduce(_rule, number, cell, lines, cells):
                yield from evidence(
                    order, lines, (each for each in cells if each != cell), shown=shown
                )
                if cell and not moment.at_rest:
                    yield from asked(order, cell, shown)
                if cell and moment.last_beat:
                    yield Token(
                        self._grid.centre(cell),
                        Role.PLACED,
                        signed(number),
                        opacity=ease(moment.progress),
                    )
            case Contradiction(_cause, lines, cells):
                yield from evidence(order, lines, cells, Role.MISS, shown)
            case Several(cell) if moment.at_rest:
                yield Ring(around(self._grid.centre(cell)))
            case Check():
                yield from full_sums(
                    self._after(moment.step.number), self.solution.total or 0, moment.progress
                )

    def caption(self, moment: Moment) -> Caption:
        puzzle, step = self.solution.puzzle, moment.step.number
        match moment.step.events[-1] if step else None:
            case Deduce() as reason:
                told = tell_reason(reason, self._after(step - 1))
                return Caption(told.headline, told.answer if moment.last_beat else told.look)
            case Contradiction() as broken:
                return Caption(
                    _("There is no solution"),
                    tell_contradiction(broken, self._after(step), step > 1),
                )
            case Several(cell, other):
                how = (
                    _("The reasons ran out, so a search took over.")
                    if puzzle.numbers
                    else _("The clues do not fix every number.")
                )
                message = N_(
                    "Here is one way. Another has {other} at row {row}, column {column}. "
                    "Add a clue."
                )
                said = _(message, other=signed(other), row=cell.row + 1, column=cell.column + 1)
                return Caption(_("There is more than one solution"), f"{how} {said}")
            case GiveUp() if self.solution.square:
                return say(
                    "Here is one solution",
                    "The reasons ran out. A search found this, but gave up before it could tell "
                    "if there are others.",
                )
            case GiveUp():
                return say(
                    "Too little to go on",
                    "The reasons ran out, and a search gave up. There may be a solution, or none. "
                    "Add some clues.",
                )
            case Check():
                return say(
                    "Every line adds to {sum}",
                    "And no number repeats. Each step was forced, so this is the only solution.",
                    sum=signed(self.solution.total or 0),
                )
        return Caption(_("Fill the gaps"), instruction(puzzle, puzzle.total))

    def sections(self, moment: Moment) -> tuple[Section, ...]:
        step, reason = moment.step, moment.step.find(Deduce)
        lines = tuple(
            RuleLine((), _(text), "", rule == step.rule)
            for rule, text in RULES.items()
            if rule in self._used
        )
        why = tell_reason(reason, self._after(step.number - 1)).why if reason else ()
        unused = sorted(self._after(moment.settled).unused)
        left = (Notes((still_to_place(unused),)),) if 0 < len(unused) <= _MOST_LISTED else ()
        return *(why or [RuleList(lines)] * bool(lines)), *left

    def question(self, step: int) -> tuple[Caption, Iterable[Mark]] | None:
        reason = self.timeline.step(step).find(Deduce) if step <= self.timeline.last else None
        if reason is None:
            return None
        told = tell_reason(reason, self._after(step - 1))
        return Caption(told.headline, told.look), list(
            self.marks(Moment(self.timeline.step(step), 0, 1))
        )

    def status(self, moment: Moment) -> str:
        if (reason := moment.step.find(Deduce)) and reason.cell and moment.last_beat:
            return self.placed_label(moment.step.number, signed(reason.number), reason.cell)
        return super().status(moment)

    def facts(self, step: Step) -> dict[str, object]:
        if (reason := step.find(Deduce)) is None:
            return {}
        return (
            {"number": reason.number, "cell": reason.cell}
            if reason.cell
            else {"total": reason.number}
        )

    def step_at(self, frame: Frame, point: Point) -> int | None:
        cell = self._grid.cell_at(point)
        if cell is None or not number_at(self._grid, frame.boards[0].numbers, cell):
            return None
        steps = enumerate(self.solution.steps, start=1)
        return next(
            (at for at, step in steps if isinstance(step, Deduce) and step.cell == cell), None
        )

    def _knowledge(self, step: int) -> Knowledge:
        """After a step."""
        puzzle, start, steps, _count, square, total = self.solution
        if square and step == len(steps):
            return Knowledge(puzzle, square, total)
        knowledge = Knowledge(puzzle, start, puzzle.total)
        for reason in steps[:step]:
            if isinstance(reason, Deduce):
                note(knowledge, reason)
        return knowledge

    def _make_board(self, step: int) -> Board:
        cells = as_cells(self._grid.order, self._after(step).known)
        return board_of(cells, self._values, self.solution.puzzle.clues)


def _events(solution: Solution) -> Iterator[Event]:
    for step in solution.steps:
        if isinstance(step, Deduce):
            yield Look()
        yield step
