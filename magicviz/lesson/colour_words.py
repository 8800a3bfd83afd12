"""Keep the words true in a theme that lacks a colour: there they name the shape instead."""

import re
from typing import Any

from magicviz.base.i18n import N_, Verbatim, _
from magicviz.lesson.frame import Words

_SHAPE_WORDS = {
    N_("green"): N_("dashed"),
    N_("red"): N_("round"),
    N_("yellow"): N_("shaded"),
    N_("blue"): N_("solid"),
    N_("brown"): N_("framed"),
    N_("purple"): N_("black"),
    N_("white"): N_("plain"),
}


def without_colours(words: Words, colours: tuple[str, ...]) -> Words:
    """Return the words with each of these colours replaced by the word for its shape.

    The title is left alone, and so is any text that a user wrote.
    """
    if not colours:
        return words
    replacements = {_(colour): _(_SHAPE_WORDS[colour]) for colour in colours}
    any_colour = "|".join(replacements)
    pattern = re.compile(rf"\b(?:{any_colour})(?![a-z])", re.IGNORECASE)

    def shape_word(match: re.Match[str]) -> str:
        colour = match[0]
        word = replacements[colour.lower()]
        return word.capitalize() if colour[0].isupper() else word

    def reword(value: Any) -> Any:
        """Reword a text, or all the texts in a tuple, however deeply they are nested."""
        if isinstance(value, Verbatim):
            return value
        if isinstance(value, str):
            return pattern.sub(shape_word, value)
        if isinstance(value, tuple):
            make_tuple = getattr(value, "_make", tuple)  # so that a named tuple keeps its class
            return make_tuple(map(reword, value))
        return value

    reworded: Words = reword(words)
    return reworded._replace(title=words.title)
