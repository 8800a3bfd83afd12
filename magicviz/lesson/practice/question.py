"""One question: what is asked before a step, its answer, and the slip behind a wrong one."""

from magicviz.lesson.building.construction import Construction, Task
from magicviz.lesson.practice.slips import Slip, diagnose
from magicviz.squares.cells import Cell
from magicviz.timeline.events import Swap, Try
from magicviz.timeline.timeline import Step

Answer = Cell | int


class Question:
    def __init__(self, lesson: Construction, step: Step, task: Task) -> None:
        self.lesson, self.step, self.number, self.counters = (
            lesson,
            step,
            task.number,
            task.counters,
        )
        self.answer: Answer = task.cell
        self.subject = task.subject  # the cell that it is about, or that the number sets out from
        self.choices: tuple[int, ...] = ()  # for "which number?"; otherwise a cell is wanted
        if task.counters:
            self.subject, self.answer, (up, down) = task.cell, task.number, task.counters
            near = {up, up + 1 if up < down else up - 1, down, down - 1}
            self.choices = tuple(sorted(n for n in near if 0 < n <= lesson.geometry.size))

    def at(self, cell: Cell) -> int:
        """The number in a cell while the question is up, or 0."""
        return self.lesson.number_before(self.step, cell)

    def slip(self, answer: Answer) -> Slip | None:
        if isinstance(answer, int):
            return Slip.WRONG_COUNTER if answer in (self.counters or ()) else None
        walk, size, attempt = self.lesson.walk, self.lesson.stride, self.step.find(Try)
        assert isinstance(self.answer, Cell)
        if walk and attempt:
            given, right = (Cell(c.row // size, c.column // size) for c in (answer, self.answer))
            if given == right:
                return None
            return diagnose(
                walk,
                attempt.origin,
                given,
                lambda block: bool(self.at(Cell(block.row * size, block.column * size))),
            )
        if self.at(answer) and not (self.step.find(Swap) or self.at(self.answer)):
            return Slip.TAKEN
        if attempt is None or not self.at(attempt.origin):
            return None
        if answer == attempt.cell:
            return Slip.FORGOT_TO_WRAP if answer != answer.wrapped(self.lesson.grid.order) else None
        mirrors = attempt.origin.move_to(attempt.cell).mirrors()
        return Slip.MIRRORED if answer in map(attempt.origin.moved, mirrors) else None
