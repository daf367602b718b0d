"""Polishing, a sentence at a time, so that one bad rewrite costs one sentence."""

import re
from collections import deque
from collections.abc import Callable

from aurora_app.language.chinese import full_width_punctuation, has_chinese, language_of, length_in_words
from aurora_app.language.facts import LITERAL
from aurora_app.prompts import Prompts
from aurora_app.writing.changes import apply_changes, find_changes
from aurora_app.writing.prose import prose_spans
from aurora_app.writing.result import Change, Polished, Style, Withheld
from aurora_app.writing.review import bare_rewrite, fault
from aurora_engine.control import Control, Stage
from aurora_engine.errors import InputError, PromptTooLongError
from aurora_engine.text.generator import Generator
from aurora_engine.text.request import Finish, Request, Sampling
from aurora_engine.text.stream import Stream

MAX_CHARACTERS = 200_000
_IN_FLIGHT = 3
_FEWEST_WORDS_TO_RESTYLE = 5
_SENTENCE_MARKS = ".!?。！？"


def check_text(text: str) -> None:
    if not text.strip():
        raise InputError("There is no text to polish.")
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"The text has {len(text):,} characters, and {MAX_CHARACTERS:,} is the limit. Split it.")


def polish(
    text: str,
    style: Style,
    languages: tuple[str, ...],
    load: Callable[[], Generator],
    prompts: Prompts,
    control: Control,
) -> Polished:
    """`languages` are the model's. It is loaded only if there is a sentence that it can read."""
    changes: list[Change] = []
    withheld: list[Withheld] = []
    spans, notes = [], []
    for start, end in prose_spans(text):
        sentence = text[start:end]
        if "zh" in languages or not has_chinese(sentence):
            spans.append((start, end))
        else:
            changes += find_changes(sentence, _punctuate(sentence), start, style)
            notes = ["The chat model has no Chinese, so only the punctuation of Chinese sentences was checked."]
    if spans:
        rewriter = _Rewriter(load(), prompts, style, control)
        for (start, end), (rewrite, reason) in zip(spans, rewriter.run([text[a:b] for a, b in spans]), strict=True):
            if reason:
                withheld.append(Withheld(start, end, reason))
            else:
                changes += find_changes(text[start:end], _punctuate(rewrite), start, style)
    changes.sort(key=lambda change: change.start)
    return Polished(text, style, apply_changes(text, changes), tuple(changes), tuple(withheld), tuple(notes))


def _punctuate(sentence: str) -> str:
    if language_of(sentence) != "zh":
        return sentence
    pieces, position = [], 0
    for literal in LITERAL.finditer(sentence):
        pieces += [full_width_punctuation(sentence[position : literal.start()]), literal[0]]
        position = literal.end()
    return "".join([*pieces, full_width_punctuation(sentence[position:])])


class _Rewriter:
    def __init__(self, generator: Generator, prompts: Prompts, style: Style, control: Control) -> None:
        self._generator = generator
        self._style = style
        self._control = control
        self._prompts = {
            (used, language): prompts.get(f"polish-{used}", language)
            for used in {style, Style.PROOFREAD}
            for language in ("en", "zh")
        }

    def run(self, sentences: list[str]) -> list[tuple[str, str | None]]:
        """For each sentence its rewrite, and the reason if that must be withheld."""
        sentences = [re.sub(r"\s*[\r\n]\s*", " ", sentence) for sentence in sentences]
        results: list[tuple[str, str | None]] = []
        streams: deque[Stream | None] = deque()
        try:
            for index, sentence in enumerate(sentences):
                self._control.report(Stage.POLISHING, index, len(sentences))
                # A few run at once, since a step of three tokens costs far less than three steps.
                streams.extend(map(self._submit, sentences[index + len(streams) : index + _IN_FLIGHT]))
                results.append(self._judge(sentence, streams.popleft()))
        finally:
            for stream in filter(None, streams):
                stream.cancel()
        return results

    def _style_for(self, sentence: str) -> Style:
        """A heading, a greeting or a table's cell is only proofread."""
        return self._style if length_in_words(sentence) >= _FEWEST_WORDS_TO_RESTYLE else Style.PROOFREAD

    def _submit(self, sentence: str) -> Stream | None:
        style = self._style_for(sentence)
        prompt = self._prompts[style, language_of(sentence)]
        growth = 3 if style is Style.EXPLANATORY else 1.5
        budget = int(growth * self._generator.count_tokens(sentence)) + 24
        request = Request(prompt.messages(sentence), budget, Sampling(prompt.temperature, seed=0), source=sentence)
        try:
            return self._generator.submit(request, self._control)
        except PromptTooLongError:
            return None

    def _judge(self, sentence: str, stream: Stream | None) -> tuple[str, str | None]:
        if stream is None:
            return sentence, "The sentence is too long for the model's context."
        reply = stream.result()
        rewrite = bare_rewrite(sentence, reply.text)
        if reply.finish is Finish.LENGTH and reply.text.rstrip().endswith(rewrite):
            return sentence, "The model did not finish its rewrite."
        if sentence[-1] not in _SENTENCE_MARKS and (sentence[-1] in ",;:" or length_in_words(sentence) < 8):
            # A heading, or part of a sentence, takes no full stop.
            rewrite = rewrite.rstrip(".。,;:") + (sentence[-1] if sentence[-1] in ",;:" else "")
        return rewrite, fault(sentence, rewrite, self._style_for(sentence))
