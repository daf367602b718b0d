"""Voice activity: a stream of samples cut, at pauses, into windows of speech that Whisper takes whole."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import numpy as np
from faster_whisper.vad import VadOptions, get_speech_timestamps

from aurora_engine.arrays import Floats
from aurora_engine.speech.audio import SAMPLE_RATE

_WINDOW = 30 * SAMPLE_RATE
_BLOCK = 120 * SAMPLE_RATE
_KEPT_PAUSE = SAMPLE_RATE  # longer pauses are left out: they cost time and invite invented words
_VOICE = VadOptions(threshold=0.4, min_silence_duration_ms=300, speech_pad_ms=300, max_speech_duration_s=28)


@dataclass(frozen=True)
class Stretch:
    start: int  # samples from the start of the recording
    samples: Floats

    @property
    def end(self) -> int:
        return self.start + len(self.samples)


@dataclass(frozen=True)
class Window:
    stretches: tuple[Stretch, ...]

    @property
    def samples(self) -> Floats:
        return np.concatenate([stretch.samples for stretch in self.stretches])

    def recording_time(self, seconds: float, is_end: bool) -> float:
        """Where a moment of the window lies in the recording. On a join, an end belongs to the earlier side."""
        offset = round(seconds * SAMPLE_RATE)
        for stretch in self.stretches:
            if offset < len(stretch.samples) + is_end:
                return (stretch.start + offset) / SAMPLE_RATE
            offset -= len(stretch.samples)
        return self.stretches[-1].end / SAMPLE_RATE


def speech_windows(pieces: Iterable[Floats], on_block: Callable[[], None]) -> Iterator[Window]:
    held: list[Stretch] = []
    for stretch in _stretches(pieces, on_block):
        if held and sum(len(s.samples) for s in (*held, stretch)) > _WINDOW:
            yield Window(tuple(held))
            held = []
        held.append(stretch)
    if held:
        yield Window(tuple(held))


def _stretches(pieces: Iterable[Floats], on_block: Callable[[], None]) -> Iterator[Stretch]:
    """Two minutes at a time, so that memory does not grow with the recording."""
    pending: list[Floats] = []
    offset = count = 0
    for piece in pieces:
        pending.append(piece)
        count += len(piece)
        if count >= _BLOCK:
            on_block()
            block = np.concatenate(pending)
            spans = _spans(block)
            # Speech near the end may go on, so it is judged again with the next block.
            cut = spans.pop()[0] if spans and spans[-1][1] > count - SAMPLE_RATE else count - SAMPLE_RATE
            yield from (Stretch(offset + start, block[start:end]) for start, end in spans)
            pending, offset, count = [block[cut:]], offset + cut, count - cut
    if count:
        block = np.concatenate(pending)
        yield from (Stretch(offset + start, block[start:end]) for start, end in _spans(block))


def _spans(block: Floats) -> list[tuple[int, int]]:
    spans: list[tuple[int, int]] = []
    for found in get_speech_timestamps(block, _VOICE):
        start = found["start"]
        if spans and start - spans[-1][1] <= _KEPT_PAUSE:
            start = spans[-1][1]
        spans.append((start, found["end"]))
    return spans
