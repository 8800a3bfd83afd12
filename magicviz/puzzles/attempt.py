"""A puzzle that someone is solving: their entries, the hint that is due, and its picture."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping

from magicviz.base.i18n import _
from magicviz.lesson.board import Board, board_of
from magicviz.lesson.frame import Caption, HitTarget, Notes, Section, Tile, Tray, say
from magicviz.lesson.lesson import Lesson
from magicviz.lesson.lines import signed
from magicviz.lesson.marks import Mark, Ring, Role, around
from magicviz.lesson.moment import Moment
from magicviz.lesson.practice.coaching import HINTS
from magicviz.lesson.view_options import ViewOptions
from magicviz.puzzles.marks import asked, evidence, full_sums, puzzle_box
from magicviz.puzzles.puzzle import Knowledge, Puzzle, filled
from magicviz.puzzles.solution import solve
from magicviz.puzzles.solver import contradictions, reasons
from magicviz.puzzles.words import instruction, tell_contradiction, tell_reason
from magicviz.squares.cells import Cell
from magicviz.squares.editor import Cells, SquareEditor
from magicviz.squares.geometry import Grid
from magicviz.timeline.events import Check, Event
from magicviz.timeline.timeline import Timeline


class Attempt(SquareEditor):
    """The clues cannot be changed, and the cursor goes from gap to gap."""

    def __init__(self, puzzle: Puzzle, entries: Cells | None = None) -> None:
        self.puzzle, self.clues = puzzle, puzzle.clues
        self.answer = solve(puzzle).square or {}
        self._gaps = sorted(self.answer.keys() - self.clues.keys())
        fits = (
            entries
            and len(entries) == puzzle.order
            and self.clues.items() <= filled(entries).items()
        )
        super().__init__(entries if entries and fits else puzzle.cells)
        self.helped = False  # by a hint, or by seeing the solution
        self._hinted: tuple[Cells, int] = (), 0  # the cells at the last hint, and how far it went

    @property
    def solved(self) -> bool:
        return filled(self.cells) == self.answer

    @property
    def begun(self) -> bool:
        return self.cells != self.puzzle.cells

    @property
    def hints(self) -> int:
        return self._hinted[1] if self._hinted[0] == self.cells else 0

    def knowledge(self) -> Knowledge:
        return Knowledge(self.puzzle, filled(self.cells), self.puzzle.known_total)

    def right(self) -> dict[Cell, int]:
        """The clues, and the entries that are right."""
        return dict(filled(self.cells).items() & self.answer.items())

    def wrong(self) -> list[Cell]:
        return sorted(filled(self.cells).keys() - self.right().keys())

    def hint(self) -> None:
        if not self.solved:
            self._hinted, self.helped = (self.cells, min(HINTS, self.hints + 1)), True
            self.move_to(
                min(self.wrong(), default=None)
                or next(reasons(self.knowledge())).cell
                or self.cursor
            )

    def fill(self, cell: Cell, number: int) -> None:
        """From a clue, the number goes to the next empty gap."""
        gaps = (self._after(cell, ahead) for ahead in range(1, len(self._gaps) + 1))
        empty = next((gap for gap in gaps if self.at(gap) is None), cell)
        super().fill(empty if cell in self.clues else cell, number)

    @property
    def _is_complete(self) -> bool:
        longer = (str(number) for number in self.puzzle.numbers or () if str(number) != self._typed)
        return bool(self._typed.strip("-")) and not any(n.startswith(self._typed) for n in longer)

    def _after(self, cell: Cell, cells: int = 1) -> Cell:
        place = bisect_right(self._gaps, cell) - 1 if cells > 0 else bisect_left(self._gaps, cell)
        return self._gaps[(place + cells) % len(self._gaps)]

    def _with(self, changes: dict[Cell, int | None]) -> Cells:
        return super()._with(changes) if self.clues.keys().isdisjoint(changes) else self.cells


class AttemptLesson(Lesson):
    """One frame. Once the puzzle is solved, a step follows that adds up every line."""

    seconds: Mapping[type[Event], float] = {Check: 1.6}
    fades = False

    def __init__(self, attempt: Attempt, tray_from: int) -> None:
        """A tray that is too small begins at `tray_from`."""
        self._tray_from = tray_from
        self._puzzle, self._grid = puzzle, grid = attempt.puzzle, Grid(attempt.order)
        super().__init__(
            puzzle.title, Timeline(grid, [Check()] * attempt.solved), puzzle_box(grid.order)
        )
        self._knowledge, self._total = attempt.knowledge(), puzzle.known_total or 0
        self._board = board_of(attempt.cells, puzzle.numbers or (), attempt.clues)
        self._marks: list[Mark] = []
        self._why: tuple[Section, ...] = ()
        if attempt.solved:
            praise = _("Every line adds to {sum}.", sum=signed(self._total))
            self._caption = Caption(
                _("You solved it!"),
                praise if attempt.helped else f"{praise} " + _("And with no help at all."),
            )
        elif attempt.hints and (wrong := attempt.wrong()):
            self._caption = self._point_out(wrong[0], attempt)
        elif attempt.hints:
            self._caption = self._hint(attempt.hints)
        else:
            self._caption = self._remark(attempt.begun)

    def boards(self, moment: Moment, options: ViewOptions) -> tuple[Board, ...]:
        return (self._board,)

    def marks(self, moment: Moment) -> Iterator[Mark]:
        yield from full_sums(self._knowledge, self._total, moment.progress)
        yield from self._marks

    def overlays(self, moment: Moment, options: ViewOptions) -> Iterator[Mark]:
        if options.cursor is not None and not self.timeline.last:
            yield Ring(around(self._grid.centre(options.cursor)))

    def caption(self, moment: Moment) -> Caption:
        return self._caption

    def status(self, moment: Moment) -> str:
        return _("Every line adds to {sum}", sum=signed(self._total))

    def sections(self, moment: Moment) -> tuple[Section, ...]:
        every, unused = (
            self._puzzle.unused(self._puzzle.clues),
            tuple(sorted(self._knowledge.unused, key=lambda n: (n < self._tray_from, n))),
        )
        tray = Tray(unused, _("Tap a number, or drag it to a cell"), tuple(every), fixed=True)
        return *([tray] if unused else ()), *self._why

    def draggable(self, target: HitTarget) -> str:
        if isinstance(target, Tile):
            return "" if target.more else signed(target.number)
        cell = None if target is None else self._grid.cell_at(target)
        known = self._knowledge.known
        return signed(known[cell]) if cell in known and cell not in self._puzzle.clues else ""

    def _remark(self, begun: bool) -> Caption:
        """Only what anyone could see is wrong. Anything else waits for a hint."""
        if broken := next(contradictions(self._knowledge), None):
            self._marks += evidence(self._grid.order, broken.lines, broken.cells, Role.MISS)
            return Caption(_("Something is wrong"), tell_contradiction(broken, self._knowledge))
        how = _("Drag from cell to cell to swap. Tap a number on the board to take it back.")
        return Caption(_("Fill the gaps"), how if begun else instruction(self._puzzle, self._total))

    def _point_out(self, cell: Cell, attempt: Attempt) -> Caption:
        """Asked again, it gives the reason, if that is the next one."""
        self._marks += evidence(self._grid.order, (), [cell], Role.MISS)
        caption = say(
            "This {number} cannot be right",
            "With it there, the square cannot be finished. Tap it to take it back.",
            number=signed(self._knowledge.known[cell]),
        )
        reason = next(reasons(right := Knowledge(self._puzzle, attempt.right(), self._total)))
        if attempt.hints == 1 or reason.cell != cell:
            return caption
        self._marks += evidence(self._grid.order, reason.lines, set(reason.cells) - {cell})
        return caption._replace(sentence=tell_reason(reason, right).task)

    def _hint(self, level: int) -> Caption:
        reason = next(reasons(self._knowledge))
        assert reason.cell is not None
        told, cells = tell_reason(reason, self._knowledge), set(reason.cells) - {reason.cell}
        self._marks += [
            *evidence(self._grid.order, reason.lines, sorted(cells)),
            *asked(self._grid.order, reason.cell),
        ]
        self._why = tuple(each for each in told.why if level > 1 and isinstance(each, Notes))
        return Caption(told.headline, (told.look, told.task, told.answer)[level - 1])
