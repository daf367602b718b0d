"""Whisper on our own kernels: beam search, with word times from the attention that it has already paid."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from aurora_engine.arrays import Array, Floats
from aurora_engine.backends.avx2.attention import KEY_TILE
from aurora_engine.backends.avx2.whisper import HEAD_SIZE, WhisperPass, WhisperWeights
from aurora_engine.models.whisper_file import WhisperFile
from aurora_engine.speech.alignment import token_frames
from aurora_engine.speech.whisper import Decoded, Pause, Search, Vocabulary

_HOPELESS = 8.0  # a beam whose log-probability is this far behind the best is not worth its share of a step
_NEGLIGIBLE = 14.0


class Avx2Whisper:
    def __init__(self, folder: Path, vocabulary: Vocabulary, threads: int) -> None:
        self._weights = WhisperWeights(WhisperFile(folder))
        self._vocabulary, self._threads = vocabulary, threads

    def hear(self, features: Floats, pause: Pause) -> "_Heard":
        return _Heard(WhisperPass(self._weights, features, self._threads, pause), self._vocabulary)


@dataclass(frozen=True)
class _Beam:
    tokens: tuple[int, ...] = ()
    logprob: float = 0.0
    lane: int = 0
    queries: tuple[Floats, ...] = ()

    @property
    def mean_logprob(self) -> float:
        return self.logprob / len(self.tokens)


class _Heard:
    def __init__(self, window: WhisperPass, vocabulary: Vocabulary) -> None:
        self._window, self._vocabulary = window, vocabulary

    def first_guess(self, part: range) -> tuple[dict[str, float], float]:
        vocabulary = self._vocabulary
        self._window.reserve(1)
        (logits,), _ = self._window.step(
            [[vocabulary.start]], [0], 0, range(part.start - part.start % KEY_TILE, part.stop)
        )
        chances = np.exp(logits - logits.max())
        languages = {code: float(chances[token]) for code, token in vocabulary.languages.items()} or {"en": 1.0}
        total = sum(languages.values())
        silence = float(chances[vocabulary.no_speech] / chances.sum())
        return {code: chance / total for code, chance in languages.items()}, silence

    def decode(self, prompt: list[int], search: Search) -> Decoded:
        part, end = range(self._window.frames), self._vocabulary.end
        random = np.random.default_rng(0)
        self._window.reserve(search.beams)
        held: dict[int, Sequence[int]] = {}  # what each lane's cache holds
        beams: list[_Beam] = [_Beam()]
        finished: list[_Beam] = []
        for count in range(search.most_tokens):
            lanes = [beam.lane for beam in beams]
            fed = [beam.tokens[-1:] or prompt for beam in beams]
            logits, queries = self._window.step(fed, lanes, count and len(prompt) + count - 1, part)
            held |= {beam.lane: (*prompt, *beam.tokens) for beam in beams}
            options = [
                _Beam((*beam.tokens, token), beam.logprob + logprob, beam.lane, (*beam.queries, query))
                for beam, row, query in zip(beams, logits, queries, strict=True)
                for token, logprob in _choices(self._allowed(row, not count), search, random)
            ]
            options = sorted(options, key=lambda beam: -beam.logprob)[: search.beams]
            options = [beam for beam in options if beam.logprob > options[0].logprob - _HOPELESS]
            finished += [beam for beam in options if beam.tokens[-1] == end]
            beams = [beam for beam in options if beam.tokens[-1] != end]
            # Unlikely early endings pile up quickly, and must not end the search while a better beam goes on.
            leader = max((beam.mean_logprob for beam in finished), default=-np.inf)
            if not beams or (len(finished) >= search.beams and leader > beams[0].mean_logprob):
                break
            beams = self._in_own_lanes(beams, held, search.beams)
        best = max(finished or beams, key=lambda beam: beam.mean_logprob)
        return Decoded(list(best.tokens[:-1]), best.mean_logprob, bool(finished), lambda: self._frames(best))

    def _allowed(self, logits: Floats, is_first: bool) -> Floats:
        logits[self._vocabulary.suppressed] = -np.inf
        if is_first:
            logits[self._vocabulary.suppressed_first] = -np.inf
        return logits[: self._vocabulary.end + 1]

    def _in_own_lanes(self, beams: list[_Beam], held: dict[int, Sequence[int]], lanes: int) -> list[_Beam]:
        """Beams with one parent part ways. Only what the new lane does not hold already is copied."""
        free = sorted(set(range(lanes)) - {beam.lane for beam in beams})
        placed: list[_Beam] = []
        for beam in beams:
            if any(other.lane == beam.lane for other in placed):
                lane, wanted = free.pop(0), held[beam.lane]
                has = held.get(lane, ())
                same = next((n for n, (a, b) in enumerate(zip(has, wanted, strict=False)) if a != b), len(has))
                self._window.copy_lane(beam.lane, lane, same, len(wanted))
                beam = replace(beam, lane=lane)
            placed.append(beam)
        return placed

    def _frames(self, beam: _Beam) -> Array:
        queries = np.array(beam.queries)
        scores = [
            # einsum, because a BLAS product would leave its threads spinning beside ours.
            np.einsum(
                "tc,cf->tf",
                queries[:, layer, head * HEAD_SIZE : (head + 1) * HEAD_SIZE],
                self._window.sound_keys(layer, head)[:, : self._window.frames],
            )
            for layer, head in self._vocabulary.alignment_heads
        ]
        return token_frames(np.array(scores))


def _choices(logits: Floats, search: Search, random: np.random.Generator) -> list[tuple[int, float]]:
    tokens = np.flatnonzero(logits >= logits.max() - _NEGLIGIBLE)
    logprobs = logits[tokens] - logits.max()
    logprobs -= np.log(np.exp(logprobs).sum())
    rank = logprobs / search.temperature + random.gumbel(size=len(tokens)) if search.temperature else logprobs
    return [(int(tokens[n]), float(logprobs[n])) for n in np.argsort(-rank)[: search.beams]]
