"""The formats of minutes."""

from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Any

from aurora_app.formats import plain, to_json, to_yaml
from aurora_app.meetings.export import documents, follow_up
from aurora_app.meetings.export.transcripts import TranscriptFormat, export_transcript
from aurora_app.meetings.result import Minutes, Transcript
from aurora_engine.errors import InputError


class MinutesFormat(StrEnum):
    MD = "md"
    YAML = "yaml"
    JSON = "json"
    DOCX = "docx"
    HTML = "html"
    PDF = "pdf"
    SRT = "srt"
    VTT = "vtt"
    CSV = "csv"
    ICS = "ics"
    EML = "eml"


def export_minutes(minutes: Minutes, form: MinutesFormat) -> str | bytes:
    if form in (MinutesFormat.SRT, MinutesFormat.VTT):
        return export_transcript(Transcript(minutes.language, None, minutes.transcript), TranscriptFormat(form))
    writers: dict[MinutesFormat, Callable[[Minutes], str | bytes]] = {
        MinutesFormat.MD: documents.markdown,
        MinutesFormat.YAML: lambda minutes: to_yaml(_fields(minutes)),
        MinutesFormat.JSON: lambda minutes: to_json(_fields(minutes)),
        MinutesFormat.DOCX: documents.word_document,
        MinutesFormat.HTML: documents.html_page,
        MinutesFormat.PDF: _pdf,
        MinutesFormat.CSV: follow_up.actions_csv,
        MinutesFormat.ICS: follow_up.actions_calendar,
        MinutesFormat.EML: follow_up.email,
    }
    return writers[form](minutes)


def format_of(path: Path) -> MinutesFormat:
    suffix = path.suffix.lower().lstrip(".")
    suffix = {"yml": "yaml", "htm": "html"}.get(suffix, suffix)
    return MinutesFormat(suffix) if suffix in list(MinutesFormat) else MinutesFormat.MD


def _fields(minutes: Minutes) -> dict[str, Any]:
    """Word times would be most of the file. `aurora transcribe` gives them."""
    return plain(minutes, leave_out=("layout", "words", "edited"))


def _pdf(minutes: Minutes) -> bytes:
    try:
        from aurora_app.desktop.pdf import pdf_of
    except ImportError as error:
        raise InputError(f"PDF needs the window's libraries ({error}). See docs/install.md, or use docx.") from error
    return pdf_of(documents.html_page(minutes), minutes.title)
