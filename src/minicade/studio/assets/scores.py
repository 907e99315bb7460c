"""Turn a `Tune` into the score that ships: each distinct sound once, with the times it is played.

`host/src/music/synthesis.ts` makes samples from a score in the same way as `render_tune`.
"""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from minicade.core.music import Tune
from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.studio.assets.instruments import DRUMS, INSTRUMENTS, Instrument
from minicade.studio.assets.notation import BadTune, Note, bars_of, read_line

SAMPLE_RATE = 24_000
_LONGEST_S = 180
_HIGHEST_HZ = 10_000  # a partial near half the sample rate would sound out of tune
_OFFBEAT_LEVEL = 0.8

_NO_NOTES = Text("it has no notes", "没有任何音符")
_OUT_OF_RANGE = Text(
    "{name} must be from {least} to {most}", "{name} 必须在 {least} 到 {most} 之间"
)
_TOO_LONG = Text(
    "it lasts {seconds} seconds, over the limit of {most}",
    "时长 {seconds} 秒，超过了 {most} 秒的上限",
)
_UNEVEN = Text(
    "{name} has {own} bars, which do not repeat evenly in the tune's {bars}",
    "{name} 有 {own} 小节，无法在全曲的 {bars} 小节里整数次重复",
)
_CLIPS = Text(
    "it clips, at {peak:.2f} times full level; set volume={volume:.2f}",
    "音量达到上限的 {peak:.2f} 倍，会破音；请设置 volume={volume:.2f}",
)
_CLICKS = Text("it clicks where it loops", "循环衔接处有爆音")


def compile_tune(tune: Tune) -> Json:
    """Times are in samples. Raises `BadTune`."""
    lines = {name: getattr(tune, name) for name in (*INSTRUMENTS, "drums")}
    lines = {name: line for name, line in lines.items() if bars_of(line)}
    bars = _checked_bars(tune, lines)
    bar = tune.beats * 60 / tune.bpm * SAMPLE_RATE
    plays: dict[tuple[Instrument, float, int], list[list[float]]] = defaultdict(list)
    for name, line in lines.items():
        for note in read_line(line, drums=name == "drums"):
            instrument, hz, held = _voice(name, note, bar)
            level = 1 if (note.start * tune.beats).denominator == 1 else _OFFBEAT_LEVEL
            for first_bar in range(0, bars, len(bars_of(line))):
                start = round((first_bar + note.start) * bar)
                plays[instrument, hz, held].append([start, level])
                if instrument.echo:
                    later = start + round(0.75 * bar / tune.beats)
                    plays[instrument, hz, held].append([later, round(level * instrument.echo, 2)])
    if not plays:
        raise BadTune(_NO_NOTES)
    sounds = [_sound(*voice, tune.volume) | {"plays": times} for voice, times in plays.items()]
    return {"rate": SAMPLE_RATE, "length": round(bars * bar), "sounds": sounds}


def render_tune(tune: Tune) -> NDArray[np.float64]:
    """One loop as the host plays it: 24,000 samples a second, with full level at ±1."""
    score = compile_tune(tune)
    loop = np.zeros(score["length"])
    for sound in score["sounds"]:
        wave = _wave(sound)
        for start, level in sound["plays"]:
            # What rings past the end is heard at the beginning, so the loop has no seam.
            np.add.at(loop, np.arange(start, start + len(wave)) % len(loop), level * wave)
    return loop


def tune_faults(tune: Tune) -> Iterator[Text]:
    loop = render_tune(tune)
    peak = float(np.abs(loop).max())
    if peak > 1:
        yield _CLIPS.format(peak=peak, volume=0.9 * tune.volume / peak)
    if clicks_at_loop(loop):
        yield _CLICKS


def clicks_at_loop(loop: NDArray[np.float64]) -> bool:
    """Whether the step from the last sample to the first is far larger than those around it."""
    steps = np.abs(np.concatenate([np.diff(loop[-200:]), np.diff(loop[:200])]))
    return bool(abs(loop[0] - loop[-1]) > 0.02 + 3 * steps.max(initial=0))


def _checked_bars(tune: Tune, lines: dict[str, str]) -> int:
    for name, least, most in (("bpm", 20, 300), ("beats", 1, 16), ("volume", 0, 10)):
        value = getattr(tune, name)
        if not isinstance(value, int | float) or not least <= value <= most:
            raise BadTune(_OUT_OF_RANGE.format(name=name, least=least, most=most))
    counts = {name: len(bars_of(line)) for name, line in lines.items()}
    bars = max(counts.values(), default=0)
    seconds = bars * tune.beats * 60 / tune.bpm
    if seconds > _LONGEST_S:
        raise BadTune(_TOO_LONG.format(seconds=round(seconds), most=_LONGEST_S))
    for name, own in counts.items():
        if bars % own:
            raise BadTune(_UNEVEN.format(name=name, own=own, bars=bars), lines[name])
    return bars


def _voice(name: str, note: Note, bar: float) -> tuple[Instrument, float, int]:
    """A note's instrument, its frequency, and for how many samples it is held."""
    if isinstance(note.pitch, str):
        return DRUMS[note.pitch], 1, 0
    return INSTRUMENTS[name], note.pitch, round(note.length * bar)


def _sound(instrument: Instrument, hz: float, held: int, volume: float) -> dict[str, Json]:
    release = round(instrument.release * SAMPLE_RATE)
    return {
        "length": held + release,
        "attack": round(instrument.attack * SAMPLE_RATE),
        "release": release,
        "partials": [
            [round(hz * ratio, 2), round(volume * instrument.level * level, 4), decay]
            for ratio, level, decay in instrument.partials
            if hz * ratio < _HIGHEST_HZ
        ],
    }


def _wave(sound: Json) -> NDArray[np.float64]:
    at = np.arange(sound["length"])
    seconds = at / SAMPLE_RATE
    wave = np.zeros(len(at))
    for hz, level, decay in sound["partials"]:
        wave += level * np.exp(-decay * seconds) * np.sin(2 * np.pi * hz * seconds)
    wave *= np.minimum(1, at / sound["attack"])
    wave *= np.minimum(1, (len(at) - at) / sound["release"]) ** 2
    return wave
