"""A lesson turns a position on its timeline into a frame, and nothing else decides the picture."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import replace

from magicviz.core.events import Place, Rule
from magicviz.core.geometry import Box, Point
from magicviz.core.i18n import _
from magicviz.core.refusal import Refusal
from magicviz.core.timeline import Timeline
from magicviz.lesson.board import Board
from magicviz.lesson.frame import Block, Caption, Frame, Options, RuleList, Words
from magicviz.lesson.marks import Mark, Prompt, Role
from magicviz.lesson.moment import Moment
from magicviz.lesson.schedule import beat_seconds

# The marks of the step before fade away as a step begins.
_FADE_SECONDS = 0.18


class Lesson(ABC):
    # The options that mean something here, beyond showing the rule list.
    offers: frozenset[str] = frozenset()

    def __init__(self, title: str, timeline: Timeline, box: Box) -> None:
        """`box` holds all that the lesson ever draws."""
        self.title = title
        self.timeline = timeline
        self.box = box

    @abstractmethod
    def boards(self, moment: Moment, options: Options) -> tuple[Board, ...]:
        """The boards. The first is the one that the timeline writes on."""

    @abstractmethod
    def marks(self, moment: Moment) -> Iterable[Mark]:
        """What this step draws. At rest the marks tell the step's whole story."""

    @abstractmethod
    def caption(self, moment: Moment) -> Caption:
        """What has happened so far in this step, and nothing that is still to come."""

    @abstractmethod
    def blocks(self, moment: Moment) -> tuple[Block, ...]:
        """What stands under the caption: the rule list, counters, workings."""

    def overlays(self, moment: Moment, options: Options) -> Iterable[Mark]:
        """Marks that the viewer asked for, which stay from step to step."""
        return ()

    @property
    def span(self) -> int:
        """The last step, as far as a viewer can know beforehand."""
        return self.timeline.last

    def extent(self, options: Options) -> Box:
        return self.box

    def focus(self, moment: Moment) -> Point | None:
        return None

    def role(self, rule: Rule) -> Role:
        """The colour and shape that stand for a step of this rule."""
        return Role.PLACED

    def step_at(self, frame: Frame, point: Point) -> int | None:
        """The step that a click at this point of the frame leads to."""
        return None

    def frame(self, position: float, options: Options) -> Frame:
        moment = Moment.at(self.timeline, position)
        marks = [*self.overlays(moment, options), *self._fading(moment), *self.marks(moment)]
        extent = self.extent(options)
        if options.prompt and position == 0:
            marks.append(
                Prompt(extent._replace(top=extent.bottom - extent.height / 11), options.prompt)
            )
        blocks = [b for b in self.blocks(moment) if options.rules or not isinstance(b, RuleList)]
        return Frame(
            extent,
            self.boards(moment, options),
            tuple(mark for mark in marks if mark.opacity > 0),
            self.focus(moment),
            Words(self.title, self.status(moment), self.caption(moment), tuple(blocks)),
        )

    def status(self, moment: Moment) -> str:
        steps = {"step": moment.step.number, "last": self.span}
        if (place := moment.step.find(Place)) and moment.last_beat:
            return _(
                "Step {step} of {last}  ·  {number} at row {row}, column {column}",
                number=place.number,
                row=place.cell.row + 1,
                column=place.cell.column + 1,
                **steps,
            )
        return _("Step {step} of {last}", **steps)

    def read_step(self, text: str) -> int:
        """Read the number of a step that this lesson has."""
        if re.fullmatch(r"\s*\d{1,30}\s*", text) and int(text) <= self.timeline.last:
            return int(text)
        raise Refusal(
            _(
                "There is no step {step}. This lesson has steps 0 to {last}.",
                step=text.strip() or "''",
                last=self.timeline.last,
            )
        )

    def _fading(self, moment: Moment) -> list[Mark]:
        if moment.beat or moment.at_rest:
            return []
        left = 1 - moment.progress * beat_seconds(moment) / _FADE_SECONDS
        if left <= 0:
            return []
        before = self.marks(Moment.at(self.timeline, moment.step.number - 1))
        return [replace(mark, opacity=mark.opacity * left) for mark in before]


def with_footer(box: Box) -> Box:
    """Leave room for the prompt under a drawing that has no margin, and for a note above it."""
    margin = max(box.width, box.height) * 0.02
    return box.grown(margin)._replace(top=box.top - 2.5 * margin, bottom=box.bottom + 5.6 * margin)
