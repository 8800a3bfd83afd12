"""The size and form of a rendered frame. No Qt."""

import re
from typing import NamedTuple

from magicviz.base.refusal import refused

MIN_SIDE, MAX_SIDE = 160, 8192


class Picture(NamedTuple):
    width: int = 1920
    height: int = 1080
    board_only: bool = False
    transparent: bool = False


def read_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,30})\s*[x×]\s*(\d{1,30})\s*", text, re.IGNORECASE)
    if not match or not all(MIN_SIDE <= int(side) <= MAX_SIDE for side in match.groups()):
        raise refused(
            "The size must be a width and a height of {least} to {most} pixels each, "
            "such as 1920x1080, not {text!r}.",
            least=MIN_SIDE,
            most=MAX_SIDE,
            text=text,
        )
    return int(match[1]), int(match[2])
