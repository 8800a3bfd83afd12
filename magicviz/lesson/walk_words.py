"""What a walk says: its captions, beat by beat, and its rule list."""

from magicviz.core.events import Collide, Move, Place, Rule, Try
from magicviz.core.i18n import N_, _
from magicviz.lesson.frame import Caption, RuleLine, RuleList
from magicviz.lesson.marks import Role
from magicviz.lesson.moment import Moment
from magicviz.methods.walk import Walk

# The tables are keyed by the direction of travel, and hold whole sentences for translators.
UP, DOWN, LEFT, RIGHT = Move(-1, 0), Move(1, 0), Move(0, -1), Move(0, 1)

_WAYS = {
    Move(-1, -1): (N_("up and left"), N_("Try one up and one left")),
    Move(-1, 1): (N_("up and right"), N_("Try one up and one right")),
    Move(1, 1): (N_("down and right"), N_("Try one down and one right")),
}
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


def walk_caption(walk: Walk, moment: Moment) -> Caption:
    place = moment.step.the(Place)
    fields: dict[str, object] = {
        "number": place.number,
        "last": place.number - 1,
        "way": _(_WAYS[walk.move][0]),
        "fallback": _(_FALLBACKS[walk.fallback][0], last=place.number - 1),
    }
    if collide := moment.step.find(Collide):
        fields["blocker"] = collide.blocker
    return Caption(*(_(message, **fields) for message in _messages(walk, moment)))


def walk_rules(walk: Walk, moment: Moment) -> RuleList:
    rule = moment.step.rule
    trying = bool(moment.step.number) and isinstance(moment.event, Try)
    if walk.start.row == 0:
        start = _("Start in the middle of the top row")
    else:
        start = _("Start in the middle of the bottom row")

    def line(roles: tuple[Role, ...], rules: set[Rule], text: str, condition: str = "") -> RuleLine:
        return RuleLine(roles, text, condition, active=rule in rules and not trying)

    return RuleList(
        (
            line((Role.PLACED,), {Rule.START}, start),
            RuleLine((Role.TENTATIVE,), _(_WAYS[walk.move][1]), active=trying),
            line((Role.PLACED,), {Rule.MOVE}, _("Free? The number stays there")),
            line((Role.WRAPPED,), {Rule.WRAP_ROW}, *map(_, _WRAP_RULES[_vertical(walk)])),
            line((Role.WRAPPED,), {Rule.WRAP_COLUMN}, *map(_, _WRAP_RULES[_sideways(walk)])),
            line(
                (Role.BLOCKING, Role.FALLBACK),
                {Rule.BLOCKED, Rule.CORNER},
                _(_FALLBACKS[walk.fallback][1]),
                _("Rule 3  ·  Taken, or off the corner?"),
            ),
        )
    )


def _messages(walk: Walk, moment: Moment) -> Caption:
    """A later beat mostly adds to the sentence, so that the words do not flicker."""
    if isinstance(moment.event, Try):
        return Caption(N_("Where does {number} go?"), N_("From {last}, try the cell {way}."))
    match moment.step.rule:
        case Rule.START:
            return Caption(N_("Start with 1"), _start(walk))
        case Rule.MOVE:
            return Caption(
                N_("{number} fits"),
                N_("The cell {way} of {last} is free, so {number} stays there."),
            )
        case Rule.WRAP_ROW:
            return _WRAPS[_vertical(walk)]
        case Rule.WRAP_COLUMN:
            return _WRAPS[_sideways(walk)]
        case Rule.CORNER:
            return Caption(
                N_("{number} falls off the corner"),
                N_("The green cell is past two edges at once, so {number} goes {fallback}.")
                if moment.last_beat
                else N_("The green cell is past two edges at once."),
            )
        case _:
            return Caption(
                N_("{blocker} is in the way"),
                N_("{number} cannot go {way}, so it goes {fallback}.")
                if moment.last_beat
                else N_("{number} cannot go {way}."),
            )


def _start(walk: Walk) -> str:
    if walk.order == 1:
        return N_("There is only one cell, so 1 goes there.")
    if walk.start.row == 0:
        return N_("The walk begins in the middle of the top row.")
    return N_("The walk begins in the middle of the bottom row.")


def _vertical(walk: Walk) -> Move:
    return UP if walk.move.down < 0 else DOWN


def _sideways(walk: Walk) -> Move:
    return LEFT if walk.move.right < 0 else RIGHT
