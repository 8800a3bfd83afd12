"""The player owns the position, and moves it as time passes and keys are pressed."""

from collections.abc import Sequence
from math import ceil, floor

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from magicviz.lesson import schedule
from magicviz.lesson.lesson import Lesson
from magicviz.timeline.timeline import FEW

_BACKWARDS = 2.0  # going back is a rewind, not a second telling
_HURRY = 6.0  # for each step that the presses have run ahead of the picture
_LONGEST_TICK = 0.1  # after a stall, carry on from where the picture was
_SLICE_SECONDS = 0.002  # of recording, which a frame may have to wait for


class Player(QObject):
    """Moves a position through one lesson, towards a target or by playing."""

    moved = Signal(float)
    changed = Signal()  # playing, the speed, or the wait for a step

    def __init__(self, lesson: Lesson, parent: QObject) -> None:
        super().__init__(parent)
        self.speed = 1.0
        self._until = 0  # the step at which playing stops
        self._clock = QElapsedTimer()
        self._ticker = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._ticker.timeout.connect(self._tick)
        self._recorder = QTimer(self, singleShot=True)
        self._recorder.timeout.connect(self._record)
        self.load(lesson)

    def load(
        self, lesson: Lesson, position: float = 0, seen: int = 0, entry_speed: float | None = None
    ) -> None:
        """Pause on another lesson. `moved` is not emitted: the session says what has changed."""
        self._lesson = lesson
        self.timeline = lesson.timeline
        self._entry_speed = entry_speed  # which overrides the speed, for this lesson alone
        self.timeline.record(FEW)
        self._recorder.start()
        ready = position <= self.timeline.recorded
        self.position = float(position if ready else 0)
        self.seen = max(seen, floor(self.position))  # the furthest step that has been shown whole
        self.pause(awaiting=None if ready else ceil(position))

    @property
    def playing(self) -> bool:
        return self._playhead is not None

    @property
    def speed_in_force(self) -> float:
        return self._entry_speed or self.speed

    @property
    def speeds(self) -> list[float]:
        """The speeds to choose from. A running order may set one between two of ours."""
        return sorted({*schedule.SPEEDS, self.speed_in_force})

    @property
    def still(self) -> bool:
        return not self._ticker.isActive() and self.awaited is None

    def pause(self, awaiting: int | None = None) -> None:
        """Freeze at once, even in the middle of a step."""
        self._playhead: schedule.Playhead | None = None
        self.target = self.position
        self.hold = 0.0  # seconds for which to wait before playing
        self.awaited = awaiting  # a step to jump to as soon as it has been recorded
        self._ticker.stop()
        self.changed.emit()

    def toggle(self, steps: Sequence[int]) -> None:
        """Pause, or play to the last of these steps; from that one, start at the first."""
        if self.playing or self.awaited is not None:
            self.pause()
            return
        if self.position == steps[-1]:
            self._move(steps[0])
        self.play(steps[-1])

    def play(self, until: int, hold: float = 0) -> None:
        """Play as far as a step, after waiting `hold` seconds, whatever the speed."""
        self.awaited = None
        self.hold = hold
        self._playhead = schedule.setting_off(self.position)
        self._until = until
        self._run()

    def next(self) -> None:
        self._head_for(floor(self.target) + 1)

    def previous(self) -> None:
        self._head_for(ceil(self.target) - 1)

    def next_beat(self) -> None:
        self._head_for(schedule.next_beat(self.timeline, self.target))

    def previous_beat(self) -> None:
        self._head_for(schedule.previous_beat(self.timeline, self.target))

    def skip(self) -> None:
        """Cut past the plain steps, and play the next that is not one."""
        step = schedule.next_detour(self._lesson, floor(self.target))
        if step > self.timeline.recorded:
            self.jump(step)
        elif self.target < step:
            self._move(max(self.position, step - 1))
            self._head_for(step)

    def jump(self, step: int) -> None:
        if step <= self.timeline.recorded:
            self._move(step)
            self.pause()
        else:
            self.pause(awaiting=step)

    def set_speed(self, speed: float) -> None:
        self.speed = speed
        self._entry_speed = None
        self.changed.emit()

    def set_entry_speed(self, speed: float | None) -> None:
        self._entry_speed = speed
        self.changed.emit()

    def advance(self, seconds: float) -> None:
        """Let time pass."""
        held = min(seconds, self.hold)
        self.hold -= held
        seconds = (seconds - held) * self.speed_in_force
        if self._playhead is not None:
            self._playhead = schedule.play(self._lesson, self._playhead, seconds, self._until)
            self.target = self._playhead.position
            self._move(self.target)
            finished = self.position >= self._until
        else:
            self._move(self._travel(seconds))
            finished = self.position == self.target
        if finished:
            self.pause()

    def _travel(self, seconds: float) -> float:
        """Hurry through the steps that later presses have overtaken, but not the last one."""
        gap = self.target - self.position
        final = ceil(self.target) - 1 if gap > 0 else floor(self.target) + 1
        if gap < 0:
            seconds *= _BACKWARDS
        end = self.target
        if (final - self.position) * gap > 0:  # there are whole steps before the last one
            seconds *= _HURRY * max(1, abs(gap))
            end = final
        return schedule.travel(self._lesson, self.position, end, seconds)[0]

    def _head_for(self, target: float) -> None:
        self._playhead = None
        self.awaited = None
        self.hold = 0.0
        self.target = max(0, min(self.timeline.last, target))
        self._run()

    def _run(self) -> None:
        if not self._ticker.isActive():
            self._clock.start()
            self._ticker.start()
        self.changed.emit()

    def _tick(self) -> None:
        self.advance(min(_LONGEST_TICK, self._clock.restart() / 1000))

    def _move(self, position: float) -> None:
        if position != self.position:
            self.position = position
            self.seen = max(self.seen, floor(position))
            self.moved.emit(position)

    def _record(self) -> None:
        """Record in slices on this thread: a recording thread would slow the painting far more."""
        if not self.timeline.record(self.timeline.last, _SLICE_SECONDS):
            self._recorder.start()
        if self.awaited is not None:
            self.jump(self.awaited)
