"""Minutes and transcripts as files."""

import html
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path

from aurora_app.formats import escape_markdown, plain, to_json, to_yaml
from aurora_app.language.chinese import join
from aurora_app.meetings.result import Evidence, Minutes, Segment, Transcript
from aurora_engine.errors import InputError


class MinutesFormat(StrEnum):
    MD = "md"
    YAML = "yaml"
    JSON = "json"


class TranscriptFormat(StrEnum):
    TXT = "txt"
    SRT = "srt"
    VTT = "vtt"
    JSON = "json"


_HEADINGS = {
    "en": ("Decisions", "Actions", "Discussion", "Evidence", "Action", "Owner", "Due", "None recorded."),
    "zh": ("决定", "行动项", "讨论", "依据", "事项", "负责人", "截止日期", "无记录。"),
}


def export_minutes(minutes: Minutes, form: MinutesFormat) -> str:
    if form is MinutesFormat.MD:
        return _markdown(minutes)
    return (to_json if form is MinutesFormat.JSON else to_yaml)(plain(minutes))


def export_transcript(transcript: Transcript, form: TranscriptFormat) -> str:
    if form is TranscriptFormat.JSON:
        return to_json(plain(transcript))
    if form is TranscriptFormat.TXT:
        return "".join(
            f"{'' if s.start is None else f'[{clock(s.start)}] '}{_with_speaker(s)}\n" for s in transcript.segments
        )
    blocks = ["WEBVTT\n"] if form is TranscriptFormat.VTT else []
    for number, segment in enumerate(transcript.segments, 1):
        if segment.start is None or segment.end is None:
            raise InputError(f"The transcript has no times, so it cannot become {form}. Use txt or json.")
        times = f"{_cue_time(segment.start)} --> {_cue_time(segment.end)}"
        if form is TranscriptFormat.SRT:
            blocks.append(f"{number}\n{times.replace('.', ',')}\n{_with_speaker(segment)}\n")
        else:
            voice = f"<v {html.escape(segment.speaker, quote=False)}>" if segment.speaker else ""
            blocks.append(f"{times}\n{voice}{html.escape(segment.text, quote=False)}\n")
    return "\n".join(blocks)


def quoted(evidence: Sequence[Evidence]) -> str:
    """The quotes in a row. The parts of one sentence run on."""
    text = ""
    for piece in evidence:
        text = join(f"{text} …" if text.endswith(tuple(".!?。！？")) else text, piece.quote)
    return text


def format_of(path: Path) -> MinutesFormat:
    suffix = path.suffix.lower().lstrip(".").replace("yml", "yaml")
    return MinutesFormat(suffix) if suffix in list(MinutesFormat) else MinutesFormat.MD


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}" if minutes >= 60 else f"{minutes:02}:{second:02}"


def _cue_time(seconds: float) -> str:
    whole, milliseconds = divmod(round(seconds * 1000), 1000)
    return f"{whole // 3600:02}:{whole // 60 % 60:02}:{whole % 60:02}.{milliseconds:03}"


def _with_speaker(segment: Segment) -> str:
    return f"{segment.speaker}: {segment.text}" if segment.speaker else segment.text


def _markdown(minutes: Minutes) -> str:
    decisions, actions, discussion, evidence, *columns, nothing = _HEADINGS[minutes.language]
    sources: list[str] = []

    def cite(text: str, pieces: Sequence[Evidence]) -> str:
        time = "" if pieces[0].start is None else f"{clock(pieces[0].start)} "
        sources.append(f"{len(sources) + 1}. {time}“{escape_markdown(quoted(pieces))}”")
        return f"{escape_markdown(text)} [{len(sources)}]"

    blocks = [f"# {escape_markdown(minutes.title)}", minutes.date.isoformat()]
    blocks += [f"> {escape_markdown(note)}" for note in minutes.notes]
    blocks += [
        f"## {decisions}",
        "\n".join(f"- {cite(d.text, d.evidence)}" for d in minutes.decisions) or nothing,
    ]
    rows = [
        f"| {cite(action.text, action.evidence)} | {escape_markdown(action.owner or '—')} | {action.due or '—'} |"
        for action in minutes.actions
    ]
    table = "\n".join([f"| {' | '.join(columns)} |", "|---|---|---|", *rows])
    blocks += [f"## {actions}", table if rows else nothing]
    blocks += [f"## {discussion}"] if minutes.topics else []
    for topic in minutes.topics:
        blocks += [
            f"### {escape_markdown(topic.title)}",
            "\n".join(f"- {cite(p.text, p.evidence)}" for p in topic.points),
        ]
    blocks += [f"## {evidence}", "\n".join(sources)] if sources else []
    return "\n\n".join(blocks) + "\n"
