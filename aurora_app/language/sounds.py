"""How alike two spellings sound, roughly: English by its letters' usual sounds, Chinese by pinyin."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from aurora_app.language.chinese import HAN

_LETTER_NAMES = dict(
    zip(
        "abcdefghijklmnopqrstuvwxyz",
        "ay bee see dee ee ef jee aych ai jay kay el em en oh pee kyu ar es tee yu vee dabelyu eks wai zee".split(),  # noqa: SIM905
        strict=True,
    )
)
_DIGIT_NAMES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
_PART = re.compile(rf"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d|[{HAN}]+")
_RESPELLINGS = [
    (re.compile(pattern), sound)
    for pattern, sound in (
        (r"^one$", "wan"), (r"^two$", "tu"), (r"^eye$", "ai"), (r"^you$", "yu"), (r"^[kgp]n", "n"), (r"^wr", "r"),
        (r"[ts]ion", "Sen"), (r"t?ch(?!r)|sh", "S"), (r"ph", "f"), (r"th", "t"), (r"gh(?![aeiou])", ""),
        (r"qu(?=e$|eu)", "k"), (r"qu", "kw"), (r"c(?=[eiy])", "s"), (r"d?g(?=e$|e[nmr]|i[ncs]|y)", "j"),
        (r"ck|[cq]", "k"), (r"x", "ks"), (r"z", "s"), (r"(?<=.)h", ""), (r"(?<=[aeiouy][^aeiouy])e(?=s?$)", ""),
        (r"o+r(?![aeiouy])|au", "o"), (r"ee|ea|ie|ey$", "i"), (r"oo|ou|ew|ue", "u"),
        (r"(?<=[ao])w(?![aeiou])|(?<=o)a", ""), (r"a[yi]|ei", "e"),
        (r"y(?![aeiou])", "i"),
    )
]  # fmt: skip
_UNVOICED = str.maketrans("bdgvj", "ptkfS", "aeiouyh")
_BLURRED_PINYIN = re.compile(r"(?<=[zcs])h|(?<=n)g$")
_MOST_READINGS = 6


@dataclass(frozen=True)
class Sound:
    whole: str
    outline: str
    """What survives mishearing: the consonants, or pinyin without the contrasts that accents blur."""


@lru_cache(maxsize=50_000)
def readings(text: str) -> tuple[Sound, ...]:
    """The ways to say it. Capitals may be a word or letters: SPI, or J and TAG."""
    options = [_part_readings(part) for part in _PART.findall(re.sub(r"['’]", "", text))]
    sounds = []
    for parts in product(*(some if index < 3 else some[:1] for index, some in enumerate(options))):
        whole, outline = (re.sub(r"(.)\1+", r"\1", "".join(side)) for side in zip(("", ""), *parts, strict=True))
        sounds.append(Sound(whole, outline))
    return tuple(dict.fromkeys(sounds))[:_MOST_READINGS]


def _part_readings(part: str) -> list[tuple[str, str]]:
    if re.match(f"[{HAN}]", part):
        from pypinyin import lazy_pinyin

        syllables = lazy_pinyin(part)
        blurred = (re.sub("^l", "n", _BLURRED_PINYIN.sub("", syllable)) for syllable in syllables)
        return [("".join(syllables), "".join(blurred))]
    word = _DIGIT_NAMES[int(part)] if part.isdigit() else part.lower()
    letters = [_LETTER_NAMES[letter] for letter in word]
    ways = [[word]] if len(word) > 1 and re.search("[aeiouy]", word) else [letters]
    ways += [["squared"]] * (part == "2")  # as in I2C
    if part.isupper() and 1 < len(part) <= 6:
        ways += [letters, [letters[0], word[1:]]]
    wholes = ["".join(map(_respelt, way)) for way in ways]
    return [(whole, whole.translate(_UNVOICED)) for whole in dict.fromkeys(wholes)]


@lru_cache(maxsize=20_000)
def _respelt(word: str) -> str:
    for pattern, sound in _RESPELLINGS:
        word = pattern.sub(sound, word)
    return word
