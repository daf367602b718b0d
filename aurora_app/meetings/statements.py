"""A transcript as sentences: whole although a cue or an interruption cut them, and without hesitations."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from aurora_app.language.chinese import HAN, join, language_of, length_in_words
from aurora_app.language.sentences import sentence_spans
from aurora_app.language.words import WORD, content_terms, is_common_word
from aurora_app.meetings.result import Evidence, Segment

_LONGEST_QUOTE = {"en": 280, "zh": 120}
_LONGEST_JOINED_WORDS = 40
_LONGEST_PLAIN_WORDS = 24
_LONGEST_PAUSE_S = 2.0
_LOOK_BACK = 4
_LONGEST_POINT_WORDS = 30

_HESITATION = re.compile(
    r"\b(?:u+[hm]+|erm?|h?m{2,}(?:-hmm)?|uh-huh|hmm|ah)\b(?<!\dmm)(?<!\d mm)[,.]?"
    r"|(?:^|(?<=,) )(?:you know|I mean|like),"
    r"|(?<!do )(?<!as )(?<!if )\byou know(?=[,?]|$),?|(?<!what )\bI mean\b,?|[嗯呃]+[，。]?|就是说[，]?",
    re.I,
)
_STUTTER = re.compile(r"\b((?:[A-Za-z']+ ){0,2}[A-Za-z']+)(?:,? \1\b(?!'))+", re.I)
_OPENING = re.compile(
    r"^(?:(?:(?:ok(?:ay)?|so(?! far| that| many| much)|and|but|then|also|yeah|oh"
    r"|alright|all right|anyway|basically)\b,?"
    r"|(?:well|right|good|great|fine|yes|sure|now|actually|finally|lastly|next|first),)\s+"
    r"|(?:好的|好|行|对|是的|另外|最后)[，,]|那么|那(?=[我你就，])|然后呢?|所以|其实|，)+",
    re.I,
)
_CLAUSE_OPENING = r"(?:(?:and|but|so) )?(?:I|we|you|it|they|that|there)\b(?! (?:know|mean),)"
_NEW_CLAUSE = re.compile(f", (?={_CLAUSE_OPENING})")
CONDITION = re.compile(r"(?<!know )\b(?:if|unless|when|once|although)\b", re.I)
_BROKEN = re.compile(
    r"\.\.\.|…|\b(?:the|an?|my|our|their|and|but|because|quite|very|we|they|I)(?:,|\.?$)"
    r"|\b(?:I|you|we|they|it) (?:do|does|can|wo|would)(?:n['’]t|['’]t)?, (?:I|you|we|they|it)\b"
    r"|(?-i: [b-hj-z] )|\b(?:the|an?) (?:the|an?|I|we|it|is|that)\b",
    re.I,
)
_RAMBLING = re.compile(
    r"^(?:that|this|it['’]s|they|no|not|or|plus|although|which|'?cause|so that|well|yes|just|something|due|bit)\b"
    r"|^(?:it|what|\w+ing the)\b|\b(?:obviously|I would say|I mean|I don['’]t think|gonna work)\b"
    r"|\b(?:(?:sort|kind) of|you know|like I|or (?:something|such|whatever)|and (?:stuff|such|all that)|things like)\b",
    re.I,
)
_FINISHED = re.compile(r"(?<!\.\.)[.!?。！？][\"'”’)]*$")
HEDGE = re.compile(
    r"\b(?:maybe|perhaps|possibly|might|some ?day|eventually|at some point|hopefully|probably|ideally|if|whether"
    r"|what about|how about|would be nice|wonder(?:ing)?|not sure|suppose|guess)\b"
    r"|也许|或许|(?<!尽)可能|要不要|是不是|是否|如果|假如|要是|有空|有机会|改天|以后再|将来|说不定|可以考虑|或者",
    re.I,
)


@dataclass(frozen=True)
class Statement:
    text: str
    """Tidied for reading. The evidence has the exact words."""
    speaker: str | None
    evidence: tuple[Evidence, ...]
    number: int = 0
    """Rises in the order of speaking."""

    @property
    def is_question(self) -> bool:
        return self.text.endswith(("?", "？", "吗", "吗。"))

    @property
    def is_broken(self) -> bool:
        """The speaker broke off or began again, so the words do not read as a sentence."""
        return _BROKEN.search(self.text) is not None

    @property
    def reads_well(self) -> bool:
        """Short, whole, and clear without the sentence before it."""
        text = without_opening(self.text)
        words = [word for word in WORD.findall(text) if word.islower() and word.isalpha()]
        pairs = list(pairwise(text.lower().split()))
        is_rambling = (
            _RAMBLING.search(text) or len(set(pairs)) < len(pairs) or length_in_words(text) > _LONGEST_POINT_WORDS
        )
        halves = (a for a, b in pairwise(words) if b.startswith(a) and not is_common_word(a))
        return not (
            self.is_broken or is_rambling or any(halves) or any(len(w) < 4 and not is_common_word(w) for w in words)
        )

    @property
    def is_informative(self) -> bool:
        return len(set(content_terms(self.text))) >= (5 if language_of(self.text) == "zh" else 3)


def statements(segments: Sequence[Segment]) -> list[Statement]:
    found: list[tuple[str | None, list[Evidence]]] = []
    for segment in segments:
        for start, end in _spans(segment.text):
            piece = Evidence(segment.start, segment.end, segment.text[start:end])
            own = next((parts for who, parts in reversed(found[-_LOOK_BACK:]) if who == segment.speaker), None)
            if own and _continues(own, piece):
                own.append(piece)
            else:
                found.append((segment.speaker, [piece]))
    tidied = (Statement(tidy(_spoken(parts)), speaker, tuple(parts), n) for n, (speaker, parts) in enumerate(found))
    return [statement for statement in tidied if re.search(r"\w", statement.text)]


def evidence_of(sources: Iterable[Statement]) -> tuple[Evidence, ...]:
    return tuple(dict.fromkeys(piece for statement in sources for piece in statement.evidence))


def tidy(text: str) -> str:
    text = " ".join(_HESITATION.sub("", text).split())
    return re.sub(r" (?=[,.?!](?:\s|$))|,(?=[,.?!])|^[,.] ?", "", _STUTTER.sub(r"\1", text))


def without_opening(text: str) -> str:
    return _OPENING.sub("", text) or text


def as_line(text: str) -> str:
    """Spoken words as a line of the minutes: no lead-in, a capital and a full stop."""
    text = without_opening(text.strip()).rstrip(" ,;:，；、")
    if re.match(r"[a-z]+\b", text):  # not iPhone
        text = text[0].upper() + text[1:]
    return text if re.search(r"[.!?。！？][\"”]?$", text) else text + ("。" if language_of(text) == "zh" else ".")


def _spans(text: str) -> Iterator[tuple[int, int]]:
    """Speech runs on, so a long sentence is cut where a clause with a subject of its own begins."""
    for start, end in sentence_spans(text, _LONGEST_QUOTE[language_of(text)]):
        if length_in_words(text[start:end]) > _LONGEST_PLAIN_WORDS:
            for comma in _NEW_CLAUSE.finditer(text, start, end):
                if not CONDITION.search(text, start, comma.start()):
                    yield start, comma.start() + 1
                    start = comma.end()
        yield start, end


def _spoken(parts: Sequence[Evidence]) -> str:
    text = ""
    for part in parts:
        # Recognised Chinese often has no punctuation, and then a segment is a clause.
        unmarked = re.match(f"[{HAN}]", text[-1:]) and re.match(f"[{HAN}]", part.quote)
        text = join(text + ("，" if unmarked else ""), part.quote)
    return text


def _continues(parts: Sequence[Evidence], piece: Evidence) -> bool:
    last = parts[-1]
    if _FINISHED.search(last.quote) or sum(length_in_words(p.quote) for p in (*parts, piece)) > _LONGEST_JOINED_WORDS:
        return False
    so_far = " ".join(part.quote for part in parts)
    if so_far.endswith(",") and re.match(_CLAUSE_OPENING, piece.quote) and not CONDITION.search(so_far):
        return False
    if last.end is None or piece.start is None:
        return piece.quote[0].islower() or last.quote.endswith((",", "，"))
    return piece.start - last.end <= _LONGEST_PAUSE_S
