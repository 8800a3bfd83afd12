"""The size and form of a rendered frame. No Qt."""

import re
from typing import NamedTuple

from magicviz.base.refusal import refused

MIN_SIDE = 160
MAX_SIDE = 8192


class Picture(NamedTuple):
    """The size at which a frame is rendered, and what is left out of it."""

    width: int = 1920
    height: int = 1080
    board_only: bool = False
    transparent: bool = False


def read_size(text: str) -> tuple[int, int]:
    """Read a width and a height, such as 1920x1080."""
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
