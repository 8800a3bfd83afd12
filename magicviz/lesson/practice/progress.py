"""How far a learner has got with one question, and how each tap or hint changes that."""

from typing import NamedTuple

from magicviz.lesson.practice.question import Answer

# The hints, in the order in which they are given.
RULE_HINT = 1
PICTURE_HINT = 2
ANSWER_HINT = 3

_MISSES_UNTIL_THE_ANSWER = 3


class Progress(NamedTuple):
    """What has happened since a question was put. What has been shown stays shown."""

    wrong: Answer | None = None  # the latest tap, if it was wrong
    is_half_right: bool = False  # the latest tap was a cell that the number passes through
    beat: int | None = None  # the furthest beat at which they have rightly said that it does
    hints: int = 0  # the furthest hint, whether it was asked for or came by itself
    misses: int = 0

    @property
    def is_aided(self) -> bool:
        return bool(self.misses or self.hints)

    def after_half_right(self, beat: int) -> "Progress":
        return self._replace(wrong=None, is_half_right=True, beat=max(beat, self.beat or 0))

    def after_hint(self) -> "Progress":
        hints = min(ANSWER_HINT, self.hints + 1)
        return self._replace(wrong=None, is_half_right=False, hints=hints)

    def after_miss(self, answer: Answer) -> "Progress":
        """Count a wrong tap. The second brings the next picture, and the third the answer."""
        misses = min(_MISSES_UNTIL_THE_ANSWER, self.misses + 1)
        hints = self.hints
        if misses == _MISSES_UNTIL_THE_ANSWER:
            hints = ANSWER_HINT
        elif misses > 1:
            hints = max(PICTURE_HINT, min(ANSWER_HINT, hints + 1))
        return self._replace(wrong=answer, is_half_right=False, hints=hints, misses=misses)
