"""Run a user's code as `python FILE` would, and turn whatever goes wrong into a refusal."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from ctypes import c_ulong, py_object, pythonapi
from pathlib import Path
from threading import Event, Thread, current_thread
from time import monotonic
from traceback import walk_tb

from magicviz.base.i18n import N_, _, printable
from magicviz.base.refusal import Refusal
from magicviz.base.threads import Cancelled, Worker

MOST_SECONDS = 10
_WATCH_SECONDS = 0.02


class _OutOfTime(BaseException):
    """Ends code that has run too long. The user's own `except Exception` lets it through."""


def refusal_at(path: Path, line: int | None, cause: object) -> Refusal:
    """Make a refusal that names the file and, if it is known, the line."""
    where = _("{path}, line {line}", path=path, line=line) if line else str(path)
    return Refusal(printable(f"{where}: {str(cause)[:400]}"))


def last_line(path: Path, error: BaseException) -> int | None:
    """The line of the file that was running, or being read, when the error was raised."""
    if isinstance(error, SyntaxError) and error.filename == str(path):
        return error.lineno
    frames = walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == str(path)]
    return lines[-1] if lines else None


@contextmanager
def running(path: Path) -> Iterator[None]:
    """Surround a user's code with a time limit, and let it import the files beside it.

    What it prints goes to standard error, to keep a command's own output clean.
    """
    search_path = sys.path
    sys.path = [str(path.resolve().parent), *sys.path]
    try:
        with redirect_stdout(sys.stderr), _interruptible():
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
def _interruptible() -> Iterator[None]:
    """Stop the code inside when its time is up, or when the user cancels.

    Our own slow work checks whether it should stop. A user's code does not, so it is interrupted.
    """
    thread = current_thread()
    deadline = monotonic() + MOST_SECONDS
    finished = Event()

    def watch() -> None:
        while not finished.wait(_WATCH_SECONDS):
            if isinstance(thread, Worker) and thread.asked_to_stop:
                _raise_in(thread, Cancelled)
                return
            if monotonic() > deadline:
                _raise_in(thread, _OutOfTime)
                return

    Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        finished.set()


def _raise_in(thread: Thread, error: type[BaseException]) -> None:
    """Make another thread meet an error at its next line of Python."""
    pythonapi.PyThreadState_SetAsyncExc(c_ulong(thread.ident or 0), py_object(error))
