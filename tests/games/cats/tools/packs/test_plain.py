from dataclasses import replace

import pytest

from minicade.games.cats.tools.model import BUILT_IN_CONTENT
from minicade.games.cats.tools.packs import check, new_city, read_world
from minicade.games.cats.tools.packs.plain import read_cities, write_city
from minicade.games.cats.tools.packs.plain_form import usual_form
from minicade.support.problems import InputError


def test_the_built_in_cities_come_back_the_same_from_an_empty_folder(tmp_path):
    cities = [city.data for city in read_cities(BUILT_IN_CONTENT)]
    for data in cities:
        assert write_city(tmp_path / "new", data) == []
    assert [city.data for city in read_cities(tmp_path / "new")] == cities
    assert check([tmp_path / "new"], skip_images=True).problems == []
    assert (tmp_path / "new/minicade.toml").exists()


def test_a_hand_written_pack_is_kept_and_plays_the_same(tmp_path):
    written = new_city("lisbon", tmp_path, "europe").files[0]
    source, before = written.read_text(), read_world(tmp_path)[0].city("lisbon")
    (city,) = read_cities(tmp_path)
    write_city(tmp_path, city.data)
    assert (city.is_plain, read_cities(tmp_path)[0].is_plain) == (False, True)
    assert written.with_suffix(".js.bak").read_text() == source
    assert replace(read_world(tmp_path)[0].city("lisbon"), file=written) == before


def test_a_city_moves_to_another_continent_but_not_out_of_the_folder(tmp_path):
    new_city("lisbon", tmp_path, "europe")
    data = read_cities(tmp_path)[0].data
    write_city(tmp_path, data | {"continent": "africa"})
    assert [file.name for file in (tmp_path / "continents").iterdir()] == ["africa.js"]
    with pytest.raises(InputError, match="id cannot be"):
        write_city(tmp_path, data | {"id": "../lisbon"})


def test_the_display_dialect_becomes_the_usual_form():
    pack = {"continentId": "asia", "display": {"name": "京", "tagline": "猫", "mood": 1}}
    usual = {"continent": "asia", "name": "京", "culture": {"tagline": "猫"}}
    assert usual_form(pack) == usual | {"display": {"mood": 1}}
