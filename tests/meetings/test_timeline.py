"""Clocks, on scripted devices: no real one drifts, or sleeps, when it is told to."""

import numpy as np
import pytest

from aurora_app.meetings.live.timeline import Timeline
from aurora_app.meetings.result import Gap

RATE, PACKET_S = 16_000, 0.05


def record(seconds, speeds=(1, 1), is_on=lambda track, time: True, is_awake=lambda time: True, during=None):
    """Each device's samples are the true time at which they were heard."""
    timeline, random, blocks = Timeline(["microphone", "system"], 100.0), np.random.default_rng(0), []
    for time in np.arange(1, seconds / PACKET_S) * PACKET_S:
        if not is_awake(time):
            continue
        for track, speed in enumerate(speeds):
            if is_on(track, time):
                count = round(time * RATE * speed) - round((time - PACKET_S) * RATE * speed)
                samples = np.linspace(time - PACKET_S, time, count, dtype=np.float32)
                timeline.add(track, 100 + time + random.exponential(0.01), samples)
        if during:
            during(timeline, time)
        blocks += timeline.take(100 + time)
    return np.concatenate(blocks, axis=1), timeline.gaps


def test_two_clocks_that_drift_stay_aligned():
    tracks, gaps = record(600, speeds=(1.0005, 0.999))
    assert np.abs(tracks[:, RATE:] - np.arange(RATE, tracks.shape[1]) / RATE).max() < 0.05 and not gaps


def test_a_device_that_goes_and_comes_back_leaves_a_marked_gap_and_the_other_goes_on():
    tracks, gaps = record(30, is_on=lambda track, time: track == 1 or not 10 < time < 14)
    assert gaps == (Gap(pytest.approx(10, abs=0.1), pytest.approx(4, abs=0.1), "microphone"),)
    assert tracks[:, 12 * RATE].tolist() == [0, pytest.approx(12, abs=0.05)]
    assert tracks[:, 20 * RATE].tolist() == pytest.approx([20, 20], abs=0.05)


def test_sleep_is_marked_and_not_filled_with_silence():
    tracks, gaps = record(1020, is_awake=lambda time: not 10 < time < 1010)
    assert [(gap.cause, round(gap.at), round(gap.seconds)) for gap in gaps] == [("sleep", 10, 1000)]
    assert tracks[:, 15 * RATE].tolist() == pytest.approx([1015, 1015], abs=0.15)


def test_nothing_that_is_said_in_a_pause_is_kept():
    def press(timeline, time):
        if round(time, 2) in (5, 9):
            (timeline.pause if time < 7 else timeline.resume)(100 + time)

    tracks, gaps = record(12, during=press)
    assert not ((tracks > 5.1) & (tracks < 8.9)).any() and [(g.cause, g.seconds) for g in gaps] == [("pause", 4)]


@pytest.mark.parametrize("stall_s", [1.5, 3, 8])
def test_a_stall_of_the_program_loses_no_sound(stall_s):
    timeline, waiting, blocks = Timeline(["microphone"], 0.0), [], []
    for time in np.arange(1, 400) * PACKET_S:
        waiting.append((time, np.linspace(time - PACKET_S, time, 800, dtype=np.float32)))
        if not 5 < time < 5 + stall_s:
            blocks += timeline.take(time)
            while waiting:
                timeline.add(0, *waiting.pop(0))
    (track,) = np.concatenate(blocks, axis=1)
    assert np.abs(track - np.arange(len(track)) / RATE).max() < 0.01 and not timeline.gaps


def test_a_device_that_was_never_there_is_a_gap():
    _, gaps = record(15, is_on=lambda track, time: track == 1)
    assert [(gap.cause, gap.at, round(gap.seconds)) for gap in gaps] == [("microphone", 0, 15)]
