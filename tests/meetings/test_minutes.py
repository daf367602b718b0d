from datetime import date

import pytest

from aurora_app import Assistant, Control
from aurora_app.meetings import minutes as minutes_module
from aurora_app.meetings.export.minutes import MinutesFormat, export_minutes
from aurora_app.meetings.export.outline import outline
from aurora_app.meetings.grounding import checked_line, find_sources
from aurora_app.meetings.result import Choices, Evidence, Segment, Transcript
from aurora_app.meetings.statements import statements
from aurora_app.meetings.summary import Draft, checked_points
from aurora_app.meetings.templates import Template
from aurora_app.resources import ASSETS
from aurora_engine.errors import InputError
from tests.meetings.examples import assert_every_quote_is_in_its_segment

SAID = statements(
    [
        Segment(0, 5, None, "Um, so the the rent goes up by 8% in March."),
        Segment(5, 9, None, "We could maybe move to the north site."),
        Segment(9, 14, None, "The north site does not have a loading dock."),
    ]
)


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
    assert (checked_line(line, find_sources(line, SAID)) == line) is supported


def test_a_doubt_counts_only_in_the_part_of_a_sentence_that_the_line_draws_on():
    said = statements([Segment(0, 5, None, "The rent goes up in March, so maybe we should not stay.")])
    assert checked_line("The team noted that the rent goes up in March.", said)
    for text in ("Maybe, the rent goes up in March.", "If they renovate, the rent goes up in March."):
        assert checked_line(line := "The rent goes up in March.", statements([Segment(0, 5, None, text)])) != line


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
    assert assistant.meetings.history.get(assistant.meetings.history.entries("Laura HOTEL")[0].id).minutes == minutes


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


def test_a_doubtful_line_is_marked_as_a_suggestion():
    assert checked_line("Move to the north site.", [SAID[1]]) == "Suggested: Move to the north site."


def test_a_meeting_in_two_languages_gets_minutes_in_the_chosen_one(tmp_path, assistant):
    (tmp_path / "a.txt").write_text(
        "Ann: We decided to ship the mobile release in March.\n李明：我来整理测试报告，明天发。"
    )
    minutes = assistant.minutes(tmp_path / "a.txt", minutes_language="zh")
    assert "## 行动项" in export_minutes(minutes, MinutesFormat.MD) and minutes.overview[0].text.startswith(
        "会议讨论了"
    )
    assert any("language in which they were said" in note for note in minutes.notes)


def test_templates_choose_the_parts_and_a_users_own_is_found(tmp_path, home, assistant):
    (tmp_path / "a.txt").write_text(
        "Ann: Yesterday I merged the coupon fix.\nBo: The export job is blocked by the firewall."
    )
    minutes = assistant.minutes(tmp_path / "a.txt", template="stand-up")
    assert [(block.heading, [line.text for _, line in block.lines]) for block in outline(minutes)][:2] == [
        ("Blockers", ["Bo: The export job is blocked by the firewall."]),
        ("Done", ["Ann: Yesterday I merged the coupon fix."]),
    ]
    (folder := home / "templates" / "meetings").mkdir(parents=True)
    (folder / "mine.yaml").write_text(
        "name: Mine\nparts: [sections]\nsections: [{heading: Network, words: [firewall]}]"
    )
    assert [block.heading for block in outline(assistant.minutes(tmp_path / "a.txt", template="mine"))] == ["Network"]
    assert len(assistant.meetings.templates.names()) == 5
    with pytest.raises(InputError, match="stand-up"):
        assistant.minutes(tmp_path / "a.txt", template="../config")


def test_topics_that_end_during_a_meeting_are_not_drafted_again_at_its_end(assistant, monkeypatch):
    subjects = [("warehouse rent", "landlord"), ("database backup", "server"), ("summer picnic", "caterer")]
    texts = [f"The {a} came up again in week {n}, and the {b} sent a report." for a, b in subjects for n in range(25)]
    segments = tuple(Segment(4 * n, 4 * n + 4, None, text) for n, text in enumerate(texts))
    drafted = []
    monkeypatch.setattr(minutes_module, "draft_topic", lambda ranked, *_: drafted.append(ranked[0].text) or Draft())
    writer = assistant.meetings._job(Choices(), Control()).writer(Template(name="General"))
    live = [topic for count in range(0, 76, 5) if (topic := writer.keep_up(segments[:count]))]
    minutes = writer.write(Transcript("en", 300, segments), "", date.today(), None)
    assert len(live) == 2 and len(drafted) == len(minutes.topics) == 3
    assert all(subject in text for (subject, _), text in zip(subjects, drafted, strict=True))
