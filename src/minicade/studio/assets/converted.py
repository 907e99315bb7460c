"""Convert the files of `assets/` for a target."""

from pathlib import Path

from minicade.art.images import png_bytes
from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.studio.assets.folder import (
    AUDIO,
    PICTURES,
    AssetFile,
    short_names,
)
from minicade.studio.assets.pictures import convert_picture, numbered_frames
from minicade.support.problems import Problem, collecting, refuse

_MANIFEST = "art.toml"
_OTHER_MEDIA = (".gif", ".bmp", ".tif", ".tiff", ".avif", ".heic", ".m4a", ".aac", ".aiff", ".mid")
_SAME_NAME = Text(
    "{other} is called “{name}” too; rename or remove one",
    "{other} 也叫“{name}”；请改名或删除其中一个",
)
_LEFT_OUT = Text(
    "it is left out; save a picture as PNG, JPEG, WebP or SVG, and a sound as WAV, OGG or MP3",
    "这个文件不会发布；图片请存为 PNG、JPEG、WebP 或 SVG，声音请存为 WAV、OGG 或 MP3",
)


class Converted:
    """The files to ship, and the index entries of the pictures and the sounds among them."""

    def __init__(self, target: str) -> None:
        self.files: dict[str, bytes] = {}
        self.pictures: dict[str, Json] = {}
        self.sounds: dict[str, Json] = {}
        self.errors: list[Problem] = []
        self.warnings: list[Problem] = []
        self._target = target
        self._sources: dict[tuple[str, bool], AssetFile] = {}

    def add_files(self, files: list[AssetFile]) -> None:
        sheets: set[Path] = set()
        for file in files:
            if file.path.name.lower() == _MANIFEST:
                with collecting(self.errors):
                    sheets |= self._add_manifest(file)
        for file in files:
            if file.path.resolve() not in sheets:
                with collecting(self.errors):
                    self._add_file(file)
        for name, frames in numbered_frames(self.pictures).items():
            self.pictures.setdefault(name, self._animation(frames, 12, True))

    def with_other_names(self, entries: dict[str, Json], suffixes: tuple[str, ...]) -> Json:
        """A file also goes by its name with its suffix, and by its name without its folders."""
        files = [file for file in self._sources.values() if file.suffix in suffixes]
        others = {file.place: file.name for file in files if file.name in entries}
        return short_names(list(entries)) | others | entries

    def _add_file(self, file: AssetFile) -> None:
        if file.suffix in PICTURES:
            self._claim(file.name, file)
            suffix, data, scale = convert_picture(file.path, self._target)
            self.pictures[file.name] = {"files": [self._ship(file.name + suffix, data)]}
            if scale != 1:
                self.pictures[file.name]["scale"] = scale
        elif file.suffix in AUDIO:
            from minicade.studio.assets.audio import convert_audio  # it loads a native library

            self._claim(file.name, file)
            recording = convert_audio(file.path)
            shipped = self._ship(f"{file.name}.mp3", recording.mp3)
            self.sounds[file.name] = {"file": shipped, "seconds": recording.loop_seconds}
        elif file.suffix in _OTHER_MEDIA:
            self.warnings.append(Problem(file.path, None, _LEFT_OUT, "warning"))

    def _add_manifest(self, file: AssetFile) -> set[Path]:
        """Add its sprites and animations, and give the sheets that they were cut from."""
        from minicade.art.manifest.build import build_art  # it is slow to import

        art = build_art(file.path)
        self.warnings += art.warnings
        for name, sprite in art.sprites.items():
            self._claim(name, file)
            shipped = self._ship(f"{name}.png", png_bytes(sprite.image))
            self.pictures[name] = {"files": [shipped], "filter": sprite.entry.filter}
        for name, animation in art.animations.items():
            frames = list(animation.frames)
            self.pictures[name] = self._animation(frames, animation.fps, animation.loop)
        return {path.resolve() for path in art.manifest.inputs}

    def _animation(self, frames: list[str], fps: float, repeat: bool) -> Json:
        files = [self.pictures[frame]["files"][0] for frame in frames]
        return self.pictures[frames[0]] | {"files": files, "fps": fps, "repeat": repeat}

    def _claim(self, name: str, file: AssetFile) -> None:
        other = self._sources.setdefault((name, file.suffix in AUDIO), file)
        if other != file:
            raise refuse(_SAME_NAME.format(other=other.place, name=name), file.path)

    def _ship(self, name: str, data: bytes) -> str:
        self.files[f"assets/{name}"] = data
        return f"assets/{name}"
