"""The command line: arguments in, calls out."""

import gc
from typing import NoReturn

# Loading makes many objects and no garbage, and looking through them all would cost a frame.
OBJECTS_BETWEEN_COLLECTIONS = 50_000


def main() -> NoReturn:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    from magicviz.cli import entry

    entry.main()
