"""The user's edits. Each takes a meeting and returns a new one, in which every quote is still in the transcript."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import Any, TypeVar

from aurora_app.language.sentences import sentence_spans
from aurora_app.language.words import overlap
from aurora_app.meetings.result import Action, Evidence, Meeting, Minutes, Point, Segment, Topic
from aurora_app.meetings.statements import as_line
from aurora_app.meetings.wording import is_unnamed
from aurora_engine.errors import InputError

Line = Point | Action
AnyLine = TypeVar("AnyLine", Point, Action)
LISTS, GROUPS = ("overview", "decisions", "actions", "questions"), ("topics", "sections")
MOST_CHARACTERS = 20_000
_LONGEST_QUOTE = 299
_SAME_LINE = 0.4


@dataclass(frozen=True)
class Place:
    """Of a line: a field of Minutes, the line's number, and for topics and sections the topic's."""

    part: str
    index: int
    topic: int | None = None


def line_at(minutes: Minutes, place: Place) -> Line:
    lines = getattr(minutes, place.part)
    line: Line = (lines if place.topic is None else lines[place.topic].points)[place.index]
    return line


def edit_line(meeting: Meeting, place: Place, **changes: Any) -> Meeting:
    """Ticking an action off is no edit of its words."""
    if "text" in changes:
        changes["text"] = _checked(changes["text"])
    old = line_at(meeting.minutes, place)
    return _put(meeting, place, [replace(old, **changes, edited=old.edited or set(changes) != {"done"})])


def delete_line(meeting: Meeting, place: Place) -> Meeting:
    line = line_at(meeting.minutes, place)
    return _noted_as_deleted(_put(meeting, place, []), place.part, line)


def add_line(meeting: Meeting, part: str, segment_index: int) -> Meeting:
    """A segment as the last decision, action or open question."""
    segment = meeting.minutes.transcript[segment_index]
    spans = sentence_spans(segment.text, _LONGEST_QUOTE)[:3]
    evidence = tuple(Evidence(segment.start, segment.end, segment.text[a:b]) for a, b in spans)
    text = as_line(segment.text[: spans[-1][1]])
    line = Action(text, None, None, evidence, edited=True) if part == "actions" else Point(text, evidence, True)
    return _with(meeting, **{part: (*getattr(meeting.minutes, part), line)})


def rename(meeting: Meeting, title: str) -> Meeting:
    return replace(_with(meeting, title=_checked(title)), title_edited=True)


def rename_topic(meeting: Meeting, index: int, title: str) -> Meeting:
    topics = meeting.minutes.topics
    return _with(meeting, topics=_swap(topics, index, [replace(topics[index], title=_checked(title), edited=True)]))


def edit_segment(meeting: Meeting, index: int, text: str) -> Meeting:
    old, text = meeting.minutes.transcript[index], _checked(text)
    moved = _mover(old.text, text)
    shifted = (replace(c, offset=moved(c.offset, False)) for c in old.corrections)
    new = replace(old, text=text, corrections=tuple(c for c in shifted if text.startswith(c.after, c.offset)))

    def requoted(piece: Evidence) -> Evidence:
        if not piece.is_in(old) or any(piece.is_in(s) for s in meeting.minutes.transcript if s is not old):
            return piece
        start = old.text.index(piece.quote)
        quote = text[moved(start, False) : moved(start + len(piece.quote), True)].strip() or text
        return replace(piece, quote=quote[:_LONGEST_QUOTE])

    def relinked(line: AnyLine) -> AnyLine:
        return replace(line, evidence=tuple(map(requoted, line.evidence)))

    deleted = {part: tuple(map(relinked, lines)) for part, lines in meeting.deleted.items()}
    meeting = replace(_map_lines(meeting, relinked), deleted=deleted)
    return _with(meeting, transcript=_swap(meeting.minutes.transcript, index, [new]))


def undo_correction(meeting: Meeting, index: int, number: int) -> Meeting:
    """In the transcript, and in the lines that stand on it."""
    segment = meeting.minutes.transcript[index]
    undone = segment.corrections[number]

    def restored(line: AnyLine) -> AnyLine:
        is_from_it = any(piece.is_in(segment) and undone.after in piece.quote for piece in line.evidence)
        return (
            replace(line, text=line.text.replace(undone.after, undone.before))
            if is_from_it and not line.edited
            else line
        )

    text = segment.text[: undone.offset] + undone.before + segment.text[undone.offset + len(undone.after) :]
    return edit_segment(_map_lines(meeting, restored), index, text)


def rename_speaker(meeting: Meeting, old: str, new: str) -> Meeting:
    """Giving a speaker another's name merges the two."""
    new = _checked(new)
    if old == new:
        return meeting

    def renamed(line: Line) -> Line:
        if isinstance(line, Action) and line.owner == old:
            return replace(line, owner=new)
        return replace(line, text=new + line.text[len(old) :]) if line.text.startswith(f"{old}: ") else line

    transcript = tuple(replace(s, speaker=new) if s.speaker == old else s for s in meeting.minutes.transcript)
    voices = tuple(replace(voice, name=new) if voice.name == old else voice for voice in meeting.voices)
    return replace(_with(_map_lines(meeting, renamed), transcript=transcript), voices=voices)


