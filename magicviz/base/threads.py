"""Run a slow call beside the window, and stop one that should not go on."""

import gc
import sys
from collections.abc import Callable, Generator
from concurrent.futures import Future
from ctypes import c_ulong, py_object, pythonapi
from threading import Thread
from typing import TypeVar

T = TypeVar("T")


class _Abandoned(BaseException):
    pass


def raise_in(thread: int, error: type[BaseException]) -> None:
    """The thread meets the error at its next line of Python."""
    pythonapi.PyThreadState_SetAsyncExc(c_ulong(thread), py_object(error))


def in_thread(call: Callable[[], T]) -> Generator[None, None, T]:
    """Yield while it runs, then return or raise what it did. Closing this stops it.

    The call must not use Qt.
    """
    outcome = Future[T]()

    def work() -> None:
        try:
            outcome.set_result(call())
        except BaseException as error:
            outcome.set_exception(error)

    thread = Thread(target=work, daemon=True)
    gc.disable()  # or that thread might be the one to delete some of Qt's objects, which crashes
    # After each call into Qt, the window waits this long for its turn. The usual 5 ms freezes it.
    usual = sys.getswitchinterval()
    sys.setswitchinterval(0.0001)
    try:
        thread.start()
        while thread.is_alive():
            thread.join(0.01)
            gc.collect(0)  # a little at a time, and not all at the end
            yield
        gc.collect(1)  # the rest in a turn of its own, and not on top of using the result
        yield
    finally:
        if thread.ident and not outcome.done():
            raise_in(thread.ident, _Abandoned)
            thread.join(0.2)
        sys.setswitchinterval(usual)
        gc.enable()
    return outcome.result()
