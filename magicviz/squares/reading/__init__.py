"""Read a square as people really have it: typed, pasted, or saved by a spreadsheet."""

from magicviz.squares.reading.files import read_file, read_square

__all__ = ["read_file", "read_square"]
