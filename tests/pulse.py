"""A PulseAudio server of the tests' own, with null sinks that files are played into. The benchmarks use it too."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

MICROPHONE, SPEAKERS, HEADSET = "room", "speakers", "headset"
_ALSA = "pcm.!default { type pulse }\nctl.!default { type pulse }\n"


class SoundServer:
    def __enter__(self):
        self._players, self._server = [], None
        if sys.platform != "linux":
            return self
        self._folder = Path(tempfile.mkdtemp(prefix="pulse"))  # a socket's path must be short
        (self._folder / "alsa.conf").write_text(_ALSA)
        os.environ.update(PULSE_SERVER=f"unix:{self._folder}/native", ALSA_CONFIG_PATH=str(self._folder / "alsa.conf"))
        os.environ["PULSE_COOKIE"] = str(self._folder / "cookie")
        self.start()
        return self

    def start(self):
        modules = [f"module-native-protocol-unix socket={self._folder}/native auth-anonymous=1"]
        modules += [
            f"module-null-sink sink_name={name} sink_properties=device.description={name} norewinds=1"
            for name in (MICROPHONE, SPEAKERS, HEADSET)
        ]
        flags = ["-n", "--daemonize=no", "--exit-idle-time=-1", "--disable-shm", "--use-pid-file=no"]
        own = {name: str(self._folder) for name in ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME")}
        self._server = subprocess.Popen(
            ["pulseaudio", *flags, *(f"--load={module}" for module in modules)],
            env={**os.environ, **own, "DBUS_SESSION_BUS_ADDRESS": "disabled:"},
            stderr=subprocess.DEVNULL,
        )
        deadline = time.monotonic() + 30
        while subprocess.run(["pactl", "info"], capture_output=True).returncode:
            assert time.monotonic() < deadline, "PulseAudio did not start"
            time.sleep(0.1)
        self.reset()

    def stop(self):
        self._server.kill()
        self._server.wait()

    def reset(self):
        for player in self._players:
            player.kill()
            player.wait()
        self._players = []
        self.control("set-default-source", f"{MICROPHONE}.monitor")
        self.control("set-default-sink", SPEAKERS)

    def control(self, *words):
        subprocess.run(["pactl", *words], check=True, capture_output=True)

    def is_recorded(self):
        return bool(subprocess.run(["pactl", "list", "short", "source-outputs"], capture_output=True).stdout)

    def play(self, path, sink):
        self._players.append(subprocess.Popen(["paplay", "--latency-msec=300", f"--device={sink}", str(path)]))
        return self._players[-1]

    def __exit__(self, *_):
        if self._server:
            self.reset()
            self.stop()
            shutil.rmtree(self._folder)
