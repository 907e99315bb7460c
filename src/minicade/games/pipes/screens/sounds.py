"""Synthesised sounds. Turns and cells step through a range of pitches."""

from minicade.core.effects import Tone

PITCHES = 5

SOUNDS = {
    "tap": [Tone("triangle", 520, 45, volume=0.1)],
    "refuse": [Tone("square", 140, 70, volume=0.05)],
    "count": [Tone("sine", 440, 70, volume=0.1)],
    "warn": [Tone("square", 740, 60, delay=delay, volume=0.04) for delay in (0, 110)],
    "start": [Tone("sine", 180, 320), Tone("sine", 360, 320, volume=0.14)],
    "clear": [
        Tone("triangle", 523.25, 220),
        Tone("triangle", 659.25, 220, delay=120),
        Tone("triangle", 783.99, 420, delay=240),
    ],
    "fail": [Tone("sawtooth", 120, 300, volume=0.12), Tone("sawtooth", 80, 480, volume=0.12)],
}
for _step in range(PITCHES):
    SOUNDS[f"turn-{_step}"] = [Tone("triangle", 380 + 45 * _step, 60)]
    SOUNDS[f"cell-{_step}"] = [Tone("sine", 280 + 20 * _step, 50)]
