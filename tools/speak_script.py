"""Speak a script, such as assets/sample-meeting.txt, into an Opus file beside it, with three Piper voices.

`{SPI|spy}` is written SPI and spoken as "spy".

Needs `piper-tts` (GPL-3.0, so no dependency of Aurora) and a copy of huggingface.co/rhasspy/piper-voices:
    python tools/speak_script.py SCRIPT VOICES_FOLDER
"""

import re
import sys
from pathlib import Path

import av
import numpy as np
from piper import PiperVoice, SynthesisConfig

VOICES = {"Maya": "en_GB-cori-high", "Omar": "en_US-john-medium", "Laura": "en_US-ljspeech-medium"}
RATE = 22_050
CLEARLY = SynthesisConfig(length_scale=1.08, noise_scale=0.4, noise_w_scale=0.4)
SENTENCE_PAUSE_S = 0.3
TURN_PAUSE_S = 0.5


def main(script: Path, folder: Path) -> None:
    voices = {name: PiperVoice.load(next(folder.rglob(f"{voice}.onnx"))) for name, voice in VOICES.items()}
    pieces = []
    for line in script.read_text(encoding="utf-8").splitlines():
        name, text = re.sub(r"\{[^|]*\|([^}]*)\}", r"\1", line).split(": ", 1)
        for sentence in voices[name].synthesize(text, CLEARLY):
            pieces += [0.7 * sentence.audio_float_array, np.zeros(int(SENTENCE_PAUSE_S * RATE))]
        pieces.append(np.zeros(int(TURN_PAUSE_S * RATE)))
    samples = np.concatenate(pieces).astype(np.float32)
    with av.open(str(script.with_suffix(".opus")), "w") as output:
        output.metadata["comment"] = "Synthetic: an invented meeting, spoken by Piper voices"
        stream = output.add_stream("libopus", rate=48_000, layout="mono")
        stream.bit_rate = 32_000
        frame = av.AudioFrame.from_ndarray(samples[None], format="flt", layout="mono")
        frame.sample_rate = RATE
        output.mux(stream.encode(frame))
        output.mux(stream.encode(None))
    print(f"{len(samples) / RATE:.0f} s")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
