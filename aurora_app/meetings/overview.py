"""The title and the overview. They are put together from lines that have passed their check, and add nothing."""

import re
from collections.abc import Sequence

from aurora_app.language.words import WORD, content_terms, is_common_word, overlap
from aurora_app.meetings.outcomes.english import VERBS
from aurora_app.meetings.result import Evidence, Point, Topic
from aurora_app.meetings.statements import Statement
from aurora_app.meetings.wording import say

_TITLE_TOPICS = 3
_MOST_TOPICS, _MOST_DECISIONS = 8, 2


def title_of(titles: Sequence[str], language: str) -> str:
    return say("comma", language).join(_spread(list(dict.fromkeys(titles)), _TITLE_TOPICS))


def overview_of(
    topics: Sequence[tuple[Topic, Sequence[Statement]]], decisions: Sequence[Point], language: str
) -> tuple[Point, ...]:
    subjects: dict[str, Evidence] = {}
    for topic, spoken in topics:
        if all(overlap(topic.title, earlier) < 0.6 for earlier in subjects):
            terms = set(content_terms(topic.title))
            source = max(spoken, key=lambda statement: len(terms & set(content_terms(statement.text))))
            subjects[topic.title] = max(source.evidence, key=lambda piece: len(terms & set(content_terms(piece.quote))))
    if not subjects:
        return ()
    titles = _spread(list(subjects), _MOST_TOPICS)
    *first, last = map(_in_a_sentence, titles)
    listed = say("and", language).format(say("comma", language).join(first), last) if first else last
    lines = [Point(say("discussed", language).format(listed), tuple(subjects[title] for title in titles))]
    for decision in decisions[:_MOST_DECISIONS]:
        is_order = language == "en" and decision.text.split()[0].lower() in (*VERBS, "go", "use", "keep", "move")
        text = say("also_decided" if len(lines) > 1 else "decided", language).format(
            decision.text[0].lower() + decision.text[1:]
        )
        lines.append(Point(text if is_order else decision.text, decision.evidence))
    return tuple(lines)


def _spread(items: list[str], most: int) -> list[str]:
    """Of many, some from across the meeting."""
    return items if len(items) <= most else [items[(2 * n + 1) * len(items) // (2 * most)] for n in range(most)]


def _in_a_sentence(title: str) -> str:
    def lowered(word: re.Match[str]) -> str:
        return word[0].lower() if word[0].istitle() and is_common_word(word[0]) else word[0]

    return WORD.sub(lowered, title)
