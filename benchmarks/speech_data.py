"""The speech benchmarks' recordings and error rates."""

import json
import re
import wave
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Levenshtein
from scipy.optimize import linear_sum_assignment

from aurora_app.language.chinese import HAN, simplified
from aurora_engine.arrays import Floats
from aurora_engine.speech.audio import SAMPLE_RATE, AudioFile

MEETING = "ES2004a_948-1042"
Turn = tuple[float, float, str]
_SPELT_OUT = {"mr": "mister", "mrs": "missus", "ok": "okay", "'kay": "okay"}
_HESITATIONS = {"um", "uh", "mm", "hmm", "er", "erm", "mmhmm"}


@dataclass(frozen=True)
class Clip:
    samples: Floats
    speaker: str
    text: str


def read_audio(path: Path) -> Floats:
    with AudioFile(path) as audio:
        return np.concatenate(list(audio.samples()))


def write_wav(path: Path, pieces: Iterable[Floats]) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        for piece in pieces:
            file.writeframes((np.clip(piece, -1, 1) * 32767).astype("<i2").tobytes())
    return path


def clips(folder: Path) -> list[Clip]:
    rows = [line.split("\t") for line in (folder / "refs.tsv").read_text(encoding="utf-8").splitlines()]
    return [Clip(read_audio(folder / name), speaker, text) for name, speaker, text in rows]


def taking_turns(spoken: Sequence[Clip]) -> list[Clip]:
    """Each speaker's first clip, then each one's second, and so on."""
    order = [sum(other.speaker == clip.speaker for other in spoken[:index]) for index, clip in enumerate(spoken)]
    return [spoken[index] for index in np.argsort(order, kind="stable")]


def joined(spoken: Sequence[Clip], pause_s: float = 0.5) -> tuple[Floats, list[Turn]]:
    pause = np.zeros(round(pause_s * SAMPLE_RATE), np.float32)
    turns, start = [], 0.0
    for clip in spoken:
        turns.append((start, start + len(clip.samples) / SAMPLE_RATE, clip.speaker))
        start = turns[-1][1] + pause_s
    return np.concatenate([piece for clip in spoken for piece in (clip.samples, pause)]), turns


def meeting_text(path: Path) -> str:
    turns = json.loads(path.with_suffix(".json").read_bytes())["turns"]
    return " ".join(turn["text"] for turn in sorted(turns, key=lambda turn: turn["start"]))


def units(text: str) -> list[str]:
    """Lower-case words and Simplified characters, without punctuation or hesitations."""
    found = re.findall(rf"[{HAN}]|[a-z0-9']+", simplified(text).lower().replace("’", "'").replace("mm-hmm", "mm"))
    words = (_SPELT_OUT.get(word, word).strip("'") for word in found)
    return [word for word in words if word and word not in _HESITATIONS]


def error_rate(reference: str, heard: str) -> float:
    return Levenshtein.distance(units(reference), units(heard)) / len(units(reference))


def read_rttm(path: Path) -> list[Turn]:
    rows = [line.split() for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]
    return [(float(row[3]), float(row[3]) + float(row[4]), row[7]) for row in rows]


def speaker_errors(reference: Sequence[Turn], found: Sequence[Turn]) -> Floats:
    """Seconds missed, falsely taken for speech, given to the wrong speaker, and scored.

    A quarter of a second on each side of every turn's start and end is not scored, nor is overlap.
    """
    steps = 100 * (2 + int(max(end for _, end, _ in (*reference, *found))))

    def activity(turns: Sequence[Turn]) -> Floats:
        names = list(dict.fromkeys(name for *_, name in turns))
        active = np.zeros((len(names), steps), np.float32)
        for start, end, name in turns:
            active[names.index(name), round(100 * start) : round(100 * end)] = 1
        return active

    truth, guess = activity(reference), activity(found)
    scored = truth.sum(axis=0) <= 1
    for edge in (round(100 * time) for start, end, _ in reference for time in (start, end)):
        scored[max(0, edge - 25) : edge + 25] = False
    truth, guess = truth[:, scored], guess[:, scored]
    shared = truth @ guess.T
    right = shared[linear_sum_assignment(shared, maximize=True)].sum()
    spoken, claimed = truth.sum(axis=0), guess.sum(axis=0)
    missed, false = np.maximum(spoken - claimed, 0).sum(), np.maximum(claimed - spoken, 0).sum()
    return np.asarray(np.array([missed, false, spoken.sum() - missed - right, spoken.sum()]) / 100, np.float32)
