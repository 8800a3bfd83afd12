"""Name a lesson's class without loading it. A launch needs only one of them."""

from collections.abc import Callable
from importlib import import_module
from typing import Any


def lesson_class(path: str) -> Callable[..., Any]:
    """`path` is within magicviz.lesson, such as "building.lux.LuxLesson"."""
    module, _dot, name = f"magicviz.{path}".rpartition(".")
    return lambda *arguments, **options: getattr(import_module(module), name)(*arguments, **options)
