"""A transcript as text, subtitles or JSON."""

import html
from enum import StrEnum

from aurora_app.formats import plain, to_json
from aurora_app.meetings.export.outline import clock
from aurora_app.meetings.result import Segment, Transcript
from aurora_engine.errors import InputError


class TranscriptFormat(StrEnum):
    TXT = "txt"
    SRT = "srt"
    VTT = "vtt"
    JSON = "json"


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


def _cue_time(seconds: float) -> str:
    whole, milliseconds = divmod(round(seconds * 1000), 1000)
    return f"{whole // 3600:02}:{whole // 60 % 60:02}:{whole % 60:02}.{milliseconds:03}"


def _with_speaker(segment: Segment) -> str:
    return f"{segment.speaker}: {segment.text}" if segment.speaker else segment.text
