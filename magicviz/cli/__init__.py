"""The command line: arguments in, calls out."""

import gc
from typing import NoReturn


def main() -> NoReturn:
    # Loading makes many objects and no garbage, so looking for it meanwhile only wastes time.
    gc.set_threshold(50_000)
    from magicviz.cli import entry

    entry.main()
