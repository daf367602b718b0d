"""The fact check: numbers, names and negations that a rewrite must keep, and must not invent."""

import re
from collections import Counter
from dataclasses import dataclass
from difflib import SequenceMatcher

from aurora_app.language.chinese import HAN, TITLED_NAME
from aurora_app.language.numbers import Number, find_numbers
from aurora_app.language.words import (
    WORD,
    content_terms,
    is_common_word,
    is_function_word,
    is_known_name,
    stem,
)

LITERAL = re.compile(
    rf"""(?P<ticks>`+)[^`]+(?P=ticks) | (?<=\]\()[^)\s]+(?=[)\s]) | </?[A-Za-z|!][^<>\n]{{0,200}}>
    | (?:https?://|www\.)[^\s<>)\]{HAN}，。；）]*[A-Za-z0-9/=#_-]
    | (?<![A-Za-z0-9._+-])[A-Za-z0-9._+-]+@[A-Za-z0-9.-]*[A-Za-z0-9]
    | (?<![A-Za-z0-9])(?:[A-Za-z]:\\|\\\\|~?\.{{0,2}}/)[A-Za-z0-9_.\\/-]*[A-Za-z0-9_/]
    | \$?\{{+[\w.:]*\}}+ | %[sd]\b | (?<![A-Za-z0-9-])--[a-z][a-z0-9-]+ | (?<![A-Za-z0-9])@[A-Za-z]\w+
    | (?<![A-Za-z0-9_/-])[A-Za-z_][A-Za-z0-9_/-]*(?:\.[a-z][a-z0-9]{{1,3}}(?![A-Za-z0-9])|_[A-Za-z0-9_]+|\(\))
    """,
    re.X,
)
_NEGATION = re.compile(
    r"\b(?:not(?! only)|no|never|none|nobody|nothing|nowhere|neither|without|cannot|unable|unless|hardly"
    r"|(?:do|does|did|is|are|was|were|has|have|had|ca|wo|could|should|would|must|need|ai)n ?['’]?t)\b"
    r"|不(?![过仅但错断少管])|没|未(?!来)|无(?![线论])|(?<![特分区级类性识个告差派])别(?![人的])|勿"
    r"|(?<!除)非(?![常洲])|禁止",
    re.I,
)
_NEGATING_PREFIX = re.compile(r"(?:un|in|im|il|ir|dis|non)(?P<rest>[a-z]{4,})")
_SENTENCE_START = re.compile(r"""(?:^|[.!?:]\s|["“(\[\n])[\s"“'*_(]*$""")
_CHINESE_NAME = re.compile(TITLED_NAME)
_SAME_WORD = 0.7  # how alike a misspelling and its correction are


@dataclass(frozen=True)
class _Name:
    start: int
    text: str
    certain: bool
    """False for a capital that only the start of a sentence explains."""


class Facts:
    def __init__(self, text: str) -> None:
        self.text = text
        self.literals = Counter(found[0] for found in LITERAL.finditer(text))
        prose = LITERAL.sub(lambda found: "#" * len(found[0]), text)
        self.numbers = list(find_numbers(prose))
        self.negations = [found[0] for found in _NEGATION.finditer(prose)]
        words = [(found.start(), re.sub(r"['’]s$", "", found[0])) for found in WORD.finditer(prose)]
        self.words = {word.lower() for _, word in words}
        self.stems = {stem(word) for word in self.words}
        self.names = [
            name
            for start, word in words
            if not any(n.start <= start < n.end for n in self.numbers) and (name := _as_name(prose, start, word))
        ]
        self.names += [_Name(found.start(), found[0], True) for found in _CHINESE_NAME.finditer(prose)]

    def mentions(self, name: _Name) -> bool:
        if not name.text.isascii():
            return name.text in self.text
        word = name.text.lower()
        return not self.words.isdisjoint((word, f"{word}s", word.removesuffix("s")))

    def spelling(self, number: Number) -> str:
        return self.text[number.start : number.end]

    def neighbours(self, number: Number) -> set[str]:
        before = content_terms(self.text[max(0, number.start - 40) : number.start])
        return {*before[-2:], *content_terms(self.text[number.end : number.end + 40])[:2]}


