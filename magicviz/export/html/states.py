"""Every way that a question can stand, and where each tap or hint leads, as a table."""

from collections.abc import Collection

from magicviz.lesson.practice.progress import Progress

_ANY_WRONG_ANSWER = 0  # which one it was makes no difference to what can follow


class StateTable:
    """The states of `Progress`, numbered from 0, which is that of a question just put."""

    def __init__(self) -> None:
        self._numbers: dict[Progress, int] = {Progress(): 0}
        self._beats: set[int] = set()

    def reachable(self, beats: Collection[int]) -> dict[int, Progress]:
        """Number and return the states of a question that can be half right at these beats."""
        self._beats.update(beats)
        found: dict[int, Progress] = {}
        waiting = [Progress()]
        while waiting:
            progress = waiting.pop()
            number = self._numbers.setdefault(progress, len(self._numbers))
            if number in found:
                continue
            found[number] = progress
            waiting += [progress.after_hint(), progress.after_miss(_ANY_WRONG_ANSWER)]
            waiting += [progress.after_half_right(beat) for beat in beats]
        return found

    def rows(self) -> list[dict[str, object]]:
        """Return, for each state, what is so of it and the numbers of those that can follow."""
        self.reachable(sorted(self._beats))
        return [self._row(progress) for progress in self._numbers]

    def _row(self, progress: Progress) -> dict[str, object]:
        numbers = self._numbers
        return {
            "isAided": progress.is_aided,
            "isHinted": progress.hints > 0,
            "afterHint": numbers[progress.after_hint()],
            "afterMiss": numbers[progress.after_miss(_ANY_WRONG_ANSWER)],
            "afterHalfRight": {
                beat: numbers[progress.after_half_right(beat)] for beat in sorted(self._beats)
            },
        }
