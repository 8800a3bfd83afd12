"""Run an export. It is a generator that yields its progress often; closing it cancels."""

from collections.abc import Generator
from importlib import import_module

from magicviz.export.request import Request
from magicviz.export.staging import staged

Job = Generator[int, None, None]


def export(request: Request, replace: bool) -> Job:
    # Some of the writers' libraries are slow to load, so each is imported only when it is used.
    writer = import_module(f"magicviz.export.{request.format.name}")
    with staged(request.target, replace) as folder:
        yield from writer.write(request, folder)
        yield request.total - 1  # the last chance to cancel
