"""City Cats' tools module: from packs to the content that the game ships with."""

from pathlib import Path
from typing import Any

from minicade.core.rules import Json, Rules
from minicade.core.search import Answer
from minicade.core.text import Text
from minicade.studio.content import Content, ContentRequest, Package
from minicade.studio.levels.editing import LevelEditing
from minicade.studio.tools import Tools

from ..rules.deal import decode
from .answers import answer
from .art.sounds import cat_sounds
from .deals import CityDeals, baked_deals
from .model import City
from .packs import read_world
from .packs.discovery import has_loose_packs
from .packs.folder import FILES
from .pictures import ELEMENT_PX, LARGE_PX, Pictures
from .players import PLAYTEST

_CAT_OF = Text("the cat of {city}", "{city}的猫猫")
_DEALT = Text(
    "Every level is generated from its size and target. To get another, add a row in Levels.",
    "每一关都按规模和目标自动生成。想多一关，在“关卡”里添加一行即可。",
)
_IN_THE_PACK = Text(
    "A city's levels are part of its pack: move and remove them in Levels.",
    "关卡是城市内容包的一部分：请在“关卡”里移动或删除。",
)


def _entry(city: City, deals: CityDeals, pictures: Pictures) -> Json:
    landmarks = [e.image for e in city.elements if e.category == "landmark" and e.image]
    return {
        "id": city.id,
        "name": _pair(city.name),
        "colour": city.colour,
        "tagline": _pair(city.tagline),
        "funFact": _pair(city.fun_fact),
        "catName": _pair(city.cat_name or _CAT_OF.format(city=city.name)),
        "catFile": pictures.add_cat(city),
        "landmark": pictures.add_first(f"landmarks/{city.id}", landmarks, ELEMENT_PX),
        "silhouette": pictures.add_first(f"skyline/{city.id}", city.silhouettes, LARGE_PX),
        "elements": len(city.elements),
        "levelIds": [level.id for level in city.levels],
        "dailyDeals": len(deals.daily),
    }


def _package(city: City, deals: CityDeals, vectors: bool, group: str) -> Package:
    pictures = Pictures(vectors)
    elements = [
        {
            "id": element.id,
            "name": _pair(element.name),
            "file": element.image and pictures.add(element.id, element.image, ELEMENT_PX),
        }
        for element in city.elements
    ]
    silhouettes = [
        pictures.add(f"silhouettes/{city.id}_{place}", path, LARGE_PX)
        for place, path in enumerate(city.silhouettes)
    ]
    data = {"elements": elements, "silhouettes": silhouettes}
    return Package(data | {"levels": deals.levels, "daily": deals.daily}, pictures.files, group)


def _pair(text: Text) -> list[str]:
    return [text.en, text.zh]


class CatsTools(Tools):
    files = FILES
    playtest = PLAYTEST
    level_editing = LevelEditing(_DEALT, _IN_THE_PACK)

    def build_content(self, request: ContentRequest) -> Content:
        world, warnings = read_world(request.folder, request.extend)
        deals, deal_warnings = baked_deals(world, request.runner)
        vectors = request.target == "web"
        first = world.cities[0]
        pictures = Pictures(vectors)
        continents = [
            {
                "id": continent.id,
                "name": _pair(continent.name),
                "colour": continent.colour,
                "cities": [_entry(city, deals[city.id], pictures) for city in continent.cities],
            }
            for continent in world.continents
        ]
        sounds = {f"sounds/{name}.mp3": data for name, data in cat_sounds().items()}
        return Content(
            Package({"continents": continents}, pictures.files | sounds),
            {
                city.id: _package(
                    city, deals[city.id], vectors, "" if city is first else continent.id
                )
                for continent in world.continents
                for city in continent.cities
            },
            {
                f"{city.id}-{level}": decode(attempts[0], [element.id for element in city.elements])
                for city in world.cities
                for level, attempts in enumerate(deals[city.id].levels, 1)
            },
            warnings + deal_warnings,
        )

    def owns_content(self, folder: Path) -> bool:
        return has_loose_packs(folder) or super().owns_content(folder)

    def solve_level(self, rules: Rules[Any], level: Json, budget: int | None) -> Answer:
        return answer(level, budget)


TOOLS = CatsTools()
build_content = TOOLS.build_content  # released programs reach it through the module
