"""City Cats content as the tools see it, whatever form its packs were written in."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, TypeAlias

from minicade.core.text import Text
from minicade.support.problems import refuse

from ..rules.pile import Place
from ..rules.table import TRIPLE

BUILT_IN_CONTENT = Path(__file__).parents[1] / "content"

MAX_LAYERS = 20
TILE_SIZE = 60

_NO_CITY = Text(
    "there is no city {city}; the cities are {cities}. --content names the folder of your packs",
    "没有城市 {city}；现有城市：{cities}。可用 --content 指定内容包所在的文件夹",
)

Density: TypeAlias = Literal["low", "medium", "medium_high", "high"]


@dataclass(frozen=True)
class Element:
    id: str
    name: Text
    category: str
    image: Path | None  # None while the art is not drawn


@dataclass(frozen=True)
class PlacedPile:
    """Where a deal's tiles lie, and for a hand-made pile perhaps what they show."""

    places: tuple[Place, ...]
    face_down: frozenset[int] = frozenset()
    size: tuple[int, int] = (TILE_SIZE, TILE_SIZE)  # a tile's width and height
    kinds: tuple[int, ...] | None = None  # None leaves them to the baker
    elements: tuple[int, ...] | None = None  # each kind's, by index; None draws them by seed


@dataclass(frozen=True)
class Level:
    number: int  # from 1, by its place in the pack
    pieces: tuple[int, ...]  # the tiles of each kind
    layers: int
    density: Density
    target: tuple[float, float] | float | None = None  # a band or an aim, as shares of 1
    shares: tuple[float, ...] | None = None  # tiles per layer, bottom first, in place of density's
    line: int = field(default=1, compare=False)
    id: str = field(default="", compare=False)  # the pack's own, which progress is kept under
    props: tuple[tuple[str, int], ...] = ()  # the uses of those props that the level sets
    side_stacks: tuple[int, ...] = ()  # the tiles in each
    pile: PlacedPile | None = None  # a hand-made one, in place of layers and density

    @property
    def heaped_tiles(self) -> int:
        """The tiles that lie in the layers, and not in a side stack."""
        return sum(self.pieces) - sum(self.side_stacks)


def even_pieces(tiles: int, kinds: int) -> tuple[int, ...]:
    """Share the tiles' triples among the kinds, each of which gets at least one."""
    return tuple(TRIPLE * max(1, len(range(n, tiles // TRIPLE, kinds))) for n in range(kinds))


@dataclass(frozen=True)
class City:
    id: str
    name: Text
    continent: str
    colour: str  # "#rrggbb"
    tagline: Text
    fun_fact: Text
    elements: tuple[Element, ...]
    levels: tuple[Level, ...]
    file: Path
    cat_name: Text | None = None
    cat_image: Path | None = None
    cat_look: dict[str, str] = field(default_factory=dict)  # the `cat` block, to draw one from
    silhouettes: tuple[Path, ...] = ()


@dataclass(frozen=True)
class Continent:
    id: str
    name: Text
    colour: str
    cities: tuple[City, ...]  # in unlock order


@dataclass(frozen=True)
class World:
    folder: Path
    continents: tuple[Continent, ...]

    @property
    def cities(self) -> list[City]:
        return [city for continent in self.continents for city in continent.cities]

    def city(self, city_id: str) -> City:
        """In any letter case. Raises `InputError`."""
        cities = {city.id: city for city in self.cities}
        if city_id.lower() not in cities:
            raise refuse(_NO_CITY.format(city=city_id, cities=", ".join(cities)), self.folder)
        return cities[city_id.lower()]
