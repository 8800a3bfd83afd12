"""Conway's LUX, for orders 6, 10, 14, …: a walk over 2 × 2 blocks, and a stroke through each."""

from collections.abc import Iterator
from typing import NamedTuple

from magicviz.base.arrays import np
from magicviz.base.i18n import N_, _
from magicviz.lesson.board import Shading
from magicviz.lesson.building.construction import Construction, Setup
from magicviz.lesson.building.goal import SquareGoal
from magicviz.lesson.building.walk_marks import Leg, legs, wrap_tints
from magicviz.lesson.frame import (
    Caption,
    Counter,
    Counters,
    RuleLine,
    RuleList,
    Section,
    say,
)
from magicviz.lesson.lines import sums_margin
from magicviz.lesson.marks import Arrow, Band, Mark, Ring, Role, Tint, Token, around
from magicviz.lesson.moment import Moment
from magicviz.lesson.motion import between, head, length, part
from magicviz.lesson.routes import wrap_route
from magicviz.lesson.rules import Pace, Rule
from magicviz.methods.method import Method
from magicviz.methods.orders import SINGLY_EVEN_ORDERS
from magicviz.methods.walks.generator import (
    BLOCKED,
    CORNER,
    DETOUR_BEAT,
    MOVE,
    START,
    WRAP_COLUMN,
    WRAP_ROW,
    first_blocked,
    first_wrapped,
    follow,
    siamese_up_right,
)
from magicviz.methods.walks.words import WALK_RULES
from magicviz.squares.cells import Cell, Move, Walk
from magicviz.squares.geometry import Box, Grid, Point
from magicviz.timeline.events import Collide, Event, Place, Shade, Try, Wrap
from magicviz.timeline.timeline import Step

STROKE = "stroke"

# The order in which each letter visits the four cells of its block.
STROKES = {
    "L": (Move(0, 1), Move(1, 0), Move(1, 1), Move(0, 0)),
    "U": (Move(0, 0), Move(1, 0), Move(1, 1), Move(0, 1)),
    "X": (Move(0, 0), Move(1, 1), Move(1, 0), Move(0, 1)),
}


