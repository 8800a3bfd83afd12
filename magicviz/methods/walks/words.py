"""What a walk says: its captions, beat by beat, and its rule list."""

from magicviz.base.i18n import N_, _
from magicviz.lesson.building.directions import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    briefly,
    counted,
    fallback_from,
    fallback_rule,
    sideways,
    vertical,
)
from magicviz.lesson.counting import line_number
from magicviz.lesson.frame import Caption, RuleLine, RuleList
from magicviz.lesson.marks import Role
from magicviz.lesson.moment import Moment
from magicviz.lesson.rules import Pace, Rule
from magicviz.methods.walks.generator import (
    BLOCKED,
    CORNER,
    MOVE,
    START,
    STUCK,
    WRAP_BOTH,
    WRAP_COLUMN,
    WRAP_ROW,
    is_siamese,
)
from magicviz.squares.cells import Cell, Walk
from magicviz.timeline.events import Collide, Stuck, Try, Wrap

WALK_RULES = {
    START: Rule(N_("The start")),
    MOVE: Rule(N_("A plain move"), pace=Pace.PLAIN),
    WRAP_ROW: Rule(N_("Wrapping in a column"), Role.WRAPPED),
    WRAP_COLUMN: Rule(N_("Wrapping in a row"), Role.WRAPPED),
    WRAP_BOTH: Rule(N_("Wrapping both ways"), Role.WRAPPED),
    BLOCKED: Rule(N_("A taken cell"), Role.FALLBACK),
    CORNER: Rule(N_("Off the corner"), Role.FALLBACK),
    STUCK: Rule(N_("Stop"), Role.BLOCKING),
}

# The tables are keyed by the direction of travel, and hold whole sentences for translators.
_WRAPS = {
    UP: Caption(
        N_("{number} wraps to the bottom"),
        N_("The green cell is above the top edge, so {number} goes to the bottom of its column."),
    ),
    DOWN: Caption(
        N_("{number} wraps to the top"),
        N_("The green cell is below the bottom edge, so {number} goes to the top of its column."),
    ),
    LEFT: Caption(
        N_("{number} wraps to the right"),
        N_("The green cell is past the left edge, so {number} goes to the right end of its row."),
    ),
    RIGHT: Caption(
        N_("{number} wraps to the left"),
        N_("The green cell is past the right edge, so {number} goes to the left end of its row."),
    ),
}
_WRAP_RULES = {
    UP: (N_("Wrap to the bottom"), N_("Rule 1  ·  Above the top?")),
    DOWN: (N_("Wrap to the top"), N_("Rule 1  ·  Below the bottom?")),
    LEFT: (N_("Wrap to the right"), N_("Rule 2  ·  Past the left?")),
    RIGHT: (N_("Wrap to the left"), N_("Rule 2  ·  Past the right?")),
}

# Other walks may go several cells past an edge, and a fallback may leave by the opposite one.
_ANY_WRAP = {
    WRAP_ROW: (N_("Count on from the other end"), N_("Rule 1  ·  Past the top or bottom?")),
    WRAP_COLUMN: (N_("Count on from the other side"), N_("Rule 2  ·  Past the left or right?")),
}


def walk_caption(walk: Walk, moment: Moment) -> Caption:
    if (attempt := moment.step.find(Try)) is None:
        return Caption(_("Start with 1"), _start(walk)[1])
    collide, stuck, last = moment.step.find(Collide), moment.step.find(Stuck), attempt.number - 1
    fields = {
        "number": attempt.number,
        "last": last,
        "way": briefly(walk.move),
        "fallback": fallback_from(walk, last),
        "blocker": collide and collide.blocker,
        "second": stuck and stuck.blocker,
        "depth": _depth(attempt.cell, walk.order),
    }
    headline, *sentences = (_(message, **fields) for message in _messages(walk, moment))
    return Caption(headline, " ".join(sentences))


def walk_rules(walk: Walk, moment: Moment) -> RuleList:
    now = _rule_so_far(walk, moment)
    fallback = fallback_rule(walk)
    taken = (
        _("Rule 3  ·  Taken, or off the corner?") if is_siamese(walk) else _("Rule 3  ·  Taken?")
    )
    lines = [
        RuleLine((Role.PLACED,), _start(walk)[0], active=now == START),
        RuleLine((Role.TENTATIVE,), _("Try {way}", way=counted(walk.move)), active=now is None),
        RuleLine((Role.PLACED,), _("Free? The number stays there"), active=now == MOVE),
    ]
    for cells, direction, rule in (
        (walk.move.down or walk.fallback.down, vertical(walk.move), WRAP_ROW),
        (walk.move.right or walk.fallback.right, sideways(walk.move), WRAP_COLUMN),
    ):
        if cells:
            text, condition = map(
                _, _WRAP_RULES[direction] if is_siamese(walk) else _ANY_WRAP[rule]
            )
            lines.append(RuleLine((Role.WRAPPED,), text, condition, now in (rule, WRAP_BOTH)))
    falls_back = now in (BLOCKED, CORNER, STUCK)
    lines.append(RuleLine((Role.BLOCKING, Role.FALLBACK), fallback, taken, falls_back))
    return RuleList(tuple(lines))


