"""City Cats' content for WeChat, built once, and copied to make a larger world."""

from dataclasses import replace
from functools import cache

from minicade.studio.content import Content, ContentRequest
from minicade.studio.registry import build_content, load_game

SIXTY = {"asia": 30, "europe": 24, "africa": 6}


@cache
def six_cities():
    return build_content(load_game("cats"), ContentRequest(target="wechat"))


def many_cities(counts):
    """Cities `asia0`, `asia1`... Each copy's pictures end differently, so that none is shared."""
    main, packages = six_cities().main, {}
    [asia] = main.data["continents"]
    main_files, continents = dict(main.files), []
    for continent, count in counts.items():
        entries = []
        for place in range(count):
            city, model = f"{continent}{place}", asia["cities"][place % 6]
            package = six_cities().packages[model["id"]]
            files = {name: data + city.encode() for name, data in package.files.items()}
            packages[city] = replace(package, files=files, group=continent if packages else "")
            main_files[f"cats/{city}.png"] = main.files[model["catFile"]] + city.encode()
            entries.append(model | {"id": city, "name": [city] * 2, "catFile": f"cats/{city}.png"})
        continents.append(asia | {"id": continent, "name": [continent] * 2, "cities": entries})
    data = main.data | {"continents": continents}
    return Content(replace(main, data=data, files=main_files), packages)
