"""The minutes in reading order, which the window and every document format share."""

from collections.abc import Sequence
from dataclasses import dataclass

from aurora_app.language.chinese import join
from aurora_app.meetings.editing import Line, Place
from aurora_app.meetings.result import Action, Evidence, Minutes
from aurora_app.meetings.wording import say

_SAID_IF_EMPTY = ("decisions", "actions")


@dataclass(frozen=True)
class Block:
    part: str
    level: int
    heading: str
    lines: list[tuple[Place, Line]]
    topic: int | None = None
    if_empty: str = ""


def outline(minutes: Minutes) -> list[Block]:
    blocks = []
    for part in minutes.layout:
        items, language = getattr(minutes, part), minutes.language
        if part == "topics" and items:
            blocks.append(Block(part, 2, say(part, language), []))
        if part in ("topics", "sections"):
            for number, topic in enumerate(items):
                lines = [(Place(part, index, number), point) for index, point in enumerate(topic.points)]
                blocks += [Block(part, 2 + (part == "topics"), topic.title, lines, number)] if lines else []
        elif items or part in _SAID_IF_EMPTY:
            lines = [(Place(part, index), line) for index, line in enumerate(items)]
            blocks.append(Block(part, 2, say(part, language), lines, if_empty=say("nothing", language)))
    return blocks


def action_headings(language: str) -> list[str]:
    return [say(key, language) for key in ("action", "owner", "due")]


def owner_and_due(action: Action) -> list[str]:
    return [action.owner or "—", str(action.due or "—")]


def text_of(line: Line) -> str:
    return f"✓ {line.text}" if isinstance(line, Action) and line.done else line.text


def quoted(evidence: Sequence[Evidence]) -> str:
    """The quotes in a row. The parts of one sentence run on."""
    text = ""
    for piece in evidence:
        text = join(f"{text} …" if text.endswith(tuple(".!?。！？")) else text, piece.quote)
    return text


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}" if minutes >= 60 else f"{minutes:02}:{second:02}"


class Citations:
    """Numbers the lines of a document, for the list of evidence at its end."""

    def __init__(self) -> None:
        self.sources: list[str] = []

    def cite(self, line: Line) -> int:
        start = line.evidence[0].start
        source = f"{'' if start is None else clock(start) + ' '}“{quoted(line.evidence)}”"
        if source not in self.sources:
            self.sources.append(source)
        return self.sources.index(source) + 1
