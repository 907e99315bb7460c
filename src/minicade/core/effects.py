"""Feedback that the host plays once: sound, vibration, particles, flashes and speech."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from minicade.core.rules import Json
from minicade.core.text import Words


@dataclass(frozen=True)
class Tone:
    """One note of a synthesised sound. It glides from `hz` to `to_hz`, and dies away."""

    wave: Literal["sine", "triangle", "square", "sawtooth"]
    hz: float
    ms: int
    to_hz: float | None = None
    delay: int = 0
    volume: float = 0.2

    def to_json(self) -> Json:
        return [self.wave, self.hz, self.to_hz or self.hz, self.ms, self.delay, self.volume]


class Effects:
    """The effects of one step. A `delay` is in milliseconds."""

    def __init__(self) -> None:
        self._queued: list[dict[str, Json]] = []
        self.announced: list[Words] = []

    def sound(self, name: str, delay: int = 0, pitch: float = 1, optional: bool = False) -> None:
        """Play `Game.sounds[name]`, a file in `assets/`, or a package's `sounds/NAME.mp3`.

        A `pitch` of 2 is an octave higher. A game need not have a sound that is `optional`.
        """
        sound: dict[str, Json] = {"kind": "sound", "name": name, "delay": delay}
        if pitch != 1:
            sound["pitch"] = pitch
        if optional:
            sound["optional"] = True
        self._queued.append(sound)

    def vibrate(self, ms: int = 15, delay: int = 0) -> None:
        self._queued.append({"kind": "vibrate", "ms": ms, "delay": delay})

    def particles(
        self,
        x: float,
        y: float,
        colours: Sequence[str],
        count: int = 20,
        speed: float = 220,
        size: float = 5,
        gravity: float = 500,
        ms: int = 800,
        shape: Literal["dot", "confetti", "star"] = "dot",
        delay: int = 0,
    ) -> None:
        """A burst from a point of the stage. Speed and gravity are in units and seconds."""
        burst = {"kind": "particles", "x": x, "y": y, "colours": list(colours), "count": count}
        flight = {"speed": speed, "size": size, "gravity": gravity, "ms": ms, "shape": shape}
        self._queued.append(burst | flight | {"delay": delay})

    def flash(self, colour: str, ms: int = 350, delay: int = 0) -> None:
        self._queued.append({"kind": "flash", "colour": colour, "ms": ms, "delay": delay})

    def shake(self, reach: float = 8, ms: int = 350, delay: int = 0) -> None:
        self._queued.append({"kind": "shake", "reach": reach, "ms": ms, "delay": delay})

    def announce(self, words: Words) -> None:
        """Tell a screen reader what just happened."""
        self.announced.append(words)

    def take(self) -> list[dict[str, Json]]:
        queued, self._queued, self.announced = self._queued, [], []
        return queued
