"""Recognition beside stock faster-whisper on the same model, and who spoke when."""

import tempfile
import time
from pathlib import Path

import numpy as np
from common import THREADS, Results, arguments
from speech_data import (
    MEETING,
    Turn,
    clips,
    error_rate,
    joined,
    meeting_text,
    read_audio,
    read_rttm,
    speaker_errors,
    taking_turns,
    write_wav,
)

from aurora_app import Assistant
from aurora_app.meetings.result import Transcript
from aurora_engine.models.catalogue import Role


def turns_of(transcript: Transcript) -> list[Turn]:
    return [(s.start or 0, s.end or 0, s.speaker or "") for s in transcript.segments]


def main() -> None:
    from faster_whisper import WhisperModel

    parser = arguments(__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the evaluation data's folder")
    options, results = parser.parse_args(), Results()
    english, chinese = taking_turns(clips(options.data / "speech-en")), clips(options.data / "speech-zh")
    mixed = [clip for n in range(5) for clip in (english[n + 5], *chinese[2 * n : 2 * n + 2])]
    meetings = options.data / "meeting-audio"
    with tempfile.TemporaryDirectory() as home, Assistant(home=home) as assistant:
        five_voices, their_turns = joined(english)
        recordings = {
            "english": (write_wav(Path(home, "en.wav"), [five_voices]), " ".join(clip.text for clip in english)),
            "chinese": (write_wav(Path(home, "zh.wav"), [joined(chinese)[0]]), " ".join(c.text for c in chinese)),
            "mixed": (write_wav(Path(home, "mixed.wav"), [joined(mixed)[0]]), " ".join(clip.text for clip in mixed)),
            "meeting": (meetings / f"{MEETING}.wav", meeting_text(meetings / MEETING)),
        }
        results["model"] = model = assistant.models.serving()[Role.SPEECH] or ""
        stock = WhisperModel(
            str(assistant.models.installed(model).folder), "cpu", compute_type="int8", cpu_threads=THREADS
        )
        assistant.transcribe(meetings / "trn01.wav")  # loading is timed for neither
        transcripts = {}
        for name, (path, reference) in recordings.items():
            began = time.monotonic()
            transcripts[path] = assistant.transcribe(path)
            ours_s, began = time.monotonic() - began, time.monotonic()
            theirs = " ".join(segment.text for segment in stock.transcribe(read_audio(path))[0])
            results[f"{name}_speed_ratio"] = (time.monotonic() - began) / ours_s
            results[f"{name}_time_over_length"] = ours_s / (transcripts[path].duration or 1)
            results[f"{name}_errors_percent"] = 100 * error_rate(
                reference, " ".join(s.text for s in transcripts[path].segments)
            )
            results[f"{name}_stock_errors_percent"] = 100 * error_rate(reference, theirs)
        found = turns_of(transcripts[recordings["english"][0]])
        errors = speaker_errors(their_turns, found)
        results["five_voices_der_percent"] = float(100 * errors[:3].sum() / errors[3])
        results["five_voices_count"] = len({speaker for *_, speaker in found})
        errors = np.sum(
            [
                speaker_errors(
                    read_rttm(path.with_suffix(".rttm")), turns_of(transcripts.get(path) or assistant.transcribe(path))
                )
                for path in sorted(meetings.glob("*.wav"))
            ],
            axis=0,
        )
        results["meetings_der_percent"] = float(100 * errors[:3].sum() / errors[3])
        results["meetings_missed_false_confused_percent"] = (
            (100 * errors[:3] / errors[3]).astype(float).round(1).tolist()
        )
        results["meeting_speakers_of_4"] = len({s.speaker for s in transcripts[recordings["meeting"][0]].segments})
    results.finish(options.json)


if __name__ == "__main__":
    main()
