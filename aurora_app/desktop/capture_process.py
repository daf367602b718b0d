"""Records one device and writes it to standard output. It is a process of its own, since a driver can crash.

Each packet is a header (the time of its end, its count of samples) and then 16 kHz mono float32 samples.
It ends when nobody reads it, or when another device should take over, and is then started again. It must not
wait on standard input to learn that: on Windows, a pending read makes the loading of NumPy hang.
"""

import json
import os
import queue
import struct
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain, repeat
from typing import Any

HEADER = struct.Struct("<dI")
RATE = 16_000
MICROPHONE, SYSTEM, LIST = "microphone", "system", "list"
_PACKETS_PER_S = 20
_SYSTEM_RATE = 48_000
_STARTING_S, _STALLED_S = 20, 3


def clock() -> float:
    """The same in every process, and it runs on while the machine sleeps."""
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    if sys.platform == "darwin":
        return time.clock_gettime(time.CLOCK_MONOTONIC)
    return time.perf_counter()


def _soundcard() -> Any:
    import soundcard

    return soundcard


def _inputs() -> dict[str, int]:
    """Windows lists each device once for each of its sound interfaces, so only the default interface counts."""
    import sounddevice

    devices = sounddevice.query_devices()
    return {
        d["name"]: d["index"]
        for d in devices
        if d["max_input_channels"] and d["hostapi"] == sounddevice.default.hostapi
    }


def _pulse_sources() -> dict[str, str]:
    """On Linux, PortAudio sees only the sound server as a whole. The server is told which source is wanted."""
    try:
        return {source.name: source.id for source in _soundcard().all_microphones()} if sys.platform == "linux" else {}
    except Exception:  # there is no server, so PortAudio's own devices are all there is
        return {}


def _outputs() -> list[str]:
    """macOS cannot record an output. There, a virtual device such as BlackHole shows as an input."""
    return list(_inputs()) if sys.platform == "darwin" else [speaker.name for speaker in _soundcard().all_speakers()]


def _from_input(name: str | None) -> Iterator[tuple[Any, int]]:
    if name and (sources := _pulse_sources()):
        os.environ["PULSE_SOURCE"], name = sources[name], None
    import sounddevice

    device = _inputs()[name] if name else _inputs().get("pulse")
    details = sounddevice.query_devices(device, "input")
    rate, channels = int(details["default_samplerate"]), min(2, details["max_input_channels"])
    with sounddevice.InputStream(rate, rate // _PACKETS_PER_S, device, channels, "float32", latency=0.2) as stream:
        while True:
            yield stream.read(rate // _PACKETS_PER_S)[0], rate


def _from_output(name: str | None) -> Iterator[tuple[Any, int]]:
    soundcard = _soundcard()
    speaker = {s.name: s for s in soundcard.all_speakers()}[name] if name else soundcard.default_speaker()
    loopback = soundcard.get_microphone(f"{speaker.id}.monitor" if sys.platform == "linux" else speaker.id, True)
    frames = _SYSTEM_RATE // _PACKETS_PER_S
    # Never one channel: on Windows that records noise.
    with loopback.recorder(_SYSTEM_RATE, max(2, loopback.channels), blocksize=2 * frames) as recorder:
        while True:
            yield recorder.record(frames), _SYSTEM_RATE


def _end_when(happens: Callable[[], object]) -> None:
    def watch() -> None:
        try:
            happens()
        except Exception:  # with no sound server to ask, there is no default to follow
            return
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


def _default_changes(kind: str, awaited: str) -> None:
    """Returns when it does, or when the device that the user chose is plugged in."""
    soundcard = _soundcard()
    default = soundcard.default_microphone if kind == MICROPHONE else soundcard.default_speaker
    devices = soundcard.all_microphones if kind == MICROPHONE else soundcard.all_speakers

    def state() -> tuple[object, bool]:
        # On Windows, PortAudio cuts long names short.
        return default().id, bool(awaited) and any(device.name.startswith(awaited) for device in devices())

    first = state()
    while state() == first:
        time.sleep(0.5)


def _record(kind: str, name: str | None, awaited: str) -> None:
    import av
    import numpy as np

    if kind == SYSTEM and sys.platform == "darwin" and not name:
        raise OSError("macOS needs a virtual device such as BlackHole; choose it in the recording options")
    packets: queue.Queue[bytes] = queue.Queue()  # so that a slow reader never makes the device overflow

    def write() -> None:
        with suppress(OSError), open(sys.stdout.fileno(), "wb", closefd=False) as output:
            for timeout_s in chain([_STARTING_S], repeat(_STALLED_S)):
                try:
                    output.write(packets.get(timeout=timeout_s))
                    output.flush()
                except queue.Empty:
                    return

    _end_when(write)
    resampler = av.AudioResampler("flt", "mono", RATE)
    source = _from_output if kind == SYSTEM and sys.platform != "darwin" else _from_input
    for count, (block, rate) in enumerate(source(name)):
        if not count and not name:
            _end_when(lambda: _default_changes(kind, awaited))
        frame = av.AudioFrame.from_ndarray(block.mean(axis=1, dtype=np.float32)[None], format="flt", layout="mono")
        frame.sample_rate = rate
        for part in resampler.resample(frame):
            packets.put(HEADER.pack(clock(), part.samples) + part.to_ndarray().tobytes())


def main(kind: str, name: str = "", awaited: str = "") -> None:
    if kind == LIST:
        print(json.dumps(list(_pulse_sources() or _inputs()) if name == MICROPHONE else _outputs()))
        return
    try:
        _record(kind, name or None, awaited)
    except Exception as error:  # the sound libraries' failures share no narrower type
        reason = "it is not connected" if isinstance(error, KeyError) else str(error) or "no sound server answers"
        os.write(sys.stderr.fileno(), f"\n{reason}".encode())
        os._exit(1)


if __name__ == "__main__":
    main(*sys.argv[1:])
