"""Show a square that someone is typing: its sums so far, and what is wrong with it."""

from collections.abc import Iterator, Sequence
from typing import cast

from magicviz.base.arrays import Objects, np
from magicviz.base.i18n import _
from magicviz.lesson.board import Board
from magicviz.lesson.findings import findings, listed, properties
from magicviz.lesson.frame import Caption, Frame, HitTarget, Notes, Section, Tile, Tray
from magicviz.lesson.lesson import Lesson
from magicviz.lesson.lines import line_band, line_sums, sums_margin
from magicviz.lesson.marks import Mark, Ring, Role, around
from magicviz.lesson.moment import Moment
from magicviz.lesson.view_options import ViewOptions
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import Grid
from magicviz.squares.reading.block import Square
from magicviz.squares.tally import Tally
from magicviz.squares.verdict import only_unusual, repair, target, verdict_on
from magicviz.timeline.timeline import Timeline

# More rings than this would hide the board, and take too long to draw.
_MOST_RINGS = 400
_MOST_TILES = 100  # more than any tray has room for


class OwnSquare(Lesson):
    """A lesson of one frame."""

    def __init__(
        self,
        cells: Sequence[Sequence[int | None]],
        any_numbers: bool,
        more: bool = False,
        tray_from: int = 1,
        total: int | None = None,
    ) -> None:
        """With `more`, its properties are named. A tray that is too small begins at `tray_from`."""
        self._grid = grid = Grid(len(cells))
        title = f"{grid.order} × {grid.order}  ·  " + _("My square")
        super().__init__(title, Timeline(grid, ()), grid.box.grown(sums_margin(grid.order)))
        self._cells, self._any_numbers = cells, any_numbers
        tally = Tally(cells)
        self._filled, missing = int(tally.filled.sum()), tally.missing()
        full = self._filled == grid.size
        self.has_gaps = not (full if any_numbers else tally.numbers.all())  # a 0 may be one too
        square = cast(Square, list(map(list, cells)))
        self.verdict = verdict_on(square, tally, any_numbers) if full else None
        self._goal = target(self.verdict, any_numbers) if self.verdict else grid.constant
        self._aimed = total is not None or not any_numbers  # there is a sum to aim for
        if any_numbers and total is not None and not full:
            self._goal = total
        verdict = self.verdict
        self._repairable = bool(verdict and not verdict["magic"] and repair(verdict, any_numbers))
        self._board = Board(grid, tally.ranks, values=tally.values)
        self._strays = tuple(self._find_strays(tally))
        self._marks, self._notes = tuple(self._find_marks(tally)), tuple(self._find_notes(missing))
        self.properties, self._more = tuple(properties(verdict)) if verdict else (), more
        unused = np.roll(missing, -int(missing.searchsorted(tray_from)))
        self._unused = () if full and any_numbers else tuple(unused[:_MOST_TILES].tolist())

    def frame(self, position: float, options: ViewOptions) -> Frame:
        """The tray, and the words that ask for a number, are only for a board that takes one."""
        frame = super().frame(position, options)
        if not (options.picking and self._unused):
            return frame
        tray = Tray(
            self._unused,
            _("Tap a number, or drag it to a cell"),
            range(1, self._grid.size + 1),
            fixed=True,
        )
        words = frame.words._replace(
            sections=(tray, *(frame.words.sections if self.verdict else ()))
        )
        if not self.verdict and not self._strays:
            if self._any_numbers:
                how = _("Type any whole numbers, and press Enter after each.")
            elif self._filled:
                how = _(
                    "Drag from cell to cell to swap. Tap a number on the board to take it back."
                )
            else:
                how = _("Fill the board from the numbers below, or open a square of your own.")
            words = words._replace(caption=words.caption._replace(sentence=how))
        return frame._replace(words=words)

    def draggable(self, target: HitTarget) -> str:
        if isinstance(target, Tile):
            return "" if target.more else str(target.number)
        cell = None if target is None else self._grid.cell_at(target)
        number = cell and self._cells[cell.row][cell.column]
        return "" if number is None else str(number)

    def boards(self, moment: Moment, options: ViewOptions) -> tuple[Board, ...]:
        return (self._board,)

    def marks(self, moment: Moment) -> tuple[Mark, ...]:
        return self._marks

    def overlays(self, moment: Moment, options: ViewOptions) -> Iterator[Mark]:
        if options.cursor is not None:
            yield Ring(around(self._grid.centre(options.cursor)))

    def caption(self, moment: Moment) -> Caption:
        if self.verdict is None:
            headline = (
                _("Make every line the same")
                if not self._aimed
                else _("Make every line add to {sum}", sum=self._goal)
            )
            return Caption(
                headline,
                " ".join(self._strays[:1])
                or _("Each row, column and diagonal must have the same sum."),
            )
        if self.verdict["magic"]:
            return Caption(_("It is magic"), self._notes[1])
        if only_unusual(self.verdict):
            how = _("To count it as magic, tick Any numbers.")
            return Caption(_("Every line adds to {sum}", sum=self._goal), f"{self._notes[0]} {how}")
        return Caption(
            _("Not a magic square"),
            self._notes[-1] if self._repairable else _("Purple marks what is wrong."),
        )

    def sections(self, moment: Moment) -> tuple[Section, ...]:
        if self._more and self.properties:
            return (Notes(self.properties),)
        said = self.caption(moment).sentence
        return (Notes(tuple(note for note in self._notes[bool(self.verdict) :] if note != said)),)

    def status(self, moment: Moment) -> str:
        return _("{count} of {size} cells filled", count=self._filled, size=self._grid.size)

    def _find_notes(self, missing: Objects) -> Iterator[str]:
        if self.verdict:
            yield from findings(self.verdict, self._any_numbers, most_lines=2, terms=False)
            return
        yield from self._strays
        if not self._any_numbers:
            yield _("Not used: {numbers}", numbers=listed(missing))

    def _find_strays(self, tally: Tally) -> Iterator[str]:
        """Why some numbers have purple rings."""
        size = self._grid.size
        if len(repeated := tally.repeated()):
            yield _("Used more than once: {numbers}", numbers=listed(repeated))
        if not self._any_numbers and len(strays := tally.strays()):
            yield _("Not from 1 to {largest}: {numbers}", largest=size, numbers=listed(strays))

    def _find_marks(self, tally: Tally) -> Iterator[Mark]:
        order, counts = self._grid.order, tally.counts()
        totals = [t if count else None for t, count in zip(tally.sums(), counts, strict=True)]
        for diagonal in 2 * order, 2 * order + 1:
            if totals[diagonal] is not None:
                yield line_band(self._grid, diagonal, Role.PLACED, to_sum=True)
        # A line can only miss once it is full, and only when there is a sum to aim for.
        aimed = self.verdict is not None or self._aimed
        for judged in False, True:
            shown = [
                t if (aimed and count == order) == judged else None
                for t, count in zip(totals, counts, strict=True)
            ]
            yield from line_sums(self._grid, shown, target=self._goal, running=not judged)
        for cell in tally.wrong_cells(self._any_numbers)[:_MOST_RINGS].tolist():
            yield Ring(around(self._grid.centre(Cell(*cell)), 0.84), Role.MISS)
