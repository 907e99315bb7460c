"""Find a game's `assets/`, and the name of each file in it."""

import sys
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from minicade.core.game import Game
from minicade.support.folders import files_under, subfolders

PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
AUDIO = (".wav", ".ogg", ".mp3", ".flac")
FONTS = (".ttf", ".otf", ".woff", ".woff2")


@dataclass(frozen=True)
class AssetFile:
    path: Path
    place: str  # below `assets/`, such as `cats/tabby.png`

    @property
    def name(self) -> str:
        return self.place.removesuffix(self.path.suffix)

    @property
    def spellings(self) -> set[str]:
        """The ways in which a game may name it."""
        return {self.name, self.place, self.name.rpartition("/")[2]}

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower()


def game_folders(game: Game, own: Path | None = None) -> list[Path]:
    """The game's folder, then those of the games that it extends."""
    folders = [own] if own else []
    for base in type(game).__mro__:
        if base is Game:
            break
        file = getattr(sys.modules.get(base.__module__), "__file__", None)
        # A class may be in a subpackage of its game.
        above = Path(file).parents[: max(1, base.__module__.count("."))] if file else ()
        holders = [at for at in above if (at / "game.py").is_file() and not _is_core(at)]
        folders += holders[:1]
    return list(dict.fromkeys(folders))


def _is_core(folder: Path) -> bool:
    return folder.parent == Path(__file__).parents[2]


def asset_files(folders: list[Path]) -> list[AssetFile]:
    """A game's own file hides an inherited one of the same name. `_` hides a file or a folder."""
    found: list[AssetFile] = []
    for folder in folders:
        taken = {_identity(file) for file in found}
        for assets in subfolders(folder, "assets"):
            for path in files_under(assets, follow_links=True):
                # macOS may store an accent apart from its letter.
                place = unicodedata.normalize("NFC", path.relative_to(assets).as_posix())
                file = AssetFile(path, place)
                if "/_" not in f"/{place}" and _identity(file) not in taken:
                    found.append(file)
    return found


def _identity(file: AssetFile) -> tuple[str, bool, bool]:
    return file.name, file.suffix in PICTURES, file.suffix in AUDIO


def short_names(names: list[str]) -> dict[str, str]:
    """`tabby` stands for `cats/tabby`, if nothing else has that name."""
    lasts = [name.rpartition("/")[2] for name in names]
    return {last: name for last, name in zip(lasts, names) if lasts.count(last) == 1}
