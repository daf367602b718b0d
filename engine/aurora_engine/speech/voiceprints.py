"""Voiceprints: a unit vector for each short piece of speech, which is alike for pieces in one voice."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor

from aurora_engine.arrays import Floats
from aurora_engine.backends.onnx_graph import open_session
from aurora_engine.models.convert_speakers import MODEL_FILE
from aurora_engine.models.store import InstalledModel
from aurora_engine.speech.audio import SAMPLE_RATE
from aurora_engine.speech.voice import Stretch

_PIECE = 8 * SAMPLE_RATE // 5
_HOP = _PIECE // 4
_LOUDNESS = 10 ** (-30 / 20)  # what GE2E was trained at; its features are not logarithmic, so level matters
_BATCH = 32


@dataclass(frozen=True, slots=True)
class Voiceprint:
    """It stands for the time from `start` to `end`, and was taken from somewhat more."""

    start: float
    end: float
    track: int
    vector: Floats


class Voiceprinter:
    def __init__(self, model: InstalledModel, threads: int) -> None:
        self.model_id = model.id
        self.family: str = model.details["family"]
        self._session = open_session((model.folder / MODEL_FILE).read_bytes(), threads)
        self._filters = FeatureExtractor.get_mel_filters(SAMPLE_RATE, 400, n_mels=40).astype(np.float32)

    def prints(self, stretches: Sequence[Stretch]) -> list[Voiceprint]:
        places, pieces = [], []
        for stretch in stretches:
            length = len(stretch.samples)
            firsts = np.linspace(0, max(0, length - _PIECE), max(1, 1 + round((length - _PIECE) / _HOP))).astype(int)
            edges = (stretch.start + np.array([0, *(firsts[1:] + firsts[:-1] + _PIECE) / 2, length])) / SAMPLE_RATE
            places += [(float(a), float(b), stretch.track) for a, b in pairwise(edges)]
            pieces += [np.resize(stretch.samples[first : first + _PIECE], _PIECE) for first in firsts]
        vectors = [row for first in range(0, len(pieces), _BATCH) for row in self.embed(pieces[first : first + _BATCH])]
        return [Voiceprint(*place, vector) for place, vector in zip(places, vectors, strict=True)]

    def embed(self, pieces: Sequence[Floats]) -> Floats:
        """The pieces are of one length."""
        features = self._mel(np.array(pieces)) if self.family == "ge2e" else np.array([_kaldi(p) for p in pieces])
        vectors: Floats = self._session.run(None, {self._session.get_inputs()[0].name: features})[0]
        vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)
        return vectors

    def _mel(self, pieces: Floats) -> Floats:
        pieces = pieces * (_LOUDNESS / (pieces.std(axis=1, keepdims=True) + 1e-9))
        frames = np.lib.stride_tricks.sliding_window_view(pieces, 400, axis=1)[:, ::160]
        power = np.abs(np.fft.rfft(frames * np.hanning(401)[:-1].astype(np.float32))) ** 2
        return np.asarray(np.einsum("btf,mf->btm", power, self._filters), np.float32)


def _kaldi(samples: Floats) -> Floats:
    """CAM++ takes 80 Kaldi filter banks, less their mean."""
    import kaldi_native_fbank as kaldi

    options = kaldi.FbankOptions()
    options.frame_opts.dither, options.mel_opts.num_bins = 0, 80
    banks = kaldi.OnlineFbank(options)
    banks.accept_waveform(SAMPLE_RATE, samples.tolist())
    banks.input_finished()
    frames = np.array([banks.get_frame(index) for index in range(banks.num_frames_ready)], np.float32)
    return np.asarray(frames - frames.mean(axis=0), np.float32)
