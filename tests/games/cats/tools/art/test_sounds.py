import numpy as np
import pytest
from scipy.signal import find_peaks

from minicade.games.cats.tools.art.sounds import SAMPLE_RATE, cat_sounds, cat_waves

FRAME_SECONDS = 1152 / 44_100
KILOBITS = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320]


def mono_frames(mp3):
    """Walk the file, which must be MPEG-1 layer III frames, mono at 44.1 kHz, and nothing else."""
    offset = frames = 0
    while offset < len(mp3):
        sync, version, rates, mode = mp3[offset : offset + 4]
        assert (sync, version & 0xFE, rates >> 2 & 3, mode >> 6) == (0xFF, 0xFA, 0, 3)
        offset += 144_000 * KILOBITS[rates >> 4] // 44_100 + (rates >> 1 & 1)
        frames += 1
    assert offset == len(mp3)
    return frames


def pitch_at(wave, seconds):
    start = round(seconds * SAMPLE_RATE)
    spectrum = np.abs(np.fft.rfft(wave[start : start + 1024] * np.hanning(1024), SAMPLE_RATE))
    return find_peaks(spectrum, height=0.2 * spectrum.max())[0][0]


def test_the_eight_sounds_are_small_mono_mp3s_of_their_full_length():
    sounds, waves = cat_sounds(), cat_waves()
    assert set(sounds) == {"pick", "match", "win", "lose", "undo", "remove", "shuffle", "tap"}
    assert sounds == cat_sounds()
    for name, mp3 in sounds.items():
        assert len(mp3) < 50_000
        assert 0 < mono_frames(mp3) * FRAME_SECONDS - len(waves[name]) / SAMPLE_RATE < 0.07


@pytest.mark.parametrize(
    ("name", "seconds"), [("pick", 0.1), ("match", 0.3), ("win", 1), ("lose", 0.5)]
)
def test_lengths(name, seconds):
    assert len(cat_waves()[name]) / SAMPLE_RATE == pytest.approx(seconds, abs=0.005)


def test_sounds_are_audible_and_neither_clip_nor_click():
    for wave in cat_waves().values():
        assert 0.3 < np.abs(wave).max() < 0.9
        assert max(abs(wave[0]), abs(wave[-1]), abs(wave.mean())) < 0.005


def test_a_match_is_three_taps():
    loudness = np.abs(cat_waves()["match"]).reshape(30, -1).max(axis=1)
    assert len(find_peaks(np.pad(loudness, 1), prominence=0.2)[0]) == 3


def test_the_meow_rises_then_falls_and_a_loss_falls():
    win, lose = cat_waves()["win"], cat_waves()["lose"]
    assert pitch_at(win, 0.02) + 100 < pitch_at(win, 0.17) > pitch_at(win, 0.38) + 100
    assert pitch_at(lose, 0.02) > pitch_at(lose, 0.4) + 200
