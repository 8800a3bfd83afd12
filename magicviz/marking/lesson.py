"""Show on the board where a square first departs from a method's."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import compress
from math import inf

from magicviz.base.i18n import _
from magicviz.lesson.board import Board, Floating
from magicviz.lesson.counting import counting_from
from magicviz.lesson.frame import Caption, Explanation, Frame, RuleLine, RuleList, Section, say
from magicviz.lesson.lesson import Lesson
from magicviz.lesson.marks import Mark, Role, Token
from magicviz.lesson.moment import Moment
from magicviz.lesson.view_options import ViewOptions
from magicviz.marking.comparison import SLIPS, Comparison
from magicviz.squares.geometry import Grid, frozen
from magicviz.squares.reading.block import Square
from magicviz.squares.tally import Tally
from magicviz.timeline.timeline import Timeline


class ComparisonLesson(Lesson):
    """A lesson of one frame. The numbers from the first wrong one on are faint."""

    def __init__(self, name: str, square: Square, comparison: Comparison) -> None:
        self.comparison, first, built = (
            comparison,
            comparison.first_wrong,
            comparison.spec.construction(),
        )
        self._built, grid = built, Grid(len(square))
        # The method's step that places the first wrong number.
        self.step = 0
        if first and comparison.belongs:
            built.finished()
            self.step = built.timeline.step_placing(first, comparison.belongs)
        self._walks = built.whole_walk is not None
        box = built.box if self._walks else grid.box.grown(grid.order / 12)
        super().__init__(f"{name}  ·  {comparison.spec.method_title()}", Timeline(grid, ()), box)
        tally, right = Tally(square), built.square()
        sound = (right == tally.numbers) & (right > 0) & (right < (first or inf))
        self._boards = [
            Board(grid, frozen(tally.ranks * part), values=tally.values) for part in (sound, ~sound)
        ]

    def frame(self, position: float, options: ViewOptions) -> Frame:
        """It counts rows and columns as the step that it leads to will."""
        from_zero = options.code and self._built.listing
        with counting_from(0 if from_zero else 1):
            frame = super().frame(position, options)
        note = _("Rows and columns count from 0") if from_zero else ""
        status = "  ·  ".join(filter(None, (frame.words.status, note)))
        return frame._replace(words=frame.words._replace(status=status))

    def boards(self, moment: Moment, options: ViewOptions) -> tuple[Board, ...]:
        return (self._boards[0],)

    def marks(self, moment: Moment) -> Iterator[Mark]:
        _spec, first, _slip, found, belongs = self.comparison
        centre = self._boards[0].geometry.centre
        yield Floating(replace(self._boards[1], bare=True), opacity=0.42)
        if found:
            yield Token(centre(found), Role.MISS, str(first))
        if belongs and self._walks:
            yield from self._built.marks(Moment.at(self._built.timeline, self.step))
        elif belongs:
            yield Token(centre(belongs), Role.PLACED, str(first))

    def caption(self, moment: Moment) -> Caption:
        if (first := self.comparison.first_wrong) is None:
            return say("No mistake", "Every number is where this method puts it.")
        return Caption(
            _("{number} is the first to go wrong", number=first), self.comparison.whereabouts()
        )

    def status(self, moment: Moment) -> str:
        first = self.comparison.first_wrong
        right = self._built.geometry.size if first is None else first - 1
        return (
            _("1 to {last} are right", last=right) if right > 1 else _("1 is right") * (right == 1)
        )

    def sections(self, moment: Moment) -> tuple[Section, ...]:
        _spec, first, slip, found, belongs = self.comparison
        if first is None:
            return ()
        if slip:
            why = Explanation(_("This one slip explains the whole square"), _(SLIPS[slip]))
        else:
            why = Explanation(
                _("No usual slip explains the whole square"),
                _("Follow the method as far as this number, and compare."),
            )
        role = (
            self._built.role(self._built.timeline.rule(self.step)) if self._walks else Role.PLACED
        )
        key = [
            RuleLine((Role.MISS,), _("Where this square has {number}", number=first)),
            RuleLine((role,), _("Where {number} belongs", number=first)),
        ]
        return why, RuleList(tuple(compress(key, (found, belongs))))
