"""Encode pictures beside the painting, which is quick but must stay on this thread."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager


@contextmanager
def encoders(threads: int) -> Iterator[Callable[..., None]]:
    """Yield a way to hand over a function and its arguments. Few may wait, to save memory."""
    waiting: deque[Future[object]] = deque()

    def hand_over(work: Callable[..., object], *arguments: object) -> None:
        waiting.append(pool.submit(work, *arguments))
        if len(waiting) > threads:
            waiting.popleft().result()

    with ThreadPoolExecutor(threads) as pool:
        yield hand_over
        for future in waiting:
            future.result()
