"""Encode pictures beside the painting, which is quick but must stay on this thread."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager


@contextmanager
def encoders(threads: int) -> Iterator[Callable[..., None]]:
    """Yield a `submit(function, *arguments)` that runs the function on a pool of threads.

    To save memory, it blocks while more calls are unfinished than there are threads.
    """
    waiting: deque[Future[object]] = deque()

    def submit(function: Callable[..., object], *arguments: object) -> None:
        waiting.append(pool.submit(function, *arguments))
        if len(waiting) > threads:
            waiting.popleft().result()

    with ThreadPoolExecutor(threads) as pool:
        yield submit
        for future in waiting:
            future.result()
