"""Glossary terms that were misheard: found by their sound, and confirmed by what the sentence is about."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from rapidfuzz import fuzz, process

from aurora_app.language.chinese import HAN, has_chinese
from aurora_app.language.glossary import Glossary
from aurora_app.language.sentences import sentence_spans
from aurora_app.language.sounds import readings
from aurora_app.language.words import content_terms, is_common_word, is_function_word, is_known_name, stem
from aurora_app.meetings.result import Correction, Segment
from aurora_engine.arrays import Floats

_UNIT = re.compile(rf"[{HAN}]|[A-Za-z0-9]+(?:['’][a-z]+)?")
_BETWEEN = re.compile(r"[ .-]?")
_MOST_WORDS, _MOST_CHARACTERS = 4, 8
_MOST_HINTS = 12
# Likeness of sound, from 0 to 1.
_WORTH_A_HINT, _SURE_OF_A_NON_WORD, _SURE_OF_A_WORD = 0.74, 0.8, 0.92
_ON_SUBJECT = 0.2


@dataclass(frozen=True)
class _Match:
    start: int
    end: int
    term: str
    likeness: float


class TermFinder:
    def __init__(self, glossary: Glossary, embed: Callable[[Sequence[str]], Floats]) -> None:
        self._embed = embed
        self._about: dict[str, str] = {}
        for entry in glossary.terms:
            # Both columns may be said. A first column that sounds like the second is only its misspelling.
            misspelt = entry.term != entry.standard and _likeness(entry.term, entry.standard) >= _WORTH_A_HINT
            about = " ".join(dict.fromkeys((entry.term, entry.standard, entry.example)))
            for form in (entry.standard,) if misspelt else (entry.standard, entry.term):
                self._about.setdefault(form, f"{entry.standard} {entry.example}" if misspelt else about)
        self._sounds = [(term, sound) for term in self._about for sound in readings(term) if len(sound.whole) > 2]
        self._sides = {side: [getattr(sound, side) for _, sound in self._sounds] for side in ("whole", "outline")}
        self._subject: Floats | None = None

    def hints(self, draft: str) -> list[str]:
        """The terms that a draft may have misheard, for Whisper's prompt."""
        sentences = (draft[start:end] for start, end in sentence_spans(draft, 300))
        found = [(m, self._is_meant(m, text, draft, lenient=True)) for text in sentences for m in self._matches(text)]
        # Whisper would write the term in both places, and where nobody could see that it had been changed.
        twins = {m.term for m, is_meant in found if not is_meant and m.likeness >= _SURE_OF_A_WORD}
        meant = sorted((m for m, is_meant in found if is_meant and m.term not in twins), key=lambda m: -m.likeness)
        return list(dict.fromkeys(match.term for match in meant))[:_MOST_HINTS]

    def corrected(self, segments: Sequence[Segment]) -> Iterator[Segment]:
        for index, segment in enumerate(segments):
            around = " ".join(other.text for other in segments[max(0, index - 1) : index + 2])
            text, corrections, done = "", [], 0
            for start, end in sentence_spans(segment.text, 300):
                sentence = segment.text[start:end]
                for match in self._matches(sentence):
                    if self._is_meant(match, sentence, around, lenient=False):
                        text += segment.text[done : start + match.start]
                        corrections.append(Correction(len(text), sentence[match.start : match.end], match.term))
                        text, done = text + match.term, start + match.end
            yield replace(segment, text=text + segment.text[done:], corrections=tuple(corrections))

    def _matches(self, text: str) -> list[_Match]:
        """The likeliest term for each part of the text, in order. A part that is right already has none."""
        spans = list(_spans(text))
        heard = [(span, sound) for span in spans for sound in readings(text[slice(*span)])]
        if not heard or not self._sounds:
            return []
        whole, outline = (
            process.cdist(
                [getattr(sound, side) for _, sound in heard],
                of_terms,
                scorer=fuzz.ratio,
                score_cutoff=45,
            )
            for side, of_terms in self._sides.items()
        )
        found, scores = [], whole + outline
        for row, column in np.argwhere(scores >= 200 * _WORTH_A_HINT):
            (start, end), term = heard[row][0], self._sounds[column][0]
            if _can_stand_for(text[start:end], term):
                # A term with punctuation in it, or a long one, is no one span, and a part of it is no mishearing.
                whole_terms = re.finditer(re.escape(term), text, re.I)
                is_part = any(
                    w.start() <= start and end <= w.end() and w.span() != (start, end) and not _runs_on(w)
                    for w in whole_terms
                )
                is_right = is_part or _is_form_of(text[start:end], term)
                found.append(_Match(start, end, term, 2.0 if is_right else float(scores[row, column]) / 200))
        chosen: list[_Match] = []
        for match in sorted(found, key=lambda m: (-round(m.likeness, 2), -len(m.term), m.end - m.start)):
            if all(match.end <= other.start or other.end <= match.start for other in chosen):
                chosen.append(match)
        return sorted((match for match in chosen if match.likeness <= 1), key=lambda match: match.start)

    def _is_meant(self, match: _Match, sentence: str, around: str, lenient: bool) -> bool:
        heard = sentence[match.start : match.end]
        words = _UNIT.findall(heard)
        if heard.lower() == match.term.lower() and not all(map(is_common_word, words)):
            return True  # only its capitals differ
        is_odd = not has_chinese(heard) and any(map(_is_no_word, words))
        # A long run of syllables does not sound like a term by chance, and a word seldom sounds like none.
        is_long = len(words) >= 3 if has_chinese(heard) else len(words) > 1 and len(readings(heard)[0].outline) >= 5
        if is_odd or is_long:
            if match.likeness >= (_SURE_OF_A_NON_WORD if is_odd else _SURE_OF_A_WORD):
                return True
        elif all(map(is_function_word, words)) and not has_chinese(heard):
            return False
        needed = _WORTH_A_HINT if is_odd else (_SURE_OF_A_NON_WORD if lenient else _SURE_OF_A_WORD)
        if match.likeness < (_SURE_OF_A_WORD - 0.04 * lenient if has_chinese(heard) else needed):
            return False
        rest = sentence[: match.start] + " " + sentence[match.end :]
        if len(content_terms(rest)) < 2:
            rest = around.replace(heard, " ")
        context, as_heard, as_term = self._embed([rest, heard, self._about[match.term]])
        fit = max(float(context @ as_term), float(context @ self._subject_vector()))
        return fit >= _ON_SUBJECT and (is_odd or fit > float(context @ as_heard))

    def _subject_vector(self) -> Floats:
        if self._subject is None:
            about = list(dict.fromkeys(self._about.values()))
            total = self._embed(about[:: 1 + len(about) // 100]).sum(axis=0)
            self._subject = total / np.linalg.norm(total)
        return self._subject


def _spans(text: str) -> Iterator[tuple[int, int]]:
    """Runs of words, or of Chinese characters, with no punctuation in them."""
    units = list(_UNIT.finditer(text))
    for index, first in enumerate(units):
        previous = first
        for unit in units[index : index + (_MOST_CHARACTERS if has_chinese(first[0]) else _MOST_WORDS)]:
            if unit is not first and not _BETWEEN.fullmatch(text, previous.end(), unit.start()):
                break
            yield first.start(), unit.end()
            previous = unit


def _can_stand_for(heard: str, term: str) -> bool:
    characters = [len(re.findall(f"[{HAN}]", text)) for text in (heard, term)]
    if len(_UNIT.findall(term)) > (_MOST_CHARACTERS if characters[1] else _MOST_WORDS) or re.search(
        r"[()（）《》]", term
    ):
        return False  # it cannot be replaced as one span
    if characters[0] != characters[1] or characters[1] == len(term) == 1:
        return False
    # DDR4 is not a mishearing of DDR5, nor USB of USB3.
    numbers = [re.findall(r"\d+", text) for text in (heard, term)]
    return numbers[0] == numbers[1] or (not numbers[0] and len(_UNIT.findall(heard)) > 1)


def _runs_on(found: re.Match[str]) -> bool:
    """Into a longer word, as SPI does in "spigot"."""
    around = found.string[max(0, found.start() - 1) : found.start()] + found.string[found.end() : found.end() + 1]
    return re.search("[A-Za-z]", around) is not None and found[0].isascii()


def _is_form_of(heard: str, term: str) -> bool:
    """The term itself, with an ending, or with the capital that begins a sentence."""
    if heard.startswith(term) and heard[len(term) :] in ("", "s", "es", "'s", "’s", "'d"):
        return True
    return term.islower() and list(map(stem, _UNIT.findall(heard))) == list(map(stem, _UNIT.findall(term)))


def _is_no_word(word: str) -> bool:
    """A name that the dictionary knows is a word; letters and digits together are not."""
    word = re.sub(r"['’]s$", "", word)
    return not word.isdigit() and not is_common_word(word) and not is_known_name(word) and not _is_acronym(word)


def _is_acronym(word: str) -> bool:
    """GPU is as real as CPU, though only one of them is in the glossary."""
    return word.isupper() and len(word) <= 4


def _likeness(first: str, second: str) -> float:
    pairs = ((a, b) for a in readings(first) for b in readings(second))
    return max((fuzz.ratio(a.whole, b.whole) + fuzz.ratio(a.outline, b.outline)) / 200 for a, b in pairs)
