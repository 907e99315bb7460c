"""Convert sounds and recorded music to MP3, which every target plays."""

import io
from dataclasses import dataclass
from pathlib import Path

import lameenc
import numpy as np
import soundfile
from numpy.typing import NDArray

from minicade.core.text import Text
from minicade.studio.assets.cache import cached
from minicade.support.files import MEGABYTE, read_bytes
from minicade.support.problems import refuse

_MOST_BYTES = 128 * MEGABYTE
_LONGEST_S = 300  # a host holds all of it in memory, decoded
_SHORTEST_LOOP_S = 1
_OVERLAP_S = 0.3
_KILOBITS_A_CHANNEL = 64

_NOT_AUDIO = Text(
    "this is not a WAV, OGG, FLAC or MP3 sound, or it is damaged or empty",
    "这不是 WAV、OGG、FLAC 或 MP3 音频，或者文件已损坏、没有内容",
)
_TOO_LONG = Text(
    "it lasts {seconds} seconds, over the limit of {most}",
    "时长 {seconds} 秒，超过了 {most} 秒的上限",
)


@dataclass(frozen=True)
class Recording:
    mp3: bytes
    # An MP3 starts and ends with silence, of a length that differs between decoders. So the
    # start is repeated after the end, and any stretch of this many seconds between them loops.
    loop_seconds: float | None


def convert_audio(path: Path) -> Recording:
    data = read_bytes(path, _MOST_BYTES)
    try:
        info = soundfile.info(io.BytesIO(data))
        if not info.frames:
            raise refuse(_NOT_AUDIO, path)
        if info.duration > _LONGEST_S:
            raise refuse(_TOO_LONG.format(seconds=round(info.duration), most=_LONGEST_S), path)
        if info.format == "MP3":
            return Recording(data, None)
        loops = info.duration >= _SHORTEST_LOOP_S
        return Recording(cached(lambda: _mp3(data, loops), data), info.duration if loops else None)
    except soundfile.SoundFileError:
        raise refuse(_NOT_AUDIO, path) from None


def read_samples(path: Path) -> NDArray[np.float64]:
    """The channels mixed into one, from a file that `convert_audio` has taken."""
    samples, _ = soundfile.read(io.BytesIO(read_bytes(path, _MOST_BYTES)), always_2d=True)
    return np.asarray(samples.mean(axis=1))


def _mp3(data: bytes, loops: bool) -> bytes:
    samples, rate = soundfile.read(io.BytesIO(data), dtype="float32", always_2d=True)
    if samples.shape[1] > 2:
        samples = samples.mean(axis=1, keepdims=True)
    if loops:
        samples = np.concatenate([samples, samples[: round(_OVERLAP_S * rate)]])
    encoder = lameenc.Encoder()
    encoder.set_channels(samples.shape[1])
    encoder.set_in_sample_rate(rate)
    encoder.set_out_sample_rate(44_100)
    encoder.set_bit_rate(_KILOBITS_A_CHANNEL * samples.shape[1])
    encoder.silence()
    whole = np.round(np.clip(samples, -1, 1) * 32767).astype("<i2")
    return bytes(encoder.encode(whole.tobytes()) + encoder.flush())
