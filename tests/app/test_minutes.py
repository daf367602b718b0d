import json
from datetime import date

import pytest
from markdown_it import MarkdownIt
from ruamel.yaml import YAML

from aurora_app import Assistant
from aurora_app.meetings.export import MinutesFormat, export_minutes
from aurora_app.meetings.grounding import find_sources, is_supported
from aurora_app.meetings.result import Action, Evidence, Minutes, Segment
from aurora_app.meetings.statements import statements
from aurora_app.meetings.summary import Draft, checked_points
from aurora_app.resources import ASSETS

SAID = statements(
    [
        Segment(0, 5, None, "Um, so the the rent goes up by 8% in March."),
        Segment(5, 9, None, "We could maybe move to the north site."),
        Segment(9, 14, None, "The north site does not have a loading dock."),
    ]
)


def assert_every_quote_is_in_its_segment(minutes):
    lines = [
        *minutes.decisions,
        *minutes.actions,
        *(point for topic in minutes.topics for point in topic.points),
    ]
    assert lines and all(line.evidence for line in lines)
    for piece in (piece for line in lines for piece in line.evidence):
        assert len(piece.quote) < 300
        assert any((s.start, s.end) == (piece.start, piece.end) and piece.quote in s.text for s in minutes.transcript)


@pytest.mark.parametrize(
    ("line", "supported"),
    [
        ("The rent goes up by 8% in March.", True),
        ("The rent goes up by 9% in March.", False),
        ("The rent goes up by 8% in April.", False),
        ("The north site has a loading dock.", False),
        ("We will move to the north site.", False),
        ("The landlord is greedy about the rent.", False),
    ],
)
def test_a_line_is_checked_against_what_was_said(line, supported):
    assert is_supported(line, find_sources(line, SAID)) is supported


def test_a_doubt_counts_only_in_the_part_of_a_sentence_that_the_line_draws_on():
    said = statements([Segment(0, 5, None, "The rent goes up in March, so maybe we should not stay.")])
    assert is_supported("The team noted that the rent goes up in March.", said)
    for text in ("Maybe, the rent goes up in March.", "If they renovate, the rent goes up in March."):
        assert not is_supported("The rent goes up in March.", statements([Segment(0, 5, None, text)]))


def test_a_line_that_fails_gives_way_to_the_speakers_words():
    (point,) = checked_points(Draft("Rent", ["The rent goes up by 9% in March.", "Pigs fly."]), SAID, [], ())
    assert point.text == "The rent goes up by 8% in March."
    assert point.evidence == (Evidence(0, 5, "Um, so the the rent goes up by 8% in March."),)


def test_the_sample_script(assistant):
    minutes = assistant.minutes(ASSETS / "sample-meeting.txt", date=date(2026, 12, 23))
    assert [topic.title for topic in minutes.topics][1:] == ["Payment problem", "Customer workshop"]
    assert len(minutes.decisions) == 3
    assert [(action.text, action.owner, str(action.due)) for action in minutes.actions] == [
        ("Update the release notes.", "Omar", "2026-12-24"),
        ("Write the incident report.", "Omar", "2026-12-29"),
        ("Book the room.", "Laura", "2026-12-24"),
    ]
    assert_every_quote_is_in_its_segment(minutes)
    assert assistant.meetings.get(assistant.meetings.entries()[0].id) == minutes


def test_a_meeting_far_longer_than_the_context_keeps_the_decision_in_its_middle(tmp_path, home):
    with (home / "config.yaml").open("a") as config:
        config.write("engine: {context: 1024}\n")
    subjects = [("warehouse rent", "landlord"), ("database backup", "server"), ("summer picnic", "caterer")]
    lines = [
        f"Ann: The {a} came up again in week {n}, and the {b} sent a report." for a, b in subjects for n in range(70)
    ]
    lines.insert(105, "Bo: We decided to move the backups to Frankfurt.")
    (tmp_path / "long.txt").write_text("\n".join(lines))
    with Assistant() as assistant:
        minutes = assistant.minutes(tmp_path / "long.txt")
    assert [decision.text for decision in minutes.decisions] == ["Move the backups to Frankfurt."]
    points = " ".join(point.text for topic in minutes.topics for point in topic.points)
    assert all(subject in points for subject in ("rent", "backup", "picnic"))
    assert_every_quote_is_in_its_segment(minutes)


def test_chinese_minutes_use_the_speakers_sentences_and_say_so(tmp_path, assistant):
    text = "李明：新版本的搜索速度提高了两倍。\n张伟：离线模式在旧手机上还会崩溃。\n李明：我们决定推迟发布离线模式。"
    (tmp_path / "会议.txt").write_text(text, encoding="gbk")
    minutes = assistant.minutes(tmp_path / "会议.txt")
    assert [point.text for point in minutes.topics[0].points] == [
        "新版本的搜索速度提高了两倍。",
        "离线模式在旧手机上还会崩溃。",
    ]
    assert "no Chinese" in minutes.notes[0]
    assert "## 决定\n\n- 我们决定推迟发布离线模式。" in export_minutes(minutes, MinutesFormat.MD)


def test_spoken_text_stays_text_in_every_format():
    nasty = "<img src=x> ![a](http://b) | **c**: no\u2028# d"
    evidence = (Evidence(None, None, nasty),)
    actions = (Action(nasty, "No", date(2027, 1, 1), evidence),)
    minutes = Minutes(nasty, date(2026, 12, 23), "en", (), (), actions, (), (Segment(None, None, "10:30", nasty),))
    page = MarkdownIt().enable("table").render(export_minutes(minutes, MinutesFormat.MD))
    assert not any(tag in page for tag in ("<img", "<a ", "<strong")) and page.count("<td") == 3
    (line,) = export_minutes(minutes, MinutesFormat.JSON).splitlines()
    for version in ((1, 1), (1, 2)):
        yaml = YAML(typ="safe", pure=True)
        yaml.version = version
        assert yaml.load(export_minutes(minutes, MinutesFormat.YAML)) == json.loads(line)
