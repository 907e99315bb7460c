"""City Cats' sounds, synthesised and encoded as mono MP3."""

from pathlib import Path
from typing import TypeAlias

import lameenc
import numpy as np
from numpy.typing import NDArray

from minicade.support.outputs import write_outputs

SAMPLE_RATE = 44_100

Wave: TypeAlias = NDArray[np.float64]

_KILOBITS = 96
_C5, _E5, _G5 = 523.25, 659.26, 783.99
_C6, _E6, _G6, _C7 = 2 * _C5, 2 * _E5, 2 * _G5, 4 * _C5


def cat_sounds() -> dict[str, bytes]:
    """MP3s by name: pick, match, win, lose, undo, remove, shuffle and tap."""
    return {name: _encode_mp3(wave) for name, wave in cat_waves().items()}


def write_sounds(folder: Path) -> list[Path]:
    """Write each of `cat_sounds` as `NAME.mp3`."""
    files = {folder / f"{name}.mp3": data for name, data in cat_sounds().items()}
    write_outputs(files)
    return list(files)


def cat_waves() -> dict[str, Wave]:
    """The same sounds as samples from -1 to 1."""
    taps = [(0.08 * i, _knock(pitch, 0.14)) for i, pitch in enumerate((_C6, _E6, _G6))]
    fanfare = [
        (0.46 + 0.07 * i, 0.4 * _ding(pitch, 0.33)) for i, pitch in enumerate((_C6, _E6, _G6, _C7))
    ]
    lifts = [(0.06 * i, _slide(pitch, 1.6 * pitch, 0.1)) for i, pitch in enumerate((440, 554, 659))]
    riffle = [(0.045 * i, _rustle(0.06, 2200 + 250 * i, seed=i)) for i in range(8)]
    return {
        "pick": _mix(0.5, [(0, _ding(_E6, 0.1))]),
        "match": _mix(0.7, taps),
        "win": _mix(0.8, [(0, _meow(0.48)), (0.42, 0.6 * _cheer(0.58)), *fanfare]),
        "lose": _mix(0.45, [(0, _slide(_G5, _E5, 0.22)), (0.18, _slide(_C5, 415, 0.32))]),
        "undo": _mix(0.45, [(0, _slide(_C6, _C5, 0.16))]),
        "remove": _mix(0.5, lifts),
        "shuffle": _mix(0.5, riffle),
        "tap": _mix(0.4, [(0, _knock(_G5, 0.06))]),
    }


def _encode_mp3(wave: Wave) -> bytes:
    encoder = lameenc.Encoder()
    encoder.set_channels(1)
    encoder.set_in_sample_rate(SAMPLE_RATE)
    encoder.set_out_sample_rate(SAMPLE_RATE)  # or LAME may lower it without a word
    encoder.set_bit_rate(_KILOBITS)
    encoder.set_quality(2)
    encoder.silence()
    samples = np.round(np.clip(wave, -1, 1) * 32767).astype("<i2")
    return bytes(encoder.encode(samples.tobytes()) + encoder.flush())


def _mix(peak: float, parts: list[tuple[float, Wave]]) -> Wave:
    """Add waves, each from its start in seconds, and scale the sum to `peak`."""
    placed = [(round(start * SAMPLE_RATE), wave) for start, wave in parts]
    mixed = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        mixed[start : start + len(wave)] += wave
    return peak * _normalised(mixed)


def _normalised(wave: Wave) -> Wave:
    return wave / float(np.abs(wave).max())


def _curve(seconds: float, *values: float) -> Wave:
    """A line through evenly spaced values."""
    along = np.linspace(0, 1, round(seconds * SAMPLE_RATE))
    return np.interp(along, np.linspace(0, 1, len(values)), values)


def _phase(pitch: Wave) -> Wave:
    return 2 * np.pi * np.cumsum(pitch) / SAMPLE_RATE


def _envelope(seconds: float, attack: float, decay: float) -> Wave:
    """Starts and ends at zero, so that nothing clicks."""
    along = _curve(seconds, 0, 1)
    rise = np.minimum(along * seconds / attack, 1)
    return np.asarray(rise * np.exp(-decay * along) * (1 - along**4))


def _ding(pitch: float, seconds: float) -> Wave:
    phase = _phase(_curve(seconds, pitch, pitch))
    shimmer = 0.3 * np.sin(2 * phase) + 0.12 * np.sin(3.01 * phase)
    return (np.sin(phase) + shimmer) * _envelope(seconds, 0.002, 3)


def _knock(pitch: float, seconds: float) -> Wave:
    """A wooden bar: its overtone, two octaves up, dies first."""
    phase = _phase(_curve(seconds, pitch, pitch))
    strike = 0.4 * np.sin(3.93 * phase) * _envelope(seconds, 0.001, 16)
    return np.sin(phase) * _envelope(seconds, 0.002, 5) + strike


def _slide(start: float, end: float, seconds: float) -> Wave:
    phase = _phase(_curve(seconds, start, end))
    return (np.sin(phase) + 0.18 * np.sin(2 * phase)) * _envelope(seconds, 0.015, 1.5)


def _rustle(seconds: float, centre: float, seed: int) -> Wave:
    envelope = _envelope(seconds, 0.003, 4)
    noise = np.random.default_rng(seed).normal(size=len(envelope))
    pitches = np.fft.rfftfreq(len(noise), 1 / SAMPLE_RATE)
    band = np.exp(-(((pitches - centre) / 1500) ** 2))
    return _normalised(np.fft.irfft(np.fft.rfft(noise) * band, len(noise))) * envelope


def _voice(pitch: Wave, formants: list[Wave]) -> Wave:
    """Harmonics of a moving pitch, loudest near the mouth's moving resonances."""
    phase = _phase(pitch)
    voice = np.zeros(len(pitch))
    for harmonic in range(1, 13):
        gain = sum(1 / (1 + ((harmonic * pitch - formant) / 260) ** 2) for formant in formants)
        voice += gain * np.sin(harmonic * phase) / harmonic**0.6
    return _normalised(voice)


def _meow(seconds: float) -> Wave:
    """The pitch rises and falls while the mouth goes m-ee-ah-oo."""
    vibrato = 1 + 0.012 * np.sin(_phase(_curve(seconds, 9, 9)))
    pitch = _curve(seconds, 560, 740, 820, 800, 720, 600, 500) * vibrato
    jaw = _curve(seconds, 450, 750, 1300, 1500, 1200, 800, 550)
    tongue = _curve(seconds, 2900, 3200, 2700, 2200, 1700, 1300, 1100)
    return _voice(pitch, [jaw, tongue]) * _curve(seconds, 0, 0.55, 1, 1, 0.85, 0.5, 0)


def _cheer(seconds: float) -> Wave:
    """A small crowd calls "yay", over clapping."""
    random = np.random.default_rng(1)
    vowel = [_curve(seconds, 400, 850, 750, 550), _curve(seconds, 2600, 1900, 2200, 2600)]
    contour = _curve(seconds, 0.85, 1.1, 1.15, 1.1, 0.95)
    swell = _envelope(seconds, 0.09, 0.8)
    calls = [(0.0, _voice(pitch * contour, vowel) * swell) for pitch in random.uniform(280, 520, 9)]
    starts = random.uniform(0.05, seconds - 0.04, 14)
    claps = [(float(start), 1.5 * _rustle(0.03, 1800, seed)) for seed, start in enumerate(starts)]
    return _mix(1, calls + claps)
