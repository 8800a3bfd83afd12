"""Conway's LUX, for orders 6, 10, 14, …: a walk over 2 × 2 blocks, and a stroke through each."""

from collections.abc import Iterator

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
from magicviz.methods.orders import OTHER_EVEN
from magicviz.methods.walks.generator import (
    BLOCKED,
    CORNER,
    MOVE,
    START,
    WRAP_COLUMN,
    WRAP_ROW,
    follow,
    siamese_up_right,
)
from magicviz.methods.walks.words import WALK_RULES
from magicviz.squares.cells import Cell, Move
from magicviz.squares.geometry import Box, Grid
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
    lettered = letters(order)
    yield Shade("letters", np.zeros((order, order), bool), cuts=tuple(range(2, order, 2)))
    for event in follow(siamese_up_right(order // 2)):
        if not isinstance(event, Place):
            yield event
            continue
        row, column = event.cell
        for index, offset in enumerate(STROKES[lettered[row][column]]):
            cell = Cell(2 * row, 2 * column).moved(offset)
            yield Place(4 * event.number - 3 + index, cell, STROKE if index else event.rule)


def letters(order: int) -> tuple[str, ...]:
    """Rows of L down to the middle, one of U, the rest X; the middle U then moves up a row."""
    blocks, k = order // 2, order // 4
    middle = "L" * k + "U" + "L" * k, "U" * k + "L" + "U" * k
    return ("L" * blocks,) * k + middle + ("X" * blocks,) * (k - 1)


_ARRIVALS = {
    START: (N_("Start with 1"), N_("The walk begins in the middle block of the top row.")),
    MOVE: (N_("On to the next block"), N_("The block up and right is free.")),
    WRAP_ROW: (N_("Wrap to the bottom"), N_("The green block is above the top edge.")),
    WRAP_COLUMN: (N_("Wrap to the left"), N_("The green block is past the right edge.")),
    BLOCKED: (N_("That block is full"), N_("So take the one below the last block.")),
    CORNER: (N_("Off the corner"), N_("So take the block below the last one.")),
}
_PLACES = {
    Move(0, 0): N_("{letter} puts {number} at the top left."),
    Move(0, 1): N_("{letter} puts {number} at the top right."),
    Move(1, 0): N_("{letter} puts {number} at the bottom left."),
    Move(1, 1): N_("{letter} puts {number} at the bottom right."),
}
_LETTER_ROLES = {"L": Role.PLAIN, "U": Role.DIAGONAL, "X": Role.COUNTING}
_ORDINALS = N_("first"), N_("second"), N_("third"), N_("fourth")


class LuxLesson(Construction):
    stride = 2

    def __init__(self, setup: Setup) -> None:
        order = setup.order
        self._blocks, self._margin = Grid(order // 2), max(2, sums_margin(order))
        super().__init__(setup, SquareGoal(Grid(order), gap=self._margin), order**2)
        self.box = self.box._replace(top=-self._margin, right=order + self._margin)
        self._letters, self.walk = letters(order), siamese_up_right(order // 2)

    def shading(self, moment: Moment) -> Shading:
        shade = self.timeline.step(0).the(Shade)
        return Shading(Role.PLAIN, shade.cells, shade.cuts, self._letters, _LETTER_ROLES)

    def opening(self) -> str:
        return _("A block's letter shows how to fill it.")

    def draw(self, moment: Moment) -> Iterator[Mark]:
        place = moment.step.the(Place)
        block, letter, index = self._locate(place)
        if moment.step.find(Try):
            for leg in legs(moment):
                yield from self._leg(leg)
        written = moment.eased(place)
        corner = Cell(2 * block.row, 2 * block.column)
        stroke = [self.geometry.centre(corner.moved(offset)) for offset in STROKES[letter]]
        tip = between(stroke[max(0, index - 1)], stroke[index], written)
        role = self.role(place.rule)
        yield Ring(self._outline(block), role, opacity=1 if index else written)
        yield Band(tuple(stroke[index:]), Role.PLACED, 0.2, opacity=1 if index else written)
        if index:
            yield Band((*stroke[:index], tip), Role.PLACED, 0.2, strength=0.3)
        size = between(0.3, 0.82, written)
        yield Token(tip, role, str(place.number), size, opacity=part(written, 0, 0.3))

    def explain(self, moment: Moment) -> Caption:
        if isinstance(moment.event, Try):
            return say("Which block is next?", "Try the block up and right.")
        place = moment.step.the(Place)
        _block, letter, index = self._locate(place)
        where = _(_PLACES[STROKES[letter][index]], letter=letter, number=place.number)
        if index:
            headline = _("{number} follows the {letter}", number=place.number, letter=letter)
            which = _("It is the {ordinal} number of this block.", ordinal=_(_ORDINALS[index]))
            if index == 3 and place.number < self.geometry.size:
                which = _("That fills the block, so the walk goes on from it.")
                return Caption(headline, f"{where} {which}")
            return Caption(headline, f"{which} {where}")
        headline, cause = map(_, _ARRIVALS[place.rule])
        return Caption(headline, f"{cause} {where}" if moment.last_beat else cause)

    def hint(self, step: Step) -> str:
        _block, letter, index = self._locate(place := step.the(Place))
        where = _(_PLACES[STROKES[letter][index]], letter=letter, number=place.number)
        if step.rule == STROKE:
            return where
        *walk, _stroke = self.rule_list(step).lines
        rules = (
            line for at, line in enumerate(walk) if line.active or (at == 1 and step.find(Try))
        )
        return " ".join((*(f"{line.text}." for line in rules), where))

    def legend(self, moment: Moment) -> tuple[Section, ...]:
        step = moment.step
        walking = step.rule == MOVE or bool(step.find(Try) and not moment.beat)
        wraps, blocked = (bool(moment.beat and step.find(kind)) for kind in (Wrap, Collide))
        lines = (
            RuleLine((), _("Start in the middle block of the top row"), active=step.rule == START),
            RuleLine((Role.TENTATIVE,), _("Try the block up and right"), active=walking),
            RuleLine((Role.WRAPPED,), _("Past an edge? Wrap round"), active=wraps),
            RuleLine(
                (Role.BLOCKING, Role.FALLBACK),
                _("Full, or off the corner? Go below"),
                active=blocked,
            ),
            RuleLine(
                (Role.PLACED,),
                _("Fill the block in its letter's order"),
                active=step.rule == STROKE,
            ),
        )
        place = step.find(Place)
        current = self._locate(place)[1] if place and moment.last_beat else None
        return RuleList(lines), self._strokes(current)

    def rules_on_paper(self, start: Moment) -> tuple[Section, ...]:
        return *super().rules_on_paper(start), self._strokes(None)

    def _strokes(self, current: str | None) -> Counters:
        used = "LUX" if self.geometry.order > 6 else "LU"
        return Counters(
            tuple(Counter("", x, _LETTER_ROLES[x], x == current, STROKES[x]) for x in used)
        )

    def _locate(self, place: Place) -> tuple[Cell, str, int]:
        """A number's block, that block's letter, and its turn in the stroke."""
        block = Cell(place.cell.row // 2, place.cell.column // 2)
        return block, self._letters[block.row][block.column], (place.number - 1) % 4

    def _outline(self, block: Cell) -> Box:
        return around(2 * self._blocks.centre(block), 2)

    def _leg(self, leg: Leg) -> Iterator[Mark]:
        """Blocks on the board are outlined, not covered, so that their numbers stay readable."""
        origin, aim = (2 * self._blocks.centre(block) for block in (leg.origin, leg.aim))
        if self._blocks.cell_at(aim / 2) is None:
            size = between(0.6, 2, leg.slid)
            yield Token(
                between(origin, aim, leg.slid), leg.role, "", size, opacity=part(leg.slid, 0, 0.3)
            )
        elif leg.role is Role.TENTATIVE:
            shown = part(leg.slid, 0, 0.3) * (1 if leg.blocker else 1 - leg.ended)
            yield Ring(around(between(origin, aim, leg.slid), 2), leg.role, opacity=shown)
            if leg.blocker:
                yield Tint(self._outline(leg.aim), Role.BLOCKING, opacity=leg.ended)
        reach = 0.38 if leg.role is Role.TENTATIVE else 0.25
        route = between(origin, aim, reach), between(origin, aim, 0.62)
        yield Arrow(head(route, part(leg.slid, 0.5, 1)), leg.role)
        if leg.wrapped:
            for line in wrap_tints(self._blocks, leg.aim, leg.end):
                yield Tint(Box(*(2 * edge for edge in line)), Role.WRAPPED, opacity=leg.wrapped)
            halved = wrap_route(self._blocks, leg.aim, leg.end, leg.origin, self._margin / 2)
            path = [2 * point for point in halved]
            # Stop at the block's edge, short of the number in its corner.
            inner = (
                0
                < (leg.end.row if leg.aim.row == leg.end.row else leg.end.column)
                < self._blocks.order - 1
            )
            short = 1 - (0.45 / length(path) if inner else 0)
            yield Arrow(head(path, leg.wrapped * short), Role.WRAPPED)


METHODS = [
    Method(
        "lux",
        N_("Conway's LUX"),
        N_("Walk over 2 × 2 blocks, filling each by its letter"),
        N_("Blocks"),
        OTHER_EVEN,
        lux,
        LuxLesson,
        {**WALK_RULES, STROKE: Rule(N_("Within a block"), pace=Pace.PLAIN)},
    )
]
