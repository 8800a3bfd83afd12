"""The goal of a square, and the closing step that holds it to that goal."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple, Protocol

from magicviz.base.arrays import Numbers
from magicviz.base.i18n import N_, _
from magicviz.lesson.frame import Caption, Formula, Section, Workings, say
from magicviz.lesson.lines import addition, line_band, line_name, line_sums, sums_margin
from magicviz.lesson.marks import Band, Mark, Role, Tint
from magicviz.lesson.motion import ease, part, there_and_back
from magicviz.squares.analysis import is_associative, is_magic, is_pandiagonal
from magicviz.squares.board_cache import per_board
from magicviz.squares.geometry import Box, Geometry, Grid, Point

_MOST_MISSES = 4
# With more misses than this, stripes would only cover the board.
_MOST_STRIPES = 6


class Goal(Protocol):
    """What a board must come to: how step 0 states it, and how the last step checks it."""

    @property
    def geometry(self) -> Geometry: ...
    @property
    def box(self) -> Box: ...
    @property
    def running_box(self) -> Box: ...
    def statement(self, opening: str) -> Caption: ...
    def running(self, numbers: Numbers) -> Iterator[Mark]: ...
    def blanks(self) -> Iterator[Mark]: ...
    def marks(self, numbers: Numbers, progress: float) -> Iterator[Mark]: ...
    def caption(self, numbers: Numbers, remark: str, done: bool) -> Caption: ...
    def sections(self, numbers: Numbers, progress: float) -> tuple[Section, ...]: ...


class SquareGoal(NamedTuple):
    geometry: Grid
    gap: Point = 0j  # how far right of and below the board the method draws
    names_properties: bool = False

    @property
    def box(self) -> Box:
        margin = sums_margin(self.geometry.order)
        # No sums stand above the board. A large one has a note on its shades there.
        return self.geometry.box.grown(margin)._replace(top=-margin * (0.5 if margin > 1 else 0.2))

    @property
    def running_box(self) -> Box:
        return self.box.moved(self.gap)._replace(left=self.box.left - self.gap.imag)

    def statement(self, opening: str) -> Caption:
        headline = _("Make every line add to {sum}", sum=self.geometry.constant)
        if self.geometry.size == 1:
            return Caption(headline, _("The smallest square has one cell and one number."))
        goal = _(
            "Place 1 to {largest} so that each row, column and diagonal has the same sum.",
            largest=self.geometry.size,
        )
        return Caption(headline, f"{goal} {opening}".strip())

    def running(self, numbers: Numbers) -> Iterator[Mark]:
        totals = [total or None for total in self.geometry.sums(numbers)]
        yield from line_sums(self.geometry, totals, self.gap, running=True)

    def blanks(self) -> Iterator[Mark]:
        """An empty place for each sum."""
        grid = self.geometry
        for sums in line_sums(grid, [None] * (2 * grid.order + 2), (1 + 1j) * grid.rim):
            yield replace(sums, running=True, blank=True)
        for corner, way in (grid.order * (1 + 1j), 1 + 1j), (grid.order * 1j, -1 + 1j):
            if grid.rim:  # lead the eye across it
                yield Band((corner, corner + way * grid.rim), Role.PLAIN, 0.03, strength=0.6)

    def marks(self, numbers: Numbers, progress: float) -> Iterator[Mark]:
        """Add up the rows, then the columns, then the diagonals."""
        grid, (rows, columns, diagonals) = self.geometry, _phases(progress)
        for swept, box in (
            (rows, grid.box._replace(right=grid.order * rows)),
            (columns, grid.box._replace(bottom=grid.order * columns)),
        ):
            yield Tint(box, Role.PLACED, opacity=there_and_back(swept))
        misses = self.misses(numbers)
        for line in 2 * grid.order, 2 * grid.order + 1:
            role = Role.MISS if line in misses else Role.PLACED
            yield line_band(grid, line, role, diagonals, to_sum=True)
        if len(misses) <= _MOST_STRIPES:
            straight = (line for line in misses if line < 2 * grid.order)
            yield from (line_band(grid, line, Role.MISS, diagonals) for line in straight)
        phases = rows, columns, diagonals, diagonals
        for sums, phase in zip(line_sums(grid, grid.sums(numbers)), phases, strict=True):
            yield replace(sums, opacity=part(phase, 0.6, 1))

    def caption(self, numbers: Numbers, remark: str, done: bool) -> Caption:
        grid = self.geometry
        if not done:
            return say("Is it magic?", "Add up each row, each column and both diagonals.")
        if not is_magic(grid, numbers):
            return Caption(_("Not a magic square"), self.shortfall(numbers))
        if grid.size == 1:
            verdict = _("Its one cell is a row, a column and both diagonals, so it is magic.")
        else:
            verdict = _(
                "And 1 to {largest} each appear once, so this is a magic square.", largest=grid.size
            )
        return Caption(
            _("Every line adds to {sum}", sum=grid.constant), f"{verdict} {remark}".strip()
        )

    def sections(self, numbers: Numbers, progress: float) -> tuple[Section, ...]:
        grid = self.geometry
        labels = _("Top row"), _("Left column"), _("Diagonal")
        workings = Workings(
            tuple(
                (label, addition(grid.terms(numbers, kind * grid.order)) if phase > 0.6 else "")
                for kind, (label, phase) in enumerate(zip(labels, _phases(progress), strict=True))
            )
        )
        if progress < 1:
            return (workings,)
        formula = fair_share(grid)
        if self.misses(numbers):
            return self.worst(numbers), formula
        return workings, (self.names_properties and self._properties(numbers)) or formula

    @per_board
    def misses(self, numbers: Numbers) -> dict[int, int]:
        """The lines whose sum is wrong, and by how much."""
        constant, sums = self.geometry.constant, self.geometry.sums(numbers)
        return {line: total - constant for line, total in enumerate(sums) if total != constant}

    def shortfall(self, numbers: Numbers) -> str:
        misses, grid = self.misses(numbers), self.geometry
        fields = {"count": len(misses), "lines": 2 * grid.order + 2, "sum": grid.constant}
        if empty := int((grid.inside(numbers) == 0).sum()):
            return _(
                "It is unfinished. Empty cells: {empty} of {size}.", empty=empty, size=grid.size
            )
        if not misses:
            message = N_("Every line adds to {sum}, but 1 to {largest} do not each appear once.")
            return _(message, sum=grid.constant, largest=grid.size)
        if len(misses) == fields["lines"]:
            return _("Not one line adds to {sum}.", **fields)
        if min(misses) < 2 * grid.order:
            return _("{count} of the {lines} lines do not add to {sum}.", **fields)
        if len(misses) == 1:
            return _("Every row and column adds to {sum}, but one diagonal does not.", **fields)
        return _("Every row and column adds to {sum}, but the diagonals do not.", **fields)

    def worst(self, numbers: Numbers) -> Workings:
        """The lines that miss by most."""
        misses, lines = self.misses(numbers), []
        for line in sorted(misses, key=lambda line: -abs(misses[line]))[:_MOST_MISSES]:
            fields = {"total": self.geometry.constant + misses[line], "by": abs(misses[line])}
            if misses[line] > 0:
                verdict = _("{total} is {by} too many", **fields)
            else:
                verdict = _("{total} is {by} too few", **fields)
            lines.append((line_name(self.geometry, line), verdict))
        return Workings(tuple(lines))

    def _properties(self, numbers: Numbers) -> Formula | None:
        pair = self.geometry.size + 1
        match _pandiagonal_and_associative(self.geometry, numbers):
            case True, True:
                meaning = _("Wrapped diagonals work too; opposite cells make {pair}", pair=pair)
                return Formula(meaning, _("Pandiagonal and associative"))
            case True, False:
                return Formula(_("Diagonals that wrap round add up too"), _("It is pandiagonal"))
            case False, True:
                meaning = _("Cells opposite through the centre make {pair}", pair=pair)
                return Formula(meaning, _("It is associative"))
        return None


def fair_share(grid: Grid) -> Formula:
    """Why the sum is what it is, in a child's words."""
    total = grid.constant * grid.order
    message = N_("1 to {largest} add to {total}, shared by {order} rows")
    if grid.order == 1:
        return Formula(_("There is only one number."), "1")
    label = _(message, largest=grid.size, total=total, order=grid.order)
    return Formula(label, f"{total} ÷ {grid.order} = {grid.constant}")


@per_board
def _pandiagonal_and_associative(grid: Grid, numbers: Numbers) -> tuple[bool, bool]:
    return is_pandiagonal(grid.inside(numbers)), is_associative(grid.inside(numbers))


def _phases(progress: float) -> list[float]:
    return [ease(part(progress, third / 3, (third + 1) / 3)) for third in range(3)]
