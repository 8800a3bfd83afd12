"""Check what an export asks for, before any work is done. No Qt."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from magicviz.core.i18n import _
from magicviz.core.refusal import Refusal
from magicviz.lesson.lesson import Lesson

MIN_SIDE, MAX_SIDE = 160, 8192
MAX_PICTURES = 20_000

_FRAME = re.compile(r"step-\d+(-\d+)?\.(png|svg)", re.IGNORECASE)


class Request(NamedTuple):
    """The files to write in a folder, and the older ones that they replace."""

    folder: Path
    names: dict[int, str]  # the file of each step
    whole_folder: bool

    @property
    def target(self) -> Path:
        return self.folder if self.whole_folder else self.folder / next(iter(self.names.values()))

    def summary(self) -> str:
        if len(self.names) == 1:
            return _("Wrote {path}", path=self.folder / next(iter(self.names.values())))
        return _("Wrote {count} pictures to {path}", count=len(self.names), path=self.folder)

    def older(self) -> list[Path]:
        if not self.whole_folder:
            return [self.target] if os.path.lexists(self.target) else []
        files = self.folder.iterdir() if self.folder.is_dir() else ()
        return [file for file in files if _FRAME.fullmatch(file.name) and not file.is_dir()]


def make_request(lesson: Lesson, output: str, steps: range | None) -> Request:
    """`output` is a folder if it is one already, ends in a slash, or has no extension."""
    if not output.strip():
        raise Refusal(_("Name a folder to export to, such as frames."))
    path, last = Path(os.path.expanduser(output)), lesson.timeline.last  # noqa: PTH111
    if steps is not None:
        lesson.read_step(str(steps[-1]))
    if os.path.isdir(path) or output.endswith(("/", os.sep)) or not path.suffix:  # noqa: PTH112
        return Request(path, _frame_names(steps or range(last + 1), last), whole_folder=True)
    if path.suffix.lower() != ".png":
        raise Refusal(
            _(
                "There is no export to {suffix} files. Name a .png file or a folder; "
                "a folder with a dot in its name needs a slash at the end.",
                suffix=path.suffix,
            )
        )
    if steps is not None and len(steps) > 1:
        raise Refusal(_("A .png file holds one step. Choose one step, or export to a folder."))
    return Request(path.parent, {steps[0] if steps else last: path.name}, whole_folder=False)


def read_steps(text: str) -> range:
    match = re.fullmatch(r"\s*(\d{1,30})\s*(?:[-–]\s*(\d{1,30})\s*)?", text)
    if not match:
        raise Refusal(
            _(
                "The steps must be one step, such as 4, or a range, such as 4-7, not {text!r}.",
                text=text,
            )
        )
    return step_range(int(match[1]), int(match[2] or match[1]))


def step_range(first: int, last: int) -> range:
    if first > last:
        raise Refusal(
            _("The steps {first}-{last} run backwards. Use {last}-{first}.", first=first, last=last)
        )
    return range(first, last + 1)


def read_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,30})\s*[x×]\s*(\d{1,30})\s*", text, re.IGNORECASE)
    if not match or not all(MIN_SIDE <= int(side) <= MAX_SIDE for side in match.groups()):
        raise Refusal(
            _(
                "The size must be a width and a height of {least} to {most} pixels each, "
                "such as 1920x1080, not {text!r}.",
                least=MIN_SIDE,
                most=MAX_SIDE,
                text=text,
            )
        )
    return int(match[1]), int(match[2])


def _frame_names(steps: range, last: int) -> dict[int, str]:
    if len(steps) > MAX_PICTURES:
        raise Refusal(
            _(
                "That would be {count:,} pictures, and the limit is {limit:,}. "
                "Choose fewer steps, such as 0-100.",
                count=len(steps),
                limit=MAX_PICTURES,
            )
        )
    digits = max(2, len(str(last)))
    return {step: f"step-{step:0{digits}}.png" for step in steps}
