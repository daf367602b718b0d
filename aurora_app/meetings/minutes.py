"""Minutes from a transcript. Rules find the outcomes, embeddings the topics, and the model words them."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import pairwise

from aurora_app.language.chinese import language_of, length_in_words
from aurora_app.meetings.outcomes.actions import find_actions
from aurora_app.meetings.outcomes.decisions import find_decisions, find_open_questions
from aurora_app.meetings.overview import overview_of, title_of
from aurora_app.meetings.result import Evidence, Minutes, Segment, Topic, Transcript
from aurora_app.meetings.statements import Statement, statements
from aurora_app.meetings.summary import Draft, checked_points, checked_title, draft_topic
from aurora_app.meetings.templates import Template
from aurora_app.meetings.topics import announced_subject, by_importance, key_phrase, split_topics, states_a_fact
from aurora_app.prompts import Prompts
from aurora_engine.arrays import Floats
from aurora_engine.control import Control, Stage
from aurora_engine.text.generator import Generator

_UNSETTLED_WORDS = 650  # what is left to summarise at Stop is at most about this
_LIVE_TOPIC_WORDS = (200, 550)
_OWN_WORDS = {
    "zh": "The chat model has no Chinese, so Chinese topics are given in the speakers' own sentences.",
    "en": "The chat model has no English, so English topics are given in the speakers' own sentences.",
}
_NOT_TRANSLATED = "Decisions, actions and quoted lines stay in the language in which they were said."


@dataclass(frozen=True)
class Tools:
    """The models are loaded only if the meeting needs them."""

    embed: Callable[[Sequence[str]], Floats]
    load_generator: Callable[[], Generator]
    model_languages: tuple[str, ...]
    prompts: Prompts


class MinutesWriter:
    """Given a meeting as it goes on, it drafts each topic that has ended, so that little is left for `write`."""

    def __init__(self, tools: Tools, template: Template, control: Control) -> None:
        self._tools, self._template, self._control = tools, template, control
        self._settled: list[tuple[float, Draft]] = []  # when the next topic began, and this one's draft

    def keep_up(self, segments: Sequence[Segment]) -> Topic | None:
        """Draft one more topic, if one has ended."""
        spoken = statements(segments)
        rest = spoken[self._settled_spans(spoken)[1] :]
        if sum(length_in_words(statement.text) for statement in rest) < _UNSETTLED_WORDS:
            return None
        span = split_topics(rest, self._vectors(rest), _LIVE_TOPIC_WORDS)[0]
        if span.stop == len(rest):
            return None
        part = rest[: span.stop]
        self._settled.append((rest[span.stop].evidence[0].start or 0, self._draft(part)))
        return self._topic(part, self._settled[-1][1], set())

    def write(self, transcript: Transcript, name: str, day: date, language: str | None) -> Minutes:
        spoken = statements(transcript.segments)
        languages = {language_of(statement.text) for statement in spoken if statement.is_informative}
        language = language or language_of(" ".join(statement.text for statement in spoken))
        decisions, actions, questions = find_decisions(spoken), find_actions(spoken, day), find_open_questions(spoken)
        listed = {piece for lines in (decisions, actions, questions) for line in lines for piece in line.evidence}
        ranked = self._ranked(spoken) if spoken and self._template.sections else []
        sections = self._template.fill([s for s in ranked if not s.is_question and not s.is_broken], listed, language)
        topics = self._topics(spoken, listed) if spoken else []
        notes = [*transcript.notes, *(_OWN_WORDS[code] for code in sorted(languages - {*self._tools.model_languages}))]
        notes += [_NOT_TRANSLATED] if languages - {language} else []
        return Minutes(
            title_of([topic.title for topic, _ in topics], language) or name,
            day,
            language,
            tuple(topic for topic, _ in topics if topic.points),
            decisions,
            actions,
            tuple(notes),
            transcript.segments,
            overview_of(topics, decisions, language),
            questions,
            sections,
            self._template.parts,
        )

    def _topics(self, spoken: Sequence[Statement], listed: set[Evidence]) -> list[tuple[Topic, Sequence[Statement]]]:
        self._control.report(Stage.SUMMARISING)
        spans, first = self._settled_spans(spoken)
        rest, drafts = spoken[first:], [draft for _, draft in self._settled]
        sizes = (_LIVE_TOPIC_WORDS[0] * 2, _LIVE_TOPIC_WORDS[1] * 2) if drafts else None
        parts = [spoken[span.start : span.stop] for span in spans]
        parts += [rest[s.start : s.stop] for s in split_topics(rest, self._vectors(rest), sizes)] if rest else []
        topics = []
        for index, part in enumerate(parts):
            self._control.report(Stage.SUMMARISING, index, len(parts))
            if topic := self._topic(part, drafts[index] if index < len(drafts) else self._draft(part), listed):
                topics.append((topic, part))
        return topics

    def _settled_spans(self, spoken: Sequence[Statement]) -> tuple[list[range], int]:
        starts = [statement.evidence[0].start or 0 for statement in spoken]
        # Telling speakers apart moves a segment's start a little.
        edges = [0, *(bisect_left(starts, time - 0.5) for time, _ in self._settled)]
        return [range(a, b) for a, b in pairwise(edges)], edges[-1]

    def _draft(self, part: Sequence[Statement]) -> Draft:
        language, known = language_of(" ".join(statement.text for statement in part)), self._tools.model_languages
        readable = [s for s in self._ranked(part) if states_a_fact(s) and language_of(s.text) in known]
        if language not in known or not readable or not {"topics", "overview"} & {*self._template.parts}:
            return Draft()
        prompt = self._tools.prompts.get("minutes-topic", language)
        return draft_topic(readable, self._tools.load_generator(), prompt, self._control)

    def _topic(self, part: Sequence[Statement], draft: Draft, listed: set[Evidence]) -> Topic | None:
        if not (ranked := self._ranked(part)):
            return None
        title = announced_subject(part) or checked_title(draft, part) or key_phrase(part, self._tools.embed)
        return Topic(title, checked_points(draft, part, ranked, listed))

    def _ranked(self, part: Sequence[Statement]) -> list[Statement]:
        return [part[index] for index in by_importance(part, self._vectors(part))] if part else []

    def _vectors(self, spoken: Sequence[Statement]) -> Floats:
        return self._tools.embed([statement.text for statement in spoken])
