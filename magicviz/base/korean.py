"""Choose the Korean particle that follows a number, a letter or a word."""

# Each particle as it follows a consonant, and as it follows a vowel.
PARTICLES = {"이": "가", "은": "는", "을": "를", "과": "와", "으로": "로"}

# How the last character is read aloud. Every other letter's name ends in a vowel.
_READINGS = dict(zip("0123456789lmnr", "영일이삼사오육칠팔구엘엠엔알", strict=True))
_FIRST_SYLLABLE, _SYLLABLES, _FINALS, _RIEUL = 0xAC00, 11172, 28, 8


def particle(word: str, after_consonant: str) -> str:
    last = word[-1].lower()
    syllable = ord(_READINGS.get(last, last)) - _FIRST_SYLLABLE
    final = syllable % _FINALS if 0 <= syllable < _SYLLABLES else 0
    if not final or (final == _RIEUL and after_consonant == "으로"):
        return PARTICLES[after_consonant]
    return after_consonant
