"""One question: what is asked before a step, its answer, and the slip behind a wrong one."""

from typing import NamedTuple

from magicviz.lesson.building.construction import Construction, Task
from magicviz.lesson.practice.slips import Slip, diagnose
from magicviz.squares.cells import Cell
from magicviz.timeline.events import Swap, Try, Wrap
from magicviz.timeline.timeline import Step

Answer = Cell | int


class Question:
    """What practice asks before a step: where a number goes, or which number goes in a cell."""

    def __init__(self, lesson: Construction, step: Step, task: Task) -> None:
        self.lesson = lesson
        self.step = step
        self.number = task.number
        self.counters = task.counters
        self.answer: Answer
        self.subject: Cell | None  # the cell that it is about, or that the number sets out from
        self.choices: tuple[int, ...]  # for "which number?"; with none, a cell is wanted
        if task.counters:
            self.answer = task.number
            self.subject = task.cell
            self.choices = _choices(task.counters, largest=lesson.geometry.size)
        else:
            self.answer = task.cell
            self.subject = task.origin
            self.choices = ()

    def number_in(self, cell: Cell) -> int:
        """Return the number in a cell while the question is up, or 0."""
        return self.lesson.number_before(self.step, cell)

    def block_of(self, cell: Cell) -> Cell:
        """Return the block that holds a cell. In most walks, each cell is a block of its own."""
        size = self.lesson.block_size
        return Cell(cell.row // size, cell.column // size)

    def on_the_way(self, answer: Answer) -> int | None:
        """Return the beat at which the number passes this cell before it lands, if it does."""
        if not isinstance(answer, Cell) or not isinstance(self.answer, Cell):
            return None
        block = self.block_of(answer)
        if block == self.block_of(self.answer):
            return None
        for beat, event in enumerate(self.step.events[:2]):
            if isinstance(event, Try | Wrap) and event.cell == block:
                return beat
        return None

    def is_blank(self, answer: Answer) -> bool:
        """Whether a tap is on the blank round the board, where a thumb may rest. It is no miss."""
        if not isinstance(answer, Cell) or answer == self.answer:
            return False
        return not self.lesson.draws_cell(answer) and self.on_the_way(answer) is None

    def slip(self, answer: Answer) -> Slip | None:
        """Return the known kind of mistake that leads to a wrong answer, if there is one."""
        if isinstance(answer, int):
            if self.counters and answer in self.counters:
                return Slip.WRONG_COUNTER
            return None

        assert isinstance(self.answer, Cell)
        walk = self.lesson.walk
        attempt = self.step.find(Try)
        if walk and attempt:
            if self.block_of(answer) == self.block_of(self.answer):
                return Slip.WRONG_CELL_OF_BLOCK
            return diagnose(walk, attempt.origin, self.block_of(answer), self._is_block_taken)

        wants_empty_cell = not self.step.find(Swap) and not self.number_in(self.answer)
        if wants_empty_cell and self.number_in(answer):
            return Slip.TAKEN
        if attempt and self.number_in(attempt.origin):
            move = attempt.origin.move_to(attempt.cell)
            if any(answer == attempt.origin.moved(mirror) for mirror in move.mirrors()):
                return Slip.MIRRORED
        return None

    def _is_block_taken(self, block: Cell) -> bool:
        size = self.lesson.block_size
        top_left = Cell(block.row * size, block.column * size)
        return bool(self.number_in(top_left))


class Pointing(NamedTuple):
    """Where the keyboard is, for a learner who uses it."""

    cursor: Cell | None = None
    choice: int = 0  # a place among the question's choices


def _choices(counters: tuple[int, int], largest: int) -> tuple[int, ...]:
    """Return the numbers to choose from: the two counters, and a neighbour of each."""
    up, down = counters
    beside_up = up + 1 if up < down else up - 1
    candidates = {up, beside_up, down, down - 1}
    return tuple(sorted(number for number in candidates if 0 < number <= largest))
