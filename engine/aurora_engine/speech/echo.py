"""Silences the microphone wherever it hears nothing but the loudspeakers.

It compares loudness in bands of pitch, not waveforms, so two clocks that drift and a cheap loudspeaker do no harm.
"""

import numpy as np

from aurora_engine.arrays import Floats
from aurora_engine.speech.audio import SAMPLE_RATE

_HOP = SAMPLE_RATE // 100
_BAND_EDGES = np.unique(np.geomspace(6, 160, 21).astype(int))  # 190 Hz to 5 kHz
_HISTORY = 600  # hops from which the delay and the room's gain are learnt
_DELAYS = range(-15, 50)
_LEAST_LIKENESS = 0.35
_TAIL = 0.85  # what a room leaves of a sound after one hop
_OWN_VOICE = 0.3  # the share of a moment's power that must be more than an echo
_HOLD = 30


class EchoGate:
    def __init__(self) -> None:
        self._bands = np.zeros((2, 0, len(_BAND_EDGES) - 1), np.float32)
        self._path: tuple[int, Floats] | None = None
        self._open_for = 0

    def filter(self, microphone: Floats, system: Floats) -> Floats:
        """Both are the same stretch of time, and follow the last call's."""
        new = np.array([_band_power(microphone), _band_power(system)])
        self._bands = np.concatenate([self._bands, new], axis=1)[:, -_HISTORY - new.shape[1] :]
        heard, played = self._bands
        if not new.shape[1] or played[-new.shape[1] - _DELAYS.stop :].max() < 1e-4:
            return microphone
        self._path = _find_path(heard, played) or self._path
        if self._path is None:
            return microphone
        delay, gains = self._path
        echo = _ringing(_delayed(played, delay)) * gains
        beyond = np.maximum(heard - 6 * echo, 0).sum(axis=1)
        smooth = np.ones(15)
        share = np.convolve(beyond, smooth, "same") / (np.convolve(heard.sum(axis=1), smooth, "same") + 1e-12)
        # Noise is no echo either, but it is far fainter than one.
        audible = np.convolve(beyond, smooth, "same") / len(smooth) > 0.05 * echo.sum(axis=1).mean()
        gate = np.zeros(new.shape[1], np.float32)
        for hop, is_own in enumerate(((share > _OWN_VOICE) & audible)[-len(gate) :]):
            self._open_for = _HOLD if is_own else max(0, self._open_for - 1)
            if self._open_for:
                gate[max(0, hop - 8) : hop + 1] = 1
        return np.asarray(
            microphone * np.interp(np.arange(len(microphone)), np.arange(len(gate)) * _HOP, gate), np.float32
        )


def _band_power(samples: Floats) -> Floats:
    frames = np.lib.stride_tricks.sliding_window_view(np.pad(samples, 256, "edge"), 512)[:-1:_HOP]
    power = np.abs(np.fft.rfft(frames * np.hanning(512))) ** 2
    return np.asarray(np.add.reduceat(power, _BAND_EDGES, axis=1)[:, :-1], np.float32)


def _find_path(heard: Floats, played: Floats) -> tuple[int, Floats] | None:
    """The delay at which the microphone rises and falls with the loudspeakers, and each band's gain."""
    if len(heard) < 2 * _DELAYS.stop:
        return None
    ours, theirs = _changes(heard), _changes(played)
    likeness = [float((ours * _delayed(theirs, delay)).sum()) for delay in _DELAYS]
    if max(likeness) < _LEAST_LIKENESS:
        return None
    delay = _DELAYS[int(np.argmax(likeness))]
    source = _ringing(_delayed(played, delay))
    loud = source > np.maximum(source.mean(axis=0), 1e-9)
    gains = [np.median(heard[rows, n] / source[rows, n]) if rows.any() else 0 for n, rows in enumerate(loud.T)]
    return delay, np.array(gains, np.float32)


def _changes(power: Floats) -> Floats:
    level = np.log(power + 0.02 * power.mean(axis=0) + 1e-12)
    change = np.pad(level[4:] - level[:-4], ((4, 0), (0, 0)))
    return np.asarray(change / (np.sqrt((change**2).sum()) + 1e-9), np.float32)


def _delayed(rows: Floats, delay: int) -> Floats:
    return rows[np.clip(np.arange(len(rows)) - delay, 0, len(rows) - 1)]


def _ringing(power: Floats) -> Floats:
    result = np.maximum(power, _delayed(power, -2))
    for hop in range(1, len(result)):
        np.maximum(result[hop], _TAIL * result[hop - 1], out=result[hop])
    return result
