"""Turn a file's bytes into text."""

from charset_normalizer import from_bytes

# What editors save on English and Korean systems. Among all encodings, a short file is misread.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp949", "cp1252"]


def decode(data: bytes) -> str | None:
    """None if it is not text."""
    # Our files are digits and English keys in any language, so that must not sway the choice.
    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1, language_threshold=2).best()
    return None if match is None else str(match)
