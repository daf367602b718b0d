from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aurora_app import Assistant, Control
from aurora_app.meetings import editing
from aurora_app.meetings.editing import Place
from aurora_app.meetings.result import Choices, Evidence
from aurora_app.storage import database
from aurora_engine.errors import InputError
from tests.meetings.examples import assert_every_quote_is_in_its_segment, meeting
from tests.sound import sample_meeting


def test_evidence_follows_an_edited_transcript():
    edited = editing.edit_segment(meeting(), 0, "Well, the SPI bus is slow. We decided to replace the NOR flash chip.")
    assert edited.minutes.decisions[0].evidence == (Evidence(0, 4, "We decided to replace the NOR flash chip."),)
    assert edited.minutes.transcript[0].corrections[0].offset == 10


@given(st.integers(0, 58), st.integers(0, 58), st.text("ab .会", max_size=400).filter(str.strip))
def test_every_quote_is_still_in_the_transcript_after_any_edit(start, length, typed):
    text = meeting().minutes.transcript[0].text
    edited = editing.edit_segment(meeting(), 0, text[:start] + typed + text[start + length :])
    assert_every_quote_is_in_its_segment(edited.minutes)


def test_a_correction_is_undone_in_the_transcript_and_the_minutes():
    minutes = editing.undo_correction(meeting(), 0, 0).minutes
    assert minutes.transcript[0].text.startswith("The spy bus") and not minutes.transcript[0].corrections
    assert minutes.topics[0].points[0].text == "The spy bus is slow."
    assert_every_quote_is_in_its_segment(minutes)


def test_speakers_are_renamed_merged_and_reassigned_with_their_actions():
    merged = editing.rename_speaker(editing.rename_speaker(meeting(), "Speaker 2", "Omar"), "Speaker 3", "Omar")
    assert [s.speaker for s in merged.minutes.transcript] == ["Speaker 1", "Omar", "Omar"]
    assert merged.minutes.actions[0].owner == "Omar"
    assert editing.reassign(merged, 1, "Wen").minutes.actions[0].owner == "Wen"
    with pytest.raises(InputError):
        editing.rename_speaker(merged, "Omar", " ")


def test_writing_again_keeps_edits_additions_ticks_and_deletions(assistant):
    meetings = assistant.meetings
    entry_id = meetings.history.save("", meeting())
    for edit in (
        lambda m: editing.rename(m, "Parts"),
        lambda m: editing.edit_line(m, Place("topics", 0, 0), text="The bus runs at 5 MHz."),
        lambda m: editing.rename_topic(m, 0, "Speed"),
        lambda m: editing.delete_line(m, Place("decisions", 0)),
        lambda m: editing.edit_line(m, Place("actions", 0), done=True),
        lambda m: editing.add_line(m, "questions", 2),
        lambda m: editing.edit_segment(m, 2, "The supplier is in Shenzhen. I'll call the supplier tomorrow."),
    ):
        meetings.change(entry_id, edit)
    for _ in range(2):
        minutes = meetings.regenerate(entry_id, Choices(), Control()).minutes
        assert (minutes.title, minutes.topics[0].title, minutes.decisions) == ("Parts", "Speed", ())
        assert [p.text for p in minutes.topics[0].points if "bus" in p.text] == ["The bus runs at 5 MHz."]
        assert [(a.text, a.done) for a in minutes.actions] == [
            ("Order the samples.", True),
            ("Call the supplier.", False),
        ]
        assert [question.text for question in minutes.questions] == ["The supplier is in Shenzhen."]
        assert not any("flash chip" in line.text for line in minutes.overview[1:])
        assert_every_quote_is_in_its_segment(minutes)


def test_the_actions_of_all_meetings_are_listed_by_date_and_ticked_off(assistant):
    meetings, later = assistant.meetings, meeting()
    meetings.history.save("Later", editing.edit_line(later, Place("actions", 0), due=date(2027, 1, 8)))
    meetings.history.save("Sooner", meeting())
    sooner, _ = listed = meetings.actions()
    assert [item.meeting_title for item in listed] == ["Sooner", "Later"]
    meetings.tick(sooner, True)
    assert [item.action.done for item in meetings.actions()] == [True, False]
    with pytest.raises(InputError, match="changed"):
        meetings.tick(replace(sooner, index=5), True)


def test_editing_a_meeting_keeps_its_sound_and_deleting_it_deletes_the_sound(assistant):
    meetings = assistant.meetings
    writer = meetings.sound.writer(entry_id := meetings.history.save("", meeting()))
    writer.add([sample_meeting(1)])
    writer.save()
    meetings.history.save("", meeting(), entry_id)
    assert meetings.sound.seconds(entry_id) == 1 and meetings.history.entries("shenzhen")
    meetings.history.delete(entry_id)
    assert meetings.sound.seconds(entry_id) == 0 and not meetings.history.entries("shenzhen")


def test_minutes_stored_in_the_first_format_open_whole_and_can_be_searched(home, monkeypatch):
    stored = """{"title": "Rent", "date": "2026-12-23", "language": "en", "notes": [], "decisions": [],
        "topics": [{"title": "Rent", "points": [{"text": "It rises.",
            "evidence": [{"start": 0, "end": 2, "quote": "up"}]}]}],
        "actions": [{"text": "Pay.", "owner": "Bo", "due": "2026-12-25",
            "evidence": [{"start": 0, "end": 2, "quote": "up"}]}],
        "transcript": [{"start": 0, "end": 2, "speaker": "Bo", "text": "The 仓库 rent goes up."}]}"""
    with monkeypatch.context() as patch:
        patch.setattr(database, "MIGRATIONS", database.MIGRATIONS[:1])
        old = database.Database(home / "history.db")
        with old.transaction() as sql:
            sql.execute("INSERT INTO entries VALUES (7, 'minutes', 'Rent', '2026-12-23T10:00:00+00:00', ?)", (stored,))
        old.close()
    with Assistant() as assistant:
        assert [entry.id for entry in assistant.meetings.history.entries("仓库")] == [7]
        minutes = assistant.meetings.history.get(7).minutes
        assert (minutes.topics[0].points[0].text, minutes.transcript[0].speaker) == ("It rises.", "Bo")
        assert assistant.meetings.actions()[0].action.due == date(2026, 12, 25) and not assistant.meetings.unfinished()


def test_a_line_added_from_the_same_sentence_does_not_push_out_its_neighbour():
    edited = editing.edit_line(editing.add_line(meeting(), "actions", 1), Place("actions", 1), text="Book the room.")
    kept = editing.with_edits_kept(edited, meeting().minutes).minutes
    assert [action.text for action in kept.actions] == ["Order the samples.", "Book the room."]


def test_an_owner_follows_the_voice_when_speakers_are_numbered_anew():
    transcript = [replace(segment, speaker="Speaker 1") for segment in meeting().minutes.transcript]
    assert editing.with_owners_followed(meeting(), transcript).minutes.actions[0].owner == "Speaker 1"
