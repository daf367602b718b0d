"""Transcripts and minutes. Times are seconds, or None in an untimed transcript."""

import datetime
from dataclasses import dataclass, field
from pathlib import Path

MOST_SPEAKERS = 20
LAYOUT = ("overview", "decisions", "actions", "questions", "sections", "topics")


@dataclass(frozen=True, slots=True)
class Word:
    start: float
    end: float
    text: str


@dataclass(frozen=True)
class Correction:
    """`after` stands at `offset` in the segment's text, where `before` was heard."""

    offset: int
    before: str
    after: str


@dataclass(frozen=True)
class Segment:
    start: float | None
    end: float | None
    speaker: str | None
    text: str
    words: tuple[Word, ...] = ()
    """As they were heard, before any correction or edit."""
    corrections: tuple[Correction, ...] = ()


@dataclass(frozen=True)
class Transcript:
    language: str | None
    duration: float | None
    segments: tuple[Segment, ...]
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Evidence:
    """`quote` is part of the text of the segment that runs from `start` to `end`."""

    start: float | None
    end: float | None
    quote: str

    def is_in(self, segment: Segment) -> bool:
        return (segment.start, segment.end) == (self.start, self.end) and self.quote in segment.text


@dataclass(frozen=True)
class Point:
    text: str
    evidence: tuple[Evidence, ...]
    edited: bool = False
    """By the user, so it is kept when the minutes are written again."""


@dataclass(frozen=True)
class Topic:
    title: str
    points: tuple[Point, ...]
    edited: bool = False


@dataclass(frozen=True)
class Action:
    text: str
    owner: str | None
    due: datetime.date | None
    evidence: tuple[Evidence, ...]
    done: bool = False
    edited: bool = False


@dataclass(frozen=True)
class Minutes:
    title: str
    date: datetime.date
    language: str
    topics: tuple[Topic, ...]
    decisions: tuple[Point, ...]
    actions: tuple[Action, ...]
    notes: tuple[str, ...]
    transcript: tuple[Segment, ...]
    overview: tuple[Point, ...] = ()
    questions: tuple[Point, ...] = ()
    sections: tuple[Topic, ...] = ()
    """Those that the template adds, such as a stand-up's blockers."""
    layout: tuple[str, ...] = LAYOUT


@dataclass(frozen=True)
class Choices:
    """The user's, for one meeting. None leaves a choice to the settings, or to Aurora."""

    language: str | None = None
    speakers: int | None = None
    glossary: Path | None = None
    high_accuracy: bool | None = None
    date: datetime.date | None = None
    template: str | None = None
    minutes_language: str | None = None


@dataclass(frozen=True)
class Voice:
    """A speaker's mean voiceprint. Those of two models cannot be compared."""

    name: str
    model: str
    vector: tuple[float, ...]


@dataclass(frozen=True)
class Gap:
    """Where a recording lacks `seconds` of sound."""

    at: float
    seconds: float
    cause: str


@dataclass(frozen=True)
class Meeting:
    """What is stored, beside the sound."""

    minutes: Minutes
    finished: bool = True
    """False for a recording whose minutes are still to be written."""
    template: str = "general"
    transcript_notes: tuple[str, ...] = ()
    voices: tuple[Voice, ...] = ()
    gaps: tuple[Gap, ...] = ()
    title_edited: bool = False
    deleted: dict[str, tuple[Point, ...]] = field(default_factory=dict)
    """The lines that the user deleted from each part, which are not written again."""
