"""What a walk says: its captions, beat by beat, and its rule list."""

from magicviz.base.i18n import N_, _
from magicviz.lesson.building.directions import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    briefly,
    counted,
    sideways,
    vertical,
)
from magicviz.lesson.building.walk_marks import off_corner
from magicviz.lesson.frame import Caption, RuleLine, RuleList
from magicviz.lesson.marks import Role
from magicviz.lesson.moment import Moment
from magicviz.methods.walk import Walk, is_siamese
from magicviz.squares.cells import Cell, Move
from magicviz.squares.geometry import Grid
from magicviz.timeline.events import Collide, Stuck, Try, Wrap
from magicviz.timeline.names import Rule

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
_FALLBACKS = {
    DOWN: (N_("directly below {last}"), N_("Go below the last number")),
    UP: (N_("directly above {last}"), N_("Go above the last number")),
}
_ANY_FALLBACK = N_("{way} from {last}"), N_("Go {way} from the last number")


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


def fallback_from(walk: Walk, last: object) -> str:
    """Such as "directly below 3"."""
    return _(_FALLBACKS.get(walk.fallback, _ANY_FALLBACK)[0], last=last, way=counted(walk.fallback))


def walk_rules(walk: Walk, moment: Moment) -> RuleList:
    now = _rule_so_far(walk, moment)
    fallback = _(_FALLBACKS.get(walk.fallback, _ANY_FALLBACK)[1], way=counted(walk.fallback))
    taken = (
        _("Rule 3  ·  Taken, or off the corner?") if is_siamese(walk) else _("Rule 3  ·  Taken?")
    )
    lines = [
        RuleLine((Role.PLACED,), _start(walk)[0], active=now is Rule.START),
        RuleLine((Role.TENTATIVE,), _("Try {way}", way=counted(walk.move)), active=now is None),
        RuleLine((Role.PLACED,), _("Free? The number stays there"), active=now is Rule.MOVE),
    ]
    down, right = walk.move.down or walk.fallback.down, walk.move.right or walk.fallback.right
    for cells, direction, rule in (
        (down, vertical(Move(down, 0)), Rule.WRAP_ROW),
        (right, sideways(Move(0, right)), Rule.WRAP_COLUMN),
    ):
        if cells:
            text, condition = map(_, _WRAP_RULES[direction])
            lines.append(RuleLine((Role.WRAPPED,), text, condition, now in (rule, Rule.WRAP_BOTH)))
    falls_back = now in (Rule.BLOCKED, Rule.CORNER, Rule.STUCK)
    lines.append(RuleLine((Role.BLOCKING, Role.FALLBACK), fallback, taken, falls_back))
    return RuleList(tuple(lines))


def _rule_so_far(walk: Walk, moment: Moment) -> Rule | None:
    """The rule, as far as the beats seen tell. None while the number is still trying its cell."""
    step = moment.step
    if moment.last_beat:
        return step.rule
    if isinstance(moment.event, Try):
        return None
    attempt = step.the(Try)
    if isinstance(moment.event, Wrap) and moment.beat == 1:
        if step.rule is Rule.WRAP_BOTH:
            return step.rule
        return Rule.WRAP_COLUMN if attempt.cell.row == moment.event.cell.row else Rule.WRAP_ROW
    return Rule.CORNER if off_corner(attempt, Grid(walk.order)) else Rule.BLOCKED


def _messages(walk: Walk, moment: Moment) -> tuple[str, ...]:
    """The headline, then the sentences. A later beat mostly adds words, so they do not flicker."""
    match rule := _rule_so_far(walk, moment):
        case None:
            return N_("Where does {number} go?"), N_("From {last}, try the cell {way}.")
        case Rule.MOVE:
            return N_("{number} fits"), N_(
                "From {last}, the cell {way} is free, so {number} stays there."
            )
        case Rule.WRAP_ROW | Rule.WRAP_COLUMN:
            wrap = _WRAPS[(vertical if rule is Rule.WRAP_ROW else sideways)(walk.move)]
            if _depth(moment.step.the(Try).cell, walk.order) == 1:
                return wrap
            return N_("{number} wraps round"), N_(
                "The move goes {depth} cells past the edge. Count those in from the far side."
            )
        case Rule.WRAP_BOTH:
            return N_("{number} wraps both ways"), N_(
                "The green cell is past two edges at once, so {number} wraps round both."
            )
        case Rule.STUCK:
            step = moment.step
            if step.the(Collide).blocker == step.the(Stuck).blocker:
                cause = N_("The move and the fallback both lead to {blocker}.")
            else:
                cause = N_("{blocker} blocks the move, and {second} blocks the fallback.")
            return N_("{number} is stuck"), cause, N_("The walk ends with empty cells left.")
    return _fallback_messages(walk, moment, corner=rule is Rule.CORNER)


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
        place = {"row": row + 1, "column": column + 1}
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
