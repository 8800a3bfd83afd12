"""Choose the Korean particle that follows a number, a letter or a word."""

# Each particle as it follows a consonant, and as it follows a vowel.
PARTICLES = {"이": "가", "은": "는", "을": "를", "과": "와", "으로": "로"}

# How the last character is read aloud. Every other letter's name ends in a vowel.
_READINGS = dict(zip("0123456789lmnr", "영일이삼사오육칠팔구엘엠엔알", strict=True))

# Unicode lists the Hangul syllables in runs of 28: one for each final consonant, and one for none.
_FIRST_SYLLABLE = 0xAC00
_SYLLABLE_COUNT = 11172
_FINAL_COUNT = 28
_NO_FINAL = 0
_FINAL_RIEUL = 8  # ㄹ


def particle(word: str, after_consonant: str) -> str:
    """Return the form of a particle that follows `word`, given its form after a consonant."""
    after_vowel = PARTICLES[after_consonant]
    final = _final_consonant(word)
    if final == _NO_FINAL:
        return after_vowel
    if final == _FINAL_RIEUL and after_consonant == "으로":
        return after_vowel
    return after_consonant


def _final_consonant(word: str) -> int:
    """Return the index of the consonant that ends the word when it is read aloud."""
    last = word[-1].lower()
    syllable = ord(_READINGS.get(last, last)) - _FIRST_SYLLABLE
    if 0 <= syllable < _SYLLABLE_COUNT:
        return syllable % _FINAL_COUNT
    return _NO_FINAL
