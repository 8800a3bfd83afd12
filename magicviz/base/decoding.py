"""Turn a file's bytes into text."""

from charset_normalizer import from_bytes

# What editors save on English and Korean systems. Among all encodings, a short file is misread.
_NARROW, _WIDE = ["utf_8", "cp949", "cp1252"], ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]


def decode(data: bytes) -> str | None:
    """None if it is not text."""
    # A wide digit has a zero byte. Without this, "17 ? ?" passes for three Chinese letters.
    encodings = _NARROW + _WIDE * (b"\0" in data)
    # Our files are digits and English keys in any language, so that must not sway the choice.
    match = from_bytes(data, cp_isolation=encodings, threshold=1, language_threshold=2).best()
    return None if match is None else str(match)
