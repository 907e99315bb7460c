"""How a sweep names a game to its workers, which load it themselves."""

from dataclasses import dataclass
from functools import lru_cache

from minicade.core.text import Text
from minicade.studio.registry import GameSource, load_game
from minicade.support.digests import source_digest
from minicade.support.folders import python_files
from minicade.support.problems import refuse

_OTHER_SOURCE = Text(
    "a worker has other source in this folder; it changed during the sweep, or is another copy",
    "某个工作进程看到的源码与这里不同：源码在运行期间被修改了，或者那是另一份副本",
)


@dataclass(frozen=True)
class GameReference:
    location: str  # a built-in game's id, or a folder
    digest: str  # of the game's source, so that no worker or resumed sweep uses another


def reference_to(source: GameSource) -> GameReference:
    return GameReference(source.name, _digest(source))


@lru_cache(maxsize=1)
def load_reference(reference: GameReference) -> GameSource:
    source = load_game(reference.location)
    if _digest(source) != reference.digest:
        raise refuse(_OTHER_SOURCE, source.folder)
    return source


def _digest(source: GameSource) -> str:
    """Of a user's Python. The runner already watches Minicade's own."""
    if source.package.startswith("minicade.games."):
        return ""
    return source_digest(source.folder, python_files(source.folder))
