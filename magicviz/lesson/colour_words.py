"""Keep the words true in a theme that lacks a colour: there they name the shape instead."""

import re
from typing import Any

from magicviz.base.i18n import N_, Verbatim, _
from magicviz.lesson.frame import Words

_INSTEAD = {
    N_("green"): N_("dashed"),
    N_("red"): N_("round"),
    N_("yellow"): N_("shaded"),
    N_("blue"): N_("solid"),
    N_("brown"): N_("framed"),
    N_("purple"): N_("black"),
    N_("white"): N_("plain"),
}


def without_colours(words: Words, colours: tuple[str, ...]) -> Words:
    if not colours:
        return words
    instead = {_(colour): _(_INSTEAD[colour]) for colour in colours}
    pattern = re.compile(rf"\b(?:{'|'.join(instead)})(?![a-z])", re.IGNORECASE)

    def rename(found: re.Match[str]) -> str:
        word = instead[found[0].lower()]
        return word.capitalize() if found[0][0].isupper() else word

    def reword(value: Any) -> Any:
        if isinstance(value, str):
            return value if isinstance(value, Verbatim) else pattern.sub(rename, value)
        if isinstance(value, tuple):
            return getattr(value, "_make", tuple)(map(reword, value))
        return value

    reworded: Words = reword(words)
    return reworded._replace(title=words.title)
