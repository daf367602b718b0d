"""Whisper, through faster-whisper."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.audio import pad_or_trim

from aurora_engine.arrays import Floats
from aurora_engine.control import Control, Stage
from aurora_engine.errors import InputError
from aurora_engine.models.store import InstalledModel
from aurora_engine.speech.audio import SAMPLE_RATE, AudioFile
from aurora_engine.speech.windows import speech_windows

_SURE_OF_LANGUAGE = 0.7
# Whisper goes on in the manner of the text before. With none, it often writes a window without punctuation.
_STYLE = {"en": "Okay. So, where were we? Right, thanks.", "zh": "好的。那么，我们继续吧，谢谢。"}


@dataclass(frozen=True)
class Utterance:
    start: float
    end: float
    text: str
    language: str


class _Whisper(WhisperModel):  # type: ignore[misc]
    """Keeps the last encoding, so that detecting the language does not run the encoder a second time."""

    _last: tuple[Floats, Any] | None = None

    def encode(self, features: Floats) -> Any:
        last = self._last
        if last is None or not np.array_equal(last[0], features):
            last = self._last = (features, super().encode(features))
        return last[1]


class Recogniser:
    def __init__(self, model: InstalledModel, threads: int) -> None:
        self._whisper = _Whisper(str(model.folder), "cpu", compute_type="int8", cpu_threads=threads)

    def transcribe(self, audio: AudioFile, language: str | None, control: Control) -> Iterator[Utterance]:
        """With no `language`, each window is written in the language that is spoken in it."""
        if language is not None and language not in self._whisper.supported_languages:
            raise InputError(f"The speech model has no language {language!r}. Use a code such as en or zh.")
        done_s, spoken = 0.0, language

        def report() -> None:
            control.report(Stage.TRANSCRIBING, done_s, max(audio.declared_s, audio.decoded_s), audio.path.name)

        report()
        for window in speech_windows(audio.samples(), report):
            samples = window.samples
            spoken = language or self._detect_language(samples, spoken)
            for found in self.recognise(samples, spoken):
                start = window.recording_time(found.start, is_end=False)
                end = max(start, window.recording_time(found.end, is_end=True))
                yield Utterance(round(start, 2), round(end, 2), found.text, found.language)
            done_s = window.stretches[-1].end / SAMPLE_RATE
            report()

    def recognise(self, samples: Floats, language: str) -> list[Utterance]:
        """At most 30 s of speech."""
        segments, _ = self._whisper.transcribe(
            samples, language, initial_prompt=_STYLE.get(language), condition_on_previous_text=False
        )
        return [Utterance(s.start, s.end, s.text.strip(), language) for s in segments if s.text.strip()]

    def silence_probability(self, samples: Floats) -> float:
        whisper = self._whisper
        encoded = whisper.encode(pad_or_trim(whisper.feature_extractor(samples)))
        (result,) = whisper.model.generate(
            encoded, [["<|startoftranscript|>"]], beam_size=1, max_length=4, return_no_speech_prob=True
        )
        return float(result.no_speech_prob)

    def _detect_language(self, samples: Floats, previous: str | None) -> str:
        if self._whisper.supported_languages == ["en"]:
            return "en"
        # Transcription drops the last frame too, and the encoding is shared only if the two agree.
        features = self._whisper.feature_extractor(samples)[..., :-1]
        language, probability, _ = self._whisper.detect_language(features=features)
        return previous if previous and probability < _SURE_OF_LANGUAGE else str(language)
