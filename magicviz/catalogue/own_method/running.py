"""Run a user's code as `python FILE` would, and turn whatever goes wrong into a refusal."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from threading import Timer, get_ident
from traceback import walk_tb

from magicviz.base.i18n import N_, _, printable
from magicviz.base.refusal import Refusal
from magicviz.base.threads import raise_in

MOST_SECONDS = 10


class _OutOfTime(BaseException):
    """Not an Exception, so that the user's own `except Exception` lets it through."""


def refusal_at(path: Path, line: int | None, cause: object) -> Refusal:
    where = _("{path}, line {line}", path=path, line=line) if line else str(path)
    return Refusal(printable(f"{where}: {str(cause)[:400]}"))


def last_line(path: Path, error: BaseException) -> int | None:
    """The line of the file that was running, or being read, when the error was raised."""
    if isinstance(error, SyntaxError) and error.filename == str(path):
        return error.lineno
    frames = walk_tb(error.__traceback__)
    return [None, *(line for frame, line in frames if frame.f_code.co_filename == str(path))][-1]


@contextmanager
def running(path: Path) -> Iterator[None]:
    """What it prints goes to standard error, to keep a command's own output clean."""
    search_path, sys.path = sys.path, [str(path.resolve().parent), *sys.path]
    try:
        with redirect_stdout(sys.stderr), _time_limit():
            yield
    except Refusal:
        raise
    except _OutOfTime as error:
        message = N_("It was stopped after {seconds} seconds. Does a loop never end?")
        raise refusal_at(path, last_line(path, error), _(message, seconds=MOST_SECONDS)) from error
    except (Exception, SystemExit) as error:
        words = error.msg if isinstance(error, SyntaxError) else str(error)
        cause = f"{type(error).__name__}: {words}".removesuffix(": ")
        raise refusal_at(path, last_line(path, error), cause) from error
    finally:
        sys.path = search_path


@contextmanager
def _time_limit() -> Iterator[None]:
    timer = Timer(MOST_SECONDS, raise_in, [get_ident(), _OutOfTime])
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
