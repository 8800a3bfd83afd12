"""Why guessing fails."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from math import factorial, floor, lgamma, log

from magicviz.base.arrays import Numbers, np
from magicviz.base.i18n import _
from magicviz.lesson.board import Board
from magicviz.lesson.building.goal import SquareGoal
from magicviz.lesson.frame import Caption, Formula, Section, Workings, say
from magicviz.lesson.marks import Mark, Numerals, Role
from magicviz.lesson.moment import Moment
from magicviz.lesson.motion import ease, part
from magicviz.lesson.view_options import ViewOptions
from magicviz.squares.geometry import Grid, frozen
from magicviz.timeline.events import Event
from magicviz.topics.topic import CONCLUSION, Build, Reason, TopicLesson, outline

GUESS = "guess"
ODDS = "odds"

_GUESSES = 3
# How many boards of an order are magic, counting all eight forms.
_MAGIC = {1: 1, 3: 8, 4: 7_040, 5: 2_202_441_792}
# Numbers fly to their new cells only while there are few enough to draw one by one.
_FLYING_UP_TO = 16
_LANDED = 0.5
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


@dataclass(frozen=True, slots=True)
class Shuffle(Event):
    """The numbers are dealt out at random, from this seed."""

    seed: int
    rule: str = GUESS


def shuffle() -> Iterator[Event]:
    yield from map(Shuffle, range(1, _GUESSES + 1))
    yield Reason(ODDS)
    yield Reason(CONCLUSION)


def dealt(order: int, seed: int) -> Numbers:
    # RandomState, unlike NumPy's newer generators, promises the same deal in every version.
    numbers = np.random.RandomState(seed).permutation(order**2) + 1
    return frozen(numbers.reshape(order, order).astype(np.int32))


class ShuffleLesson(TopicLesson):
    def __init__(self, title: str, square: Numbers) -> None:
        self._goal = SquareGoal(Grid(len(square)))
        super().__init__(title, square, shuffle(), self._goal.box)
        seeds = [event.seed for event in shuffle() if isinstance(event, Shuffle)]
        self._seeds = [None, *seeds, seeds[-1], None]  # at each step; None is the square itself
        self._dealt = cache(partial(dealt, len(square)))
        self._empty = frozen(np.zeros_like(square))

    def boards(self, moment: Moment, options: ViewOptions) -> tuple[Board, ...]:
        return (
            Board(
                self.grid, self._empty if self._flying(moment) else self._shown(moment.step.number)
            ),
        )

    def marks(self, moment: Moment) -> Iterator[Mark]:
        step, order = moment.step.number, self.grid.order
        if self._flying(moment):
            flown = ease(moment.progress / _LANDED)
            starts, ends = (
                self.grid.centres(*np.divmod(np.argsort(self._shown(at), axis=None), order))
                for at in (step - 1, step)
            )
            yield Numerals(tuple((starts + (ends - starts) * flown).tolist()), 0.4)
        elif moment.step.rule == ODDS:
            yield from self._goal.marks(self._shown(step), 1)
        elif step:
            yield from self._goal.marks(self._shown(step), part(moment.progress, _LANDED, 1))

    def caption(self, moment: Moment) -> Caption:
        step, order = moment.step, self.grid.order
        if step.rule == GUESS:
            headline, numbers = _("Guess {count}", count=step.number), self._shown(step.number)
            if not moment.at_rest:
                return Caption(headline, _("Deal the numbers out at random."))
            if not self._goal.misses(numbers):
                return Caption(headline, _("This deal happens to be magic."))
            return Caption(
                headline, _("Deal the numbers out at random.") + f" {self._goal.shortfall(numbers)}"
            )
        if step.rule == ODDS:
            fields = {"order": order, "boards": _boards(order)}
            if order == 1:
                return say("One cell cannot go wrong", "Any larger board almost always does.")
            if order in _MAGIC:
                sentence = _(
                    "There are {boards} ways to fill this board. "
                    "Only about 1 in {odds:,} is magic.",
                    odds=factorial(order**2) // _MAGIC[order],
                    **fields,
                )
            else:
                sentence = _(
                    "There are {boards} ways to fill this board. Even on small boards, "
                    "hardly any are magic.",
                    **fields,
                )
            return Caption(_("Luck will not do it"), sentence)
        if step.rule == CONCLUSION:
            return say(
                "A rule never has to guess",
                "It places each number once, and every line adds to {sum}.",
                sum=self.grid.constant,
            )
        return say(
            "Why not just guess?", "This square was made by a rule. Could shuffling find one too?"
        )

    def sections(self, moment: Moment) -> tuple[Section, ...]:
        step = moment.step
        if step.rule == ODDS:
            lines = (
                (
                    f"{order} × {order}",
                    _("{magic:,} of {boards}", magic=magic, boards=_boards(order)),
                )
                for order, magic in _MAGIC.items()
                if order > 1
            )
            return (Workings((("", _("Magic boards")), *lines)),)
        rules = outline(
            moment,
            (Role.MISS, _("Shuffle, and add up the lines"), {GUESS}),
            (None, _("Count the chances"), {ODDS}),
            (None, _("Compare a rule"), {CONCLUSION}),
        )
        if step.rule == CONCLUSION:
            return rules, Formula(_("Numbers to place"), f"n² = {self.grid.size}")
        return (rules,)

    def role(self, rule: str) -> Role:
        return {GUESS: Role.MISS, ODDS: Role.PLAIN}.get(rule, Role.PLACED)

    def _shown(self, step: int) -> Numbers:
        """A guess is dealt only when it is reached, since a large one takes a moment."""
        return self.square if (seed := self._seeds[step]) is None else self._dealt(seed)

    def _flying(self, moment: Moment) -> bool:
        moves = moment.step.rule in (GUESS, CONCLUSION)
        return moves and moment.progress < _LANDED and self.grid.order <= _FLYING_UP_TO


def _boards(order: int) -> str:
    """(n²)!, which soon has too many digits to write out."""
    digits = lgamma(order**2 + 1) / log(10)
    if digits < 7:
        return f"{round(10**digits):,}"
    power = floor(digits + 0.002)  # so that 9.96 rounds to 1.0 of the next power
    return _(
        "about {lead:.1f} × 10{power}",
        lead=10 ** (digits - power),
        power=str(power).translate(_RAISED),
    )


def lesson(title: str, build: Build) -> TopicLesson:
    return ShuffleLesson(title, build().square())
