"""What "next" and "previous" mean: a question, a beat, a step, or another lesson."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import partial
from math import ceil, floor
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from magicviz.catalogue.entry import Entry
from magicviz.lesson import schedule
from magicviz.lesson.lesson import Lesson, Still
from magicviz.lesson.view_options import ViewOptions
from magicviz.ui.actions import Handlers
from magicviz.ui.presenting.running_order import RunningOrder
from magicviz.ui.session import Session


class Navigator(QObject):
    changed = Signal()  # the blanking, or anything about the running order

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session, self._player = session, session.player
        self.ask_first = self.by_beats = self.blank = self.presenting = False
        self.running_order = RunningOrder(session)
        self.running_order.changed.connect(self.changed)
        self.running_order.undone.connect(self.show_current)
        session.speed_wanted.connect(self._choose_speed)
        self._interrupted: tuple[Lesson, float] | None = None  # where blanking stopped play
        self._following: tuple[Entry, Still] | None = None

    def handlers(self) -> Handlers:
        player = self._player
        moves = {
            "play": self.toggle,
            "next": self.next,
            "previous": self.previous,
            "next_beat": player.next_beat,
            "previous_beat": player.previous_beat,
            "detour": player.skip,
            "first": lambda: player.jump(self._steps[0]),
            "last": lambda: player.jump(self._steps[-1]),
        }
        return {
            **{name: partial(self._unless_blank, move) for name, move in moves.items()},
            "faster": partial(self._change_speed, +1),
            "slower": partial(self._change_speed, -1),
            "blank": lambda: self.set_blank(not self.blank),
        }

    def next(self) -> None:
        player, steps = self._player, self._steps
        if (start := self._setting_out()) != player.target:
            player.jump(int(start))
        if player.target >= steps[-1]:
            self.go_to(self.running_order.index + 1)
        elif self._plays and player.playing and not player.hold:
            player.jump(steps[-1])
        elif self._plays:
            player.play(until=steps[-1])
        elif self._would_ask():
            player.jump(int(player.target))
            self._session.ask(int(player.target) + 1)
        elif self.by_beats:
            player.next_beat()
        else:
            player.next()

    def previous(self) -> None:
        player, first = self._player, self._steps[0]
        if player.awaited is not None:
            player.pause()
        elif self._session.asked == player.target + 1:
            self._session.ask(None)
        elif player.target <= first:
            self.go_to(
                self.running_order.index - 1 if self._session.entry else self.running_order.index,
                at_end=True,
            )
        elif self._plays:
            player.jump(first)
        elif (at := ceil(player.target)) == player.target <= self._steps[
            -1
        ] and at - 1 not in self._steps:
            player.jump(self._steps[bisect_left(self._steps, player.target) - 1])
        elif self.by_beats:
            player.previous_beat()
        else:
            player.previous()

    def toggle(self) -> None:
        """Play keeps to the entry's steps, unless the presenter has gone past them."""
        steps = self._steps
        self._player.toggle(
            self._session.lesson.steps if self._player.position > steps[-1] else steps
        )

    def coming(self) -> Still | None:
        """What the next press will show."""
        session, target, last = self._session, self._setting_out(), self._steps[-1]
        if target >= last:
            return self._next_entry()
        if self._plays:
            return Still(
                session.lesson, min(last, session.lesson.timeline.recorded), session.file_options
            )
        if self._would_ask():
            return Still(session.lesson, target, session.file_options._replace(ask=True))
        ahead = (
            schedule.next_beat(session.lesson.timeline, target)
            if self.by_beats
            else floor(target) + 1
        )
        return Still(session.lesson, ahead, session.file_options)

    def set_blank(self, blank: bool) -> None:
        """Nothing plays on unseen. What was playing resumes, unless something else is on show."""
        interrupted, self._interrupted = self._interrupted, None
        if blank and self._player.playing:
            self._player.pause()
            self._interrupted = self._session.lesson, self._player.position
        elif not blank and interrupted == (self._session.lesson, self._player.position):
            self._player.play(until=self._steps[-1])
        self.blank = blank
        self.changed.emit()

    def load(self, entries: list[Entry], path: Path | None, preamble: str = "") -> None:
        self.running_order.load(entries, path, preamble)
        self.go_to(0, autoplay=False) if entries else self.show_current()

    def go_to(self, index: int, at_end: bool = False, autoplay: bool = True) -> None:
        if not 0 <= index < len(self.running_order.entries):
            return
        self.running_order.index, entry = index, self.running_order.entries[index]
        self._session.open_entry(entry)
        self._player.jump(self._steps[-1 if at_end else 0])
        if entry.play and autoplay and not at_end and len(self._steps) > 1:
            self._player.play(until=self._steps[-1], hold=schedule.OPENING_SECONDS)
        self.changed.emit()

    def show_current(self) -> None:
        """After an edit. With no entry left, a title card must not stay on show."""
        if not self.running_order.entries and self._session.subject is not self._session.spec:
            self._session.open(self._session.spec)
        elif not self.running_order.current_is_on_show:
            self.go_to(self.running_order.index, autoplay=False)

    @property
    def _steps(self) -> Sequence[int]:
        entry = self._session.entry
        return (entry and entry.steps) or self._session.lesson.steps

    @property
    def _plays(self) -> bool:
        return self._session.entry is not None and self._session.entry.play

    def _setting_out(self) -> float:
        """Where the next press begins: past any steps that the entry's list leaves out."""
        target, steps = self._player.target, self._steps
        if target == floor(target) and steps[0] <= target < steps[-1]:
            return steps[bisect_right(steps, target)] - 1
        return target

    def _change_speed(self, notches: int) -> None:
        now, speeds = self._player.speed_in_force, self._player.speeds
        if 0 <= (at := speeds.index(now) + notches) < len(speeds):
            self._choose_speed(speeds[at])

    def _choose_speed(self, speed: float) -> None:
        """It goes to the entry on show, if that plays by itself or has a speed of its own."""
        entry, order = self._session.entry, self.running_order
        if self.presenting or not (
            entry and order.current_is_on_show and (entry.play or entry.speed)
        ):
            self._player.set_speed(speed)
        elif speed != entry.speed:
            order.change(speed=speed)

    def _unless_blank(self, move: Callable[[], None]) -> None:
        """While the screen is blank, a press only brings it back."""
        self.set_blank(False) if self.blank else move()

    def _would_ask(self) -> bool:
        session, target = self._session, self._player.target
        wanted = self.ask_first or (session.entry is not None and session.entry.ask)
        due = target == floor(target) and session.asked != target + 1
        return wanted and due and session.lesson.question(int(target) + 1) is not None

    def _next_entry(self) -> Still | None:
        if self.running_order.index + 1 >= len(self.running_order.entries):
            return None
        entry = self.running_order.entries[self.running_order.index + 1]
        if self._following is None or self._following[0] is not entry:
            options = entry.viewing(ViewOptions())
            self._following = (
                entry,
                Still(entry.spec.lesson(), entry.steps[0] if entry.steps else 0, options),
            )
        return self._following[1]
