"""The command line: arguments in, calls out."""

from magicviz.cli.entry import main

__all__ = ["main"]
