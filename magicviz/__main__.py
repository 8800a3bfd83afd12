"""Run the program as `python -m magicviz`."""

from magicviz.cli import main

main()
