"""How large a square may be."""

MAX_ORDER = 1001
MOST_DIGITS = 18  # in a number that is read or typed
MOST_BYTES = 32 * 2**20  # in a file that is read, also once a workbook is unpacked
