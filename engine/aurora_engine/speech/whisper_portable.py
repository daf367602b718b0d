"""Whisper on CTranslate2, faster-whisper's runtime, for processors that our kernels do not serve."""

from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np

from aurora_engine.arrays import Array, Floats
from aurora_engine.speech.whisper import Decoded, Pause, Search, Vocabulary

_POSITIONS = 448


class PortableWhisper:
    def __init__(self, folder: Path, vocabulary: Vocabulary, threads: int) -> None:
        self._model = ctranslate2.models.Whisper(str(folder), "cpu", compute_type="int8", intra_threads=threads)
        self._vocabulary = vocabulary

    def hear(self, features: Floats, pause: Pause) -> "_Heard":
        encoded = self._model.encode(ctranslate2.StorageView.from_array(np.ascontiguousarray(features[None])))
        return _Heard(self._model, self._vocabulary, np.array(encoded), pause)


class _Heard:
    def __init__(self, model: Any, vocabulary: Vocabulary, encoded: Floats, pause: Pause) -> None:
        self._model, self._vocabulary, self._encoded, self._pause = model, vocabulary, encoded, pause

    def first_guess(self, part: range) -> tuple[dict[str, float], float]:
        sound, vocabulary = self._sound(part), self._vocabulary
        (result,) = self._model.generate(
            sound, [[vocabulary.start]], beam_size=1, max_length=4, return_no_speech_prob=True
        )
        chances = self._model.detect_language(sound)[0] if vocabulary.languages else [("<|en|>", 1.0)]
        return {token[2:-2]: chance for token, chance in chances}, float(result.no_speech_prob)

    def decode(self, prompt: list[int], search: Search) -> Decoded:
        part = range(self._encoded.shape[1])
        sound = self._sound(part)
        sampling = {"sampling_topk": 0, "sampling_temperature": search.temperature} if search.temperature else {}
        (result,) = self._model.generate(
            sound,
            [prompt],
            beam_size=search.beams,
            max_length=min(_POSITIONS, 2 * max(len(prompt), search.most_tokens)),  # it writes half of this at most
            return_scores=True,
            **sampling,
        )
        vocabulary, count = self._vocabulary, len(result.sequences_ids[0])
        tokens = [token for token in result.sequences_ids[0] if token < vocabulary.end]

        def frames() -> Array:
            task = prompt[prompt.index(vocabulary.start) : -1]
            (aligned,) = self._model.align(sound, task, [tokens], 2 * len(part))
            rows, columns = np.array(aligned.alignments).T
            return np.asarray(columns[np.searchsorted(rows, np.arange(len(tokens) + 1))])

        return Decoded(
            tokens, result.scores[0] * count / (count + 1), count < min(search.most_tokens, _POSITIONS // 2), frames
        )

    def _sound(self, part: range) -> Any:
        self._pause()
        return ctranslate2.StorageView.from_array(np.ascontiguousarray(self._encoded[:, part.start : part.stop]))
