"""Playing sound on the default output."""

from collections.abc import Callable, Iterable

import numpy as np

from aurora_engine.arrays import Floats
from aurora_engine.control import Control
from aurora_engine.errors import DeviceError, first_line
from aurora_engine.speech.audio import SAMPLE_RATE

_BLOCK = SAMPLE_RATE // 10


def play(pieces: Iterable[Floats], on_played: Callable[[float], None], control: Control) -> None:
    """Blocks until the end. `on_played` is told the seconds that have been heard."""
    try:
        import sounddevice
    except OSError as error:
        raise DeviceError("Sound needs the PortAudio library. See docs/install.md.") from error
    written = 0
    try:
        with sounddevice.OutputStream(SAMPLE_RATE, _BLOCK, channels=1, dtype="float32", latency=0.2) as stream:
            for piece in pieces:
                for first in range(0, len(piece), _BLOCK):
                    if control.cancelled:
                        stream.abort()
                        return
                    stream.write(block := np.clip(piece[first : first + _BLOCK], -1, 1))
                    written += len(block)
                    on_played(max(0, written / SAMPLE_RATE - stream.latency))
    except sounddevice.PortAudioError as error:
        raise DeviceError(f"Sound cannot be played ({first_line(error)}). Check the loudspeakers.") from error
