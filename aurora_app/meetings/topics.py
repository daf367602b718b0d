"""Where a meeting changes its subject, and what each stretch is about."""

import math
import re
from collections.abc import Callable, Sequence

import numpy as np

from aurora_app.language.chinese import HAN, length_in_words
from aurora_app.language.words import FUNCTION_CHARACTERS, WORD, content_terms, is_function_word
from aurora_app.meetings.statements import Statement
from aurora_engine.arrays import Floats

_SHORTEST_TOPIC_WORDS = 30
_LONGEST_TOPIC_WORDS = 1200
_LONG_SILENCE_S = 3.0
_SAME_POINT = 0.8
NEW_SUBJECT = re.compile(
    r"^(?:\w+,? ){0,2}(?:next(?:[,.]| up| item| topic| is)|second(?:ly)?,|third(?:ly)?,|finally,|lastly)"
    r"|\b(?:mov(?:e|ing) on|(?:next|second|third|last|final|another) (?:item|topic|point|thing on)"
    r"|let's (?:talk about|turn to|discuss|look at)|on to the)\b"
    r"|(?:下一个|下面一个|第[二三四五]个?|最后一个|另一个)(?:议题|话题|问题|事|项|件)|^(?:好的?，)?(?:接下来|下面)",
    re.I,
)
_ANNOUNCEMENT = re.compile(
    r"(?:\b(?:item|topic|next up)(?: is|[,:])|\b(?:first|next|finally|lastly)[,.] (?=the )|\bon to|\btalk about"
    r"|\bturn to)"
    r" ?(?:the |an? |our )?(?P<en>[\w-]+(?: [\w-]+){0,3})[.,:]"
    r"|(?:议题|话题|问题|件事)(?:是|[，：])(?:关于)?(?P<zh>\w{2,14})[。，]",
    re.I,
)
_PROCEDURE = re.compile(
    r"\b(?:good (?:morning|afternoon)|thanks?|welcome|agenda|today we|slides?"
    r"|sorry|presentation|a quick thing|hear me|my screen)\b"
    r"|大家好|谢谢|感谢|欢迎|有请|今天(?:我们|主要)",
    re.I,
)


def split_topics(spoken: Sequence[Statement], vectors: Floats, sizes: tuple[int, int] | None = None) -> list[range]:
    """The split that leaves the least spread of meaning inside topics, at a price for each new one.

    A long silence, or words such as "next item", lower the price. `sizes` are a topic's fewest and most words.
    """
    count = len(spoken)
    weights = np.array([1.0 if s.is_informative else 0.1 for s in spoken])
    centred = vectors - np.average(vectors, axis=0, weights=weights)
    sums = np.vstack([np.zeros(centred.shape[1]), np.cumsum(centred * weights[:, None], axis=0)])
    mass = np.concatenate([[0], np.cumsum(weights)])
    words = np.concatenate([[0], np.cumsum([length_in_words(s.text) for s in spoken])])
    # A needless boundary gains about one sentence's spread, so the price is a multiple of that.
    spread = float(np.average((centred**2).sum(axis=1), weights=weights))
    price = spread * max(1.8, 0.45 * math.log(mass[-1] + 1))
    usual = min(max(_SHORTEST_TOPIC_WORDS, words[-1] / 20), _LONGEST_TOPIC_WORDS / 3), _LONGEST_TOPIC_WORDS
    shortest, longest = min((sizes or usual)[0], words[-1]), (sizes or usual)[1]
    best = np.full(count + 1, -np.inf)
    best[0] = 0
    previous = np.zeros(count + 1, int)
    prices = np.array([price * _discount(spoken, index) for index in range(count)])
    for end in range(1, count + 1):
        first = min(int(np.searchsorted(words, words[end] - longest)), end - 1)
        starts = np.arange(first, end)
        scores = best[starts] + ((sums[end] - sums[starts]) ** 2).sum(axis=1) / (mass[end] - mass[starts])
        scores -= prices[starts] + 100 * (words[end] - words[starts] < shortest)
        best[end], previous[end] = scores.max(), starts[scores.argmax()]
    topics, end = [], count
    while end:
        topics.append(range(previous[end], end))
        end = previous[end]
    return topics[::-1]


def _discount(spoken: Sequence[Statement], index: int) -> float:
    if NEW_SUBJECT.search(spoken[index].text):
        return 0.0
    ended, began = spoken[index - 1].evidence[-1].end, spoken[index].evidence[0].start
    return 0.7 if ended is not None and began is not None and began - ended >= _LONG_SILENCE_S else 1.0


def by_importance(spoken: Sequence[Statement], vectors: Floats) -> list[int]:
    """A topic's informative statements, the most telling first, without near repeats."""
    candidates = [index for index, statement in enumerate(spoken) if statement.is_informative]
    if not candidates:
        return []
    centre = vectors[candidates].mean(axis=0)
    centre /= np.linalg.norm(centre)

    def score(index: int) -> float:
        statement = spoken[index]
        terms, words = len(set(content_terms(statement.text))), length_in_words(statement.text)
        # Worth reading is what is near the topic, says much, and wastes few words on it.
        substance = (
            0.25 * min(terms, 8) / 8 + 0.4 * min(terms / words, 0.6) + 0.1 * bool(re.search(r"\d", statement.text))
        )
        return (
            float(vectors[index] @ centre)
            + substance
            - 0.25 * statement.is_broken
            - 0.5 * (not states_a_fact(statement))
        )

    ranked: list[int] = []
    for index in sorted(candidates, key=score, reverse=True):
        if not ranked or (vectors[ranked] @ vectors[index]).max() < _SAME_POINT:
            ranked.append(index)
    return ranked


def announced_subject(spoken: Sequence[Statement]) -> str | None:
    """An opening such as "Next, the budget" names its topic better than a model can."""
    found = _ANNOUNCEMENT.search(" ".join(s.text for s in spoken[: 1 + (len(spoken[0].text) < 10)]))
    subject = found and (found["en"] or found["zh"])
    return (
        subject[0].upper() + subject[1:]
        if subject and content_terms(subject) and not re.search(r"\blater\b", subject)
        else None
    )


def states_a_fact(statement: Statement) -> bool:
    """Not a question, a greeting or talk about the meeting itself."""
    text = statement.text
    return not (statement.is_question or _PROCEDURE.search(text) or NEW_SUBJECT.search(text))


def key_phrase(spoken: Sequence[Statement], embed: Callable[[Sequence[str]], Floats]) -> str:
    """The speakers' own phrase that is nearest in meaning to the whole topic."""
    phrases = list(dict.fromkeys(phrase for statement in spoken for phrase in _phrases(statement.text)))[:120]
    if not phrases:
        return spoken[0].text[:40]
    phrase = phrases[int((embed(phrases) @ embed([s.text for s in spoken]).mean(axis=0)).argmax())]
    return phrase[0].upper() + phrase[1:]


def _phrases(text: str) -> list[str]:
    """Runs of words between function words and punctuation."""
    marked = WORD.sub(lambda word: "|" if is_function_word(word[0]) else word[0], text)
    runs = (run.strip() for run in re.split(rf"[^\w '’-]|[{FUNCTION_CHARACTERS}]", marked))
    return [run for run in runs if (4 <= len(run) <= 14 if re.search(f"[{HAN}]", run) else 2 <= len(run.split()) <= 4)]