def _as_name(prose: str, start: int, word: str) -> _Name | None:
    if word[0].isdigit() or re.fullmatch(r"I(?:['’]\w+)?|OK", word):
        return None
    if re.search(r"\d|.[A-Z]", word):  # Q3, SPI, iPhone
        return _Name(start, word, True)
    if word[0].islower():
        return _Name(start, word, True) if not is_common_word(word) and is_known_name(word) else None
    if not word[0].isupper():
        return None
    if not _SENTENCE_START.search(prose[max(0, start - 8) : start]):
        return None if is_function_word(word) and word not in ("May", "Will") else _Name(start, word, True)
    if is_known_name(word):
        return _Name(start, word, True)
    return None if is_common_word(word) else _Name(start, word, False)


def changed_fact(source: str, rewrite: str) -> str | None:
    """Why `rewrite` does not state the facts of `source`, or None if it does."""
    old, new = Facts(source), Facts(rewrite)
    for verb, first, second in (("loses", old, new), ("adds", new, old)):
        if literal := next(iter(first.literals - second.literals), None):
            return f"it {verb} {literal}"
        unmatched = Counter((n.value, n.unit) for n in first.numbers if not n.doubtful)
        unmatched -= Counter((n.value, n.unit) for n in second.numbers)
        if number := next((n for n in first.numbers if (n.value, n.unit) in unmatched), None):
            return f"it {verb} the number {first.spelling(number)}"
        if name := _unmatched_name(first, second):
            return f"it {verb} the name {name}"
    before, after = _negations(old, new), _negations(new, old)
    if len(before) != len(after):
        verb, words = ("loses", before) if len(before) > len(after) else ("adds", after)
        return f"it {verb} the negation “{words[-1]}”"
    order, new_order = _order(old, new), _order(new, old)
    return None if order == new_order else "it changes the order of names or numbers"


def invented_fact(evidence: str, claim: str) -> str | None:
    """Like `changed_fact` for a summary, which may leave things out."""
    known, stated = Facts(evidence), Facts(claim)
    if literal := next(iter(stated.literals - known.literals), None):
        return f"it adds {literal}"
    for number in stated.numbers:
        same = [n for n in known.numbers if n.value == number.value and number.unit in (n.unit, "")]
        if not number.doubtful and not any(stated.neighbours(number) & known.neighbours(n) for n in same):
            return f"it adds or moves the number {stated.spelling(number)}"
    if name := _unmatched_name(stated, known):
        return f"it adds the name {name}"
    if bool(_negations(known, stated)) != bool(_negations(stated, known)):
        return "it differs in a negation"
    return None


def _unmatched_name(first: Facts, second: Facts) -> str | None:
    for name in first.names:
        if not second.mentions(name) and not _is_respelling(name, first, second):
            return name.text
    return None


def _is_respelling(name: _Name, first: Facts, second: Facts) -> bool:
    """Whether "Becuase" became "Because": an unknown word and a common one that are nearly the same."""
    return not name.certain and any(
        is_common_word(word) and (sorted(word) == sorted(name.text.lower()) or _alike(word, name.text.lower()))
        for word in second.words - first.words
    )


def _alike(first: str, second: str) -> bool:
    return SequenceMatcher(None, first, second).ratio() >= _SAME_WORD


def _negations(facts: Facts, other: Facts) -> list[str]:
    """Negating words, and words such as "impossible" where the other text has "possible"."""
    prefixed = [
        word
        for word in sorted(facts.words - other.words)
        if (found := _NEGATING_PREFIX.fullmatch(word)) and stem(found["rest"]) in other.stems - facts.stems
    ]
    return facts.negations + [word for word in prefixed if not _NEGATION.fullmatch(word)]


def _order(facts: Facts, other: Facts) -> list[str]:
    """The names and numbers that both texts have, by first mention."""
    values = {n.value for n in other.numbers if not n.doubtful}
    names = {name.text.lower() for name in other.names}
    found = [(n.start, n.value) for n in facts.numbers if not n.doubtful and n.value in values]
    found += [(name.start, name.text.lower()) for name in facts.names if name.text.lower() in names]
    return list(dict.fromkeys(key for _, key in sorted(found)))