def reassign(meeting: Meeting, index: int, speaker: str) -> Meeting:
    """What the wrong speaker promised there becomes the right one's."""
    segment, speaker = meeting.minutes.transcript[index], _checked(speaker)
    actions = tuple(
        replace(a, owner=speaker)
        if a.owner and a.owner == segment.speaker and not a.edited and _stands_on(a, segment)
        else a
        for a in meeting.minutes.actions
    )
    return _with(
        meeting,
        actions=actions,
        transcript=_swap(meeting.minutes.transcript, index, [replace(segment, speaker=speaker)]),
    )


def with_owners_followed(meeting: Meeting, transcript: Sequence[Segment]) -> Meeting:
    """When the speakers are numbered anew, each owner becomes whoever now has most of that speaker's lines."""
    pairs = Counter((old.speaker, new.speaker) for old, new in zip(meeting.minutes.transcript, transcript, strict=True))
    names = {old: new for (old, new), _ in reversed(pairs.most_common()) if old and is_unnamed(old)}
    return _with(
        meeting, actions=tuple(replace(a, owner=names.get(a.owner or "", a.owner)) for a in meeting.minutes.actions)
    )


def with_edits_kept(meeting: Meeting, fresh: Minutes) -> Meeting:
    """Newly written minutes, with what the user has edited, added, ticked off or deleted as the user left it."""
    old = meeting.minutes
    changes: dict[str, Any] = {"title": old.title} if meeting.title_edited else {}
    for part in LISTS:
        changes[part] = _merged(getattr(old, part), getattr(fresh, part), meeting.deleted.get(part, ()))
    for part in GROUPS:
        changes[part] = _merged_topics(getattr(old, part), getattr(fresh, part), meeting.deleted.get(part, ()))
    # An edited line stays in view, though the new template has no such part.
    kept = [p for p in LISTS if any(line.edited for line in changes[p])]
    kept += [p for p in GROUPS if any(t.edited or any(line.edited for line in t.points) for t in changes[p])]
    return replace(meeting, minutes=replace(fresh, **changes, layout=tuple(dict.fromkeys([*fresh.layout, *kept]))))


def _merged(old: Sequence[Line], fresh: Sequence[Line], deleted: Sequence[Line]) -> tuple[Line, ...]:
    kept = [line for line in old if line.edited or (isinstance(line, Action) and line.done)]
    lines = list(fresh)
    for line in (*deleted, *kept):
        # A line that stood beside the user's before is no twin of it.
        twins = [other for other in lines if other not in old and set(other.evidence) & set(line.evidence)]
        twin = max(
            twins, key=lambda other: (other.evidence == line.evidence, overlap(other.text, line.text)), default=None
        )
        if twin and line not in kept and twin.evidence != line.evidence and overlap(twin.text, line.text) < _SAME_LINE:
            continue  # another line that stands on the same words
        at = lines.index(twin) if twin else len(lines)
        lines[at : at + 1] = [line] if line in kept else []
    return tuple(lines)


