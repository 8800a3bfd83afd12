"""The captions and the rule list of a method that writes none of its own."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from magicviz.base.i18n import N_, Verbatim, _
from magicviz.lesson.building.directions import describe_briefly
from magicviz.lesson.frame import Caption, RuleLine, RuleList
from magicviz.lesson.marks import Role
from magicviz.lesson.moment import Moment
from magicviz.lesson.rules import Rule
from magicviz.squares.cells import Cell
from magicviz.timeline.events import Collide, Event, Place, Swap, Try, Unplaced, Wrap

_LINES_PER_PAGE = 7  # of the rule list


class _KeyLine(NamedTuple):
    """A line of the rule list that explains the colours of one kind of event."""

    roles: tuple[Role, ...]
    text: str


# Each is shown only where no rule of the method's own has its last role.
_COLOUR_KEY: dict[type[Event], _KeyLine] = {
    Try: _KeyLine((Role.TENTATIVE,), N_("Try a cell")),
    Wrap: _KeyLine((Role.WRAPPED,), N_("Past an edge? Wrap round")),
    Collide: _KeyLine((Role.BLOCKING, Role.FALLBACK), N_("Taken? Fall back")),
}


def default_caption(moment: Moment, rule: Rule, number_before: Callable[[Cell], int]) -> Caption:
    """Describe the events of a step so far. The sentence never names the cell.

    `number_before` gives the number that a cell had before the step.
    """
    step = moment.step
    event = moment.event
    numbered = step.find(Place) or step.find(Try)
    number = numbered.number if numbered else "?"
    if isinstance(event, Try):
        headline = _("Where does {number} go?", number=number)
        return Caption(headline, _try_sentence(event, number_before(event.origin)))
    if isinstance(event, Unplaced):
        headline = _("{number} is stuck", number=number)
        return Caption(headline, _("The method ends without placing it."))

    headline, sentence = _detour_caption(moment, number)
    if isinstance(event, Swap):
        headline = _swap_headline(event, number_before)
    elif isinstance(event, Place):
        old_number = number_before(event.cell)
        if old_number:
            replaces = _("{number} replaces {old}", number=number, old=old_number)
            if sentence:
                sentence = f"{sentence} {replaces}."
            else:
                headline = replaces
        elif not sentence:
            message = N_("{number} goes in row {row}, column {column}")
            headline = _(
                message, number=number, row=event.cell.row + 1, column=event.cell.column + 1
            )

    if not sentence or (moment.last_beat and step.rule != "place"):
        rule_text = _(rule.text)
        if not rule_text.endswith((".", "?", "!")):
            rule_text += "."
        sentence = f"{sentence} {rule_text}".strip()
    return Caption(headline, Verbatim(sentence))


def default_rule_list(
    moment: Moment, rules: Mapping[str, Rule], kinds: set[type[Event]]
) -> RuleList:
    """List the method's rules, then a key to any other colours that it uses.

    `kinds` are those of all the method's events. A long list shows the page that is in force.
    """
    own_roles = {rule.role for rule in rules.values()}
    colour_key = {
        kind: line
        for kind, line in _COLOUR_KEY.items()
        if kind in kinds and line.roles[-1] not in own_roles
    }
    in_force = _in_force(moment, colour_key)
    lines = []
    for name, rule in rules.items():
        lines.append(RuleLine((rule.role,), _(rule.text), active=name == in_force))
    for kind, key_line in colour_key.items():
        lines.append(RuleLine(key_line.roles, _(key_line.text), active=kind is in_force))

    active_index = next((index for index, line in enumerate(lines) if line.active), 0)
    page_start = active_index // _LINES_PER_PAGE * _LINES_PER_PAGE
    return RuleList(tuple(lines[page_start : page_start + _LINES_PER_PAGE]))


def _try_sentence(attempt: Try, last_number: int) -> str:
    move = attempt.origin.move_to(attempt.cell)
    if last_number and move != (0, 0):
        return _("From {last}, try the cell {way}.", last=last_number, way=describe_briefly(move))
    return _("Try the green cell.")


def _detour_caption(moment: Moment, number: int | str) -> Caption:
    """Describe the step's latest collision so far, or else its wrap. With neither, only ask."""
    seen = moment.step.events[: moment.beat + 1]
    collisions = [event for event in seen if isinstance(event, Collide)]
    if collisions:
        return Caption(
            _("{blocker} is in the way", blocker=collisions[-1].blocker),
            _("That cell is taken, so {number} falls back.", number=number),
        )
    if any(isinstance(event, Wrap) for event in seen):
        return Caption(
            _("{number} wraps round", number=number),
            _("It leaves the board, and comes in at the far side."),
        )
    return Caption(_("Where does {number} go?", number=number), "")


def _swap_headline(swap: Swap, number_before: Callable[[Cell], int]) -> str:
    one = number_before(swap.cell)
    other = number_before(swap.other)
    if one and other and swap.cell != swap.other:
        return _("{top} and {bottom} swap", top=one, bottom=other)
    return _("Two cells swap")


def _in_force(
    moment: Moment, colour_key: Mapping[type[Event], _KeyLine]
) -> str | type[Event] | None:
    """Return the rule, or the kind of event in the colour key, whose line is to be picked out."""
    step = moment.step
    rule = step.rule if step.number and moment.last_beat else None
    seen = [type(event) for event in step.events[: moment.beat + 1] if type(event) in colour_key]
    # "place" is only the default rule, so a wrap or a collision says more than it does.
    key_says_more = rule is None or (rule == "place" and seen != [Try])
    if seen and key_says_more:
        return Collide if Collide in seen else seen[-1]
    return rule
