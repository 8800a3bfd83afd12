"""One question: what is asked before a step, its answer, and the slip behind a wrong one."""

from typing import NamedTuple

from magicviz.lesson.building.construction import Construction, Task
from magicviz.lesson.practice.slips import Slip, diagnose
from magicviz.squares.cells import Cell
from magicviz.timeline.events import Swap, Try, Wrap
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

    def block(self, cell: Cell) -> Cell:
        """A cell, in the units of the walk."""
        return Cell(cell.row // self.lesson.stride, cell.column // self.lesson.stride)

    def on_the_way(self, answer: Answer) -> int | None:
        """The beat at which the number passes through this cell before it lands, if it does."""
        if isinstance(answer, Cell) and isinstance(self.answer, Cell):
            for beat, event in enumerate(self.step.events[:2]):
                passes = isinstance(event, Try | Wrap) and event.cell == self.block(answer)
                if passes and self.block(answer) != self.block(self.answer):
                    return beat
        return None

    def slip(self, answer: Answer) -> Slip | None:
        if isinstance(answer, int):
            return Slip.WRONG_COUNTER if answer in (self.counters or ()) else None
        walk, size, attempt = self.lesson.walk, self.lesson.stride, self.step.find(Try)
        assert isinstance(self.answer, Cell)
        if walk and attempt:
            if self.block(answer) == self.block(self.answer):
                return Slip.WRONG_CELL_OF_BLOCK
            return diagnose(
                walk,
                attempt.origin,
                self.block(answer),
                lambda block: bool(self.at(Cell(block.row * size, block.column * size))),
            )
        if self.at(answer) and not (self.step.find(Swap) or self.at(self.answer)):
            return Slip.TAKEN
        if attempt is None or not self.at(attempt.origin):
            return None
        mirrors = attempt.origin.move_to(attempt.cell).mirrors()
        return Slip.MIRRORED if answer in map(attempt.origin.moved, mirrors) else None


class Pointing(NamedTuple):
    """Where the keyboard is, for a learner who uses it."""

    cursor: Cell | None = None
    choice: int = 0  # a place among the question's choices
