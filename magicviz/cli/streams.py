"""Make the standard streams safe to print to, in the encoding that Python chose for them."""

import codecs
import io
import os
import sys
from pathlib import Path

# Our signs that some code pages lack. A "?" in place of a minus would change a number.
_PLAIN_SIGNS = dict(zip("−–×÷·…’“”›↘↙²", [*"--x/-", "...", *'\'"">\\/', "^2"], strict=True))


def prepare_streams(language: str) -> None:
    # A program with no console, such as magicviz-window on Windows, has no streams at all.
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
    codecs.register_error("plain_signs", _plain_signs)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            # On English Windows a pipe has a code page in which all Korean would be lost.
            lost = language == "ko" and not "한".encode(stream.encoding, "ignore")
            stream.reconfigure(encoding="utf-8" if lost else None, errors="plain_signs")


def _plain_signs(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(_PLAIN_SIGNS.get(sign, "?") for sign in lacking), error.end
