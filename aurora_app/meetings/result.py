"""Transcripts and minutes. Times are seconds, or None in an untimed transcript."""

import datetime
from dataclasses import dataclass


@dataclass(frozen=True)
class Segment:
    start: float | None
    end: float | None
    speaker: str | None
    text: str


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


@dataclass(frozen=True)
class Point:
    text: str
    evidence: tuple[Evidence, ...]


@dataclass(frozen=True)
class Topic:
    title: str
    points: tuple[Point, ...]


@dataclass(frozen=True)
class Action:
    text: str
    owner: str | None
    due: datetime.date | None
    evidence: tuple[Evidence, ...]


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
