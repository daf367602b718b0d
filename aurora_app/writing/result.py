"""What polishing returns. Offsets are code points of the source."""

from dataclasses import dataclass
from enum import StrEnum


class Style(StrEnum):
    PROOFREAD = "proofread"
    TECHNICAL = "technical"
    CONCISE = "concise"
    EXPLANATORY = "explanatory"


@dataclass(frozen=True)
class Change:
    start: int
    end: int
    before: str
    after: str
    reason: str


@dataclass(frozen=True)
class Withheld:
    """A sentence that was left as it was, because its rewrite failed a check."""

    start: int
    end: int
    reason: str


@dataclass(frozen=True)
class Polished:
    source: str
    style: Style
    text: str
    changes: tuple[Change, ...]
    withheld: tuple[Withheld, ...]
    notes: tuple[str, ...] = ()
