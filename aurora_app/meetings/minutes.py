"""Minutes from a transcript. Rules find the outcomes, embeddings the topics, and the model words them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache

from aurora_app.language.chinese import language_of
from aurora_app.meetings.outcomes import find_actions, find_decisions
from aurora_app.meetings.result import Evidence, Minutes, Topic, Transcript
from aurora_app.meetings.statements import Statement, statements
from aurora_app.meetings.summary import Draft, checked_points, checked_title, draft_topic
from aurora_app.meetings.topics import (
    announced_subject,
    by_importance,
    key_phrase,
    split_topics,
    states_a_fact,
)
from aurora_app.prompts import Prompts
from aurora_engine.control import Control, Stage
from aurora_engine.embedding import Embedder
from aurora_engine.text.generator import Generator

_TITLE_TOPICS = 3


@dataclass(frozen=True)
class Tools:
    """The models are loaded only if the meeting needs them."""

    load_embedder: Callable[[], Embedder]
    load_generator: Callable[[], Generator]
    model_languages: tuple[str, ...]
    prompts: Prompts


def make_minutes(transcript: Transcript, name: str, day: date, tools: Tools, control: Control) -> Minutes:
    spoken = statements(transcript.segments)
    language = language_of(" ".join(statement.text for statement in spoken))
    decisions, actions = find_decisions(spoken), find_actions(spoken, day)
    listed = {piece for outcomes in (decisions, actions) for item in outcomes for piece in item.evidence}
    notes = list(transcript.notes)
    topics = _topics(spoken, listed, tools, notes, control) if spoken else []
    title = _title([topic.title for topic in topics], language) or name
    with_points = tuple(topic for topic in topics if topic.points)
    return Minutes(title, day, language, with_points, decisions, actions, tuple(notes), transcript.segments)


def _topics(
    spoken: Sequence[Statement], listed: set[Evidence], tools: Tools, notes: list[str], control: Control
) -> list[Topic]:
    embedder, load_generator = tools.load_embedder(), cache(tools.load_generator)
    control.report(Stage.SUMMARISING)
    all_vectors = embedder.embed([statement.text for statement in spoken], control)
    spans = split_topics(spoken, all_vectors)
    topics = []
    for done, span in enumerate(spans):
        part, vectors = spoken[span.start : span.stop], all_vectors[span.start : span.stop]
        ranked = by_importance(part, vectors)
        language = language_of(" ".join(statement.text for statement in part))
        draft = Draft()
        if language not in tools.model_languages:
            if _OWN_WORDS[language] not in notes:
                notes.append(_OWN_WORDS[language])
        elif ranked:
            generator = load_generator()
            control.report(Stage.SUMMARISING, done, len(spans))
            readable = [
                index
                for index in ranked
                if states_a_fact(part[index]) and language_of(part[index].text) in tools.model_languages
            ]
            draft = draft_topic(part, readable, generator, tools.prompts.get("minutes-topic", language), control)
        if ranked:
            title = (
                announced_subject(part) or checked_title(draft, part) or key_phrase(part, vectors, embedder, control)
            )
            topics.append(Topic(title, checked_points(draft, part, ranked, listed)))
    return topics


_OWN_WORDS = {
    "zh": "The chat model has no Chinese, so Chinese topics are given in the speakers' own sentences.",
    "en": "The chat model has no English, so English topics are given in the speakers' own sentences.",
}


def _title(titles: Sequence[str], language: str) -> str:
    """The topics' own titles, which have passed their check; of many, some from across the meeting."""
    titles = list(dict.fromkeys(titles))
    if len(titles) > _TITLE_TOPICS:
        titles = [titles[(2 * n + 1) * len(titles) // (2 * _TITLE_TOPICS)] for n in range(_TITLE_TOPICS)]
    return ("、" if language == "zh" else ", ").join(titles)
