"""The goal of a tortoise, and the closing step that holds it to that goal."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from magicviz.base.arrays import Numbers
from magicviz.base.i18n import _
from magicviz.lesson.frame import Caption, Formula, Section, Workings, say
from magicviz.lesson.lesson import with_footer
from magicviz.lesson.marks import Label, Mark, Role, Token
from magicviz.lesson.motion import part
from magicviz.squares.analysis import is_magic
from magicviz.squares.geometry import Box
from magicviz.squares.honeycomb import Honeycomb


class HexagonGoal(NamedTuple):
    geometry: Honeycomb

    @property
    def box(self) -> Box:
        return with_footer(self.geometry.box)

    @property
    def running_box(self) -> Box:
        return self.box

    def statement(self, opening: str) -> Caption:
        goal = _(
            "Place 1 to {largest} on the corners so that each hexagon has the same sum.",
            largest=self.geometry.size,
        )
        return Caption(
            _("Make every hexagon add to {sum}", sum=self.geometry.constant),
            f"{goal} {opening}".strip(),
        )

    def running(self, numbers: Numbers) -> Iterator[Mark]:
        for centre, total in zip(self.geometry.hexagons, self.geometry.sums(numbers), strict=True):
            if total:
                yield Label(self.geometry.centre(centre), str(total), 0.45)

    def blanks(self) -> Iterator[Mark]:
        for centre in self.geometry.hexagons:
            yield Token(self.geometry.centre(centre), Role.TENTATIVE, "", 1.2)

    def marks(self, numbers: Numbers, progress: float) -> Iterator[Mark]:
        """The sums appear from the top down."""
        board = self.geometry
        hexagons = zip(board.hexagons, board.sums(numbers), strict=True)
        for (row, total), alike in groupby(hexagons, lambda hexagon: (hexagon[0].row, hexagon[1])):
            start = 0.7 * row / board.shape[0]
            role = Role.PLACED if total == board.constant else Role.MISS
            first, *twins = (board.centre(centre) for centre, _total in alike)
            shown = part(progress, start, start + 0.3)
            yield Token(first, role, str(total), 1.2, twins=tuple(twins), opacity=shown)

    def caption(self, numbers: Numbers, remark: str, done: bool) -> Caption:
        if not done:
            return say("Is it magic?", "Add up the six corners of each hexagon.")
        if not is_magic(self.geometry, numbers):
            return say("Not a magic tortoise", "The hexagons do not share one sum.")
        verdict = _("And 1 to {largest} each appear once.", largest=self.geometry.size)
        headline = _("Every hexagon adds to {sum}", sum=self.geometry.constant)
        return Caption(headline, f"{verdict} {remark}".strip())

    def sections(self, numbers: Numbers, progress: float) -> tuple[Section, ...]:
        hexagons = list(self.geometry.hexagons.values())
        lines = []
        for label, corners in (_("Top"), hexagons[0]), (_("Bottom"), hexagons[-1]):
            yellow, white = (
                sum(int(numbers[cell]) for cell in corners[start::2]) for start in (0, 1)
            )
            fields = {"yellow": yellow, "white": white, "sum": yellow + white}
            lines.append((label, _("{yellow} yellow + {white} white = {sum}", **fields)))
        credit = Formula(_("A puzzle by Choi Seok-jeong (1646–1715)"), _("One solution among many"))
        return (Workings(tuple(lines[: len(hexagons)])), credit) if progress == 1 else ()
