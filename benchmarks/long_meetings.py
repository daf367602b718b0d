"""Long meetings: a 45-minute file to minutes, a 30-minute recording in real time, and the memory of a 4-hour file.

The recording needs Linux with PulseAudio, and starts a server of its own.
"""

import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from common import Results, arguments
from processes import own_process, peak_gb
from speech_data import clips, joined, read_audio, write_wav

from aurora_app import Assistant, Control
from aurora_app.meetings.result import Meeting
from aurora_engine.arrays import Floats
from aurora_engine.speech.audio import SAMPLE_RATE
from aurora_engine.speech.voice import MARGIN_S


def talk(data: Path, minutes: float, share: float = 1) -> Iterator[Floats]:
    """The real meetings and the read English, over and over, and after each round silence but for `share`."""
    pieces = [read_audio(path) for path in sorted((data / "meeting-audio").glob("*.wav"))]
    pieces.append(joined(clips(data / "speech-en"))[0])
    left = round(minutes * 60 * SAMPLE_RATE)
    while left > 0:
        for piece in pieces:
            for part in (piece, np.zeros(round(len(piece) * (1 / share - 1)), np.float32)):
                yield part[: max(0, left)]
                left -= len(part)


def to_minutes(path: Path) -> dict[str, float]:
    began = time.monotonic()
    with Assistant(home=path.parent) as assistant:
        minutes = assistant.minutes(path)
    speakers = len({segment.speaker for segment in minutes.transcript})
    return {
        "seconds": time.monotonic() - began,
        "peak_gb": peak_gb(),
        "topics": len(minutes.topics),
        "speakers": speakers,
    }


def transcribing_peak_gb(path: Path) -> float:
    with Assistant(home=path.parent) as assistant:
        assistant.transcribe(path)
    return peak_gb()


def recorded(path: Path, results: Results) -> None:
    sys.path.insert(0, str(Path(__file__).parent.parent))
    pulse = __import__("tests.pulse").pulse
    delays: list[float] = []
    backlogs: list[float] = []
    done: list[Meeting] = []
    with pulse.SoundServer() as server, Assistant(home=path.parent) as assistant:
        meetings = assistant.meetings
        live = meetings.start_recording("Benchmark")
        jobs = (lambda: meetings.caption(live), lambda: done.append(meetings.follow(live, Control())))
        threads = [threading.Thread(target=job) for job in jobs]
        for thread in threads:
            thread.start()
        time.sleep(3)
        player, zero, seen = server.play(path, pulse.SPEAKERS), time.monotonic() - live.recorder.state().seconds, set()
        while player.poll() is None:
            now = time.monotonic() - zero
            for _, caption in live.text.provisional:
                if caption not in seen:
                    seen.add(caption)
                    delays.append(now - (caption.end or 0) + MARGIN_S)
            backlogs.append(live.backlog_s)
            if len(backlogs) % 1200 == 0 and delays:
                print(f"{now:.0f} s: worst delay {max(delays):.2f} s, backlog {max(backlogs):.0f} s", file=sys.stderr)
            time.sleep(0.05)
        stopped = time.monotonic()
        live.stop()
        for thread in threads:
            thread.join()
        results["live_stop_to_minutes_s"] = time.monotonic() - stopped
    results["live_captions"], results["live_captions_dropped"] = len(delays), live.captions.dropped
    results["live_caption_delay_s_median_95th_worst"] = np.percentile(delays, [50, 95, 100]).round(2).tolist()
    results["live_captions_within_1.8_s"] = float(np.mean(np.array(delays) <= 1.8))
    results["live_worst_backlog_s"], results["live_gaps"] = max(backlogs), len(done[0].gaps)
    results["live_topics"], results["live_peak_gb"] = len(done[0].minutes.topics), peak_gb()


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("parts", nargs="+", choices=["file", "live", "memory"])
    parser.add_argument("--data", type=Path, required=True, help="the evaluation data's folder")
    parser.add_argument("--minutes", type=float, help="another length, for a quick look")
    parser.add_argument("--speech-share", type=float, default=1, help="for memory: how much of the file is talk")
    options, results = parser.parse_args(), Results()
    for part in options.parts:
        with tempfile.TemporaryDirectory() as home:
            path = Path(home, "meeting.wav")
            minutes = options.minutes or {"file": 45, "live": 30, "memory": 240}[part]
            write_wav(path, talk(options.data, minutes, options.speech_share))
            if part == "live":
                recorded(path, results)
            elif part == "file":
                with own_process() as call:
                    found = call(to_minutes, path)
                results["file_time_over_length"] = found.pop("seconds") / (60 * minutes)
                for key, value in found.items():
                    results[f"file_{key}"] = value
            else:
                short = write_wav(Path(home, "short.wav"), talk(options.data, 10, options.speech_share))
                for name, each in (("ten_minutes", short), ("long", path)):
                    with own_process() as call:
                        results[f"memory_{name}_gb"] = call(transcribing_peak_gb, each)
    results.finish(options.json)


if __name__ == "__main__":
    main()
