"""One question: what is asked before a step, its hints, and what a wrong answer is told."""

from magicviz.core.events import Cell, Count, Place, Rule, Slide, Swap, Try
from magicviz.core.geometry import Grid, number_at
from magicviz.core.i18n import _
from magicviz.lesson.building.construction import Construction
from magicviz.lesson.building.directions import briefly
from magicviz.lesson.building.lux import LuxLesson
from magicviz.lesson.building.strachey import StracheyLesson
from magicviz.lesson.building.walk import WalkLesson
from magicviz.lesson.building.walk_words import fallback_from
from magicviz.lesson.frame import Aside, Caption, RuleList, unpicked
from magicviz.lesson.marks import Arrow, Mark, Ring, Role, Tint, Token, around
from magicviz.lesson.moment import Moment
from magicviz.lesson.practice.slips import Slip, diagnose
from magicviz.lesson.routes import step_route
from magicviz.methods.walk import Walk, siamese_up_right

Answer = Cell | int
HINTS = 3


class Question:
    def __init__(self, lesson: Construction, number: int) -> None:
        self._lesson, self.step = lesson, lesson.timeline.step(number)
        self._board, self._centre = lesson.timeline.numbers(number - 1), lesson.geometry.centre
        self.choices: tuple[int, ...] = ()  # for "which number?"; otherwise a cell is wanted
        self.answer: Answer
        final = self.step.events[-1]
        before = lesson.timeline.step(number - 1).find(Place)
        # The cell that the question is about, or that the number sets out from.
        self.subject: Cell | None = before.cell if before else None
        if isinstance(final, Swap):
            self.subject, self.answer, self._number = final.cell, final.other, self._at(final.cell)
        elif isinstance(final, Slide):
            middle, way = lesson.geometry.order // 2, final.by
            self.subject = Cell(
                *(middle - (part > 0) * 2 * middle + (part < 0) * 2 * middle for part in way)
            )
            self.answer, self._number = self.subject.moved(way), self._at(self.subject)
        elif isinstance(final, Place) and final.rule in (Rule.FORWARD, Rule.BACKWARD):
            self.subject, self.answer, self._number = final.cell, final.number, final.number
            near = (
                n + by for n in self._counters() for by in (0, 1 if n < self._counters()[1] else -1)
            )
            self.choices = tuple(
                sorted({n for n in (*self._counters(), *near) if 0 < n <= lesson.geometry.size})
            )
        else:
            place = self.step.the(Place)
            self.answer, self._number = place.cell, place.number
            if (attempt := self.step.find(Try)) and not isinstance(lesson, LuxLesson):
                self.subject = attempt.origin

    def slip(self, answer: Answer) -> Slip | None:
        if isinstance(answer, int):
            return Slip.WRONG_COUNTER if answer in self._counters() else None
        walk, attempt = self._walk(), self.step.find(Try)
        if walk and attempt:
            # LUX walks over blocks, so its answers are judged by their block.
            size = 2 if isinstance(self._lesson, LuxLesson) else 1
            assert isinstance(self.answer, Cell)
            given, right = (Cell(c.row // size, c.column // size) for c in (answer, self.answer))
            if given == right:
                return None
            return diagnose(
                walk,
                attempt.origin,
                given,
                lambda c: bool(self._at(Cell(c.row * size, c.column * size))),
            )
        if self._at(answer) and self.step.rule is not Rule.SWAP:
            return Slip.TAKEN
        if attempt is None:
            return None
        if answer == attempt.cell:
            return Slip.FORGOT_TO_WRAP
        mirrors = attempt.origin.move_to(attempt.cell).mirrors()
        return Slip.MIRRORED if answer in map(attempt.origin.moved, mirrors) else None

    def shown(self, wrong: Answer | None, hints: int, cursor: Cell | None) -> Aside:
        """The question, with the latest wrong answer or else the hints taken so far."""
        lesson, number = self._lesson, self.step.number
        if self.choices:
            caption = Caption(_("Which number goes here?"), _("Choose one of the numbers below."))
        else:
            how = _("Click the cell, or move there with the arrows and press Enter.")
            caption = Caption(_("Where does {number} go?", number=self._number), how)
        marks: list[Mark] = []
        if self.subject is not None:
            role = Role.CURSOR if self.choices else Role.PLAIN
            marks.append(
                Ring(
                    around(self._centre(self.subject)), role, not isinstance(lesson.geometry, Grid)
                )
            )
        blocks = tuple(map(unpicked, lesson.blocks(Moment.at(lesson.timeline, number - 1))))
        if number == 1:
            blocks = lesson.rules_on_paper(Moment.at(lesson.timeline, 0))
        if hints:
            blocks = (
                self._rules(),
                *(block for block in blocks if not isinstance(block, RuleList)),
            )
            caption = caption._replace(sentence=self._hint(hints, marks))
        if wrong is not None:
            caption = Caption(
                _("Not {number}", number=wrong)
                if self.choices
                else _("{number} does not go there", number=self._number),
                self._correction(wrong, marks),
            )
        if cursor is not None and not self.choices:
            marks.append(Ring(around(self._centre(cursor), 0.86)))
        status = lesson.step_label(number)
        return Aside(number - 1, status, caption, tuple(marks), blocks)

    def _hint(self, level: int, marks: list[Mark]) -> str:
        """First the rule, then the cell to try, then the answer."""
        if level == 1:
            return self._rule()
        if level == HINTS:
            if isinstance(self.answer, int):
                return _("It is {number}.", number=self.answer)
            marks.append(Token(self._centre(self.answer), Role.PLACED, "?", 0.7))
            return _("It goes in the cell with the question mark.")
        if isinstance(self.answer, int):
            up, down = self._counters()
            return _("Counting up has reached {up}, and counting down {down}.", up=up, down=down)
        if self.step.find(Try):
            marks += self._lesson.marks(Moment(self.step, 0, 1.0))
            return _("The green cell is the one to try first.")
        row = self._centre(self.answer).imag
        marks.append(
            Tint(self._lesson.geometry.box._replace(top=row - 0.5, bottom=row + 0.5), Role.PLACED)
        )
        return _("It is somewhere in the tinted row.")

    def _correction(self, wrong: Answer, marks: list[Mark]) -> str:
        slip, attempt = self.slip(wrong), self.step.find(Try)
        if isinstance(wrong, Cell):
            at = self._centre(wrong)
            taken = self._at(wrong)
            marks.append(Ring(around(at), Role.MISS) if taken else Token(at, Role.MISS, "×", 0.7))
            start = self.subject
            if (
                slip is Slip.FROM_BLOCKER
                and attempt
                and (walk := self._walk())
                and start == attempt.origin
            ):
                start = attempt.cell.wrapped(walk.order)
                marks.append(Token(self._centre(start), Role.BLOCKING, str(self._at(start))))
            if slip and start is not None and start != wrong:
                marks.append(Arrow(step_route(self._centre(start), at), Role.MISS))
        if slip is None:
            return self._rule(first_beat=True)
        way = attempt and attempt.origin.move_to(attempt.cell)
        last: object = self.subject and self._at(self.subject)
        if isinstance(self._lesson, LuxLesson):
            last = _("the last block")
        walk = self._walk()
        return _(
            slip.value,
            last=last,
            way=way and briefly(way),
            fallback=walk and fallback_from(walk, last),
        )

    def _rules(self) -> RuleList:
        blocks = self._lesson.blocks(Moment.at(self._lesson.timeline, self.step.number))
        return next(block for block in blocks if isinstance(block, RuleList))

    def _rule(self, first_beat: bool = False) -> str:
        """`first_beat` restates how a step begins, without saying how this one ends."""
        if self.step.find(Try) and first_beat:
            return self._lesson.caption(Moment(self.step, 0, 1.0)).sentence
        walks = isinstance(self._lesson, WalkLesson)
        if not walks and self.step.rule is not Rule.SWAP:
            return self._lesson.caption(Moment.at(self._lesson.timeline, self.step.number)).sentence
        line = next(line for line in self._rules().lines if line.active)
        return f"{line.condition if walks else ''} {line.text}.".strip()

    def _walk(self) -> Walk | None:
        if isinstance(self._lesson, WalkLesson):
            return self._lesson.walk
        halves = isinstance(self._lesson, LuxLesson | StracheyLesson)
        return siamese_up_right(self._lesson.geometry.order // 2) if halves else None

    def _counters(self) -> tuple[int, int]:
        if count := self.step.find(Count):
            return count.up, count.down
        rules = self._lesson.timeline.rules(self.step.number - 1)
        ups, downs = (int((rules == rule.code).sum()) for rule in (Rule.FORWARD, Rule.BACKWARD))
        return ups + 1, self._lesson.geometry.size - downs

    def _at(self, cell: Cell) -> int:
        return number_at(self._lesson.geometry, self._board, cell)
