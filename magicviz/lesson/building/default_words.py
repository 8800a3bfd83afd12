"""The captions and the rule list of a method that writes none of its own."""

from collections.abc import Callable, Mapping

from magicviz.base.i18n import N_, Verbatim, _
from magicviz.lesson.building.directions import briefly
from magicviz.lesson.frame import Caption, RuleLine, RuleList
from magicviz.lesson.marks import Role
from magicviz.lesson.moment import Moment
from magicviz.lesson.rules import Rule
from magicviz.squares.cells import Cell
from magicviz.timeline.events import Collide, Event, Place, Swap, Try, Unplaced, Wrap

_MOST_LINES = 7  # that the rule list has room for
# A line for each colour, where no rule of the method's own stands for it.
_KEY: dict[type[Event], tuple[tuple[Role, ...], str]] = {
    Try: ((Role.TENTATIVE,), N_("Try a cell")),
    Wrap: ((Role.WRAPPED,), N_("Past an edge? Wrap round")),
    Collide: ((Role.BLOCKING, Role.FALLBACK), N_("Taken? Fall back")),
}


def default_caption(moment: Moment, rule: Rule, before: Callable[[Cell], int]) -> Caption:
    """`before` gives a cell's number before the step. The sentence never names the cell."""
    step, event = moment.step, moment.event
    numbered = step.find(Place) or step.find(Try)
    number = numbered.number if numbered else "?"
    if isinstance(event, Try):
        last, way = before(event.origin), event.origin.move_to(event.cell)
        sentence = _("Try the green cell.")
        if last and any(way):
            sentence = _("From {last}, try the cell {way}.", last=last, way=briefly(way))
        return Caption(_("Where does {number} go?", number=number), sentence)
    if isinstance(event, Unplaced):
        headline = _("{number} is stuck", number=number)
        return Caption(headline, _("The method ends without placing it."))
    headline, sentence = _("Where does {number} go?", number=number), ""
    for seen in step.events[: moment.beat + 1]:
        if isinstance(seen, Collide):
            headline = _("{blocker} is in the way", blocker=seen.blocker)
            sentence = _("That cell is taken, so {number} falls back.", number=number)
        elif isinstance(seen, Wrap) and not sentence:
            headline = _("{number} wraps round", number=number)
            sentence = _("It leaves the board, and comes in at the far side.")
    if isinstance(event, Swap):
        one, other = before(event.cell), before(event.other)
        headline = _("{top} and {bottom} swap", top=one, bottom=other)
        headline = headline if one and other and event.cell != event.other else _("Two cells swap")
    elif isinstance(event, Place) and (old := before(event.cell)):
        replaces = _("{number} replaces {old}", number=number, old=old)
        headline, sentence = (headline, f"{sentence} {replaces}.") if sentence else (replaces, "")
    elif isinstance(event, Place) and not sentence:
        where = {"row": event.cell.row + 1, "column": event.cell.column + 1}
        headline = _("{number} goes in row {row}, column {column}", number=number, **where)
    if not sentence or (moment.last_beat and step.rule != "place"):
        text = _(rule.text)
        sentence = f"{sentence} {text}{'' if text.endswith(('.', '?', '!')) else '.'}".strip()
    return Caption(headline, Verbatim(sentence))


def default_rule_list(
    moment: Moment, rules: Mapping[str, Rule], kinds: set[type[Event]]
) -> RuleList:
    """`kinds` are those of all the method's events. A long list shows the page that is in force."""
    step, roles = moment.step, {rule.role for rule in rules.values()}
    key = {kind: line for kind, line in _KEY.items() if kind in kinds and line[0][-1] not in roles}
    seen = [type(event) for event in step.events[: moment.beat + 1] if type(event) in key]
    in_force: object = step.rule if step.number and moment.last_beat else None
    if seen and (in_force is None or (in_force == "place" and seen != [Try])):
        in_force = Collide if Collide in seen else seen[-1]
    lines = [
        *(RuleLine((r.role,), _(r.text), "", name == in_force) for name, r in rules.items()),
        *(RuleLine(swatch, _(text), "", kind is in_force) for kind, (swatch, text) in key.items()),
    ]
    page = next((at for at, line in enumerate(lines) if line.active), 0) // _MOST_LINES
    return RuleList(tuple(lines[page * _MOST_LINES :][:_MOST_LINES]))
