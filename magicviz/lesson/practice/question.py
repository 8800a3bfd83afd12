"""One question: what is asked before a step, its answer, and the slip behind a wrong one."""

from magicviz.lesson.building.construction import Construction
from magicviz.lesson.practice.slips import Slip, diagnose
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import number_at
from magicviz.timeline.events import Place, Slide, Swap, Try
from magicviz.timeline.names import Rule

Answer = Cell | int


class Question:
    def __init__(self, lesson: Construction, step: int) -> None:
        self.lesson, self.step = lesson, lesson.timeline.step(step)
        self._board = lesson.timeline.numbers(step - 1)
        self.choices: tuple[int, ...] = ()  # for "which number?"; otherwise a cell is wanted
        self.answer: Answer
        final = self.step.events[-1]
        before = lesson.timeline.step(step - 1).find(Place)
        # The cell that the question is about, or that the number sets out from.
        self.subject: Cell | None = before.cell if before else None
        if isinstance(final, Swap):
            self.subject, self.answer, self.number = final.cell, final.other, self.at(final.cell)
        elif isinstance(final, Slide):
            middle, way = lesson.geometry.order // 2, final.by
            self.subject = Cell(
                *(middle - (part > 0) * 2 * middle + (part < 0) * 2 * middle for part in way)
            )
            self.answer, self.number = self.subject.moved(way), self.at(self.subject)
        elif isinstance(final, Place) and final.rule in (Rule.FORWARD, Rule.BACKWARD):
            self.subject, self.answer, self.number = final.cell, final.number, final.number
            up, down = lesson.counters(step)
            near = {up, up + 1 if up < down else up - 1, down, down - 1}
            self.choices = tuple(sorted(n for n in near if 0 < n <= lesson.geometry.size))
        else:
            place = self.step.the(Place)
            self.answer, self.number = place.cell, place.number
            if (attempt := self.step.find(Try)) and lesson.block == 1:
                self.subject = attempt.origin

    def at(self, cell: Cell) -> int:
        """The number in a cell while the question is up, or 0."""
        return number_at(self.lesson.geometry, self._board, cell)

    def slip(self, answer: Answer) -> Slip | None:
        if isinstance(answer, int):
            return Slip.WRONG_COUNTER if answer in self.lesson.counters(self.step.number) else None
        walk, size, attempt = self.lesson.walk, self.lesson.block, self.step.find(Try)
        if walk and attempt:
            assert isinstance(self.answer, Cell)
            given, right = (Cell(c.row // size, c.column // size) for c in (answer, self.answer))
            if given == right:
                return None
            return diagnose(
                walk,
                attempt.origin,
                given,
                lambda block: bool(self.at(Cell(block.row * size, block.column * size))),
            )
        if self.at(answer) and self.step.rule is not Rule.SWAP:
            return Slip.TAKEN
        if attempt is None:
            return None
        if answer == attempt.cell:
            return Slip.FORGOT_TO_WRAP
        mirrors = attempt.origin.move_to(attempt.cell).mirrors()
        return Slip.MIRRORED if answer in map(attempt.origin.moved, mirrors) else None
