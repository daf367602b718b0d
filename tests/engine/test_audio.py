import numpy as np
import pytest

from aurora_app.resources import SAMPLE_MEETING
from aurora_engine.errors import InputError
from aurora_engine.speech.audio import SAMPLE_RATE, AudioFile
from aurora_engine.speech.windows import speech_windows
from tests.sound import sample_meeting, write_audio


@pytest.mark.parametrize(
    ("name", "codec", "rate"),
    [
        ("a.wav", "pcm_s16le", 8000),
        ("a.mp3", "libmp3lame", 44100),
        ("a.mp4", "aac", 48000),
        ("a.webm", "libopus", 48000),
    ],
)
def test_containers_and_rates_come_out_at_16_khz(tmp_path, name, codec, rate):
    tone = np.sin(2 * np.pi * 440 * np.arange(2 * SAMPLE_RATE) / SAMPLE_RATE) / 2
    with AudioFile(write_audio(tmp_path / name, tone, codec, rate, "stereo")) as audio:
        samples = np.concatenate(list(audio.samples()))
    assert len(samples) == pytest.approx(len(tone), rel=0.05)
    assert np.abs(np.fft.rfft(samples[:SAMPLE_RATE])).argmax() == 440


def test_a_playlist_cannot_make_the_decoder_open_an_address_or_another_file(tmp_path, hub):
    playlists = {
        "list.m3u8": f"#EXTM3U\n#EXT-X-TARGETDURATION:9\n#EXTINF:9,\n{hub.url}/a/b.ts\n#EXT-X-ENDLIST\n",
        "list.wav": f"ffconcat version 1.0\nfile {SAMPLE_MEETING.name}\n",
    }
    (tmp_path / SAMPLE_MEETING.name).write_bytes(SAMPLE_MEETING.read_bytes())
    for name, text in playlists.items():
        (tmp_path / name).write_text(text)
        with pytest.raises(InputError, match=name):
            AudioFile(tmp_path / name)
    assert hub.requests == []


def test_windows_fit_whisper_leave_out_silence_and_keep_the_recordings_times():
    speech = sample_meeting()
    recording = np.concatenate([np.zeros(100 * SAMPLE_RATE, np.float32), speech])
    windows = list(speech_windows(np.array_split(recording, 500), lambda: None))
    assert all(len(window.samples) <= 30 * SAMPLE_RATE for window in windows)
    assert sum(len(window.samples) for window in windows) == pytest.approx(len(speech), rel=0.05)
    assert windows[0].recording_time(0, is_end=False) == pytest.approx(100, abs=0.6)
    for window in windows:
        moment = round(window.recording_time(1, is_end=False) * SAMPLE_RATE)
        assert recording[moment] == window.samples[SAMPLE_RATE]