def lux(order: int) -> Iterator[Event]:
    """Walk the 2 × 2 blocks, and fill each as its letter says. The walk's events count blocks."""
    block_letters = letters(order)
    yield Shade("letters", np.zeros((order, order), bool), cuts=tuple(range(2, order, 2)))
    for event in follow(siamese_up_right(order // 2)):
        if not isinstance(event, Place):
            yield event
            continue
        row, column = event.cell
        letter = block_letters[row][column]
        top_left = Cell(2 * row, 2 * column)
        first_number = 4 * event.number - 3
        for index, offset in enumerate(STROKES[letter]):
            rule = event.rule if index == 0 else STROKE
            yield Place(first_number + index, top_left.moved(offset), rule)


def letters(order: int) -> tuple[str, ...]:
    """Return the blocks' letters, row by row.

    There are rows of L down to the middle, one of U, and the rest X. The U in the middle of its
    row then changes places with the L above it.
    """
    blocks = order // 2
    k = order // 4
    l_rows = ["L" * blocks] * k
    middle_row = "L" * k + "U" + "L" * k
    u_row = "U" * k + "L" + "U" * k
    x_rows = ["X" * blocks] * (k - 1)
    return (*l_rows, middle_row, u_row, *x_rows)


# For each rule of the walk, how it comes to a block: a headline and a sentence.
_ARRIVALS = {
    START: (N_("Start with 1"), N_("The walk begins in the middle block of the top row.")),
    MOVE: (N_("On to the next block"), N_("The block up and right is free.")),
    WRAP_ROW: (N_("Wrap to the bottom"), N_("The green block is above the top edge.")),
    WRAP_COLUMN: (N_("Wrap to the left"), N_("The green block is past the right edge.")),
    BLOCKED: (N_("That block is full"), N_("So take the one below the last block.")),
    CORNER: (N_("Off the corner"), N_("So take the block below the last one.")),
}
_CELL_SENTENCES = {
    Move(0, 0): N_("{letter} puts {number} at the top left."),
    Move(0, 1): N_("{letter} puts {number} at the top right."),
    Move(1, 0): N_("{letter} puts {number} at the bottom left."),
    Move(1, 1): N_("{letter} puts {number} at the bottom right."),
}
_LETTER_ROLES = {"L": Role.PLAIN, "U": Role.DIAGONAL, "X": Role.COUNTING}
_ORDINALS = (N_("first"), N_("second"), N_("third"), N_("fourth"))


class _InBlock(NamedTuple):
    """Where a number is: its block, that block's letter, and its turn in the stroke, from 0."""

    block: Cell
    letter: str
    turn: int


def _arrival_at(block_number: int) -> tuple[int, int]:
    """Return the step and the beat at which the walk makes any detour to a block, from 1."""
    return 4 * (block_number - 1) + 1, DETOUR_BEAT


class LuxLesson(Construction):
    """The lesson of LUX, which draws the walk over the blocks and the stroke through each."""

    block_size = 2
    walk: Walk

    def __init__(self, setup: Setup) -> None:
        order = setup.order
        self._blocks = Grid(order // 2)
        self._margin = max(2, sums_margin(order))
        self._letters = letters(order)
        self.walk = siamese_up_right(order // 2)
        super().__init__(setup, SquareGoal(Grid(order), gap=self._margin), steps=order**2)
        self.box = self.box._replace(top=-self._margin, right=order + self._margin)

    def shading(self, moment: Moment) -> Shading:
        shade = self.timeline.step(0).the(Shade)
        return Shading(Role.PLAIN, shade.cells, shade.cuts, self._letters, _LETTER_ROLES)

    def opening_sentence(self) -> str:
        return _("A block's letter shows how to fill it.")

    def promise(self) -> str:
        return _("A walk from block to block fills it in, with no guessing.")

    def draw(self, moment: Moment) -> Iterator[Mark]:
        if moment.step.find(Try):
            for leg in legs(moment):
                yield from self._leg_marks(leg)
                if leg.wrapped:
                    yield from self._wrap_marks(leg)
        yield from self._stroke_marks(moment)

    def explain(self, moment: Moment) -> Caption:
        if isinstance(moment.event, Try):
            return say("Which block is next?", "Try the block up and right.")
        place = moment.step.the(Place)
        _block, letter, turn = self._in_block(place)
        where = self._cell_sentence(place)
        if turn == 0:
            headline, cause = _ARRIVALS[place.rule]
            if moment.last_beat:
                return Caption(_(headline), _(cause) + f" {where}")
            return Caption(_(headline), _(cause))
        headline = _("{number} follows the {letter}", number=place.number, letter=letter)
        if turn == 3 and place.number < self.geometry.size:
            goes_on = _("That fills the block, so the walk goes on from it.")
            return Caption(headline, f"{where} {goes_on}")
        which = _("It is the {ordinal} number of this block.", ordinal=_(_ORDINALS[turn]))
        return Caption(headline, f"{which} {where}")

    def hint(self, step: Step) -> str:
        """Return the rule of the walk that decides the block, and then its letter's cell."""
        where = self._cell_sentence(step.the(Place))
        if step.rule == STROKE:
            return where
        rules = [f"{line.text}." for line in self.rule_list(step).lines if line.active]
        return " ".join([*rules, where])

    def detour_hint(self, step: Step) -> str:
        return self.hint(step)

    def legend(self, moment: Moment) -> tuple[Section, ...]:
        step = moment.step
        trying = moment.beat == 0 and step.find(Try) is not None
        wraps = moment.beat > 0 and step.find(Wrap) is not None
        blocked = moment.beat > 0 and step.find(Collide) is not None
        lines = (
            RuleLine((), _("Start in the middle block of the top row"), active=step.rule == START),
            RuleLine(
                (Role.TENTATIVE,),
                _("Try the block up and right"),
                active=trying or step.rule == MOVE,
            ),
            RuleLine(
                (Role.WRAPPED,),
                _("Past an edge? Wrap round"),
                active=wraps,
                needed_from=_arrival_at(first_wrapped(self.walk, WRAP_ROW)),
            ),
            RuleLine(
                (Role.BLOCKING, Role.FALLBACK),
                _("Full, or off the corner? Go below"),
                active=blocked,
                needed_from=_arrival_at(first_blocked(self.walk)),
            ),
            RuleLine(
                (Role.PLACED,),
                _("Fill the block in its letter's order"),
                active=step.rule == STROKE,
            ),
        )
        place = step.find(Place)
        current_letter = self._in_block(place).letter if place and moment.last_beat else None
        return RuleList(lines), self._letter_key(current_letter)

    def worksheet_rules(self, start: Moment) -> tuple[Section, ...]:
        return *super().worksheet_rules(start), self._letter_key(None)

    def _letter_key(self, current_letter: str | None) -> Counters:
        """Return a small picture of each letter's stroke. Order 6 has no X."""
        used = "LUX" if self.geometry.order > 6 else "LU"
        pictures = tuple(
            Counter("", letter, _LETTER_ROLES[letter], letter == current_letter, STROKES[letter])
            for letter in used
        )
        return Counters(pictures)

    def _in_block(self, place: Place) -> _InBlock:
        block = Cell(place.cell.row // 2, place.cell.column // 2)
        letter = self._letters[block.row][block.column]
        return _InBlock(block, letter, turn=(place.number - 1) % 4)

    def _cell_sentence(self, place: Place) -> str:
        """Say which cell of its block a number takes."""
        _block, letter, turn = self._in_block(place)
        offset = STROKES[letter][turn]
        return _(_CELL_SENTENCES[offset], letter=letter, number=place.number)

    def _block_centre(self, block: Cell) -> Point:
        return 2 * self._blocks.centre(block)

    def _block_box(self, block: Cell) -> Box:
        return around(self._block_centre(block), 2)

    def _stroke_marks(self, moment: Moment) -> Iterator[Mark]:
        """Outline the number's block, draw its letter's stroke, and move the number along that."""
        place = moment.step.the(Place)
        block, letter, turn = self._in_block(place)
        role = self.role(place.rule)
        written = moment.eased(place)
        top_left = Cell(2 * block.row, 2 * block.column)
        stroke = [self.geometry.centre(top_left.moved(offset)) for offset in STROKES[letter]]
        tip = between(stroke[max(0, turn - 1)], stroke[turn], written)

        opacity = written if turn == 0 else 1  # they fade in with the block's first number
        yield Ring(self._block_box(block), role, opacity=opacity)
        yield Band(tuple(stroke[turn:]), Role.PLACED, 0.2, opacity=opacity)
        if turn > 0:
            yield Band((*stroke[:turn], tip), Role.PLACED, 0.2, strength=0.3)
        size = between(0.3, 0.82, written)
        yield Token(tip, role, str(place.number), size, opacity=part(written, 0, 0.3))

    def _leg_marks(self, leg: Leg) -> Iterator[Mark]:
        """Draw a move or a fallback from block to block.

        Blocks on the board are outlined, not covered, so that their numbers stay readable.
        """
        origin = self._block_centre(leg.origin)
        aim = self._block_centre(leg.aim)
        centre = between(origin, aim, leg.slid)
        opacity = part(leg.slid, 0, 0.3)
        off_board = leg.aim != leg.aim.wrapped(self._blocks.order)
        if off_board:
            yield Token(centre, leg.role, "", between(0.6, 2, leg.slid), opacity=opacity)
        elif leg.role is Role.TENTATIVE and leg.blocker:
            yield Ring(around(centre, 2), leg.role, opacity=opacity)
            yield Tint(self._block_box(leg.aim), Role.BLOCKING, opacity=leg.ended)
        elif leg.role is Role.TENTATIVE:
            yield Ring(around(centre, 2), leg.role, opacity=opacity * (1 - leg.ended))
        arrow_start = 0.38 if leg.role is Role.TENTATIVE else 0.25
        route = (between(origin, aim, arrow_start), between(origin, aim, 0.62))
        yield Arrow(head(route, part(leg.slid, 0.5, 1)), leg.role)

    def _wrap_marks(self, leg: Leg) -> Iterator[Mark]:
        """Draw a wrap. It is worked out on the grid of blocks, and then doubled in size."""
        for line in wrap_tints(self._blocks, leg.aim, leg.end):
            doubled = Box(*(2 * edge for edge in line))
            yield Tint(doubled, Role.WRAPPED, opacity=leg.wrapped)
        route = wrap_route(self._blocks, leg.aim, leg.end, leg.origin, self._margin / 2)
        path = [2 * point for point in route]
        drawn = leg.wrapped
        along = leg.end.row if leg.aim.row == leg.end.row else leg.end.column
        if 0 < along < self._blocks.order - 1:
            # In an inner row or column, stop at the block's edge, short of the corner's number.
            drawn *= 1 - 0.45 / length(path)
        yield Arrow(head(path, drawn), Role.WRAPPED)


METHODS = [
    Method(
        name="lux",
        title=N_("Conway's LUX"),
        summary=N_("Walk over 2 × 2 blocks, filling each by its letter"),
        family=N_("Blocks"),
        orders=SINGLY_EVEN_ORDERS,
        generator=lux,
        lesson=LuxLesson,
        rules={**WALK_RULES, STROKE: Rule(N_("Within a block"), pace=Pace.PLAIN)},
    )
]
