"""Pass every message through gettext, in the language that has been chosen."""

import gettext
import locale
import os
import re
import sys
from collections.abc import Sequence

from magicviz.base.korean import PARTICLES, particle
from magicviz.base.resources import resource

LANGUAGES = {"en": "English", "ko": "한국어"}

# In a Korean message, {number:을} is the number followed by whichever of 을 and 를 it takes.
_WITH_PARTICLE = re.compile(rf"\{{(\w+):({'|'.join(PARTICLES)})\}}")

_language = "en"
_translation = gettext.NullTranslations()


def language() -> str:
    return _language


def set_language(code: str) -> None:
    global _language, _translation
    _language = code
    _translation = gettext.translation("magicviz", resource("locale"), [code], fallback=True)


def system_language(preferred: Sequence[str] = ()) -> str:
    """Follow gettext's variables or, where none is set, the desktop's `preferred` languages."""
    names = [os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    wanted = next((name.split(":") for name in names if name), preferred or [_windows_language()])
    codes = (re.split(r"[_.@-]", name.lower())[0] for name in wanted)
    return next((code for code in codes if code in LANGUAGES), "en")


def _windows_language() -> str:
    """That of its menus. Its locale is only the regional format, which may be another's."""
    if sys.platform == "win32":
        from ctypes import windll

        return locale.windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""


class Verbatim(str):
    """Text that a user wrote. It is never translated, filled in or reworded."""


def printable(text: str) -> str:
    """A user's text on one line, without the codes that a terminal or a file format would obey."""
    return "".join(each if each.isprintable() else " " for each in text)


def _(message: str, /, **fields: object) -> str:
    """Translate a whole message, then fill in its named fields."""
    if isinstance(message, Verbatim):
        return message
    text = _translation.gettext(message)
    if not text.isascii():
        text = _WITH_PARTICLE.sub(lambda m: f"{{{m[1]}}}{particle(str(fields[m[1]]), m[2])}", text)
    return text.format(**fields)


def N_(message: str) -> str:
    """Mark a message in a table for extraction. It is translated, by `_`, when it is shown."""
    return message


def either(names: list[str]) -> str:
    """List alternatives in a sentence: "a, b or c"."""
    *others, last = names
    return _("{others} or {last}", others=", ".join(others), last=last) if others else last
