"""Turn a file's bytes into text, as editors on Windows may have saved it."""

import codecs

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def decode(data: bytes) -> str:
    encodings = [encoding for mark, encoding in _MARKS.items() if data.startswith(mark)][:1]
    # Without a mark, UTF-16 shows by the zero in every other byte.
    for start, encoding in (1, "utf-16-le"), (0, "utf-16-be"):
        if data[start::2].count(0) > len(data) / 4:
            encodings.append(encoding)
    for encoding in *encodings, "utf-8-sig", "cp949":
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return data.decode("cp1252", errors="replace")
