"""Turn a file's bytes into text."""

from charset_normalizer import from_bytes

# What editors save on English and Korean systems. Among all encodings, a short file is misread.
_NARROW_ENCODINGS = ["utf_8", "cp949", "cp1252"]
_WIDE_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]


def decode(data: bytes) -> str | None:
    """Guess the encoding and return the text, or None if the data is not text."""
    encodings = list(_NARROW_ENCODINGS)
    # A wide digit has a zero byte. Without this test, "17 ? ?" passes for three Chinese letters.
    if b"\0" in data:
        encodings += _WIDE_ENCODINGS
    # Our files are digits and English keys in any language, so that must not sway the choice.
    match = from_bytes(data, cp_isolation=encodings, threshold=1, language_threshold=2).best()
    return None if match is None else str(match)
