import docx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from aurora_app.language.sentences import sentence_spans
from aurora_app.meetings.export.transcripts import TranscriptFormat, export_transcript
from aurora_app.meetings.result import Segment, Transcript
from aurora_app.meetings.transcript_files import read_transcript
from aurora_engine.errors import InputError


def read(tmp_path, name, text, encoding="utf-8"):
    (tmp_path / name).write_bytes(text.encode(encoding))
    return read_transcript(tmp_path / name).segments


def test_vtt_with_voices_names_notes_and_entities(tmp_path):
    text = """WEBVTT

NOTE not speech

a1/15-0
00:04.963 --> 00:08.571 align:start
<v Ann Lee>R&amp;D is
<i>late</i>.</v>

a1/16-0
01:00:09.000 --> 01:00:10.000
Bo: If x < 3, yes.
"""
    assert read(tmp_path, "a.VTT", text) == (
        Segment(4.963, 8.571, "Ann Lee", "R&D is late."),
        Segment(3609, 3610, "Bo", "If x < 3, yes."),
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_srt_as_windows_saves_it(tmp_path, encoding):
    text = "1\r\n00:00:01,000 --> 00:00:02,500\r\n小王：下周五前\r\n完成测试报告\r\n\r\n"
    text += "2\r\n00:00:03,000 --> 00:00:04,000\r\n好的\r\n"
    assert read(tmp_path, "a.srt", text, encoding) == (
        Segment(1, 2.5, "小王", "下周五前完成测试报告"),
        Segment(3, 4, None, "好的"),
    )


def test_accents_in_utf_8_are_not_taken_for_chinese(tmp_path):
    assert read(tmp_path, "a.txt", "Zoë:\xa0Ask  Tänö.") == (Segment(None, None, "Zoë", "Ask Tänö."),)


def test_untimed_text(tmp_path):
    assert read(tmp_path, "a.txt", "Ann: We meet at 10:30.\n\nThe plan is this: wait.\nBo Chen：Fine.") == (
        Segment(None, None, "Ann", "We meet at 10:30."),
        Segment(None, None, "Ann", "The plan is this: wait."),
        Segment(None, None, "Bo Chen", "Fine."),
    )


@pytest.mark.parametrize(
    "text",
    [
        "[00:05] Ann: Hello.\n[01:00] 李明: 好。",
        "Ann 00:05\nHello.\n\n李明 01:00\n好。",
        "Ann(00:00:05): Hello.\n李明(00:01:00): 好。",
    ],
)
def test_timed_text(tmp_path, text):
    assert read(tmp_path, "a.txt", text) == (Segment(5, 60, "Ann", "Hello."), Segment(60, 60, "李明", "好。"))


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.vtt", "WEBVTT\n"), ("a.txt", " \n"), ("a.docx", "PK no"), ("a.txt", "\x89PNG\0\0\1\2\0\0\0\r")],
)
def test_a_file_without_a_transcript_is_named(tmp_path, name, text):
    with pytest.raises(InputError, match=name):
        read(tmp_path, name, text, "latin-1")


@pytest.mark.parametrize("form", [TranscriptFormat.SRT, TranscriptFormat.VTT])
def test_subtitles_read_back_as_they_were_written(tmp_path, form):
    segments = (Segment(0.5, 59.999, "Ann", "R&D < sales"), Segment(3600, 3601.25, None, "好的。"))
    assert read(tmp_path, f"a.{form}", export_transcript(Transcript("en", 3601.25, segments), form)) == segments


@given(st.text('ab .?!。，\n"会1', max_size=80))
def test_sentences_lose_nothing_and_keep_to_their_length(text):
    spans = sentence_spans(text, 20)
    assert "".join("".join(text[a:b] for a, b in spans).split()) == "".join(text.split())
    assert all(0 < b - a <= 20 for a, b in spans)


@pytest.mark.parametrize(
    "text",
    [
        "2026年3月4日 下午 2:00|1分钟\n关键词:\n预算、排期\n\n文字记录:\n"
        "Ann 00:05\nNote: hello.\n\n说话人 2 01:00\n好。",
        "周会\n\nAnn(00:00:05)\nNote: hello.\n\n说话人 2(00:01:00)\n好。",
        "[Ann] 00:00:05\nNote: hello.\n\n[说话人 2] 00:01:00\n好。",
    ],
    ids=["feishu", "tencent", "zoom"],
)
def test_a_name_and_a_time_above_each_turn(tmp_path, text):
    assert read(tmp_path, "a.txt", text) == (Segment(5, 60, "Ann", "Note: hello."), Segment(60, 60, "说话人 2", "好。"))


@pytest.mark.parametrize(
    ("paragraphs", "first"),
    [
        (["0:0:5.80 --> 0:1:0.0\nAnn Lee\nHello.", "0:1:0.0 --> 0:1:0.0\nBo\nHi."], 5.08),
        (
            [
                "Sync-20260304",
                "March 4, 2026, 2:00PM",
                "Bo started transcription",
                "Ann Lee   0:05\nHello.",
                "Bo\t1:00\nHi.",
            ],
            5,
        ),
    ],
)
def test_teams_word_exports(tmp_path, paragraphs, first):
    document = docx.Document()
    for text in paragraphs:
        document.add_paragraph(text)
    document.save(tmp_path / "a.docx")
    assert read_transcript(tmp_path / "a.docx").segments == (
        Segment(first, 60, "Ann Lee", "Hello."),
        Segment(60, 60, "Bo", "Hi."),
    )


def test_any_display_name_can_head_a_turn(tmp_path):
    text = "李明 00:01\nThe call is at 10:30\n产品部-张三丰 00:05\n我来写。\njohn smith 00:09\nFine."
    assert [segment.speaker for segment in read(tmp_path, "a.txt", text)] == ["李明", "产品部-张三丰", "john smith"]