def _rule_so_far(walk: Walk, moment: Moment) -> str | None:
    """The rule, as far as the beats seen tell. None while the number is still trying its cell."""
    step = moment.step
    if moment.last_beat:
        return step.rule
    if isinstance(moment.event, Try):
        return None
    attempt = step.the(Try)
    if isinstance(moment.event, Wrap) and moment.beat == 1:
        if step.rule == WRAP_BOTH:
            return step.rule
        return WRAP_COLUMN if attempt.cell.row == moment.event.cell.row else WRAP_ROW
    off_corner = not any(0 <= line < walk.order for line in attempt.cell)
    return CORNER if off_corner else BLOCKED


def _messages(walk: Walk, moment: Moment) -> tuple[str, ...]:
    """The headline, then the sentences. A later beat mostly adds words, so they do not flicker."""
    match rule := _rule_so_far(walk, moment):
        case None:
            return N_("Where does {number} go?"), N_("From {last}, try the cell {way}.")
        case "move":
            return N_("{number} fits"), N_(
                "From {last}, the cell {way} is free, so {number} stays there."
            )
        case "wrap-row" | "wrap-column":
            wrap = _WRAPS[(vertical if rule == WRAP_ROW else sideways)(walk.move)]
            if _depth(moment.step.the(Try).cell, walk.order) == 1:
                return wrap
            return N_("{number} wraps round"), N_(
                "The move goes {depth} cells past the edge. Count those in from the far side."
            )
        case "wrap-both":
            return N_("{number} wraps both ways"), N_(
                "The green cell is past two edges at once, so {number} wraps round both."
            )
        case "stuck":
            step = moment.step
            if step.the(Collide).blocker == step.the(Stuck).blocker:
                cause = N_("The move and the fallback both lead to {blocker}.")
            else:
                cause = N_("{blocker} blocks the move, and {second} blocks the fallback.")
            return N_("{number} is stuck"), cause, N_("The walk ends with empty cells left.")
    return _fallback_messages(walk, moment, corner=rule == CORNER)


def _fallback_messages(walk: Walk, moment: Moment, corner: bool) -> tuple[str, ...]:
    if not corner:
        headline = N_("{blocker} is in the way")
        cause = N_("{number} cannot go {way}.")
        whole = N_("{number} cannot go {way}, so it goes {fallback}.")
    elif is_siamese(walk):
        headline = N_("{number} falls off the corner")
        cause = N_("The green cell is past two edges at once.")
        whole = N_("The green cell is past two edges at once, so {number} goes {fallback}.")
    else:
        headline = N_("{number} falls off the corner")
        cause = N_("Wrapping would land on {blocker}.")
        whole = N_("Wrapping would land on {blocker}, so {number} goes {fallback}.")
    if isinstance(moment.event, Collide):
        return headline, cause
    fallback = moment.step.the(Collide).fallback
    if fallback != fallback.wrapped(walk.order):
        return headline, whole, N_("That wraps round too.")
    return headline, whole


def _start(walk: Walk) -> tuple[str, str]:
    """The start, as a rule and as a sentence."""
    order, (row, column) = walk.order, walk.start
    if 2 * column != order - 1 or 0 < row < order - 1:
        place = {"row": line_number(row), "column": line_number(column)}
        rule = _("Start at row {row}, column {column}", **place)
        sentence = _("The walk begins at row {row}, column {column}.", **place)
    elif row == 0:
        rule = _("Start in the middle of the top row")
        sentence = _("The walk begins in the middle of the top row.")
    else:
        rule = _("Start in the middle of the bottom row")
        sentence = _("The walk begins in the middle of the bottom row.")
    return rule, _("There is only one cell, so 1 goes there.") if order == 1 else sentence


def _depth(cell: Cell, order: int) -> int:
    """How many cells past the edge a cell is."""
    return max(max(-line, line - order + 1) for line in cell)


def walk_hint(walk: Walk, moment: Moment) -> str:
    """The caption would give the cell away, and speaks of marks that are not yet drawn."""
    line = next(line for line in walk_rules(walk, moment).lines if line.active)
    move = _("Try {way}", way=counted(walk.move)) + ". " if moment.step.find(Try) else ""
    return move + f"{line.condition.rpartition('·')[2]} {line.text}.".strip()
