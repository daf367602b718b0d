"""Numbers in digits, English words or Chinese characters, with their units."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from aurora_app.language.words import is_function_word

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
seventeen eighteen nineteen""".split()  # noqa: SIM905
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth""".split()  # noqa: SIM905
_VALUES = {
    **{word: value for value, word in enumerate(_SMALL)},
    **{word: 10 * value for value, word in enumerate(_TENS, 2)},
    **{word: value for value, word in enumerate(_ORDINALS, 1)},
    "thirtieth": 30,
}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_HAN_DIGITS = {**{c: v for v, c in enumerate("零一二三四五六七八九")}, "〇": 0, "两": 2}
_HAN_SCALES = {"十": 10, "百": 100, "千": 1000, "万": 10**4, "亿": 10**8}
_MULTIPLES = {"half": "0.5", "twice": "2"}

_UNIT_NAMES = {
    "%": "%|percent|per cent",
    "$": r"\$|dollars?|USD|美元",
    "€": "€|euros?|EUR|欧元",
    "£": "£|pounds?|GBP|英镑",
    "¥": "¥|￥|yuan|RMB|CNY|元",
    "ms": "ms|milliseconds?|毫秒",
    "s": "s|secs?|seconds?|秒",
    "min": "mins?|minutes?|分钟",
    "h": "h|hrs?|hours?|个?小时",
    "day": "days?|天",
    "week": "weeks?|周|个?星期",
    "month": "months?|个月",
    "year": "years?|年",
    "am": r"am|a\.m\.?",
    "pm": r"pm|p\.m\.?",
}
_SYMBOLS = (
    r"(?-i:[kKMGTmµunpc]?(?:[Bb]ps|Hz|iB|Wh|Ah|[BbVAWgm])|[kKM]|[µun]s|°[CF]?|℃|x)|bits?|bytes?|miles?|inch(?:es)?"
)
_UNIT = re.compile(rf"[ -]?((?:{'|'.join(_UNIT_NAMES.values())}|{_SYMBOLS})(?:(?<![A-Za-z])|(?![A-Za-z])))", re.I)
_UNITS_WORD = "|".join(_SMALL[1:10] + _ORDINALS[:9])
ENGLISH_BELOW_100 = rf"(?:(?:{'|'.join(_TENS)})(?:[ -](?:{_UNITS_WORD})\b)?|{'|'.join(_VALUES)})\b"
_SCALE = rf"(?:{'|'.join(_SCALES)})\b"
_HAN_NUMERAL = "".join([*_HAN_DIGITS, *_HAN_SCALES])
_NUMBER = re.compile(
    rf"""(?P<currency>[$€£¥￥]\ ?|百分之)?(?:
      (?<![A-Za-z0-9_])(?P<code>0x[0-9a-f_]+|\d+(?:\.\d+){{2,}}|\d+(?::\d+)+)
    | (?P<digits>(?:(?<![\w)%-])[-−])?(?<![A-Za-z0-9_])(?:\d{{1,3}}(?:,\d{{3}})+(?!\d)|\d+)(?:\.\d+)?)
      (?:st\b|nd\b|rd\b|th\b)?(?:\ ?(?P<scale>{_SCALE}|[百千]?[万亿]))?
    | \b(?P<words>(?:{ENGLISH_BELOW_100}|{_SCALE})(?:\ {_SCALE}(?:\ (?:and\ )?{ENGLISH_BELOW_100})?)*)
    | \b(?P<multiple>half|twice)\b
    | (?P<han>[{_HAN_NUMERAL}]+)
    )""",
    re.I | re.X,
)
_NEXT_WORD = re.compile(r" ([a-z']+)")
# Words that hold a numeral and mean no number.
_HAN_IDIOM = re.compile("十分(?!钟)|万一|千万(?=[不别要])|百度|零件|零售|一一|再三|两者")


@dataclass(frozen=True)
class Number:
    start: int
    end: int
    value: str
    unit: str
    doubtful: bool
    """The words one, first and 一 are as often a pronoun, an adverb or an article as a number."""


def find_numbers(text: str) -> Iterator[Number]:
    text = _HAN_IDIOM.sub(lambda idiom: "_" * len(idiom[0]), text)
    position = 0
    while found := _NUMBER.search(text, position):
        after = _UNIT.match(text, found.end())
        position = after.end() if after else found.end()
        before = (found["currency"] or "").strip().replace("百分之", "%")
        unit = _unit_name(before or (after[1] if after else ""))
        word, following = found[0].lower(), _NEXT_WORD.match(text, position)
        counts_something = word == "one" and following and not is_function_word(following[1])
        doubtful = word in ("one", "first", "second", "一") and not unit and not counts_something
        yield Number(found.start(), position, _value(found), unit, doubtful)


def _unit_name(unit: str) -> str:
    name = next((name for name, forms in _UNIT_NAMES.items() if re.fullmatch(forms, unit, re.I)), None)
    return name or (unit.lower().rstrip("s") if len(unit) > 3 or unit == "bit" else unit)


def _value(found: re.Match[str]) -> str:
    if found["code"]:
        return found["code"].lower()
    if found["multiple"]:
        return _MULTIPLES[found["multiple"].lower()]
    if found["han"]:
        return str(chinese_number(found["han"]))
    if found["words"]:
        return str(english_number(found["words"]))
    value = Decimal(found["digits"].replace(",", "").replace("−", "-"))
    if scale := (found["scale"] or "").lower():
        value = (value * (_SCALES.get(scale) or chinese_number(scale))).normalize()
    return f"{value:f}"


def english_number(words: str) -> int:
    total = current = 0
    for word in re.split("[ -]", words.lower()):
        if word in _VALUES:
            current += _VALUES[word]
        elif word in _SCALES:
            current = (current or 1) * _SCALES[word]
            if _SCALES[word] >= 1000:
                total, current = total + current, 0
    return total + current


def chinese_number(characters: str) -> int:
    if all(c in _HAN_DIGITS or c.isdecimal() for c in characters):  # 二〇二六
        return int("".join(str(_HAN_DIGITS.get(c, c)) for c in characters))
    total = section = digit = 0
    for character in characters:
        if character in _HAN_DIGITS:
            digit = _HAN_DIGITS[character]
        elif (scale := _HAN_SCALES[character]) < 10**4:
            section, digit = section + (digit or 1) * scale, 0
        else:
            total, section, digit = total + ((section + digit) or 1) * scale, 0, 0
    # 两万五 is 25,000: a last digit straight after a scale is a tenth of it.
    if digit and characters[-2] in _HAN_SCALES:
        digit *= _HAN_SCALES[characters[-2]] // 10
    return total + section + digit