def _merged_topics(old: Sequence[Topic], fresh: Sequence[Topic], deleted: Sequence[Line]) -> tuple[Topic, ...]:
    topics = [replace(topic, points=_points(_merged((), topic.points, deleted))) for topic in fresh]
    for topic in (topic for topic in old if topic.edited or any(point.edited for point in topic.points)):
        evidence = {piece for point in topic.points for piece in point.evidence}
        shared = [(t.title == topic.title) + sum(bool(evidence & set(p.evidence)) for p in t.points) for t in topics]
        if not any(shared):
            topics.append(topic)
            continue
        twin = topics[at := shared.index(max(shared))]
        points = _points(_merged(topic.points, twin.points, ()))
        topics[at] = Topic(topic.title if topic.edited else twin.title, points, topic.edited or twin.edited)
    return tuple(topics)


def _points(lines: Sequence[Line]) -> tuple[Point, ...]:
    return tuple(line for line in lines if isinstance(line, Point))


def _stands_on(line: Line, segment: Segment) -> bool:
    return any(piece.is_in(segment) for piece in line.evidence)


def _mover(old: str, new: str) -> Callable[[int, bool], int]:
    """Where an offset of the old text lies in the new. What was typed at the edge of a quote joins it."""
    changes = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()

    def moved(offset: int, is_end: bool) -> int:
        kind, a, _, c, d = [change for change in changes if change[1] <= offset <= change[2]][-1 if is_end else 0]
        return c + offset - a if kind == "equal" else d if is_end else c

    return moved


def _checked(text: str) -> str:
    text = " ".join(text.split())
    if not 0 < len(text) <= MOST_CHARACTERS:
        raise InputError(f"Type from 1 to {MOST_CHARACTERS:,} characters.")
    return text


def _swap(items: Sequence[Any], index: int, new: Sequence[Any]) -> tuple[Any, ...]:
    return (*items[:index], *new, *items[index + 1 :])


def _with(meeting: Meeting, **changes: Any) -> Meeting:
    return replace(meeting, minutes=replace(meeting.minutes, **changes))


def _noted_as_deleted(meeting: Meeting, part: str, line: Line) -> Meeting:
    lines = (*meeting.deleted.get(part, ()), Point(line.text, line.evidence))
    return replace(meeting, deleted={**meeting.deleted, part: lines})


def _put(meeting: Meeting, place: Place, lines: Sequence[Line]) -> Meeting:
    items = getattr(meeting.minutes, place.part)
    if place.part == "decisions":  # the overview must not go on saying what the user has put right
        decision, overview = items[place.index], meeting.minutes.overview
        rest = overview[:1] + tuple(line for line in overview[1:] if line.edited or line.evidence != decision.evidence)
        meeting = _noted_as_deleted(_with(meeting, overview=rest), "overview", decision)
    if place.topic is None:
        return _with(meeting, **{place.part: _swap(items, place.index, lines)})
    topic = replace(items[place.topic], points=_swap(items[place.topic].points, place.index, lines))
    return _with(meeting, **{place.part: _swap(items, place.topic, [topic])})


def _map_lines(meeting: Meeting, change: Callable[[Any], Any]) -> Meeting:
    minutes = meeting.minutes
    lists = {part: tuple(map(change, getattr(minutes, part))) for part in LISTS}
    groups = {p: tuple(replace(t, points=tuple(map(change, t.points))) for t in getattr(minutes, p)) for p in GROUPS}
    return _with(meeting, **lists, **groups)
