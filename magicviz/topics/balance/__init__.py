"""Why a pattern square is magic: in every line, pairs that are too small meet pairs too big."""

from collections.abc import Iterator
from dataclasses import replace

from magicviz.base.arrays import np
from magicviz.lesson.board import Board, Shading
from magicviz.lesson.frame import Caption, Frame, Section
from magicviz.lesson.lines import line_sums
from magicviz.lesson.marks import Mark, Ring, Role, around
from magicviz.lesson.moment import Moment
from magicviz.lesson.motion import ease, part
from magicviz.lesson.view_options import ViewOptions
from magicviz.methods.patterns import skipped_label
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Box, frozen
from magicviz.timeline.events import Shade
from magicviz.timeline.timeline import Step
from magicviz.topics.balance.brackets import Brackets
from magicviz.topics.balance.pairs import Pattern, pattern_of_six
from magicviz.topics.balance.steps import (
    COLUMNS,
    COUNT,
    COUNT_BACK,
    DIAGONALS,
    SIX,
    TOP_ROW,
    balance,
)
from magicviz.topics.balance.words import words_of
from magicviz.topics.topic import CONCLUSION, AddUp, Build, TopicLesson

_DIMMED = 0.4  # the opacity of the cells that a step is not about
_STRUCK_COUNTS_UP_TO = 8  # above this order they would be too small to read


class BalanceLesson(TopicLesson):
    """The lesson that pairs off the cells of a pattern square's lines, and then tries order 6."""

    fades = False  # one step has another board, on which the marks before it would be misplaced

    def __init__(self, title: str, pattern: Pattern) -> None:
        self._own = pattern
        self._six = pattern_of_six(pattern.shade_role)
        self._brackets = {each: Brackets(each) for each in (self._own, self._six)}
        self._boxes = {each: brackets.box for each, brackets in self._brackets.items()}
        super().__init__(title, pattern.square, balance(pattern.grid.order), self._boxes[pattern])
        self._boards: dict[int, tuple[Board, ...]] = {}  # by step, once they have been shown

    def frame(self, position: float, options: ViewOptions) -> Frame:
        pattern = self._pattern(Moment.at(self.timeline, position).step)
        frame = super().frame(position, options)
        words = frame.words._replace(title=self._title_over(pattern))
        return frame._replace(extent=self._boxes[pattern], words=words)

    def boards(self, moment: Moment, options: ViewOptions) -> tuple[Board, ...]:
        step = moment.step
        if step.number not in self._boards:
            self._boards[step.number] = self._boards_at_rest(step)
        boards = self._boards[step.number]
        if step.rule == COUNT_BACK and not moment.at_rest:
            is_reached = self._own.counts <= moment.progress * self.grid.size
            return (
                replace(boards[0], written=np.where(is_reached, self.square, self._own.counts)),
            )
        return boards

    def marks(self, moment: Moment) -> Iterator[Mark]:
        step = moment.step
        pattern = self._pattern(step)
        order = pattern.grid.order
        progress = ease(moment.progress)
        if step.rule == COUNT_BACK:
            yield from self._struck_counts(moment.progress)
            return
        if step.rule == DIAGONALS:
            for corner in pattern.grid.ends(2 * order):
                box = around(pattern.grid.centre(corner), max(1, order / 25))
                yield Ring(box, opacity=progress)

        lines = _lines_of(step, order)
        if len(lines) == 1:
            is_counting = step.rule == COUNT
            numbers = pattern.counts if is_counting else pattern.square
            yield from self._brackets[pattern].marks(lines[0], numbers, not is_counting, progress)
            yield Ring(Box(0, 0, order, 1) if lines[0] == TOP_ROW else Box(0, 0, 1, order))
        if step.rule != COUNT:
            sums = enumerate(pattern.grid.sums(pattern.square))
            totals = [total if line in lines else None for line, total in sums]
            for mark in line_sums(pattern.grid, totals):
                yield replace(mark, opacity=part(progress, 0.5, 1))

    def caption(self, moment: Moment) -> Caption:
        caption, _sections = words_of(moment.step, self._pattern(moment.step))
        return caption

    def sections(self, moment: Moment) -> tuple[Section, ...]:
        _caption, sections = words_of(moment.step, self._pattern(moment.step))
        return sections

    def role(self, rule: str) -> Role:
        return Role.MISS if rule == SIX else Role.PLAIN

    def _pattern(self, step: Step) -> Pattern:
        return self._six if step.rule == SIX else self._own

    def _title_over(self, pattern: Pattern) -> str:
        """Return the lesson's title, with the size of the board that is shown under it."""
        own = self.grid.order
        shown = pattern.grid.order
        return self.title.replace(f"{own} × {own}", f"{shown} × {shown}")

    def _boards_at_rest(self, step: Step) -> tuple[Board, ...]:
        """Return the square. If the step is about a line or two, it is dimmed, over just those."""
        pattern = self._pattern(step)
        grid = pattern.grid
        if step.rule == COUNT:
            return (Board(grid, pattern.counts),)
        shading = Shading(pattern.shade_role, pattern.shaded, hides_heat=True)
        whole = Board(grid, pattern.square, shading)
        lines = _lines_of(step, grid.order)
        if len(lines) > 2:
            return (whole,)
        is_lit = np.zeros(grid.shape, bool)
        for line in lines:
            is_lit[grid.line_cells(line)] = True
        lit_shading = replace(shading, cells=pattern.shaded & is_lit)
        lit = Board(grid, frozen(pattern.square * is_lit), lit_shading)
        return replace(whole, opacity=_DIMMED), lit

    def _struck_counts(self, progress: float) -> Iterator[Mark]:
        """Strike out the count of each white cell that has taken its new number."""
        if self.grid.order > _STRUCK_COUNTS_UP_TO:
            return
        for row, column in np.argwhere(~self._own.shaded).tolist():
            count = int(self._own.counts[row, column])
            if count <= progress * self.grid.size:
                yield skipped_label(self.grid.centre(Cell(row, column)), count)


def _lines_of(step: Step, order: int) -> range:
    """Return the lines that a step is about, counted as in `Grid.sums`: by default, the rows."""
    if add_up := step.find(AddUp):
        return range(add_up.line, add_up.line + 1)
    by_rule = {
        COUNT: range(1),
        SIX: range(1),
        COLUMNS: range(order, 2 * order),
        DIAGONALS: range(2 * order, 2 * order + 2),
        CONCLUSION: range(2 * order + 2),
    }
    return by_rule.get(step.rule, range(order))


def lesson(title: str, build: Build) -> TopicLesson:
    construction = build()
    shaded = construction.timeline.step(0).the(Shade).cells
    return BalanceLesson(title, Pattern(construction.square(), shaded, construction.shade_role))
