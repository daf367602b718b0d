"""Audio files for tests."""

import subprocess
import time

import av
import numpy as np

from aurora_app.resources import SAMPLE_MEETING
from aurora_engine.speech.audio import SAMPLE_RATE, AudioFile


def sample_meeting(seconds=None):
    with AudioFile(SAMPLE_MEETING) as audio:
        return np.concatenate(list(audio.samples()))[: seconds and seconds * SAMPLE_RATE]


def write_audio(path, samples, codec="pcm_s16le", rate=SAMPLE_RATE, layout="mono"):
    with av.open(str(path), "w") as output:
        stream = output.add_stream(codec, rate=rate, layout=layout)
        stream.bit_rate = 96_000
        frame = av.AudioFrame.from_ndarray(np.float32(samples)[None], format="flt", layout="mono")
        frame.sample_rate = SAMPLE_RATE
        output.mux(stream.encode(frame))
        output.mux(stream.encode(None))
    return path


def silence(seconds):
    return np.zeros(round(seconds * SAMPLE_RATE), np.float32)


def spoken_mandarin(tmp_path, text, voice="cmn-latn-pinyin+f2"):
    """A robot's, which Whisper knows for Mandarin although it gets many characters wrong."""
    path = tmp_path / "mandarin.wav"
    subprocess.run(["espeak-ng", "-v", voice, "-s", "170", "-w", path, text], check=True)
    with AudioFile(path) as audio:
        return np.concatenate(list(audio.samples()))


def wait_for(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)
