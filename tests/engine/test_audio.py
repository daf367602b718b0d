import numpy as np
import pytest
from scipy.signal import fftconvolve

from aurora_app.resources import SAMPLE_MEETING
from aurora_engine.errors import InputError
from aurora_engine.speech.audio import SAMPLE_RATE, AudioFile
from aurora_engine.speech.echo import EchoGate
from aurora_engine.speech.opus import Decoder, Encoder
from aurora_engine.speech.voice import VoiceDetector
from aurora_engine.speech.windows import WindowPacker
from tests.sound import sample_meeting, silence, write_audio


@pytest.mark.parametrize(
    ("name", "codec", "rate"),
    [
        ("a.wav", "pcm_s16le", 8000),
        ("a.mp3", "libmp3lame", 44100),
        ("a.mp4", "aac", 48000),
        ("a.m4a", "aac", 22050),
        ("a.ogg", "libopus", 24000),
        ("a.flac", "flac", 96000),
        ("a.wma", "wmav2", 44100),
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
    recording, detector, packer = np.concatenate([silence(100), speech]), VoiceDetector(), WindowPacker()
    stretches = [stretch for piece in np.array_split(recording, 500) for stretch in detector.feed(piece)]
    windows = packer.add(stretches + detector.flush()) + packer.flush()
    assert all(len(window.samples) <= 30 * SAMPLE_RATE for window in windows)
    assert sum(len(window.samples) for window in windows) == pytest.approx(len(speech), rel=0.1)
    assert stretches[0].start / SAMPLE_RATE == pytest.approx(100, abs=0.6)
    assert all(np.array_equal(recording[s.start : s.end], s.samples) for s in stretches)


def test_stored_sound_keeps_its_length_and_can_be_read_from_any_second():
    speech, encoder = sample_meeting(5), Encoder()
    seconds = [encoder.encode(second) for second in speech.reshape(5, -1)]
    for first in (0, 3):
        decoder = Decoder()
        decoded = np.concatenate([decoder.decode(second) for second in seconds[first:]])
        assert len(decoded) == (5 - first) * SAMPLE_RATE
        loudness = [sound[-SAMPLE_RATE * 3 // 2 :].reshape(-1, 1600).std(axis=1) for sound in (speech, decoded)]
        assert np.corrcoef(loudness)[0, 1] > 0.95


@pytest.mark.parametrize(("delay_s", "gain"), [(0.04, 0.8), (0.3, 0.2)])
def test_the_echo_gate_silences_the_loudspeakers_and_keeps_the_users_voice(delay_s, gain):
    speech, random = sample_meeting(44), np.random.default_rng(0)
    system = speech[10 * SAMPLE_RATE : 24 * SAMPLE_RATE]
    room = np.concatenate([silence(delay_s), [1], 0.03 * random.normal(size=3200) * np.exp(-np.arange(3200) / 700)])
    microphone = gain * fftconvolve(system, room)[: len(system)] + 1e-3 * random.normal(size=len(system))
    microphone[10 * SAMPLE_RATE : 13 * SAMPLE_RATE] += speech[33 * SAMPLE_RATE : 36 * SAMPLE_RATE]
    gate, pieces = EchoGate(), zip(np.float32(microphone).reshape(14, -1), system.reshape(14, -1), strict=True)
    kept = np.array([gate.filter(*both).std() / both[0].std() for both in pieces])
    assert kept[1:9].max() < 0.1 and kept[10:13].min() > 0.6


def test_the_echo_gate_leaves_a_headset_alone():
    speech, gate = sample_meeting(40).reshape(40, -1), EchoGate()
    assert all(np.array_equal(gate.filter(speech[n], speech[20 + n]), speech[n]) for n in range(20))
