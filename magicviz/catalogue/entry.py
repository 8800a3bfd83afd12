"""One lesson of a running order, and how it is to be shown."""

from dataclasses import dataclass, field, replace

from magicviz.catalogue.spec import LessonSpec
from magicviz.lesson.frame import Options


@dataclass(frozen=True)
class Entry:
    spec: LessonSpec
    steps: range | None = None  # None for all of them
    play: bool = False  # by itself, as soon as it is reached
    speed: float | None = None
    ask: bool = False
    trail: bool = False
    sums: bool = False
    code: str = ""
    source: str = field(default="", compare=False)  # its lines in the file, comments and all

    def viewing(self, options: Options) -> Options:
        """The viewer's options, with what this entry switches on."""
        return replace(
            options,
            trail=options.trail or self.trail,
            sums=options.sums or self.sums,
            code=self.code or options.code,
        )
