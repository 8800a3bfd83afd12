"""The lesson of a walk."""

from collections.abc import Iterable

from magicviz.core.events import Event, Rule
from magicviz.core.geometry import Grid
from magicviz.core.i18n import _
from magicviz.lesson.construction import Construction
from magicviz.lesson.frame import Block, Caption
from magicviz.lesson.marks import Mark, Role
from magicviz.lesson.moment import Moment
from magicviz.lesson.walk_marks import walk_marks
from magicviz.lesson.walk_words import walk_caption, walk_rules
from magicviz.methods.walk import Walk

_ROLES = {
    Rule.WRAP_ROW: Role.WRAPPED,
    Rule.WRAP_COLUMN: Role.WRAPPED,
    Rule.BLOCKED: Role.FALLBACK,
    Rule.CORNER: Role.FALLBACK,
}


class WalkLesson(Construction):
    def __init__(self, title: str, events: Iterable[Event], walk: Walk) -> None:
        super().__init__(title, events, Grid(walk.order))
        self.walk = walk

    def plan(self) -> str:
        return _("Three rules are enough.")

    def draw(self, moment: Moment) -> Iterable[Mark]:
        return walk_marks(moment, self.geometry, self.margin)

    def explain(self, moment: Moment) -> Caption:
        return walk_caption(self.walk, moment)

    def legend(self, moment: Moment) -> tuple[Block, ...]:
        return (walk_rules(self.walk, moment),)

    def role(self, rule: Rule) -> Role:
        return _ROLES.get(rule, Role.PLACED)
