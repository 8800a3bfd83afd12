"""Pass every message through gettext."""

import gettext

from magicviz.core.resources import resource

_translation = gettext.translation("magicviz", resource("locale"), fallback=True)


def _(message: str, /, **fields: object) -> str:
    """Translate a whole message, then fill in its named fields."""
    return _translation.gettext(message).format(**fields)


def N_(message: str) -> str:
    """Mark a message in a table for extraction. It is translated, by `_`, when it is shown."""
    return message


def either(names: list[str]) -> str:
    """List alternatives in a sentence: "a, b or c"."""
    *others, last = names
    return _("{others} or {last}", others=", ".join(others), last=last) if others else last
