"""Checking a line that the model wrote against what was said."""

import re
from collections.abc import Sequence

from aurora_app.language.facts import invented_fact
from aurora_app.language.words import content_terms
from aurora_app.meetings.statements import CONDITION, HEDGE, Statement

_LEAST_SUPPORT = 0.8
_MOST_SOURCES = 2
_NEARBY = 3
_CLAUSE = re.compile(r"(?<=[^\d][,，])(?!\d)|(?<=\.\.\.)")
# Words with which minutes report speech. They state nothing themselves, so they need not have been said.
_REPORTING = set(
    content_terms("discuss discussion mention note state show focus suggest propose consider consideration team group")
)
_SETTLED = re.compile(r"\b(?:decid|agree|approv|must\b|will\b)|决定|同意|确定|必须", re.I)
_TENTATIVE = re.compile(
    rf"{HEDGE.pattern}|\b(?:could|may|would|think|guess)\b|\b(?:suggest|propos|consider)|觉得|认为", re.I
)


def find_sources(line: str, spoken: Sequence[Statement]) -> list[Statement]:
    """The statement that shares most with the line, and a neighbour if that adds to it."""
    wanted = set(content_terms(line))
    terms = [set(content_terms(statement.text)) for statement in spoken]
    chosen: list[int] = []
    while wanted and len(chosen) < _MOST_SOURCES:
        near = [i for i in range(len(spoken)) if not chosen or abs(i - chosen[0]) <= _NEARBY]
        best = max(near, key=lambda index: (len(terms[index] & wanted), -len(terms[index])))
        if not terms[best] & wanted:
            break
        chosen.append(best)
        wanted -= terms[best]
    return [spoken[index] for index in sorted(chosen)]


def is_supported(line: str, sources: Sequence[Statement]) -> bool:
    """Its words come from the sources, its facts are theirs, and it is no surer than they were."""
    said = " ".join(_clauses_about(line, source.text) for source in sources)
    if support(line, said) < _LEAST_SUPPORT or any(source.is_question for source in sources):
        return False
    if _TENTATIVE.search(said) and not _TENTATIVE.search(line):
        return False
    if _SETTLED.search(line) and not (_SETTLED.search(said) or "'ll" in said):
        return False
    return invented_fact(said, line) is None


def _clauses_about(line: str, text: str) -> str:
    """From the first clause that the line draws on to the last, and whatever sets a condition on them.

    A "maybe" or a "not" in some other part of a long spoken sentence has no bearing on the line.
    """
    clauses, terms = _CLAUSE.split(text), set(content_terms(line))
    used = [n for n, clause in enumerate(clauses) if terms & set(content_terms(clause)) or CONDITION.search(clause)]
    if not used:
        return text
    bare_lead = not content_terms("".join(clauses[: used[0]]))  # "Maybe, ..." governs what follows
    return "".join(clauses[0 if bare_lead else used[0] : used[-1] + 1])


def support(line: str, said: str) -> float:
    """The share of the line's content words that were said."""
    terms = set(content_terms(line)) - _REPORTING
    return len(terms & set(content_terms(said))) / len(terms) if terms else 0.0
